import { slicer } from '../../../src/core/tasks.ts';
import type { Dataset } from '../../../src/data/dataset.ts';
import type { LayerPreview } from '../../../src/integrations/editing/layer-preview.ts';
import { ownFilesOf, withAttributes, withFile, type Design, type Tag } from '../design.ts';
import { SMALL_BYTES } from '../files/packing.ts';
import { contentOf, freeName, release, smallOf } from '../files/store.ts';
import type { Carried } from './carried.ts';
import type { FileCopy, LayerCopy } from './layer-copy.ts';

/** A table with more values than this cannot fit into the address, so its copy is made only when it is asked for. */
const MOST_LINKED = SMALL_BYTES / 2;

interface Entry {
  readonly dataset: Dataset;
  readonly tooltip: string;
  readonly stop: AbortController;
  /** The layer's attributes when it was last seen to draw `dataset`. */
  key: string;
  isDone: boolean;
  copy?: LayerCopy | undefined;
}

/** What is handed out in place of a design, and what to say about it. */
export interface Published {
  readonly design: Design;
  readonly copies: readonly LayerCopy[];
  /** One for each layer that is left out. */
  readonly warnings: readonly string[];
}

const idOf = (layer: Tag): string => String(ownFilesOf([layer]).map(({ id }) => id));
/** Moving the slider changes no column and no row. */
const keyOf = ({ attributes }: Tag): string => JSON.stringify([...attributes].filter(([name]) => name !== 'at'));

const withCopies = (layer: Tag, files: readonly FileCopy[]): Tag =>
  files.reduce((all, { attribute, file, changes }) => withFile(withAttributes(all, changes), attribute, file), layer);

/**
 * Keeps a trimmed copy of each of the visitor's tables, with only the columns and rows that the globe uses. Nothing but
 * these copies is handed out. It sends `change` when one is ready.
 */
export class Copies extends EventTarget {
  readonly #preview: LayerPreview;
  readonly #design: () => Design;
  readonly #entries = new Map<string, Entry>();

  constructor(preview: LayerPreview, design: () => Design) {
    super();
    this.#preview = preview;
    this.#design = design;
    preview.addEventListener('change', () => this.#update(MOST_LINKED));
  }

  of(layer: Tag): LayerCopy | undefined {
    return this.#entryOf(layer)?.copy;
  }

  /** Starts the copies that are missing, however large. Says whether there is nothing more to wait for. */
  demand(): boolean {
    this.#update(Infinity);
    return this.#design().layers.every((layer, index) => {
      const files = ownFilesOf([layer]);
      if (files.length === 0 || !files.every(contentOf)) return true;
      const { isSettled, dataset } = this.#preview.stateOf(index);
      return isSettled && (!dataset || this.#entryOf(layer)?.isDone);
    });
  }

  async ready(): Promise<void> {
    while (!this.demand())
      await Promise.race([
        this.#preview.nextChange(),
        new Promise((resolve) => this.addEventListener('change', resolve, { once: true })),
      ]);
  }

  /** The design for a link. A file with no small copy stays as it is, since a link only names such a file. */
  linked(design: Design): Design {
    const smallFilesOf = (layer: Tag) => this.of(layer)?.files.filter(({ file }) => smallOf(file)) ?? [];
    return { ...design, layers: design.layers.map((layer) => withCopies(layer, smallFilesOf(layer))) };
  }

  /** The design for a page or a zip. A layer with a file of the visitor's and no copy of it is left out. */
  published(design: Design): Published {
    const names = new Set(ownFilesOf([design]).map(({ name }) => name));
    function renamed(copy: FileCopy): FileCopy {
      const name = freeName(copy.file.name, (each) => names.has(each));
      names.add(name);
      return { ...copy, file: { ...copy.file, name } };
    }
    const layers = design.layers.flatMap((layer): Carried | [] => {
      const copy = this.of(layer);
      if (copy) return { ...withCopies(layer, copy.files.map(renamed)), cells: copy.cells };
      return layer.files.size > 0 ? [] : layer;
    });
    return {
      design: { ...design, layers },
      copies: design.layers.flatMap((layer) => this.of(layer) ?? []),
      warnings: design.layers.flatMap((layer) => this.#whyLeftOut(layer) ?? []),
    };
  }

  #whyLeftOut(layer: Tag): string | undefined {
    const [own] = ownFilesOf([layer]);
    if (!own || this.of(layer)) return undefined;
    return this.#entryOf(layer)?.isDone
      ? `${own.name} is left out, since it would be read in another way without the rows that are not drawn. Delete those from the file, and choose it again.`
      : `${own.name} is left out, since it is not drawn yet: see Data.`;
  }

  #entryOf(layer: Tag): Entry | undefined {
    const entry = this.#entries.get(idOf(layer));
    return entry?.key === keyOf(layer) ? entry : undefined;
  }

  #update(mostValues: number): void {
    const { layers } = this.#design();
    for (const id of this.#entries.keys()) if (!layers.some((layer) => idOf(layer) === id)) this.#forget(id);
    layers.forEach((layer, index) => {
      const { isSettled, dataset } = this.#preview.stateOf(index);
      if (layer.files.size === 0 || !isSettled) return;
      const [id, key, tooltip] = [idOf(layer), keyOf(layer), layer.attributes.get('tooltip') ?? ''];
      const old = this.#entries.get(id);
      if (old && old.dataset === dataset && old.tooltip === tooltip) {
        if (old.key === key) return;
        old.key = key;
        return queueMicrotask(() => this.dispatchEvent(new Event('change')));
      }
      this.#forget(id);
      if (!dataset || dataset.records.row.length > mostValues) return;
      const entry = { dataset, tooltip, key, stop: new AbortController(), isDone: false };
      this.#entries.set(id, entry);
      void this.#make(layer, entry);
    });
  }

  async #make(layer: Tag, entry: Entry): Promise<void> {
    const { dataset, tooltip, stop } = entry;
    try {
      const { copyLayer } = await import('./layer-copy.ts');
      entry.copy = await copyLayer(layer, { dataset, tooltip, pause: slicer(stop.signal) });
    } catch (cause) {
      if (!stop.signal.aborted) reportError(cause);
    }
    entry.isDone = true;
    if (stop.signal.aborted) entry.copy?.files.forEach(({ file }) => release(file));
    else this.dispatchEvent(new Event('change'));
  }

  #forget(id: string): void {
    const entry = this.#entries.get(id);
    entry?.stop.abort();
    entry?.copy?.files.forEach(({ file }) => release(file));
    this.#entries.delete(id);
  }
}
