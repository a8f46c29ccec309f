import { dot, float, If, max, mix, smoothstep, vec2, vec3 } from 'three/tsl';
import type { Chart } from '../disc/mapping.ts';
import type { Float, Vec2, Vec3, Vec4 } from '../nodes.ts';
import { turn } from '../turn.ts';
import { planet } from '../uniforms.ts';
import { onMap, onPlane, pointOn, riseTo, type Line } from './line.ts';
import { PATTERN_RANGE, PATTERN_SIDE } from './patterns.ts';

// The shape of the clouds. The map says how much cloud there is, and the patterns say where exactly. Lengths are in km.

/** The sizes at which the tile of patterns is laid. None is a multiple of another, so their sum never repeats. */
export const TILES = { regions: 7300, clusters: 3100, cirrus: 930, clouds: 390, lumps: 27 };

/** The weather is judged from the map and the patterns, blurred to about this size. */
const WEATHER_BLUR = 57;
/** The height of the lowest clouds' base, and how much higher the base is in a storm. */
const LOWEST_BASE = 0.9;
const STORM_LIFT = 4;
/** The greatest thickness of each kind of cloud. */
const THICKNESS = { puffs: 2, heaps: 5.6, sheets: 1.5 };
/** No cloud reaches higher than this. */
export const HIGHEST_TOP = LOWEST_BASE + STORM_LIFT + THICKNESS.heaps;
/** Below this opacity of the blurred map the sky is clear. */
export const CLEAR = 0.002;

/** The height that clouds stay below, which keeps them under a low camera. */
export const ceiling = planet.cloudLayer.y;

/** The four patterns, in standard deviations, on a tile of this size. `footprint` is the size to blur them to. */
export const patternsAt = (place: Vec2, tile: number, footprint: Float): Vec4 =>
  planet.cloudPatterns
    .level(place.div(tile), footprint.mul(PATTERN_SIDE / tile).log2())
    .sub(0.5)
    .mul(PATTERN_RANGE);

/** Turns a tile, so that its rows do not run along those of the next size. */
const askew = (place: Vec2): Vec2 => turn(place, vec2(0.8, 0.6));

/** The opacity that the cloud map gives a point. Maps are white on black or white on transparent, and this reads both. */
export function mapAt(point: Vec3, footprint: Float, chart: Chart): Float {
  const texel = planet.cloudMap.level(onMap(point, chart), footprint.div(planet.cloudLayer.z).log2()).toVar();
  return texel.r.mul(texel.a).toVar();
}

/** The mean opacity of the map around a point. */
export const cloudinessAt = (point: Vec3, footprint: Float, chart: Chart): Float =>
  mapAt(point, footprint.max(WEATHER_BLUR), chart);

/** What kind of cloud a region favours. Each tendency is in standard deviations, and varies over hundreds of km. */
export interface Weather {
  cloudiness: Float;
  mist: Float;
  cirrus: Float;
  sheets: Float;
  /** High where cumulus grows tall, and low where it stays small and faint. */
  updraught: Float;
}

export function weatherAt(point: Vec3, cloudiness: Float): Weather {
  const { x, y, z, w } = patternsAt(onPlane(point), TILES.regions, float(WEATHER_BLUR)).toVar();
  return { cloudiness, mist: x, cirrus: y, sheets: z, updraught: w };
}

/** The layer of cloud where a line crosses it. It changes so slowly that one sample serves the whole crossing. */
export interface Deck {
  /** Where the deck was sampled, and the map's opacity there. */
  point: Vec3;
  mapped: Float;
  base: Float;
  thickness: Float;
  /** How much the puffs, the heaps and the sheets shape this deck. */
  blend: Vec3;
  /** What is added to the patterns. There is cloud where the sum is above 0. */
  bias: Float;
  density: Float;
  /** From 0 to 1: how much thin mist lies between the clouds. */
  mist: Float;
}

export function deckOn(line: Line, weather: Weather, footprint: Float, chart: Chart): Deck {
  const { cloudiness, updraught } = weather;
  const base = smoothstep(0.3, 0.9, cloudiness)
    .mul(ceiling.mul(STORM_LIFT / HIGHEST_TOP))
    .add(LOWEST_BASE)
    .toVar();
  const point = pointOn(line, riseTo(line, base.add(0.7))).toVar();
  const clusters = patternsAt(askew(onPlane(point).toVar()), TILES.clusters, footprint.max(4)).toVar();
  const mapped = mapAt(point, footprint, chart);

  const thick = smoothstep(0.1, 0.5, mapped).toVar();
  const sheets = smoothstep(0.04, 0.2, cloudiness)
    .mul(smoothstep(-0.5, 0.5, weather.sheets))
    .toVar();
  const heaps = smoothstep(0, 1.2, updraught).mul(0.7).add(thick).min(1).mul(sheets.oneMinus()).toVar();
  const faint = smoothstep(-0.2, 0.9, updraught.negate()).mul(thick.oneMinus()).toVar();
  const byKind = (kinds: typeof THICKNESS) => mix(mix(kinds.puffs, kinds.heaps, heaps), kinds.sheets, sheets);
  // This curve gives the patterns about the same mean opacity as the map has.
  const fromMap = mapped.add(0.003).log().mul(0.5).add(mapped.mul(2.8)).add(0.65);
  const clearing = smoothstep(CLEAR, 4 * CLEAR, cloudiness).oneMinus();
  // A cloud's edge is sharp, but a wide pixel averages it with the gaps beside it.
  const sharpness = mix(5, 1, smoothstep(0.03, 0.7, footprint));
  return {
    point,
    mapped,
    base,
    thickness: byKind(THICKNESS).mul(faint.mul(-0.5).add(1)).min(ceiling.sub(base).max(0.1)).toVar(),
    blend: vec3(
      heaps.mul(-0.75).add(1).mul(sheets.mul(-0.8).add(1)),
      heaps.mul(0.8).add(sheets.mul(0.2)).add(0.25),
      sheets.mul(0.6),
    ).toVar(),
    bias: fromMap
      .add(dot(clusters.xyw, vec3(0.22, 0.25, 0.3)))
      .sub(clearing.mul(3))
      .toVar(),
    density: byKind({ puffs: 4, heaps: 11, sheets: 5 }).mul(faint.mul(-0.75).add(1)).mul(sharpness).toVar(),
    mist: smoothstep(-0.6, 1.2, clusters.w.mul(0.5).add(weather.mist))
      .mul(smoothstep(0, 0.12, mapped))
      .toVar(),
  };
}

/** The height of the cloud's top as a share of the deck's thickness. It is negative where there is no cloud. */
export function topAt({ blend, bias }: Deck, place: Vec2, footprint: Float): Float {
  const excess = dot(patternsAt(place, TILES.clouds, footprint).xyz, blend)
    .add(bias)
    .toVar();
  If(footprint.lessThan(0.4), () => {
    const lumps = dot(patternsAt(askew(place), TILES.lumps, footprint).xy, vec2(0.05, 0.36));
    excess.addAssign(lumps.mul(smoothstep(0.15, 0.4, footprint).oneMinus()));
  });
  return excess.div(max(excess, 0).mul(0.8).add(2.1)).min(1).toVar();
}
