/** Whether the browser takes `value` for a CSS property. A server that renders the page has no CSS to ask. */
export const cssSupports = (property: string, value: string): boolean =>
  globalThis.CSS?.supports(property, value) ?? true;
