import { dot, float, If, min, vec2, vec3 } from 'three/tsl';
import type { Float, Vec2, Vec3, Vec4 } from '../nodes.ts';
import { planet } from '../uniforms.ts';
import { PATTERN_RANGE } from './patterns.ts';
import { patternTexelAt, TILES } from './plane.ts';
import { BIAS } from './weather.ts';

// The shape of the clouds. The weather map says how much cloud there is, and the patterns say where exactly. Lengths are in km.

/** The height of the lowest clouds' base, and how much higher the base is in a storm. */
export const LOWEST_BASE = 1.3;
const STORM_LIFT = 3;
/** The greatest thickness of each kind of cloud. */
const THICKNESS = { puffs: 2.1, heaps: 5.6, sheets: 1.8 };
/** No cloud reaches higher than this. */
export const HIGHEST_TOP = LOWEST_BASE + STORM_LIFT + THICKNESS.heaps;
/** Few clouds are made by a pattern that is more than this many standard deviations above its mean. */
export const STRONGEST = 2.8;
/** A sum of patterns and bias that is this large fills the deck. */
const FULL = 4.8;

/** From 0 to 1: the share of their height above `LOWEST_BASE` that clouds keep under a low camera. */
export const headroom = planet.cloudLayer.y;

export const biasOf = (weather: Vec4): Float => weather.r.mul(BIAS.range).add(BIAS.least);

/** The layer of cloud where a line crosses it. It changes so slowly that one sample serves the whole crossing. */
export interface Deck {
  base: Float;
  thickness: Float;
  /** What is added to the patterns, in standard deviations. There is cloud where the sum is above 0. */
  bias: Float;
  /** The factors on the stored puffs, heaps and sheets, and the addend, that give that sum. */
  blend: Vec3;
  addend: Float;
  density: Float;
  /** From 0 to 1: how thin the clouds are, and how much mist lies between them. */
  faintness: Float;
}

export function deckOf(weather: Vec4): Deck {
  const bias = biasOf(weather).toVar();
  const kind = weather.g.mul(2).sub(1).toVar();
  const [heaps, sheets] = [kind.saturate().toVar(), kind.negate().saturate().toVar()];
  const byKind = (kinds: typeof THICKNESS) =>
    heaps.mul(kinds.heaps - kinds.puffs).add(sheets.mul(kinds.sheets - kinds.puffs).add(kinds.puffs));
  const weight = (puffs: number, heaps: number, sheets: number) =>
    byKind({ puffs: puffs * PATTERN_RANGE, heaps: heaps * PATTERN_RANGE, sheets: sheets * PATTERN_RANGE });
  const blend = vec3(weight(1, 0.12, 0.08), weight(0.25, 1.05, 0.6), sheets.mul(0.45 * PATTERN_RANGE)).toVar();
  return {
    bias,
    blend,
    addend: dot(blend, vec3(-0.5)).add(bias).toVar(),
    base: bias.mul(0.35).saturate().mul(headroom.mul(STORM_LIFT)).add(LOWEST_BASE).toVar(),
    thickness: byKind(THICKNESS).mul(weather.b.mul(-0.65).add(1)).mul(headroom).toVar(),
    density: byKind({ puffs: 4, heaps: 10, sheets: 5 }).mul(weather.b.mul(-0.85).add(1)).toVar(),
    faintness: weather.b,
  };
}

/** The height of a cloud's top as a share of the deck's thickness, for a sum of patterns and bias. */
export function topOf(excess: Float): Float {
  const share = min(excess.mul(1 / FULL), 1).toVar();
  return share.mul(float(2).sub(share.max(0))).toVar();
}

/** The height of the cloud's top at a point of the plane. It is negative where there is no cloud. */
export function topAt({ blend, addend }: Deck, at: Vec2, blur: Float): Float {
  const excess = dot(patternTexelAt(at, TILES.clouds, blur).xyz, blend)
    .add(addend)
    .toVar();
  If(blur.lessThan(-1.6), () => {
    const lumps = dot(patternTexelAt(at.yx, TILES.lumps, blur).xy.sub(0.5), vec2(0.07, 0.32).mul(PATTERN_RANGE));
    excess.addAssign(lumps.mul(float(-1.6).sub(blur).min(1)));
  });
  return topOf(excess);
}
