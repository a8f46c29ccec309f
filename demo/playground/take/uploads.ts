import { countryIn } from '../../../src/spec/layer-parameters.ts';
import { childrenOf } from '../children.ts';
import {
  FILE_ATTRIBUTES,
  LAYER_FILE_ATTRIBUTES,
  leastHeightOf,
  SHAPES,
  type Attributes,
  type Design,
  type Tag,
} from '../design.ts';
import { encodePath, folderOf, isInline, pathIn } from '../files/paths.ts';
import { contentOf } from '../files/store.ts';
import type { MapShape } from '../map-shape.ts';
import type { Planet } from './snippets.ts';

/** The files that a design needs on the visitor's site, and its markup's addresses of them. */

export interface Upload {
  readonly path: string;
  readonly what: string;
  /** Where the playground can give it. */
  readonly content?: File | undefined;
}

const ADDRESSED = [...FILE_ATTRIBUTES, ...LAYER_FILE_ATTRIBUTES];
const KINDS: Readonly<Record<string, string>> = { src: 'a table', shapes: 'your regions' };

/** The attributes as another page needs them: typed addresses encoded, and the visitor's files in `folder`. */
const attributesFor = ({ attributes, files }: Tag, folder: string): Attributes =>
  new Map([
    ...[...attributes].map(([name, text]) => [name, ADDRESSED.includes(name) ? encodePath(text) : text] as const),
    ...[...files].map(([attribute, { name }]) => [attribute, folderOf(folder) + encodeURIComponent(name)] as const),
  ]);

export const planetOf = (design: Design, folder: string, map?: MapShape): Planet => ({
  attributes: attributesFor(design, folder),
  layers: design.layers.map((layer) => ({ ...layer, attributes: attributesFor(layer, folder) })),
  children: childrenOf(design),
  ratio: SHAPES[design.shape],
  leastHeight: leastHeightOf(design),
  map,
});

/** The addresses among the attributes, by their names. */
export const pathsIn = ({ attributes }: Pick<Tag, 'attributes'>): [attribute: string, path: string][] =>
  [...ADDRESSED, 'assets'].flatMap((name) => {
    const path = pathIn(attributes.get(name) ?? '');
    return path && !isInline(path) && !(name === 'shapes' && countryIn(path)) ? [[name, path] as [string, string]] : [];
  });

export function uploadsOf(design: Design, folder: string): Upload[] {
  const start = folder.trim() && folder.trim().replace(/\/?$/, '/');
  const uploads = [design, ...design.layers].flatMap((tag): Upload[] => [
    ...[...tag.files].map(([attribute, own]) => {
      const content = contentOf(own);
      const what = KINDS[attribute] ?? attribute;
      return { path: start + own.name, what, content: content && new File([content], own.name, content) };
    }),
    ...pathsIn(tag).map(([attribute, path]) => ({ path, what: KINDS[attribute] ?? attribute })),
  ]);
  return [...new Map(uploads.map((upload) => [upload.path, upload])).values()];
}
