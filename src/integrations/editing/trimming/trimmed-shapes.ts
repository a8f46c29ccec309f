import { textOf } from '../../../core/text.ts';
import { collectionsOf } from '../../../data/formats/formats.ts';
import { drawsTheSame, type Original } from './read-back.ts';
import { geoJsonOf } from './write.ts';

export interface TrimmedShapes {
  /** The trimmed GeoJSON, or `undefined` if the file has nothing to remove. */
  readonly text: string | undefined;
  readonly kept: readonly string[];
  readonly dropped: readonly string[];
}

/**
 * Trims a layer's `shapes` to the properties that match and name them. Returns `undefined` if that would change the
 * picture.
 */
export async function trimShapes(original: Original): Promise<TrimmedShapes | undefined> {
  const { table, roles, regions, options } = original.dataset;
  const { features, property } = roles.places.join?.source ?? {};
  if (!features || !property) return undefined;
  const trimmed = features.map(({ id, geometry, properties }, index) => {
    const names = Object.entries(properties ?? {}).filter(([, value]) => textOf(value) === regions[index]?.name);
    return { geometry, properties: { ...Object.fromEntries(names), [property]: properties?.[property] ?? id } };
  });
  const keysIn = (all: readonly { properties: object | null }[]) => [
    ...new Set(all.flatMap(({ properties }) => Object.keys(properties ?? {}))),
  ];
  const kept = keysIn(trimmed);
  const dropped = keysIn(features).filter((key) => !kept.includes(key));
  // Do not rewrite the file needlessly: it may be TopoJSON, which is several times smaller than GeoJSON.
  // An archive is always rewritten, because it may hold other layers and files.
  if (dropped.length === 0 && !options.shapes?.isZipped) return { text: undefined, kept, dropped };
  const text = geoJsonOf(trimmed);
  const shapes = await collectionsOf(text, { pause: original.pause });
  return (await drawsTheSame(original, () => table, { shapes })) ? { text, kept, dropped } : undefined;
}
