import type { ProblemCode } from '../core/problem-codes.ts';
import { problem, type Problem, type ProblemDetails } from '../core/problems.ts';
import { shorten } from '../core/text.ts';

/** Thrown for a row that cannot be drawn. It is not an `Error`, because a million stack traces would take seconds. */
export class BadRow {
  readonly code: ProblemCode;
  /** Why the row was skipped. It completes the sentence "row 8: …". */
  readonly reason: string;

  constructor(code: ProblemCode, reason: string) {
    this.code = code;
    this.reason = reason;
  }
}

/** Thrown for a spreadsheet's totals row, which is skipped without a warning. */
export const SUM_ROW = new BadRow('sum-row', 'it is a sum');

export const NOT_DECODED = problem(
  'not-decoded',
  'Some of its letters could not be decoded. Save it as UTF-8, or set encoding, as in encoding="windows-1252".',
  { attribute: 'encoding' },
);

/** Collects the problems that do not stop a file from being drawn. Duplicate messages are kept once. */
export class Notes {
  readonly #byMessage = new Map<string, Problem>();

  get all(): Problem[] {
    return [...this.#byMessage.values()];
  }

  get size(): number {
    return this.#byMessage.size;
  }

  add(code: ProblemCode, message: string, details?: ProblemDetails): void {
    this.include([problem(code, message, details)]);
  }

  include(problems: readonly Problem[]): void {
    for (const each of problems) this.#byMessage.set(each.message, each);
  }
}

export const quoted = (text: string): string => `"${shorten(text, 60)}"`;

/** Quotes the first few texts for a message, and counts the rest. */
export function listed(texts: readonly string[], most = 12): string {
  const rest = texts.length - most;
  return texts.slice(0, most).map(quoted).join(', ') + (rest > 0 ? ` and ${rest} more` : '');
}
