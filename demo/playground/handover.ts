import { INVENTED_WORLDS } from '../../src/embed/worlds.ts';
import { linkTo } from './address.ts';
import { childrenOf } from './children.ts';
import { changed, FILE_ATTRIBUTES, SHAPES, valuesOf, valuesOfDesign, type Attributes, type Design } from './design.ts';
import { contentOf } from './file-store.ts';
import { encodePath, folderOf, hasHost, isInline, isRelative, pathIn, seenFrom } from './paths.ts';
import { asHtml, asIframe, asPage, asShortcode, frameOf } from './snippets.ts';

/** What a visitor takes away in each format, what has to be uploaded with it, and what it cannot carry. */

export const FORMATS = { html: 'HTML', iframe: 'iframe', shortcode: 'WordPress shortcode', link: 'link' };
export type Format = keyof typeof FORMATS;

/** Where things will be on the visitor's site, as typed. */
export interface Folders {
  readonly library: string;
  readonly files: string;
}

export interface Upload {
  readonly path: string;
  readonly what: string;
  /** Where the playground can give it. */
  readonly content?: File | undefined;
}

export interface Handover {
  readonly text: string;
  readonly uploads: readonly Upload[];
  readonly warnings: readonly string[];
}

const FOREIGN_LIBRARY =
  'If your page is on another host than the library, that server has to send Access-Control-Allow-Origin (CORS) for this world’s maps. If it cannot, use the iframe.';

const FRAME_PAGE = 'planet.html';

/** The attributes as another page needs them: typed addresses encoded, and the visitor's files in `folder`. */
export const attributesFor = ({ attributes, files }: Design, folder: string): Attributes =>
  new Map([
    ...[...attributes].map(([name, text]) => [name, FILE_ATTRIBUTES.includes(name) ? encodePath(text) : text] as const),
    ...[...files].map(([attribute, { name }]) => [attribute, folderOf(folder) + encodeURIComponent(name)] as const),
  ]);

/** The addresses among the attributes, by their names. */
export const pathsIn = (attributes: Attributes): [attribute: string, path: string][] =>
  [...FILE_ATTRIBUTES, 'assets'].flatMap((name) => {
    const path = pathIn(attributes.get(name) ?? '');
    return path && !isInline(path) ? [[name, path] as [string, string]] : [];
  });

function uploadsOf({ attributes, files }: Design, folder: string): Upload[] {
  const start = folder.trim() && folder.trim().replace(/\/?$/, '/');
  return [
    ...[...files].map(([what, own]) => {
      const content = contentOf(own);
      return { path: start + own.name, what, content: content && new File([content], own.name, content) };
    }),
    ...pathsIn(attributes).map(([what, path]) => ({ path, what })),
  ];
}

export function handoverOf(design: Design, format: Format, folders: Folders): Handover {
  const library = folderOf(folders.library);
  const attributes = attributesFor(design, folders.files);
  const extras = { children: childrenOf(design), ratio: SHAPES[design.shape] };
  const own = uploadsOf(design, folders.files);
  const uploads = [{ path: library || './', what: 'the library, from the zip' }, ...own];
  const paths = pathsIn(attributes);

  if (format === 'html') {
    const values = valuesOfDesign(design);
    const worlds = [values, ...design.moons.map(valuesOf)];
    const needsAssets =
      worlds.some(({ preset }) => preset && !INVENTED_WORLDS.includes(preset)) || values.highlight || values.data;
    const warnings = hasHost(library) && needsAssets ? [FOREIGN_LIBRARY] : [];
    return { text: asHtml(attributes, library, extras), uploads, warnings };
  }

  if (format === 'iframe') {
    const framed = paths.map(([name, path]) => [name, seenFrom(library, path)] as const);
    if (extras.children.length === 0 && framed.every(([, path]) => path !== null)) {
      const text = asIframe(changed(attributes, Object.fromEntries(framed)), library, extras.ratio);
      return { text, uploads, warnings: [] };
    }
    // embed.html takes only attributes, and reads addresses from its own folder. A page beside the host's has neither limit.
    const content = new File([asPage(changed(attributes, { size: null }), library, extras)], FRAME_PAGE);
    const page = { path: FRAME_PAGE, what: 'the page in the frame', content };
    return { text: frameOf(FRAME_PAGE, attributes, extras.ratio), uploads: [page, ...uploads], warnings: [] };
  }

  if (format === 'shortcode') {
    const left = [
      design.markers.length && 'the markers',
      design.moons.length && 'your own moons',
      design.shape !== 'square' && 'the shape',
    ].filter((part) => typeof part === 'string');
    const warnings = [
      left.length && `A shortcode leaves out ${new Intl.ListFormat('en-GB').format(left)}. The HTML has everything.`,
      paths.some(([, path]) => isRelative(path)) &&
        'A post has no folder of its own. Give the whole address of your files, as the media library shows it.',
    ].filter((warning) => typeof warning === 'string');
    const plugin = { path: 'flat-planet-wordpress.zip', what: 'the plugin, under Plugins in WordPress' };
    return { text: asShortcode(attributes), uploads: [plugin, ...own], warnings };
  }

  const names = [...design.files.values()].map(({ name }) => name).join(', ');
  const warnings = names ? [`A link cannot carry ${names}. On another device it asks for them.`] : [];
  return { text: linkTo(design), uploads: [], warnings };
}
