import { get, set } from 'idb-keyval';
import { withAttributes, withFile, type Changes, type Design, type OwnFile, type Tag } from '../design.ts';
import { contentOf, database, restore } from './store.ts';

/**
 * The address holds a trimmed copy of each table. This browser remembers which file each copy was made from, so that a
 * reload, Back or the author's own link opens the whole table again.
 */

export interface Origin {
  readonly file: OwnFile;
  /** Turns the copy's attributes back into the author's, with their `where`. */
  readonly changes: Changes;
}

const known = new Map<string, Origin>();
const keyOf = ({ id }: OwnFile): string => `origin-${id}`;

export async function rememberOrigin(copy: OwnFile, origin: Origin): Promise<void> {
  known.set(copy.id, origin);
  await set(keyOf(copy), { ...origin, usedAt: Date.now() }, database);
}

/** Opens the whole file of a copy. Says whether this browser has it. */
export async function restoreOrigin(copy: OwnFile): Promise<boolean> {
  const origin = await get<Origin>(keyOf(copy), database);
  if (origin) await restore([origin.file]);
  if (origin && contentOf(origin.file)) known.set(copy.id, origin);
  return known.has(copy.id);
}

const withWholeFiles = (layer: Tag): Tag =>
  [...layer.files].reduce((whole, [attribute, { id }]) => {
    const origin = known.get(id);
    return origin ? withFile(withAttributes(whole, origin.changes), attribute, origin.file) : whole;
  }, layer);

export const withOrigins = (design: Design): Design => ({ ...design, layers: design.layers.map(withWholeFiles) });
