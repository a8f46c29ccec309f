import { decodeEntities } from '@wordpress/html-entities';
import { layerNames } from '../../../spec/layer-parameters.ts';
import { ParameterStore } from '../../../model/parameter-store.ts';
import { readValue } from '../../../spec/complete.ts';
import { attributeOf, names, type Name } from '../../../spec/parameters.ts';
import type { PlanetSettings } from '../../../spec/settings.ts';
import { anyWorld } from '../../../spec/any-world.ts';
import type { Attributes } from '../../editing/attribute-writer.ts';

/** Attribute text by parameter name. In a change, `undefined` removes the attribute. */
export type Texts = { [N in Name]?: string | undefined };

/** What a post stores for the block: the element's attributes by name, plus the block's layout. */
export type BlockAttributes = Record<string, unknown> & { align?: string; height: number; layers?: unknown[] };

/** The block's state, as the editor's controls read and change it. */
export interface Planet {
  readonly texts: Texts;
  readonly settings: PlanetSettings;
  /** The layers' attributes, from the bottom layer to the top. */
  readonly layers: readonly Attributes[];
  change(texts: Texts, layers?: readonly Attributes[]): void;
}

/**
 * Escapes a value for saving, and block.php decodes it. WordPress filters Authors' values as HTML, and misreads a final
 * backslash.
 */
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

/** Applies changes to a layer's attributes. `null` or `undefined` removes an attribute. */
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
    // Skip invalid values. Their fields report them, so they need not be logged to the console too.
    if (readValue(name, text) !== undefined) store.set(name, text);
  }
  const layers = saved.layers?.map(readLayer) ?? [];
  return { texts, settings: store.settings, layers, change: (...change) => save(toSaved(...change)) };
}
