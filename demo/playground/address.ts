import { attributesFromQuery } from '../../src/integrations/iframe/query.ts';
import { readValue } from '../../src/spec/complete.ts';
import {
  ATTRIBUTE_NAMES,
  changed,
  FILE_ATTRIBUTES,
  LAYER_ATTRIBUTE_NAMES,
  LAYER_FILE_ATTRIBUTES,
  ownFilesOf,
  SHAPES,
  unset,
  type Design,
  type Marker,
  type OwnFile,
  type Shape,
  type Tag,
} from './design.ts';
import { withOrigins } from './files/origins.ts';
import { smallOf } from './files/store.ts';

/**
 * A design as a query: its attributes by their own names, and `file`, `layer`, `marker`, `moon` and `shape` for the rest.
 * Small tables travel in the fragment, which no server is sent.
 */

function queryOf({ attributes, files }: Tag): URLSearchParams {
  const query = new URLSearchParams([...attributes]);
  for (const [attribute, { id, name }] of files) query.append('file', `${attribute} ${id} ${name}`);
  return query;
}

export function toQuery(design: Design): string {
  const { layers, markers, moons, shape } = design;
  const query = queryOf(design);
  for (const layer of layers) query.append('layer', String(queryOf(layer)));
  for (const { latitude, longitude, hasArc, label } of markers)
    query.append('marker', `${latitude} ${longitude} ${hasArc ? 'arc' : 'pin'} ${label}`);
  for (const moon of moons) query.append('moon', String(new URLSearchParams([...moon])));
  if (shape !== 'square') query.append('shape', shape);
  return String(query);
}

/** Whatever the order of their layers' attributes. */
export function isSameDesign(a: Design, b: Design): boolean {
  const sorted = (layer: Tag) => ({ ...layer, attributes: new Map([...layer.attributes].sort()) });
  const [own, other] = [a, b].map((design) => toQuery({ ...design, layers: design.layers.map(sorted) }));
  return own === other;
}

const keyOf = ({ id }: OwnFile): string => `table-${id}`;

/** Carries the small tables that are trimmed copies, and only names all other files. */
export function linkTo(design: Design): string {
  const query = toQuery(design);
  const tables = ownFilesOf(design.layers).flatMap((own) => {
    const packed = smallOf(own)?.packed;
    return packed ? `${keyOf(own)}=${packed}` : [];
  });
  return location.origin + location.pathname + (query && `?${query}`) + (tables.length ? `#${tables.join('&')}` : '');
}

export const packedIn = (hash: string, own: OwnFile): string | null =>
  new URLSearchParams(hash.slice(1)).get(keyOf(own));

function readTag(
  address: { search: string; hash: string },
  names: readonly string[],
  fileNames: readonly string[],
): Tag {
  const files = new Map(
    new URLSearchParams(address.search).getAll('file').flatMap((text): [string, OwnFile][] => {
      const [, attribute = '', id = '', name = ''] = /^(\S+) (\w+) ([^/]+)$/s.exec(text) ?? [];
      return fileNames.includes(attribute) ? [[attribute, { id, name }]] : [];
    }),
  );
  return { attributes: changed(attributesFromQuery(address, names), unset([...files.keys()])), files };
}

function readMarker(text: string): Marker | [] {
  const [north = '', east = '', kind, ...words] = text.split(' ');
  const [latitude, longitude] = [readValue('latitude', north), readValue('longitude', east)];
  if (latitude === undefined || longitude === undefined) return [];
  return { latitude, longitude, hasArc: kind === 'arc', label: words.join(' ') };
}

export function fromAddress(address: { search: string; hash: string }): Design {
  const query = new URLSearchParams(address.search);
  const shape = query.get('shape') ?? '';
  return {
    ...readTag(address, ATTRIBUTE_NAMES, FILE_ATTRIBUTES),
    layers: query
      .getAll('layer')
      .map((search) => readTag({ search, hash: '' }, LAYER_ATTRIBUTE_NAMES, LAYER_FILE_ATTRIBUTES)),
    markers: query.getAll('marker').flatMap(readMarker),
    moons: query.getAll('moon').map((search) => attributesFromQuery({ search, hash: '' }, ATTRIBUTE_NAMES)),
    shape: Object.hasOwn(SHAPES, shape) ? (shape as Shape) : 'square',
  };
}

/** Browsers limit how often the address may change, and a slider would pass that. */
const WRITE_INTERVAL_MS = 400;

/** Keeps the design in the page's address. */
export class AddressBar {
  #pending: Design | undefined;
  #timer: number | undefined;

  readonly #linked: (design: Design) => Design;

  /** `linked` gives a design as a link may hold it. `onVisit` hears of Back and Forward. */
  constructor(linked: (design: Design) => Design, onVisit: (design: Design) => void) {
    this.#linked = linked;
    addEventListener('popstate', () => {
      this.#pending = undefined;
      onVisit(withOrigins(fromAddress(location)));
    });
  }

  /** With `isGradual`, more changes are likely to follow at once. */
  replace(design: Design, isGradual = false): void {
    this.#pending = design;
    if (!isGradual || this.#timer === undefined) this.#write();
  }

  /** Leaves the design before it for Back. */
  push(design: Design): void {
    this.#write();
    history.pushState(null, '', linkTo(this.#linked(design)));
  }

  #write(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (!this.#pending) return;
    history.replaceState(null, '', linkTo(this.#linked(this.#pending)));
    this.#pending = undefined;
    this.#timer = window.setTimeout(() => this.#write(), WRITE_INTERVAL_MS);
  }
}
