import { parse } from 'culori';

/** Colours that only a browser can resolve, such as `var()` and system colours. A server accepts them unchecked. */
const NEEDS_PAGE =
  /\b(var|color-mix|light-dark|calc)\(|\(\s*from\s|^(currentcolor|canvas(text)?|accentcolor(text)?|(link|gray|highlight|button)text|highlight)$/i;

/**
 * Checks a colour on a server, where there is no `CSS.supports()`. Hex digits without # are refused, as CSS refuses
 * them.
 */
export const isColor = (css: string): boolean =>
  NEEDS_PAGE.test(css) || (!/^[\da-f]+$/i.test(css) && isParsed(css.toLowerCase()));

function isParsed(css: string): boolean {
  try {
    return parse(css) !== undefined;
  } catch {
    // culori throws on some unfinished colour functions.
    return false;
  }
}
