const STOPS = 'button, input, select, textarea, summary';

const stopsIn = (root: Element): HTMLElement[] =>
  [...root.querySelectorAll<HTMLElement>(STOPS)].filter((each) => each.tabIndex >= 0 && each.checkVisibility());

/** Where `redraw` removes the control that has the focus, the next one gets it. */
export function keepingFocus(root: Element, redraw: () => void): void {
  const focused = document.activeElement as HTMLElement;
  const stops = root.contains(focused) ? stopsIn(root) : [];
  redraw();
  if (stops.length === 0 || focused.isConnected || document.activeElement !== document.body) return;
  const index = stops.indexOf(focused);
  const others = [...stops.slice(index + 1), ...stops.slice(0, index).reverse(), ...stopsIn(root)];
  (document.getElementById(focused.id) ?? others.find(({ isConnected }) => isConnected))?.focus();
}
