import { characterEntitiesHtml4 } from 'character-entities-html4';

/** A line of credit as pieces of text, some of which are links. */
export type Attribution = readonly { readonly text: string; readonly href?: string | undefined }[];

const LONGEST = 2000;
const ENTITIES = new Map(Object.entries({ ...characterEntitiesHtml4, apos: "'" }));
/** Matches comments, scripts and styles, whose text must not be shown. */
const UNSHOWN = /<!--.*?(-->|$)|<(script|style)\b.*?(<\/\2\s*>|$)/gis;
/** Matches a tag, and captures its name and attributes. An e-mail address or a URL in angle brackets does not match. */
const TAG = /<(\/?[a-z][a-z\d]*)(?=[\s/>])((?:"[^"]*"|'[^']*'|[^"'<>])*)>/gi;
const HREF = /\shref\s*=\s*["']?(https?:\/\/[^\s"']*)/i;

const decoded = (text: string): string =>
  text.replace(/&(?:#(\d{1,6}|x[\da-f]{1,5})|(\w+));/gi, (entity, number?: string, name?: string) =>
    number ? String.fromCodePoint(Number(`0${number}`)) : (ENTITIES.get(name ?? '') ?? entity),
  );

/**
 * Tile credits are untrusted HTML. This keeps only their text and their http(s) links. It cannot use the browser's
 * parser, which throws on a page that requires Trusted Types.
 */
export function attributionOf(html: string): Attribution {
  const parts = html.replace(UNSHOWN, '').split(TAG);
  const pieces = [];
  let href: string | undefined;
  for (let index = 0; index < parts.length; index += 3) {
    const [text = '', tag = '', attributes = ''] = parts.slice(index, index + 3);
    if (text) pieces.push({ text: decoded(text), href });
    if (/^\/?a$/i.test(tag)) href = HREF.exec(decoded(attributes))?.[1];
    if (/^(br|\/p|\/div|\/li)$/i.test(tag)) pieces.push({ text: ' ' });
  }
  return pieces;
}

/** Parses the credit found in a file, and cuts it short if it is very long. */
export const attributionInFile = (html: string): Attribution => attributionOf(html.slice(0, LONGEST));

export const textOfAttribution = (pieces: Attribution): string => pieces.map(({ text }) => text).join('');
