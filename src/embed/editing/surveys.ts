import { MAX_MEGABYTES } from '../../data/limits.ts';
import { fetchFile } from '../../io/fetch-file.ts';
import type { Attributes } from './attribute-writer.ts';
import { surveyOf, type Survey } from './survey.ts';

const keyOf = (layer: Attributes): string =>
  JSON.stringify(['src', 'columns', 'encoding'].map((name) => layer.get(name)));

/** As a layer fetches it, with the same limits. */
export async function download(address: string): Promise<Blob> {
  const url = new URL(address, document.baseURI).href;
  const options = { maxMegabytes: MAX_MEGABYTES, keepsType: true };
  return fetchFile({ url, sendsCookies: false }, new AbortController().signal, () => {}, options);
}

/** What is in the file of each of an editor's layers. */
export class Surveys {
  readonly #surveys = new Map<string, Survey | undefined>();

  of(layer: Attributes): Survey | undefined {
    return this.#surveys.get(keyOf(layer));
  }

  /** For a layer that is about to be added, whose file has been read already. */
  remember(layer: Attributes, survey: Survey): void {
    this.#surveys.set(keyOf(layer), survey);
  }

  /** Reads the files that are new, and lets go of those that have gone. */
  keep(layers: readonly Attributes[], onRead: () => void): void {
    const surveys = this.#surveys;
    const keys = layers.map(keyOf);
    for (const key of surveys.keys()) if (!keys.includes(key)) surveys.delete(key);
    for (const layer of layers) {
      const [key, address] = [keyOf(layer), layer.get('src')];
      if (!address || surveys.has(key)) continue;
      surveys.set(key, undefined);
      download(address)
        .then((file) => surveyOf(file, Object.fromEntries(layer)))
        .then(
          (survey) => {
            if (surveys.has(key)) surveys.set(key, survey);
            onRead();
          },
          // The layer fails of the same cause, and tells of it.
          () => {},
        );
    }
  }
}
