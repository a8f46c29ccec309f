import { html, render } from 'lit';
import { find, fromAddress, keepInAddress } from './dom.ts';
import { makeLinkable } from './manual.ts';
import { search } from './reference-search.ts';

// What the reference has beyond other pages of the manual: an address for each row, and a filter.

const nameOf = (row: Element): string => find('td', row).textContent.replace(/[(,].*/, '');

function labelRows(table: HTMLTableElement): void {
  const columns = [...table.querySelectorAll('th')].map(({ textContent }) => textContent);
  // A layer has some names that its planet has too.
  const layers = find('#layers', table.getRootNode() as ParentNode);
  const owner = layers.compareDocumentPosition(table) & Node.DOCUMENT_POSITION_FOLLOWING ? 'layer ' : '';
  for (const row of table.querySelectorAll<HTMLTableRowElement>('tbody tr')) {
    [...row.cells].forEach((cell, index) => (cell.dataset.column = columns[index]));
    makeLinkable(row, `${owner}${columns[0]} ${nameOf(row)}`, find('td', row));
  }
}

/** Leaves the rows that answer the query, and the headings above them. Gives their number. */
function filter(root: Element, blocks: readonly HTMLElement[], query: string): number {
  const rows = [...root.querySelectorAll<HTMLTableRowElement>('tbody tr')].map((element) => ({
    element,
    name: nameOf(element),
    text: element.textContent,
  }));
  const found = search(rows, query);
  for (const row of rows) row.element.hidden = !found.includes(row);
  for (const block of blocks) block.hidden = query !== '';
  let headings: HTMLElement[] = [];
  for (const block of blocks) {
    if (block.matches('h2')) headings = [block];
    else if (block.matches('h3')) headings[1] = block;
    else if (block.querySelector('tbody tr:not([hidden])'))
      for (const each of [...headings, block]) each.hidden = false;
  }
  return root.querySelectorAll('tbody tr:not([hidden])').length;
}

export function decorateReference(root: HTMLElement): void {
  root.classList.add('reference');
  root.querySelectorAll('table').forEach(labelRows);
  const blocks = [...root.querySelectorAll<HTMLElement>(':scope > :not(h1)')];
  const bar = Object.assign(document.createElement('div'), { className: 'filter', role: 'search' });

  function show(text: string): void {
    const query = text.trim();
    const count = filter(root, blocks, query);
    find<HTMLInputElement>('input', bar).value = text;
    find('[role=status]', bar).textContent = query ? `${count || 'None'} found` : '';
  }

  function onInput({ target }: Event): void {
    const { value } = target as HTMLInputElement;
    show(value);
    // The filter is now the place, and may hide the one that a link led to.
    keepInAddress('filter', value || null, '');
    // The page has shrunk, and may have left the first results above the window.
    if (root.getBoundingClientRect().top < 0) root.scrollIntoView();
  }

  /** A link to what the filter hides ends the filter, and Back brings it back. */
  function followAddress(): void {
    show(fromAddress('filter') ?? '');
    const target = document.getElementById(location.hash.slice(1));
    if (!target || target.checkVisibility()) return;
    keepInAddress('filter', null);
    show('');
    target.scrollIntoView();
  }

  render(
    html`<input
        type="search"
        aria-label="Filter the reference"
        placeholder="Filter: ring, zoom, cloud…"
        autocomplete="off"
        @input=${onInput}
      /><span role="status"></span>`,
    bar,
  );
  blocks[0]?.before(bar);
  addEventListener('popstate', followAddress);
  followAddress();
}
