/** The element that a page is known to have. */
export function find<T extends Element = HTMLElement>(selector: string, root: ParentNode = document): T {
  const found = root.querySelector<T>(selector);
  if (!found) throw new Error(`The page has no ${selector}.`);
  return found;
}

export const REDUCED_MOTION = '(prefers-reduced-motion: reduce)';

export const prefersStillness = (): boolean => matchMedia(REDUCED_MOTION).matches;

/** Calls `apply` now and at each change. After a Back that reloads, the browser restores a control with no event. */
export function follow(control: HTMLElement, apply: () => void): void {
  control.addEventListener('input', apply);
  addEventListener('pageshow', apply);
  apply();
}

export const fromAddress = (name: string): string | null => new URLSearchParams(location.search).get(name);

/** Keeps a value for a reload, a Back or a shared link. `null` removes it. */
export function keepInAddress(name: string, value: string | null, hash = location.hash): void {
  const url = Object.assign(new URL(location.href), { hash });
  if (value === null) url.searchParams.delete(name);
  else url.searchParams.set(name, value);
  history.replaceState(null, '', url);
}
