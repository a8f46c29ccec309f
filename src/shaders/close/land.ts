import { float, luminance, mix, smoothstep, vec3 } from 'three/tsl';
import { radiusOf } from '../../spec/radius.ts';
import { EARTH_RELIEF } from '../../spec/real-worlds.ts';
import type { Lookup } from '../disc/mapping.ts';
import type { Patch } from '../disc/sphere.ts';
import type { Float, Vec3, Vec4 } from '../nodes.ts';
import { planet } from '../uniforms.ts';
import type { Relief, Spot } from './scales.ts';
import { landColor, snowIn } from './sea.ts';

// The Earth's land, close up. Colours are linear.

const SNOW = vec3(0.8, 0.82, 0.85);
const UNDER_SNOW = vec3(0.06, 0.075, 0.04);
/** Scree and pasture above the tree line. */
const ALPINE = vec3(0.21, 0.195, 0.145);

/** What the height map says about one patch of land. */
export interface Lie {
  readonly kilometres: Float;
  /** From 0 on a plain to 1 in high mountains. */
  readonly ruggedness: Float;
}

export function lieOf(terrain: Vec4 | null): Lie {
  if (!terrain) return { kilometres: float(0.5), ruggedness: float(0.2) };
  const kilometres = terrain.r
    .sub(0.502)
    .mul(EARTH_RELIEF * radiusOf('earth'))
    .toVar();
  const slope = terrain.gb.length().mul(EARTH_RELIEF).toVar();
  // Height counts only where the ground slopes, since plateaus are level.
  const lift = kilometres.clamp(0, slope.mul(160).add(0.35));
  return { kilometres, ruggedness: lift.mul(0.36).add(slope.mul(20)).saturate().pow(0.75).toVar() };
}

/** Gives a ragged, sharp edge to whatever is darker than the land `around` it, such as a forest or the valley of the Nile. */
function sharpened(color: Vec3, around: Vec3, { tone, height }: Relief): Vec3 {
  const darkness = around.r.div(color.r.add(0.003)).log().clamp(0, 0.7).toVar();
  const inside = smoothstep(0.24, 0.38, darkness.mul(tone.mul(-0.2).add(height.mul(0.15)).add(1)));
  return color.mul(mix(vec3(darkness.mul(0.7)), vec3(-0.42, -0.16, -0.4), inside).exp());
}

/** The map's colours as a camera would record them: with lighter, duller greens, and without the pink that compression leaves in sand. */
function natural(color: Vec3, sandiness: Float): Vec3 {
  const sand = vec3(color.r, mix(color.g, color.r.mul(color.b).sqrt().mul(1.13), 0.75), color.b).mul(0.86);
  return mix(mix(color, vec3(luminance(color)), 0.12).mul(1.45), sand, sandiness);
}

/** Breaks the map's colour into dark woods and pale fields, or in a desert into rock and sand. Woods and rock keep to the hills. */
function mottled(color: Vec3, { height, tone }: Relief, { kilometres, ruggedness }: Lie): Vec3 {
  const greenness = color.g.div(color.r.add(0.002)).toVar();
  const sandiness = smoothstep(0.12, 0.36, color.r).toVar();
  const green = smoothstep(0.6, 0.9, greenness).mul(sandiness.oneMinus()).toVar();
  const farmed = green.mul(smoothstep(1.5, 3, greenness).mul(-0.5).add(1));
  const open = tone
    .mul(ruggedness.mul(-0.7).add(1))
    .sub(height.mul(ruggedness.mul(0.9).add(0.15)))
    .toVar();
  // Plains are farmed evenly, while woods with sharp edges cover the hills.
  const paleness = open.mul(1.8).clamp(-1, 1).mul(ruggedness.min(0.4).add(0.15)).add(open.mul(0.35));
  const contrast = mix(vec3(0.05, 0.047, 0.038).mul(ruggedness.mul(4).add(1)), vec3(0.46, 0.31, 0.38), farmed);
  const summit = kilometres.min(1.7).add(height.mul(ruggedness).mul(0.6)).add(tone.mul(0.06));
  const treeless = smoothstep(1.8, 2.3, summit).mul(smoothstep(0.04, 0.07, color.r).mul(green));
  return mix(natural(color, sandiness).mul(contrast.mul(paleness).exp()), ALPINE, treeless);
}

/** The share of a pixel that is snow, if that is `share` of the map's texel. It gathers on the ridges, and leaves the valleys bare. */
function snowCover(share: Float, detail: Relief, { ruggedness }: Lie, { footprint }: Spot): Float {
  const lift = detail.height.mul(ruggedness).mul(0.62).add(detail.tone.mul(0.05));
  const level = share.add(lift.mul(share.mul(share.mul(-0.8).add(1)).sqrt()).mul(1.5)).toVar();
  // A distant pixel holds many ridges, and shows their average.
  return mix(smoothstep(0.3, 0.62, level), level.saturate(), smoothstep(0.5, 3, footprint));
}

/** The land's colour, given the colour map's. */
export function landAt(patch: Patch, spot: Spot, lookup: Lookup, color: Vec3, detail: Relief, lie: Lie): Vec3 {
  // Where it is too warm for snow, white or grey in the map is something else.
  const coldness = smoothstep(0.55, 0.75, patch.radial.y.pow2().add(lie.kilometres.mul(0.2))).toVar();
  const mapped = landColor(color, lookup, coldness);
  const around = lookup.peek(planet.albedo, float(2.5)).rgb.toVar();
  const snow = mix(snowIn(mapped), snowIn(around), lie.ruggedness.mul(0.5)).mul(coldness).toVar();
  const bare = mix(sharpened(mapped, around, detail), UNDER_SNOW, smoothstep(0, 0.25, snow)).toVar();
  return mix(mottled(bare, detail, lie), SNOW.max(mapped), snowCover(snow, detail, lie, spot));
}
