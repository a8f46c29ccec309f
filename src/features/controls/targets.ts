/** Elements that handle drags and keys themselves: the planet's buttons and list, and form fields in a marker. */
const CONTROLS =
  '[part$=button], [role=listbox], input, select, textarea, video, audio, [contenteditable], [role=slider]';

export function isOnControl(event: Event): boolean {
  const path = event.composedPath() as Partial<Element>[];
  return path.slice(0, path.indexOf(event.currentTarget as Element)).some((node) => node.matches?.(CONTROLS));
}

/**
 * True if a key event belongs to a control. The planet's own buttons do not count, since they ignore arrows, + and -.
 */
export const isOnField = (event: Event): boolean =>
  isOnControl(event) && !(event.target as Element).matches('[part$=button]');
