import type { FileReference } from '../../spec/settings.ts';

function rowsOf({ rows }: HTMLTableElement): string[][] {
  const grid = Array.from(rows, (): string[] => []);
  [...rows].forEach(({ cells }, top) => {
    let left = 0;
    for (const cell of cells) {
      // Footnote marks are no part of a name, and a line break parts two words.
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

/** The `<table>` inside a layer, as its rows of text. It follows the parser, and edits. */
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
