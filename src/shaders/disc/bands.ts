import { mix, sin, smoothstep } from 'three/tsl';
import type { Vec4 } from '../nodes.ts';
import { planet } from '../uniforms.ts';
import type { Variant } from '../variant.ts';
import { groundChart, lookupAt, type Lookup } from './mapping.ts';
import type { Patch } from './sphere.ts';

/** The width of a band in radians. Jupiter's are about this wide, and the Great Red Spot lies within one. */
const BAND_WIDTH = 0.314;
const EQUATORIAL_EDGE = -0.165;

/** Every other band of the colour map slides east as one piece, so that no feature is ever sheared apart. */
export function driftingBands(patch: Patch, lookup: Lookup, variant: Variant): Vec4 {
  const chart = groundChart(variant);
  const slid = lookupAt(patch, { ...chart, shift: chart.shift.sub(planet.bandShift) });
  const slides = smoothstep(-0.2, 0.2, sin(patch.angles.y.sub(EQUATORIAL_EDGE).mul(Math.PI / BAND_WIDTH)));
  return mix(lookup.read(planet.albedo), slid.read(planet.albedo), slides);
}
