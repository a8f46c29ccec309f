import { attributesFromQuery } from '../../src/embed/query.ts';
import { readValue } from '../../src/spec/parameter-store.ts';
import {
  ATTRIBUTE_NAMES,
  changed,
  FILE_ATTRIBUTES,
  SHAPES,
  unset,
  type Design,
  type Marker,
  type OwnFile,
  type Shape,
} from './design.ts';

/** A design as a query: its attributes by their own names, and `file`, `marker`, `moon` and `shape` for the rest. */

export function toQuery({ attributes, files, markers, moons, shape }: Design): string {
  const query = new URLSearchParams([...attributes]);
  for (const [attribute, { id, name }] of files) query.append('file', `${attribute} ${id} ${name}`);
  for (const { latitude, longitude, hasArc, label } of markers)
    query.append('marker', `${latitude} ${longitude} ${hasArc ? 'arc' : 'pin'} ${label}`);
  for (const moon of moons) query.append('moon', String(new URLSearchParams([...moon])));
  if (shape !== 'square') query.append('shape', shape);
  return String(query);
}

export function linkTo(design: Design): string {
  const query = toQuery(design);
  return location.origin + location.pathname + (query && `?${query}`);
}

function readFile(text: string): [[string, OwnFile]] | [] {
  const [, attribute = '', id = '', name = ''] = /^(\S+) (\w+) ([^/]+)$/s.exec(text) ?? [];
  return FILE_ATTRIBUTES.includes(attribute) ? [[attribute, { id, name }]] : [];
}

function readMarker(text: string): Marker | [] {
  const [north = '', east = '', kind, ...words] = text.split(' ');
  const [latitude, longitude] = [readValue('latitude', north), readValue('longitude', east)];
  if (latitude === undefined || longitude === undefined) return [];
  return { latitude, longitude, hasArc: kind === 'arc', label: words.join(' ') };
}

export function fromAddress(address: { search: string; hash: string }): Design {
  const query = new URLSearchParams(address.search);
  const files = new Map(query.getAll('file').flatMap(readFile));
  const shape = query.get('shape') ?? '';
  return {
    attributes: changed(attributesFromQuery(address, ATTRIBUTE_NAMES), unset([...files.keys()])),
    files,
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

  /** `onVisit` hears of Back and Forward. */
  constructor(onVisit: (design: Design) => void) {
    addEventListener('popstate', () => {
      this.#pending = undefined;
      onVisit(fromAddress(location));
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
    history.pushState(null, '', linkTo(design));
  }

  #write(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (!this.#pending) return;
    history.replaceState(null, '', linkTo(this.#pending));
    this.#pending = undefined;
    this.#timer = window.setTimeout(() => this.#write(), WRITE_INTERVAL_MS);
  }
}
