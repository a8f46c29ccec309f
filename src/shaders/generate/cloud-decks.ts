import { abs, Fn, max, mix, smoothstep, vec2, vec3, vec4 } from 'three/tsl';
import type { Float, Vec2, Vec3, Vec4 } from '../nodes.ts';
import { closeness, fractal, nearestCentres, noise, octavesHeld } from '../noise.ts';
import { excessOf, resolvable, moisture, opacityOf, cloudInputs, weatherAt, type Weather } from './cloud-cover.ts';
import { texelDirection } from './equirect.ts';

// Generates the clouds of a close view: the kinds that are seen from orbit, placed by the weather of cloud-cover.ts.

/** One layer of cloud: its opacity (x), and the height of its top (y) as a share of the highest cloud's. */
type Deck = Vec2;

const noisePointAt = ({ nudged }: Weather, frequency: number): Vec3 => nudged.mul(frequency).add(cloudInputs.origin);

/** A cloud that is twice as thick is less than twice as bright. */
const opacityAt = (thickness: Float): Float => thickness.max(0).div(thickness.max(0).add(0.5));

/** Low, flat sheets, which break into cells toward their edges. */
function stratocumulus(weather: Weather, grain: Float): Deck {
  const excess = excessOf(weather.systems.add(weather.fibres.mul(0.4)).add(weather.puffs.mul(0.09)));
  const { x: nearest, y: next } = nearestCentres(noisePointAt(weather, 210).add(grain.mul(0.22)), (random) => random);
  const cells = smoothstep(0, 0.35, next.sub(nearest)).sub(nearest).sub(0.1);
  const broken = smoothstep(-0.3, 0.4, noise(noisePointAt(weather, 13)))
    .mul(0.85)
    .add(0.15);
  const thickness = excess
    .sub(0.24)
    .mul(2.2)
    .add(cells.mul(broken).mul(0.2))
    .add(grain.mul(0.1))
    .add(weather.heaps.mul(0.07))
    .toVar();
  const top = thickness.mul(0.14).add(grain.mul(0.02)).add(0.07);
  return vec2(opacityAt(thickness.mul(1.35)), smoothstep(0, 0.35, thickness).mul(top));
}

/** Small heaps in fields around the systems. They stand in rings, or in streets along the wind. */
function cumulus(weather: Weather, grain: Float): Deck {
  const excess = excessOf(weather.systems.add(weather.fibres.mul(0.3)).add(weather.puffs.mul(0.16)));
  const field = smoothstep(-0.5, 0.3, noise(noisePointAt(weather, 19)).mul(0.7).add(excess)).mul(moisture);
  const rings = smoothstep(0, 0.3, abs(noise(noisePointAt(weather, 75)))).oneMinus();
  const streets = noise(weather.sheared.mul(vec3(14, 170, 14)).add(cloudInputs.origin)).add(0.4);
  const order = mix(rings, streets, smoothstep(-0.25, 0.15, noise(noisePointAt(weather, 9))));
  // In some places the heaps have merged. In others they are too small to tell apart, and form a haze.
  const grown = smoothstep(-0.3, 0.5, noise(noisePointAt(weather, 31))).toVar();
  const specks = noise(noisePointAt(weather, 760))
    .mul(resolvable(400))
    .mul(mix(0.75, 0.4, grown))
    .add(grain.mul(mix(0.15, 0.5, grown)));
  const thickness = specks.add(order.mul(0.55)).add(field.mul(1.05)).sub(1.42).toVar();
  const haze = smoothstep(-0.7, 0.1, thickness).mul(field).mul(0.02);
  return vec2(
    opacityAt(thickness.mul(mix(0.3, 1.3, grown))).add(haze),
    thickness
      .saturate()
      .sqrt()
      .mul(mix(0.12, 0.36, grown)),
  );
}

/** Where the air rises most, cloud is heaped into towers. */
function towers(weather: Weather, grain: Float, unrest: Float): Deck {
  const excess = excessOf(weather.systems.add(weather.fibres.mul(0.36)));
  const lift = weather.puffs.mul(0.16).add(weather.heaps.mul(0.12)).add(grain.mul(0.012));
  const thickness = excess.min(0.4).add(lift).add(unrest.mul(0.35)).sub(0.66).toVar();
  const top = thickness.mul(2.2).saturate().sqrt();
  return vec2(opacityAt(thickness.mul(22)), top);
}

/** The opacity of high ice clouds, combed into wisps by the wind. */
function cirrus(weather: Weather, grain: Float, unrest: Float): Float {
  const excess = excessOf(weather.systems.add(weather.fibres.mul(0.4))).toVar();
  const bank = smoothstep(0, 0.85, noise(noisePointAt(weather, 8).add(31)).mul(0.8).add(excess));
  const combed = weather.sheared
    .mul(vec3(20, 70, 20))
    .add(weather.puffs.mul(0.3))
    .add(cloudInputs.origin);
  const wisps = fractal(combed, octavesHeld(70, cloudInputs.texel, 4), 0.75)
    .add(grain.mul(0.12))
    .toVar();
  const veil = smoothstep(-0.1, 1.7, wisps.mul(0.7).add(bank)).pow2().mul(bank).mul(0.65);
  // The tallest towers spread out at the top, and hide their own heaps.
  const spread = excess.min(0.4).add(weather.puffs.mul(0.2)).add(unrest.mul(0.35)).add(wisps.mul(0.07));
  return max(veil, smoothstep(0.66, 0.92, spread).mul(0.85)).mul(moisture);
}

const stacked = (one: Deck, other: Deck): Deck => vec2(mix(one.x, 1, other.x), max(one.y, other.y));

/**
 * The sea's calmness from 0 to 1, usually 0.5. The sea is rough in wind, and has long smooth slicks where wind drops.
 */
function calmOfSea(weather: Weather, grain: Float): Float {
  const drawn = weather.sheared
    .mul(vec3(22, 60, 22))
    .add(weather.puffs.mul(0.4))
    .add(cloudInputs.origin.yzx);
  const wind = fractal(drawn, octavesHeld(60, cloudInputs.texel, 4), 0.62)
    .add(grain.mul(0.04))
    .toVar();
  const slicks = smoothstep(0, 0.14, abs(wind.add(0.25)))
    .oneMinus()
    .mul(smoothstep(-0.3, 0.4, noise(noisePointAt(weather, 27))));
  return wind.mul(-0.2).add(slicks.mul(0.3)).add(0.48).saturate();
}

/** The opacity of the lower clouds (r), the height of their tops (g), the opacity of the cirrus (b), and the sea's calm. */
export const cloudDecksTexel = (): Vec4 =>
  Fn(() => {
    const weather = weatherAt(texelDirection().toVar());
    const grain = fractal(noisePointAt(weather, 290), octavesHeld(290, cloudInputs.texel, 4), 0.75).toVar();
    const unrest = smoothstep(-0.35, 0.3, noise(noisePointAt(weather, 7))).toVar();
    const decks = [stratocumulus(weather, grain), cumulus(weather, grain), towers(weather, grain, unrest)];
    const close = vec4(decks.reduce(stacked), cirrus(weather, grain, unrest), calmOfSea(weather, grain));
    const fromAfar = opacityOf(weather).toVar();
    return mix(vec4(fromAfar, fromAfar.mul(0.4), 0, 0.5), close, closeness(cloudInputs.texel));
  })();
