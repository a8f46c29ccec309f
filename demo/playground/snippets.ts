import { readValue } from '../../src/model/settings.ts';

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

/** `size` as a plain number and unit, which is safe inside CSS. */
function widthOf(attributes: Attributes): string | undefined {
  const [, digits, unit = 'px'] = /^\s*(\d+(?:\.\d+)?)\s*(px|r?em|vw|%)?\s*$/i.exec(attributes.get('size') ?? '') ?? [];
  return digits && digits + unit.toLowerCase();
}

const without = (attributes: Attributes, omitted: string) =>
  new Map([...attributes].filter(([name]) => name !== omitted));

export function asHtml(attributes: Attributes, library: string): string {
  const poster = readValue('poster', attributes.get('poster') ?? '');
  const alt = escapeHtml(attributes.get('alt') ?? 'Planet');
  const image = poster ? `\n  <img slot="poster" src="${escapeHtml(poster)}" alt="${alt}">\n` : '';
  const width = widthOf(attributes);
  const firm = width?.endsWith('%') ? '' : ' flex-shrink: 0;';
  const sized = width ? `\n  flat-planet[size="${width}"]:not(:defined) { width: min(${width}, 100%);${firm} }` : '';
  const own = without(attributes, 'poster');
  if (width) own.set('size', width);
  return `<flat-planet${spell(own, escapeHtml)}>${image}</flat-planet>
<script defer src="${escapeHtml(library)}flat-planet.iife.js"></script>
<style>
  flat-planet:not(:defined) { display: block; width: min(300px, 100%); aspect-ratio: 1; contain: size; }${sized}
  flat-planet:not(:defined) > img { display: block; width: 100%; height: 100%; object-fit: contain; }
</style>`;
}

export function asIframe(attributes: Attributes, library: string): string {
  const width = widthOf(attributes) ?? '300px';
  // Any other unit means something only on the page around the frame.
  const isPixels = width.endsWith('px');
  const side = isPixels ? Math.round(parseFloat(width)) : 300;
  const style = `border:0;max-width:100%;color-scheme:light${isPixels ? '' : `;width:${width};height:auto;aspect-ratio:1`}`;
  const source = escapeHtml(withQuery(`${library}embed.html`, isPixels ? attributes : without(attributes, 'size')));
  const title = escapeHtml(attributes.get('alt') || 'Planet');
  return `<iframe src="${source}" title="${title}" width="${side}" height="${side}" loading="lazy" style="${style}"></iframe>`;
}

export const asShortcode = (attributes: Attributes): string => `[flat_planet${spell(attributes, escapeShortcode)}]`;
