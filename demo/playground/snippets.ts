import { MARKER_RULE, type Child } from './children.ts';
import { changed, rounded, type Attributes } from './design.ts';
import { hasHost, pathIn } from './paths.ts';

/** A planet as text to paste elsewhere. Whatever the values hold stays a value. */

export interface Extras {
  readonly children?: readonly Child[];
  /** Width over height. */
  readonly ratio?: number;
}

const numbered = (character: string): string => `&#${character.codePointAt(0)};`;
const escapeHtml = (text: string): string => text.replace(/[&"<>]/g, numbered);
/** WordPress ends a shortcode at any bracket, and takes backslashes as escapes. */
const escapeShortcode = (text: string): string => text.replace(/[&"<>[\]\\]/g, numbered);

const spell = (attributes: Attributes, escape = escapeHtml): string =>
  [...attributes]
    .map(([name, value]) => (value || name === 'alt' ? ` ${name}="${escape(value)}"` : ` ${name}`))
    .join('');

const spellChild = ({ tag, attributes, text }: Child): string =>
  `<${tag}${spell(attributes)}>${escapeHtml(text)}</${tag}>`;

/** `size` as a plain number and unit, which is safe inside CSS. */
function widthOf(attributes: Attributes): string | undefined {
  const [, digits, unit = 'px'] = /^\s*(\d+(?:\.\d+)?)\s*(px|r?em|vw|%)?\s*$/i.exec(attributes.get('size') ?? '') ?? [];
  return digits && digits + unit.toLowerCase();
}

const titleOf = (attributes: Attributes): string => escapeHtml(attributes.get('alt') || 'Planet');

/** Unlike a module, a classic script needs no CORS header from another host, and runs in a page opened from disk. */
const classicScript = (library: string): string =>
  `<script defer src="${escapeHtml(library)}flat-planet.iife.js"></script>`;

function markupOf(attributes: Attributes, script: string, { children = [], ratio = 1 }: Extras): string {
  const poster = pathIn(attributes.get('poster') ?? '');
  const alt = escapeHtml(attributes.get('alt') ?? 'Planet');
  const inside = children.map(spellChild);
  if (poster) inside.unshift(`<img slot="poster" src="${escapeHtml(poster)}" alt="${alt}">`);

  const width = widthOf(attributes);
  const firm = width?.endsWith('%') ? '' : ' flex-shrink: 0;';
  const rules = [
    'flat-planet:not(:defined) { display: block; width: min(300px, 100%); aspect-ratio: 1; contain: size; }',
    width && `flat-planet[size="${width}"]:not(:defined) { width: min(${width}, 100%);${firm} }`,
    poster && 'flat-planet:not(:defined) > img { display: block; width: 100%; height: 100%; object-fit: contain; }',
    children.length && 'flat-planet:not(:defined) > :is([slot="marker"], [slot="moon"]) { display: none; }',
    children.some(({ tag }) => tag === 'span') && MARKER_RULE,
  ].filter(Boolean);

  const own = changed(attributes, {
    poster: null,
    ...(width && { size: width }),
    ...(ratio !== 1 && { style: `aspect-ratio: ${rounded(ratio, 4)}` }),
  });
  const content = inside.length ? `\n  ${inside.join('\n  ')}\n` : '';
  return `<flat-planet${spell(own)}>${content}</flat-planet>\n${script}\n<style>\n  ${rules.join('\n  ')}\n</style>`;
}

export function asHtml(attributes: Attributes, library: string, extras: Extras = {}): string {
  const script = hasHost(library)
    ? classicScript(library)
    : `<script type="module" src="${escapeHtml(library)}flat-planet.js"></script>`;
  return markupOf(attributes, script, extras);
}

/** A whole page, in which the planet is as large as fits unless it has a `size`. */
export function asPage(attributes: Attributes, library: string, extras: Extras, background = 'transparent'): string {
  const fitted = `body > flat-planet:not([size]) { width: min(100vw, ${rounded(100 * (extras.ratio ?? 1))}vh); }`;
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${titleOf(attributes)}</title>
<link rel="icon" href="data:,">
<style>
  body { display: grid; place-items: center; height: 100vh; margin: 0; overflow: hidden; background: ${background}; }
  ${fitted}
</style>
${markupOf(attributes, classicScript(library), extras)}
</html>
`;
}

/** The frame has the planet's size and shape, and `source` fills it. */
export function frameOf(source: string, attributes: Attributes, ratio = 1): string {
  const width = widthOf(attributes) ?? '300px';
  const isPixels = width.endsWith('px');
  const across = isPixels ? Math.round(parseFloat(width)) : 300;
  const box = `${isPixels ? '' : `width:${width};`}max-width:100%;height:auto;aspect-ratio:${rounded(ratio, 4)}`;
  const size = `width="${across}" height="${Math.round(across / ratio)}"`;
  return `<iframe src="${escapeHtml(source)}" title="${titleOf(attributes)}" ${size} loading="lazy" style="border:0;${box};color-scheme:light"></iframe>`;
}

export function asIframe(attributes: Attributes, library: string, ratio = 1): string {
  const query = String(new URLSearchParams([...changed(attributes, { size: null })]));
  return frameOf(`${library}embed.html${query && `?${query}`}`, attributes, ratio);
}

export const asShortcode = (attributes: Attributes): string => `[flat_planet${spell(attributes, escapeShortcode)}]`;
