import type { ProblemCode } from './problem-codes.ts';

/** An error, a warning or a note. Programs act on `code`, `values` and `fix`; `message` is for people. */
export interface Problem {
  readonly code: ProblemCode;
  readonly message: string;
  /** The attribute that the problem is about, if there is one. */
  readonly attribute: string | undefined;
  /** The facts in the message as data, such as `{column: 'Date', cell: '01/02/2024'}`. */
  readonly values: Readonly<Record<string, unknown>>;
  /** Attributes that would fix the problem, such as `{where: 'Sex = Both'}`. */
  readonly fix: Readonly<Record<string, string>> | undefined;
}

export type ProblemDetails = { readonly [Key in 'attribute' | 'values' | 'fix']?: Problem[Key] | undefined };

export const problem = (
  code: ProblemCode,
  message: string,
  { attribute, values = {}, fix }: ProblemDetails = {},
): Problem => ({ code, message, attribute, values, fix });

/** A problem that can be thrown. When a loader throws one, its message completes the sentence "could not load …:". */
export class ProblemError extends Error implements Problem {
  readonly code: ProblemCode;
  readonly attribute: string | undefined;
  readonly values: Problem['values'];
  readonly fix: Problem['fix'];

  constructor(code: ProblemCode, message: string, { attribute, values = {}, fix }: ProblemDetails = {}) {
    super(message);
    // `message` is not enumerable by default, so it would be lost when a page serialises the error.
    Object.defineProperty(this, 'message', { enumerable: true });
    this.code = code;
    this.attribute = attribute;
    this.values = values;
    this.fix = fix;
  }
}

export const messageOf = (cause: unknown): string => (cause instanceof Error ? cause.message : String(cause));

/**
 * Turns any thrown value into a problem whose message starts with `prefix`. A `ProblemError` keeps its code, values and
 * fix; anything else gets the code `otherwise`. The cause's own message and attribute are put in `values.reason` and
 * `values.attribute`.
 */
export function causedBy(
  cause: unknown,
  prefix: string,
  attribute?: string,
  otherwise: ProblemCode = 'load-failed',
): Problem {
  const known = cause instanceof ProblemError ? cause : undefined;
  const reason = messageOf(cause);
  const values = { ...known?.values, ...(known?.attribute && { attribute: known.attribute }), reason };
  return problem(known?.code ?? otherwise, `${prefix} ${reason}`, { attribute, values, fix: known?.fix });
}

/** Logs a warning to the console. `subjects` are logged too, so that the developer tools link to those elements. */
export function warn({ message }: Problem, ...subjects: Element[]): void {
  console.warn(message, ...subjects);
}

const warned = new Set<string>();

/** Logs a warning only once per page, for problems that every planet on the page would report. */
export function warnOnce(warning: Problem): void {
  if (!warned.has(warning.message)) warn(warning);
  warned.add(warning.message);
}
