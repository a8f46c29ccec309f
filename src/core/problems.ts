import type { ProblemCode } from './problem-codes.ts';

/** An error, a warning or a note. Programs act on `code`, `values` and `fix`; `message` is for people. */
export interface Problem {
  readonly code: ProblemCode;
  readonly message: string;
  /** The attribute that the problem is about, if there is one. */
  readonly attribute: string | undefined;
  /** The facts that the message gives, such as `{column: 'Date', cell: '01/02/2024'}`. */
  readonly values: Readonly<Record<string, unknown>>;
  /** The attributes that cure the problem, such as `{where: 'Sex = Both'}`. */
  readonly fix: Readonly<Record<string, string>> | undefined;
}

export type ProblemDetails = { readonly [Key in 'attribute' | 'values' | 'fix']?: Problem[Key] | undefined };

export const problem = (
  code: ProblemCode,
  message: string,
  { attribute, values = {}, fix }: ProblemDetails = {},
): Problem => ({ code, message, attribute, values, fix });

/** A problem that stops the work. A loader's message completes the sentence "could not load …:". */
export class ProblemError extends Error implements Problem {
  readonly code: ProblemCode;
  readonly attribute: string | undefined;
  readonly values: Problem['values'];
  readonly fix: Problem['fix'];

  constructor(code: ProblemCode, message: string, { attribute, values = {}, fix }: ProblemDetails = {}) {
    super(message);
    // Pages log and send errors as data, and an error's message is not enumerable by itself.
    Object.defineProperty(this, 'message', { enumerable: true });
    this.code = code;
    this.attribute = attribute;
    this.values = values;
    this.fix = fix;
  }
}

export const messageOf = (cause: unknown): string => (cause instanceof Error ? cause.message : String(cause));

/**
 * Turns anything that was thrown into a problem whose message starts with `prefix`. A `ProblemError` keeps its code,
 * values and fix, and anything else gets the code `otherwise`. The cause's own message is in `values.reason`, and the
 * attribute that it names in `values.attribute`.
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

/** Writes a warning to the console. `subjects` are elements for the developer tools to point at. */
export function warn({ message }: Problem, ...subjects: Element[]): void {
  console.warn(message, ...subjects);
}

const warned = new Set<string>();

/** Warns once for the whole page, of a problem that would be the same for each planet on it. */
export function warnOnce(warning: Problem): void {
  if (!warned.has(warning.message)) warn(warning);
  warned.add(warning.message);
}
