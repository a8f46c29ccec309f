import { float, If, luminance, mix, vec3 } from 'three/tsl';
import { radiusOf } from '../../spec/radius.ts';
import { EARTH_RELIEF } from '../../spec/real-worlds.ts';
import type { Lookup } from '../disc/mapping.ts';
import type { Patch } from '../disc/sphere.ts';
import type { Float, Vec3, Vec4 } from '../nodes.ts';
import { planet } from '../uniforms.ts';
import { ramp, varied } from './cheap.ts';
import type { Relief, Spot } from './scales.ts';
import { landColor, snowIn } from './sea.ts';

// The Earth's land, close up. Colours are linear.

const SNOW = vec3(0.8, 0.82, 0.85);
const UNDER_SNOW = vec3(0.06, 0.075, 0.04);
/** Scree and pasture above the tree line. */
const ALPINE = vec3(0.23, 0.215, 0.16);

/** What the height map says about one patch of land. */
export interface Lie {
  readonly kilometres: Float;
  /** From 0 on a plain to 1 in high mountains. */
  readonly ruggedness: Float;
}

export function lieOf({ radial }: Patch, terrain: Vec4 | null, color: Vec3): Lie {
  if (!terrain) return { kilometres: float(0.5), ruggedness: float(0.2) };
  const kilometres = terrain.r
    .sub(0.502)
    .mul(EARTH_RELIEF * radiusOf('earth'))
    .toVar();
  const slope = terrain.gb.length().mul(EARTH_RELIEF).toVar();
  // Height counts only where the ground slopes, since plateaus are level.
  const lift = kilometres.clamp(0, slope.mul(160).add(0.35));
  const ruggedness = lift.mul(0.3).add(slope.mul(17)).saturate().oneMinus().pow2().oneMinus();
  const iceSheet = ramp(0.5, 0.75, color.b).mul(ramp(0.8, 0.86, radial.y.abs()));
  return { kilometres, ruggedness: ruggedness.mul(iceSheet.mul(-0.97).add(1)).toVar() };
}

/** The change that gives a ragged, sharp edge to whatever is `darkness` darker than its surroundings, such as a forest or the valley of the Nile. */
function sharpening(darkness: Float, { tone, height }: Relief): Vec3 {
  const inside = ramp(0.3, 0.46, darkness.mul(tone.mul(-0.2).add(height.mul(0.15)).add(1)));
  return mix(vec3(darkness.mul(0.6)), vec3(-0.38, -0.15, -0.36), inside);
}

/** The map's colours as a camera would record them: with lighter, duller greens, and without the pink that compression leaves in sand. */
function natural(color: Vec3, sandiness: Float): Vec3 {
  const sand = vec3(color.r, color.r.mul(0.26).add(color.g.mul(0.25)).add(color.b.mul(0.68)), color.b).mul(0.86);
  return mix(color.add(luminance(color).mul(0.35)), sand, sandiness);
}

/** The change that breaks a colour into dark woods and pale fields, or in a desert into rock and sand. Woods and rock keep to the hills. */
function mottling(farmed: Float, { height, tone }: Relief, { ruggedness }: Lie): Vec3 {
  const open = tone
    .mul(ruggedness.mul(-0.8).add(1))
    .sub(height.mul(ruggedness.mul(0.9).add(0.15)))
    .toVar();
  // Plains are farmed evenly, while woods with sharp edges cover the hills.
  const paleness = open.mul(1.8).clamp(-1, 1).mul(ruggedness.mul(0.5).add(0.08)).add(open.mul(0.33));
  return mix(vec3(ruggedness.mul(0.17).add(0.055)), vec3(0.46, 0.31, 0.38), farmed).mul(paleness);
}

/** The share of a pixel that is snow, if that is `share` of the map's texel. It gathers on the ridges, and leaves the valleys bare. */
function snowCover(share: Float, detail: Relief, { ruggedness }: Lie, { footprint }: Spot): Float {
  const lift = detail.height.mul(ruggedness).mul(0.75).add(detail.tone.mul(0.14));
  const level = share.add(lift.mul(share.mul(share.mul(-0.8).add(1)).sqrt())).toVar();
  // A distant pixel holds many ridges, and shows their average.
  return mix(ramp(0.25, 0.65, level), level.saturate(), ramp(0.5, 3, footprint));
}

/** The land's colour, given the colour map's. */
export function landAt(patch: Patch, spot: Spot, lookup: Lookup, color: Vec3, detail: Relief, lie: Lie): Vec3 {
  // Where it is too warm for snow, white or grey in the map is something else.
  const coldness = ramp(0.55, 0.75, patch.radial.y.pow2().add(lie.kilometres.mul(0.2))).toVar();
  const mapped = landColor(color, lookup, coldness);
  const around = lookup.peek(planet.albedo, float(2.5)).rgb.toVar();
  const snow = mix(snowIn(mapped), snowIn(around), lie.ruggedness.mul(0.5)).mul(coldness).toVar();
  const perRed = mapped.r.add(0.003).reciprocal().toVar();
  const greenness = mapped.g.mul(perRed).toVar();
  const sandiness = ramp(0.2, 0.38, mapped.r).toVar();
  const green = ramp(0.5, 0.9, greenness).mul(sandiness.oneMinus()).toVar();
  const change = mottling(green.mul(ramp(4.5, 1.5, greenness)), detail, lie).toVar();
  const sharper = sharpening(around.r.mul(perRed).sub(1).saturate().toVar(), detail);
  const land = varied(natural(mapped, sandiness), change.add(sharper)).toVar();
  If(lie.kilometres.greaterThan(0.4).or(snow.greaterThan(0)), () => {
    const nearSnow = ramp(0, 0.25, snow).toVar();
    const summit = lie.kilometres.min(1.6).add(detail.height.mul(lie.ruggedness).mul(0.5)).add(detail.tone.mul(0.12));
    const treeless = ramp(1.45, 2.6, summit)
      .mul(ramp(0.4, 0.8, lie.kilometres))
      .mul(ramp(0.025, 0.06, around.r).mul(green).max(nearSnow));
    land.assign(mix(mix(land, varied(UNDER_SNOW, change), nearSnow), ALPINE, treeless));
    land.assign(mix(land, SNOW.max(mapped), snowCover(snow, detail, lie, spot)));
  });
  return land;
}
