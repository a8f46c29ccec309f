import { readValue } from '../../../src/spec/complete.ts';

/** Addresses of files on the visitor's own site. None is ever resolved against the playground's. */

/** Data or an image may be written out in place of its address. */
export const isInline = (text: string): boolean => /^\s*(data:|asset:|\{|\[)/i.test(text);
export const hasHost = (path: string): boolean => /^([a-z][\w+.-]*:|\/\/)/i.test(path);
/** Whether its meaning depends on the folder of the page that holds it. */
export const isRelative = (path: string): boolean => !hasHost(path) && !path.startsWith('/') && !isInline(path);

/** The address in an attribute's text, or `null` if that says `none`. */
export const pathIn = (text: string): string | null => readValue('texture', text) ?? null;

/** Encodes what a URL cannot hold, and leaves what is encoded already. A `#` before the extension is part of the name. */
export function encodePath(text: string): string {
  const path = pathIn(text);
  if (path === null || isInline(path)) return text;
  return path.replace(/[\s"<>]|[^\0-\x7f]|%(?![\da-f]{2})|#(?=[^?]*(\.\w+|\/)(\?|$))/giu, encodeURIComponent);
}

export function folderOf(text: string): string {
  const folder = text.trim();
  return folder && encodePath(folder.replace(/\/?$/, '/'));
}

/** How a page in `folder` reaches `path`, where both are as the host page would write them; `null` if that is unknown. */
export function seenFrom(folder: string, path: string): string | null {
  if (hasHost(path) || isInline(path)) return path;
  if (!isRelative(path)) return hasHost(folder) ? null : path;
  const steps = folder.split('/').filter((step) => step && step !== '.');
  return isRelative(folder) && !steps.includes('..') ? '../'.repeat(steps.length) + path : null;
}
