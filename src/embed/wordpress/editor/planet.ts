import { decodeEntities } from '@wordpress/html-entities';
import { ParameterStore, readValue } from '../../../spec/parameter-store.ts';
import { attributeOf, names, type Name } from '../../../spec/parameters.ts';
import type { PlanetSettings } from '../../../spec/settings.ts';
import '../../../spec/any-world.ts';

/** Attributes' text by parameter. In a change, `undefined` unsets one. */
export type Texts = { [N in Name]?: string | undefined };

/** What a post holds: the tag's attributes by their own names, and the block's layout. */
export type BlockAttributes = Record<string, unknown> & { align?: string; height: number };

/** A block as its controls see it. */
export interface Planet {
  readonly texts: Texts;
  readonly settings: PlanetSettings;
  change(texts: Texts): void;
}

/** WordPress filters an Author's values as HTML, and misreads one that ends in a backslash. block.php decodes them. */
const encode = (text: string): string => text.replace(/[&<>\\]/g, (sign) => `&#${sign.charCodeAt(0)};`);

export const entriesOf = (texts: Texts) => Object.entries(texts) as [Name, string][];

export const toSaved = (texts: Texts): Record<string, string | undefined> =>
  Object.fromEntries(entriesOf(texts).map(([name, text]) => [attributeOf(name), text && encode(text)]));

export function readPlanet(saved: BlockAttributes, save: (change: Partial<BlockAttributes>) => void): Planet {
  const texts: Texts = {};
  const store = new ParameterStore();
  for (const name of names) {
    const html = saved[attributeOf(name)];
    if (typeof html !== 'string') continue;
    const text = (texts[name] = decodeEntities(html));
    // A bad value is reported at its field, and need not be in the console too.
    if (readValue(name, text) !== undefined) store.set(name, text);
  }
  return { texts, settings: store.settings, change: (change) => save(toSaved(change)) };
}
