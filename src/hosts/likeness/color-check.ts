import { parse } from 'culori';

/** Only a page can work these out. */
const NEEDS_PAGE =
  /\b(var|color-mix|light-dark|calc)\(|\(\s*from\s|^(currentcolor|canvas(text)?|accentcolor(text)?|(link|gray|highlight|button)text|highlight)$/i;

/** For a server, which has no CSS to ask. culori also takes hex digits with no #, and CSS does not. */
export const isColor = (css: string): boolean =>
  NEEDS_PAGE.test(css) || (!/^[\da-f]+$/i.test(css) && isParsed(css.toLowerCase()));

function isParsed(css: string): boolean {
  try {
    return parse(css) !== undefined;
  } catch {
    // It throws on some unfinished functions.
    return false;
  }
}
