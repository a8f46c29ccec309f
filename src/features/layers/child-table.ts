import type { FileReference } from '../../spec/settings.ts';

function rowsOf({ rows }: HTMLTableElement): string[][] {
  const grid = Array.from(rows, (): string[] => []);
  [...rows].forEach(({ cells }, top) => {
    let left = 0;
    for (const cell of cells) {
      // Footnote marks are not part of a name, and a line break separates two words.
      const copy = cell.cloneNode(true) as Element;
      for (const part of copy.querySelectorAll('br, sup:has(a), script, style')) part.replaceWith(' ');
      const text = copy.textContent?.replace(/\s+/g, ' ').trim() ?? '';
      while (grid[top]?.[left] !== undefined) left++;
      for (const row of grid.slice(top, top + Math.max(cell.rowSpan, 1)))
        for (let span = 0; span < cell.colSpan; span++) row[left + span] = span === 0 ? text : '';
    }
  });
  return grid.map((row) => Array.from(row, (cell) => cell ?? ''));
}

/** Reads the `<table>` inside a layer as rows of text, and again whenever the parser or a script changes it. */
export class ChildTable {
  readonly #layer: HTMLElement;
  readonly #observer: MutationObserver;
  #file: FileReference | undefined;
  #isStale = true;

  constructor(layer: HTMLElement, onChange: () => void) {
    this.#layer = layer;
    this.#observer = new MutationObserver(() => {
      this.#isStale = true;
      onChange();
    });
    this.#observer.observe(layer, { childList: true, characterData: true, subtree: true });
  }

  get file(): FileReference | undefined {
    if (this.#observer.takeRecords().length === 0 && !this.#isStale) return this.#file;
    const table = this.#layer.querySelector('table');
    this.#isStale = false;
    return (this.#file = table?.rows.length ? { text: '', base: undefined, content: rowsOf(table) } : undefined);
  }

  dispose(): void {
    this.#observer.disconnect();
  }
}
