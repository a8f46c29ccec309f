import { onAbort } from '../core/abort.ts';

/** How long a server or a source may keep us waiting. */
export const SILENCE_SECONDS = 30;

/** Calls `onSilence` unless `reset` is called at least every 30 s. */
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

export const silenceError = (): Error => new Error(`the server sent nothing for ${SILENCE_SECONDS} s.`);

/** For work that tells nothing of its progress. */
export function unlessSilent<T>(work: Promise<T>): Promise<T> {
  const waiting = new AbortController();
  const silence = new Promise<never>((_, reject) => watchdog(waiting.signal, () => reject(silenceError())));
  return Promise.race([work, silence]).finally(() => waiting.abort());
}
