/** The element that a page is known to have. */
export function find<T extends Element = HTMLElement>(selector: string, root: ParentNode = document): T {
  const found = root.querySelector<T>(selector);
  if (!found) throw new Error(`The page has no ${selector}.`);
  return found;
}

export const prefersStillness = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

/** Short enough to read out and to type. */
export const randomSeed = (): string => Math.random().toString(36).slice(2, 7);

/** Lets wide tables scroll by themselves, by keyboard too, and not widen the page. */
export function wrapTables(root: Element): void {
  root.querySelectorAll('table').forEach((table, index) => {
    const scroller = Object.assign(document.createElement('div'), {
      className: 'scroller',
      tabIndex: 0,
      role: 'group',
      ariaLabel: `Table ${index + 1}`,
    });
    table.replaceWith(scroller);
    scroller.append(table);
  });
}
