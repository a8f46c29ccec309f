import '../../src/spec/any-world.ts';
import { attributeOf, FILE_NAMES, names, type Name, type Values } from '../../src/spec/parameters.ts';
import { complete, readValue } from '../../src/spec/parameter-store.ts';

/** What a visitor has made. It is never changed in place, so that undo can keep earlier ones. */

export type Attributes = ReadonlyMap<string, string>;
/** New values of attributes; `null` unsets. */
export type Changes = Readonly<Record<string, string | null>>;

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

export interface Design {
  readonly attributes: Attributes;
  /** By attribute. No attribute is in both this and `attributes`. */
  readonly files: ReadonlyMap<string, OwnFile>;
  readonly markers: readonly Marker[];
  readonly moons: readonly Attributes[];
  readonly shape: Shape;
}

export const EMPTY: Design = { attributes: new Map(), files: new Map(), markers: [], moons: [], shape: 'square' };

const propertyNames = new Map(names.map((name) => [attributeOf(name), name]));

export const ATTRIBUTE_NAMES = [...propertyNames.keys()];
/** The attributes that take one file. */
export const FILE_ATTRIBUTES = FILE_NAMES.filter((name) => name !== 'assets' && name !== 'tiles').map(attributeOf);

export function propertyOf(attribute: string): Name {
  const name = propertyNames.get(attribute);
  if (!name) throw new Error(`<flat-planet> has no attribute ${attribute}.`);
  return name;
}

export function changed(attributes: Attributes, changes: Changes): Attributes {
  const next = new Map(attributes);
  for (const [name, value] of Object.entries(changes)) {
    if (value === null) next.delete(name);
    else next.set(name, value);
  }
  return next;
}

export const unset = (attributes: readonly string[]): Changes =>
  Object.fromEntries(attributes.map((name) => [name, null]));

export const withAttributes = (design: Design, changes: Changes): Design => ({
  ...design,
  attributes: changed(design.attributes, changes),
  files: new Map([...design.files].filter(([name]) => !(name in changes))),
});

export const withFile = (design: Design, attribute: string, file: OwnFile): Design => ({
  ...design,
  attributes: changed(design.attributes, { [attribute]: null }),
  files: new Map([...design.files, [attribute, file]]),
});

/** The values in force, as the element works them out. */
export function valuesOf(attributes: Attributes): Values {
  const given = [...attributes].map(([name, text]) => [propertyOf(name), readValue(propertyOf(name), text)] as const);
  return complete(Object.fromEntries(given.filter(([, value]) => value !== undefined)));
}

export const valuesOfDesign = ({ attributes, files }: Design): Values =>
  valuesOf(new Map([...attributes, ...[...files].map(([attribute, { name }]) => [attribute, name] as const)]));

export const rounded = (value: number, digits = 2): string => String(Number(value.toFixed(digits)));
