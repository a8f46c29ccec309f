import type { FlatName } from '../../spec/projections.ts';
import { azimuthal } from './azimuthal.ts';
import { equalEarth, equirectangular, mercator } from './cylindrical.ts';
import type { FlatProjection } from './flat-projection.ts';
import { withInsets } from './insets.ts';

const FLAT_MAPS: Record<FlatName, FlatProjection> = { 'equal-earth': equalEarth, equirectangular, mercator, azimuthal };

/** A projection's identity is the key of its shaders, so each set of insets gets one object. */
const insetMaps = new Map<string, FlatProjection>();

/** The flat map of this name. Only `azimuthal` takes insets. */
export function flatMapOf(name: FlatName, insets: readonly string[] = []): FlatProjection {
  if (name !== 'azimuthal' || insets.length === 0) return FLAT_MAPS[name];
  if (!insetMaps.has(`${insets}`)) insetMaps.set(`${insets}`, withInsets(insets));
  return insetMaps.get(`${insets}`) as FlatProjection;
}
