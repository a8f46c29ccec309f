import { decodeEntities } from '@wordpress/html-entities';
import { layerNames } from '../../../spec/layer-parameters.ts';
import { ParameterStore } from '../../../model/parameter-store.ts';
import { readValue } from '../../../spec/complete.ts';
import { attributeOf, names, type Name } from '../../../spec/parameters.ts';
import type { PlanetSettings } from '../../../spec/settings.ts';
import { anyWorld } from '../../../spec/any-world.ts';
import type { Attributes } from '../../editing/attribute-writer.ts';

/** Attributes' text by parameter. In a change, `undefined` unsets one. */
export type Texts = { [N in Name]?: string | undefined };

/** What a post holds: the tag's attributes by their own names, and the block's layout. */
export type BlockAttributes = Record<string, unknown> & { align?: string; height: number; layers?: unknown[] };

/** A block as its controls see it. */
export interface Planet {
  readonly texts: Texts;
  readonly settings: PlanetSettings;
  /** From the bottom up. */
  readonly layers: readonly Attributes[];
  change(texts: Texts, layers?: readonly Attributes[]): void;
}

/** WordPress filters an Author's values as HTML, and misreads one that ends in a backslash. block.php decodes them. */
const encode = (text: string): string => text.replace(/[&<>\\]/g, (sign) => `&#${sign.charCodeAt(0)};`);

export const entriesOf = (texts: Texts) => Object.entries(texts) as [Name, string][];

export const LAYER_ATTRIBUTES = layerNames.map(attributeOf);

const savedLayer = (layer: Attributes) => Object.fromEntries([...layer].map(([name, text]) => [name, encode(text)]));

export const toSaved = (texts: Texts, layers?: readonly Attributes[]): Record<string, unknown> => ({
  ...Object.fromEntries(entriesOf(texts).map(([name, text]) => [attributeOf(name), text && encode(text)])),
  ...(layers && { layers: layers.length > 0 ? layers.map(savedLayer) : undefined }),
});

const readLayer = (saved: unknown): Attributes =>
  new Map(
    Object.entries(saved ?? {}).flatMap(([name, html]) =>
      LAYER_ATTRIBUTES.includes(name) && typeof html === 'string' ? [[name, decodeEntities(html)]] : [],
    ),
  );

/** What is no text unsets. */
export function changedLayer(layer: Attributes, changes: Record<string, string | null | undefined>): Attributes {
  const all = Object.entries({ ...Object.fromEntries(layer), ...changes });
  return new Map(all.flatMap(([name, text]) => (typeof text === 'string' ? [[name, text]] : [])));
}

export function readPlanet(saved: BlockAttributes, save: (change: Partial<BlockAttributes>) => void): Planet {
  const texts: Texts = {};
  const store = new ParameterStore(() => anyWorld);
  for (const name of names) {
    const html = saved[attributeOf(name)];
    if (typeof html !== 'string') continue;
    const text = (texts[name] = decodeEntities(html));
    // A bad value is reported at its field, and need not be in the console too.
    if (readValue(name, text) !== undefined) store.set(name, text);
  }
  const layers = saved.layers?.map(readLayer) ?? [];
  return { texts, settings: store.settings, layers, change: (...change) => save(toSaved(...change)) };
}
