/** `CSS.supports()`, except that it returns true on a server, which has no `CSS` object. */
export const cssSupports = (property: string, value: string): boolean =>
  globalThis.CSS?.supports(property, value) ?? true;

/** A hex colour without its #, as design tools copy it. Three different letters, such as "bad", are taken as a word. */
const BARE_HEX = /^([\da-f]{6}|[\da-f]{8}|(?=.*\d)(?=.*[a-f])[\da-f]{3}|([\da-f])\2\2)$/i;

/** Returns the text as a valid CSS colour, or `undefined` if it is not a colour. */
export function readColor(text: string): string | undefined {
  const css = BARE_HEX.test(text) ? `#${text}` : text;
  if (/^#[\da-f]{6}$/i.test(css)) return css;
  return !/^(inherit|initial|unset|revert.*)$/i.test(css) &&
    (globalThis.CSS ? CSS.supports('color', css) : isColorWithoutCss(css))
    ? css
    : undefined;
}

let isColorWithoutCss = (_css: string): boolean => true;

/**
 * Sets the colour validator for servers, which have no `CSS.supports()`. It is injected to keep it out of the browser
 * bundle.
 */
export const provideColorCheck = (check: typeof isColorWithoutCss): void => void (isColorWithoutCss = check);
