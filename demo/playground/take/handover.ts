import { INVENTED_WORLDS } from '../../../src/integrations/worlds.ts';
import { linkTo } from '../address.ts';
import {
  changed,
  ownFilesOf,
  sized,
  valuesOf,
  valuesOfDesign,
  withAttributes,
  type Design,
  type Tag,
} from '../design.ts';
import type { Editor } from '../editor.ts';
import { folderOf, hasHost, isRelative, seenFrom } from '../files/paths.ts';
import { smallOf } from '../files/store.ts';
import { forFullSize } from '../framing.ts';
import { mapShapeOf, type MapShape } from '../map-shape.ts';
import { colorsOf, type Format, type Preferences } from '../preferences.ts';
import { carried, dataUrlOf, smallIn } from './carried.ts';
import type { Published } from './copies.ts';
import type { LayerCopy } from './layer-copy.ts';
import { asHtml, asIframe, asPage, asShortcode, frameOf } from './snippets.ts';
import { pathsIn, planetOf, uploadsOf, type Upload } from './uploads.ts';

/** What a visitor takes away in each format, what has to be uploaded with it, and what it cannot carry. */

export interface Handover {
  readonly text: string;
  readonly uploads: readonly Upload[];
  readonly warnings: readonly string[];
}

/** With what it holds of each of the visitor's tables. */
export interface Handout extends Handover {
  readonly copies: readonly LayerCopy[];
}

/** Where things will be on the visitor's site, as typed, and the colours of its page. */
type Site = Pick<Preferences, 'library' | 'sendsCors' | 'files' | 'isWhite'>;

const FOREIGN_LIBRARY =
  'If your page is on another host than the library, that server has to send Access-Control-Allow-Origin (CORS) for this world’s maps. If it cannot, use the iframe.';

const FRAME_PAGE = 'planet.html';

/** The copy of the library that this site serves. */
export const OWN_LIBRARY = new URL('dist/', location.href).href;

const isText = (part: unknown): part is string => typeof part === 'string';
const listed = (parts: readonly string[]): string => new Intl.ListFormat('en-GB').format(parts);

export const withTablesInside = (design: Design): Design => ({ ...design, layers: design.layers.map(carried) });

const uploadsFor = (design: Design, { library, files }: Site): Upload[] => [
  ...(folderOf(library) === OWN_LIBRARY
    ? []
    : [{ path: folderOf(library) || './', what: 'the library, from the zip' }]),
  ...uploadsOf(design, files),
];

function htmlOf(whole: Design, site: Site): Handover {
  const design = withTablesInside(whole);
  const library = folderOf(site.library);
  const values = valuesOfDesign(design);
  const needsAssets =
    [values, ...design.moons.map(valuesOf)].some(({ preset }) => preset && !INVENTED_WORLDS.includes(preset)) ||
    [values.highlight, values.data, values.place, design.layers.length].some(Boolean);
  const warnings =
    hasHost(library) && needsAssets && !(library === OWN_LIBRARY && site.sendsCors) ? [FOREIGN_LIBRARY] : [];
  return { text: asHtml(planetOf(design, site.files), library), uploads: uploadsFor(design, site), warnings };
}

/** `embed.html` takes attributes and one layer, and reads addresses from its own folder. */
function embedOf(whole: Design, site: Site, map?: MapShape): Handover | undefined {
  const library = folderOf(site.library);
  const layers = whole.layers.map((layer) => {
    const small = smallIn(layer, 'src');
    return small ? withAttributes(layer, { src: dataUrlOf(small) }) : layer;
  });
  const design = { ...whole, layers };
  const planet = planetOf(design, site.files, map);
  const seen = (tag: Pick<Tag, 'attributes'>) =>
    pathsIn(tag).map(([name, path]) => [name, seenFrom(library, path)] as const);
  const isReached = [planet, ...planet.layers].flatMap(seen).every(([, path]) => path !== null);
  if (planet.children.length > 0 || layers.length > 1 || !isReached) return undefined;
  const framed = (tag: Pick<Tag, 'attributes'>) => ({
    attributes: changed(tag.attributes, Object.fromEntries(seen(tag))),
  });
  const text = asIframe({ ...planet, ...framed(planet), layers: planet.layers.map(framed) }, library, colorsOf(site));
  return { text, uploads: uploadsFor(design, site), warnings: [] };
}

/** A page beside the host's has none of the limits of `embed.html`. */
function framedPageOf(whole: Design, site: Site, map?: MapShape): Handover {
  const design = withTablesInside(whole);
  const planet = planetOf(design, site.files, map);
  const filling = { ...planet, attributes: changed(planet.attributes, { size: null }) };
  const markup = asPage(filling, folderOf(site.library), colorsOf(site), { isFramed: true });
  const page = { path: FRAME_PAGE, what: 'the page in the frame', content: new File([markup], FRAME_PAGE) };
  return { text: frameOf(FRAME_PAGE, planet), uploads: [page, ...uploadsFor(design, site)], warnings: [] };
}

const iframeOf = (design: Design, site: Site, map?: MapShape): Handover =>
  embedOf(design, site, map) ?? framedPageOf(design, site, map);

function shortcodeOf(whole: Design, site: Site): Handover {
  const design = { ...whole, layers: whole.layers.slice(0, 1) };
  const planet = planetOf(design, site.files);
  const left = [
    whole.layers.length > 1 && 'all layers but the first',
    design.markers.length && 'the markers',
    design.moons.length && 'your own moons',
    design.shape !== 'square' && 'the shape',
  ].filter(isText);
  const warnings = [
    left.length && `A shortcode leaves out ${listed(left)}. The HTML has everything.`,
    [planet, ...planet.layers].flatMap(pathsIn).some(([, path]) => isRelative(path)) &&
      'A post has no folder of its own. Give the whole address of your files, as the media library shows it.',
  ].filter(isText);
  const plugin = { path: 'flat-planet-wordpress.zip', what: 'the plugin, under Plugins in WordPress' };
  return { text: asShortcode(planet), uploads: [plugin, ...uploadsOf(design, site.files)], warnings };
}

function linkOf(design: Design): Handover {
  const names = ownFilesOf([design, ...design.layers]).flatMap((own) => (smallOf(own) ? [] : own.name));
  const warnings = names.length ? [`A link cannot carry ${names.join(', ')}. On another device it asks for them.`] : [];
  return { text: linkTo(design), uploads: [], warnings };
}

/** The design as a page or a zip holds it. */
export function publishedBy({ copies, design, preview }: Editor): Published {
  const published = copies.published(forFullSize(design, preview));
  const data = design.files.get('data');
  const whole = data ? [`All of ${data.name} is handed out. Choose it again, and its unused columns are not.`] : [];
  return { ...published, warnings: [...published.warnings, ...whole] };
}

export function handoutOf(editor: Editor, format: Format, site: Site): Handout {
  if (format === 'link') {
    const linked = editor.copies.linked(forFullSize(editor.design, editor.preview));
    const copies = editor.design.layers.flatMap((layer) => editor.copies.of(layer) ?? []);
    return { ...linkOf(linked), copies: copies.filter(({ files }) => files.some(({ file }) => smallOf(file))) };
  }
  const { design, copies, warnings } = publishedBy(editor);
  const make = { html: htmlOf, iframe: iframeOf, shortcode: shortcodeOf }[format];
  const handover = make(
    format === 'shortcode' ? design : sized(design),
    site,
    mapShapeOf(design, editor.preview.planet),
  );
  return { ...handover, copies, warnings: [...warnings, ...handover.warnings] };
}

/** For a message: the columns that are handed out, if any columns or rows are not. */
export const summaryOfCopies = (copies: readonly LayerCopy[]): string[] =>
  copies.flatMap(({ summary }) => summary ?? []);
