/** What has its own use for a drag and for keys: our buttons and list, and fields in a marker. */
const CONTROLS =
  '[part$=button], [role=listbox], input, select, textarea, video, audio, [contenteditable], [role=slider]';

export function isOnControl(event: Event): boolean {
  const path = event.composedPath() as Partial<Element>[];
  return path.slice(0, path.indexOf(event.currentTarget as Element)).some((node) => node.matches?.(CONTROLS));
}

/** The same for keys, for which our own buttons have no use. */
export const isOnField = (event: Event): boolean =>
  isOnControl(event) && !(event.target as Element).matches('[part$=button]');
