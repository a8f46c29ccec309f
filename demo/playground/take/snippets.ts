import { readValue, settingsOf } from '../../../src/spec/complete.ts';
import { aspectRatioOf } from '../../../src/spec/projections.ts';
import type { Child } from '../children.ts';
import { changed, rounded, type Attributes } from '../design.ts';
import { hasHost, pathIn } from '../files/paths.ts';
import type { MapShape } from '../map-shape.ts';
import type { PageColors } from '../preferences.ts';
import type { Carried } from './carried.ts';

/** A planet as text to paste elsewhere. Whatever the values hold stays a value. */

export interface Planet {
  readonly attributes: Attributes;
  readonly layers: readonly Omit<Carried, 'files'>[];
  readonly children: readonly Child[];
  /** Width over height. */
  readonly ratio: number;
  /** In pixels, or 0. */
  readonly leastHeight: number;
  /** For a flat map that has its own shape, in place of `ratio` and `leastHeight`. */
  readonly map: MapShape | undefined;
}

const numbered = (character: string): string => `&#${character.codePointAt(0)};`;
/** Also what a CMS would take for a shortcode, or a template for its own code. */
const escapeHtml = (text: string): string => text.replace(/[&"<>[\]]|\{(?=[{%#])/g, numbered);
/** WordPress takes backslashes in a shortcode as escapes. */
const escapeShortcode = (text: string): string => escapeHtml(text).replaceAll('\\', numbered);

const spell = (attributes: Attributes, escape = escapeHtml): string =>
  [...attributes]
    .map(([name, value]) => (value || name === 'alt' ? ` ${name}="${escape(value)}"` : ` ${name}`))
    .join('');

const spellChild = ({ tag, attributes, text }: Child): string =>
  `<${tag}${spell(attributes)}>${escapeHtml(text)}</${tag}>`;

function spellLayer({ attributes, rows }: Planet['layers'][number]): string {
  const lines = rows?.map((cells, index) => {
    const tag = index === 0 ? 'th' : 'td';
    return `      <tr>${cells.map((cell) => `<${tag}>${escapeHtml(cell.replace(/\s+/g, ' '))}</${tag}>`).join('')}</tr>`;
  });
  const table = lines ? ['', '    <table>', ...lines, '    </table>', '  '].join('\n') : '';
  return `<flat-planet-layer${spell(attributes)}>${table}</flat-planet-layer>`;
}

/** `size` as a CSS length, if it has no sign that could end a rule. */
function widthOf(attributes: Attributes): string | undefined {
  const width = readValue('size', attributes.get('size') ?? '');
  return width && /^[\w .,%+*/()-]+$/.test(width) && !width.includes('/*') ? width : undefined;
}

/** Holds the room of a world map until its script has run. A map of a `place` is square, as a globe is. */
function worldMapRuleOf(attributes: Attributes): string | undefined {
  const projection = readValue('projection', attributes.get('projection') ?? '') ?? 'globe';
  const ratio = aspectRatioOf(settingsOf({ projection })) ?? 1;
  const selector = `flat-planet[projection="${projection}"]${projection === 'flat' ? ':not([place])' : ''}`;
  return ratio === 1 ? undefined : `${selector}:not(:defined) { aspect-ratio: ${ratio}; }`;
}

const titleOf = (attributes: Attributes): string => escapeHtml(attributes.get('alt') || 'Planet');

/** Unlike a module, a classic script needs no CORS header from another host, and runs in a page opened from disk. */
const classicScript = (library: string): string =>
  `<script defer src="${escapeHtml(library)}flat-planet.iife.js"></script>`;

/** The shape of a box that cannot grow with its legends, such as a frame. */
function fixedShapeOf({ ratio, leastHeight, map, layers }: Planet): Pick<Planet, 'ratio' | 'leastHeight'> {
  if (!map) return { ratio, leastHeight };
  return layers.length
    ? { ratio: map.width / map.height, leastHeight: map.narrowHeight }
    : { ratio: map.ratio, leastHeight: 0 };
}

const shapeOf = ({ ratio, leastHeight }: Pick<Planet, 'ratio' | 'leastHeight'>): string =>
  `aspect-ratio: ${rounded(ratio, 4)}${leastHeight ? `; min-height: ${leastHeight}px` : ''}`;

function markupOf(whole: Planet, script: string): string {
  const { attributes, layers, children, ratio } = whole;
  const poster = pathIn(attributes.get('poster') ?? '');
  const alt = escapeHtml(attributes.get('alt') ?? 'Planet');
  // An editor that adds paragraphs would end one at a table, and the tags around it with it. A div ends them in place.
  // It has no box, which in a flex box or a grid would shrink to nothing and take the planet with it.
  const hasTable = layers.some(({ rows }) => rows);
  const block = (markup: string, isNeeded: boolean) =>
    isNeeded ? `<div style="display: contents">${markup}</div>` : markup;
  const inside = [
    ...children.map(spellChild),
    ...layers.map((layer) => block(spellLayer(layer), hasTable && layers.length > 1)),
  ];
  if (poster) inside.unshift(`<img slot="poster" src="${escapeHtml(poster)}" alt="${alt}">`);

  const width = widthOf(attributes);
  const firm = width?.endsWith('%') ? '' : ' flex-shrink: 0;';
  const rules = [
    'flat-planet:not(:defined) { display: block; width: min(300px, 100%); aspect-ratio: 1; contain: size; }',
    width && `flat-planet[size="${width}"]:not(:defined) { width: min(${width}, 100%);${firm} }`,
    worldMapRuleOf(attributes),
    poster && 'flat-planet:not(:defined) > img { display: block; width: 100%; height: 100%; object-fit: contain; }',
    children.length && 'flat-planet:not(:defined) > :is([slot="marker"], [slot="moon"]) { display: none; }',
    hasTable && 'flat-planet-layer:not(:defined) { display: block; height: 0; overflow: hidden; }',
  ].filter(Boolean);

  const own = changed(attributes, {
    poster: null,
    ...(width && { size: width }),
    ...(ratio !== 1 && { style: shapeOf(whole) }),
  });
  const content = inside.length ? `\n  ${inside.join('\n  ')}\n` : '';
  const planet = block(`<flat-planet${spell(own)}>${content}</flat-planet>`, hasTable);
  return `${planet}\n${script}\n<style>\n  ${rules.join('\n  ')}\n</style>`;
}

export function asHtml(planet: Planet, library: string): string {
  const script = hasHost(library)
    ? classicScript(library)
    : `<script type="module" src="${escapeHtml(library)}flat-planet.js"></script>`;
  return markupOf(planet, script);
}

interface PageOptions {
  /** The box's `place-items` in the page. */
  readonly placing?: string;
  /** A framed page shows the page around it, so only its legend has a background, which keeps it readable on any page. */
  readonly isFramed?: boolean;
}

/** A whole page, which all of the planet's box fits into. */
export function asPage(
  planet: Planet,
  library: string,
  { background, text }: PageColors,
  { placing = 'center', isFramed = false }: PageOptions,
): string {
  const { map } = planet;
  const fitted = `min(100vw, ${rounded(100 * (map?.ratio ?? planet.ratio))}vh)`;
  // As a grid, a flat map shrinks its picture where the window is too low for that and the legends.
  const shrinking = map ? ' display: grid; grid-template: minmax(0, 1fr) / 100%;' : '';
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${titleOf(planet.attributes)}</title>
<link rel="icon" href="data:,">
<style>
  body { display: grid; grid-template: 100vh / 100vw; place-items: ${placing}; margin: 0; overflow: hidden; }
  body { color: ${text}; font-family: system-ui, sans-serif; }
  ${isFramed ? `::part(legend) { background: ${background}; border-radius: 8px; }` : `body { background: ${background}; }`}
  flat-planet:not([slot]) { max-width: ${fitted}; max-height: 100vh;${shrinking} }
  flat-planet:not([slot], [size]) { width: ${fitted}; }
</style>
${markupOf(planet, classicScript(library))}
</html>
`;
}

/** The frame has the planet's size and shape, and `source` fills it. */
export function frameOf(source: string, planet: Planet): string {
  const { attributes } = planet;
  const shape = fixedShapeOf(planet);
  const width = widthOf(attributes) ?? '300px';
  const isPixels = /^[\d.]+px$/.test(width);
  const across = isPixels ? Math.round(parseFloat(width)) : 300;
  const box = `${isPixels ? '' : `width:${width};`}max-width:100%;height:auto;${shapeOf(shape).replaceAll(' ', '')}`;
  const size = `width="${across}" height="${Math.round(across / shape.ratio)}"`;
  return `<iframe src="${escapeHtml(source)}" title="${titleOf(attributes)}" ${size} loading="lazy" style="border:0;${box};color-scheme:light"></iframe>`;
}

/** The attributes of the planet and its first layer, as `embed.html` and the shortcode take them. */
const flattened = ({ attributes, layers: [layer] }: Planet): Attributes =>
  new Map([...attributes, ...[...(layer?.attributes ?? [])].map(([name, text]) => [`layer-${name}`, text] as const)]);

export function asIframe(planet: Planet, library: string, { text }: PageColors): string {
  const all = flattened(planet);
  const table = all.get('layer-src')?.startsWith('data:') ? all.get('layer-src') : undefined;
  const changes = { size: null, ...(table && { 'layer-src': null }), ...(planet.layers[0] && { 'text-color': text }) };
  const query = String(new URLSearchParams([...changed(all, changes)]));
  const fragment = table ? `#${new URLSearchParams({ 'layer-src': table })}` : '';
  return frameOf(`${library}embed.html${query && `?${query}`}${fragment}`, planet);
}

export const asShortcode = (planet: Planet): string => `[flat_planet${spell(flattened(planet), escapeShortcode)}]`;
