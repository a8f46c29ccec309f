import { onAbort } from '../core/abort.ts';
import { ProblemError } from '../core/problems.ts';

/** The timeout for a server or a `source` that sends nothing. */
export const SILENCE_SECONDS = 30;

/** Calls `onSilence` unless the returned function is called at least every `SILENCE_SECONDS`. */
export function watchdog(until: AbortSignal, onSilence: () => void): () => void {
  let timer = 0;
  const reset = () => {
    clearTimeout(timer);
    if (!until.aborted) timer = setTimeout(onSilence, SILENCE_SECONDS * 1000);
  };
  onAbort(until, reset);
  reset();
  return reset;
}

export const silenceError = (message = `the server sent nothing for ${SILENCE_SECONDS} s.`): ProblemError =>
  new ProblemError('timeout', message, { values: { seconds: SILENCE_SECONDS } });

/** Rejects with `failure()` if `work` takes longer than `seconds`. For work that reports no progress. */
export function within<T>(seconds: number, work: Promise<T>, failure: () => Error): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(failure()), 1000 * seconds);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
