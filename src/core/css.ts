/** Whether the browser takes `value` for a CSS property. A server that renders the page has no CSS to ask. */
export const cssSupports = (property: string, value: string): boolean =>
  globalThis.CSS?.supports(property, value) ?? true;

/** Design tools and spreadsheets copy hex colours without their #. Three letters alone are more likely a word. */
const BARE_HEX = /^([\da-f]{6}|[\da-f]{8}|(?=.*\d)(?=.*[a-f])[\da-f]{3}|([\da-f])\2\2)$/i;

/** A colour as CSS takes it, or `undefined` for text that is none. */
export function readColor(text: string): string | undefined {
  const css = BARE_HEX.test(text) ? `#${text}` : text;
  if (/^#[\da-f]{6}$/i.test(css)) return css;
  return !/^(inherit|initial|unset|revert.*)$/i.test(css) &&
    (globalThis.CSS ? CSS.supports('color', css) : isColorWithoutCss(css))
    ? css
    : undefined;
}

let isColorWithoutCss = (_css: string): boolean => true;

/** For a server, whose parser of colours no page should have to download. */
export const provideColorCheck = (check: typeof isColorWithoutCss): void => void (isColorWithoutCss = check);
