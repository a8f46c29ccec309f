/** A planet's attributes as text to paste elsewhere. Whatever the values hold stays a value. */

export type Attributes = ReadonlyMap<string, string>;

const numbered = (character: string): string => `&#${character.codePointAt(0)};`;
const escapeHtml = (text: string): string => text.replace(/[&"<>]/g, numbered);
/** WordPress ends a shortcode at any bracket, and takes backslashes as escapes. */
const escapeShortcode = (text: string): string => text.replace(/[&"<>[\]\\]/g, numbered);

const spell = (attributes: Attributes, escape: (text: string) => string): string =>
  [...attributes]
    .map(([name, value]) => (value || name === 'alt' ? ` ${name}="${escape(value)}"` : ` ${name}`))
    .join('');

export const withQuery = (address: string, attributes: Attributes): string =>
  attributes.size ? `${address}?${new URLSearchParams([...attributes])}` : address;

/** The width in pixels, where `size` gives one. */
function widthOf(attributes: Attributes): number | undefined {
  const [, pixels] = /^\s*(\d+)\s*(px)?\s*$/i.exec(attributes.get('size') ?? '') ?? [];
  return pixels ? Number(pixels) : undefined;
}

export function asHtml(attributes: Attributes, library: string): string {
  const poster = attributes.get('poster');
  const alt = escapeHtml(attributes.get('alt') ?? 'Planet');
  const image = poster ? `\n  <img slot="poster" src="${escapeHtml(poster)}" alt="${alt}">\n` : '';
  const width = widthOf(attributes);
  const sized = width
    ? `\n  flat-planet[size="${attributes.get('size')?.replace(/\s/g, '')}"]:not(:defined) { width: min(${width}px, 100%); }`
    : '';
  const own = new Map([...attributes].filter(([name]) => name !== 'poster'));
  if (width) own.set('size', attributes.get('size')?.replace(/\s/g, '') ?? '');
  return `<flat-planet${spell(own, escapeHtml)}>${image}</flat-planet>
<script defer src="${escapeHtml(library)}flat-planet.iife.js"></script>
<style>
  flat-planet:not(:defined) { display: block; width: min(300px, 100%); aspect-ratio: 1; contain: size; }${sized}
  flat-planet:not(:defined) > img { display: block; width: 100%; height: 100%; object-fit: contain; }
</style>`;
}

export function asIframe(attributes: Attributes, library: string): string {
  const side = widthOf(attributes) ?? 300;
  const source = escapeHtml(withQuery(`${library}embed.html`, attributes));
  const title = escapeHtml(attributes.get('alt') || 'Planet');
  return `<iframe src="${source}" title="${title}" width="${side}" height="${side}" loading="lazy" style="border:0;max-width:100%"></iframe>`;
}

export const asShortcode = (attributes: Attributes): string => `[flat_planet${spell(attributes, escapeShortcode)}]`;
