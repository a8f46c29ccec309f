import { SILENCE_SECONDS, silenceError, within } from './watchdog.ts';

/**
 * Loads the chunks of the module script, which `.config/link-chunks.js` has made into functions that import nothing.
 * With plain imports a browser learns of a shared chunk only once the one that needs it has come, which costs a round
 * trip. And Chromium never asks again for a module that failed, so all that imports it would fail for ever.
 */

type Load = (numbers: readonly number[]) => Promise<unknown>;

interface Chunk {
  default(load: Load, exports: readonly unknown[]): unknown;
}

/** `files` are the chunks by their numbers. It gives a function that runs some, in their order, and gives the last one's exports. */
export function chunkLoader(files: readonly string[], entryExports: object): Load {
  const exports: unknown[] = [entryExports];
  const downloads: (Promise<Chunk> | undefined)[] = [];
  const failures: number[] = [];

  async function download(number: number): Promise<Chunk> {
    const query = failures[number] ? `?retry=${failures[number]}` : '';
    try {
      return await within<Chunk>(SILENCE_SECONDS, import(/* @vite-ignore */ files[number] + query), silenceError);
    } catch (cause) {
      failures[number] = (failures[number] ?? 0) + 1;
      downloads[number] = undefined;
      throw cause;
    }
  }

  return async function load(numbers) {
    const chunks = await Promise.all(numbers.map((number) => (downloads[number] ??= download(number))));
    return numbers.map((number, index) => (exports[number] ??= chunks[index]?.default(load, exports))).at(-1);
  };
}
