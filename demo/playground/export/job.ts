import { messageOf } from '../../../src/core/problems.ts';

export interface Progress {
  readonly signal: AbortSignal;
  report(fraction: number): void;
}

export function download(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The making of one file, which shows its progress and can be cancelled. */
export class Job {
  /** Unknown until the first report. */
  fraction: number | undefined;
  #running: AbortController | undefined;
  readonly #say: (message: string) => void;
  readonly #onProgress: () => void;

  constructor(say: (message: string) => void, onProgress: () => void) {
    this.#say = say;
    this.#onProgress = onProgress;
  }

  get isRunning(): boolean {
    return this.#running !== undefined;
  }

  /** `onSaved` may give more to say. */
  async run(what: string, make: (progress: Progress) => Promise<File>, onSaved?: (file: File) => string) {
    if (this.isRunning) return;
    const { signal } = (this.#running = new AbortController());
    this.fraction = undefined;
    this.#say(`Making the ${what}…`);
    const report = (fraction: number) => {
      if (signal.aborted) return;
      this.fraction = fraction;
      this.#onProgress();
    };
    try {
      const file = await make({ signal, report });
      if (signal.aborted) return;
      download(file);
      this.#end(`Saved as ${file.name}. ${onSaved?.(file) ?? ''}`.trim());
    } catch (cause) {
      if (!signal.aborted) this.#end(`The ${what} could not be made. ${messageOf(cause)}`);
    }
  }

  cancel(): void {
    this.#running?.abort();
    this.#end('Cancelled.');
  }

  #end(message: string): void {
    this.#running = undefined;
    this.#say(message);
  }
}
