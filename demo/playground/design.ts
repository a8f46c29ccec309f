import { anyWorld } from '../../src/spec/any-world.ts';
import { changed, type Attributes, type Changes } from '../../src/integrations/editing/attribute-writer.ts';
import { layerNames } from '../../src/spec/layer-parameters.ts';
import { attributeOf, FILE_NAMES, names, type Name, type Values } from '../../src/spec/parameters.ts';
import { complete, readValue } from '../../src/spec/complete.ts';

/** What a visitor has made. It is never changed in place, so that undo can keep earlier ones. */

export { changed, type Attributes, type Changes };

/** A file from the visitor's device. */
export interface OwnFile {
  readonly id: string;
  readonly name: string;
}

export interface Marker {
  readonly label: string;
  readonly latitude: number;
  readonly longitude: number;
  /** Whether an arc leads to it from the marker before. */
  readonly hasArc: boolean;
}

/** Width over height. */
export const SHAPES = { square: 1, wide: 16 / 9, banner: 3, tall: 9 / 16 };
export type Shape = keyof typeof SHAPES;

/** The planet, or one of its layers. */
export interface Tag {
  readonly attributes: Attributes;
  /** By attribute. No attribute is in both this and `attributes`. */
  readonly files: ReadonlyMap<string, OwnFile>;
}

export interface Design extends Tag {
  /** From the bottom up. */
  readonly layers: readonly Tag[];
  readonly markers: readonly Marker[];
  readonly moons: readonly Attributes[];
  readonly shape: Shape;
}

export const BARE: Tag = { attributes: new Map(), files: new Map() };
export const EMPTY: Design = { ...BARE, layers: [], markers: [], moons: [], shape: 'square' };

const propertyNames = new Map(names.map((name) => [attributeOf(name), name]));

export const ATTRIBUTE_NAMES = [...propertyNames.keys()];
/** The attributes that take one file. */
export const FILE_ATTRIBUTES = FILE_NAMES.filter((name) => name !== 'assets' && name !== 'tiles').map(attributeOf);

export const LAYER_ATTRIBUTE_NAMES = layerNames.map(attributeOf);
export { LAYER_FILE_ATTRIBUTES } from '../../src/integrations/editing/layer-preview.ts';

export function propertyOf(attribute: string): Name {
  const name = propertyNames.get(attribute);
  if (!name) throw new Error(`<flat-planet> has no attribute ${attribute}.`);
  return name;
}

export const unset = (attributes: readonly string[]): Changes =>
  Object.fromEntries(attributes.map((name) => [name, null]));

export const withAttributes = <T extends Tag>(tag: T, changes: Changes): T => ({
  ...tag,
  attributes: changed(tag.attributes, changes),
  files: new Map([...tag.files].filter(([name]) => !(name in changes))),
});

export const withFile = <T extends Tag>(tag: T, attribute: string, file: OwnFile): T => ({
  ...tag,
  attributes: changed(tag.attributes, { [attribute]: null }),
  files: new Map([...tag.files, [attribute, file]]),
});

export const withLayer = (design: Design, index: number, change: (layer: Tag) => Tag): Design => ({
  ...design,
  layers: design.layers.map((layer, each) => (each === index ? change(layer) : layer)),
});

export const ownFilesOf = (tags: readonly Tag[]): OwnFile[] => tags.flatMap(({ files }) => [...files.values()]);

/** True for a flat map with no chosen shape. It has the map's own, where a globe is square. */
export const hasOwnShape = (design: Design): boolean =>
  design.shape === 'square' && valuesOfDesign(design).projection !== 'globe';

/** A box that is wider than high is meant to span its page. */
export const sized = (design: Design): Design =>
  SHAPES[design.shape] > 1 && !design.attributes.has('size') ? withAttributes(design, { size: '100%' }) : design;

/** In pixels. On a phone, a legend would take nearly all of a box that spans the page and is wider than high. */
export function leastHeightOf(design: Design): number {
  const spansPage = sized(design).attributes.get('size')?.includes('%');
  return spansPage && design.layers.length > 0 && SHAPES[design.shape] > 1 ? 260 : 0;
}

/** The values in force, as the element works them out. */
export function valuesOf(attributes: Attributes): Values {
  const given = [...attributes].map(([name, text]) => [propertyOf(name), readValue(propertyOf(name), text)] as const);
  return complete(Object.fromEntries(given.filter(([, value]) => value !== undefined)), anyWorld);
}

export const valuesOfDesign = ({ attributes, files }: Design): Values =>
  valuesOf(new Map([...attributes, ...[...files].map(([attribute, { name }]) => [attribute, name] as const)]));

export const rounded = (value: number, digits = 2): string => String(Number(value.toFixed(digits)));
