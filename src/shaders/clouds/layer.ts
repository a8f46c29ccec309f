import { dot, exp, float, If, max, min, mix, smoothstep, vec3, vec4 } from 'three/tsl';
import { isWithin } from '../ball.ts';
import { cloudChart } from '../disc/cloud-chart.ts';
import { nightfall } from '../disc/light.ts';
import { extras } from '../disc/load-extras.ts';
import { groundChart } from '../disc/mapping.ts';
import type { Patch } from '../disc/sphere.ts';
import type { Float, Vec3, Vec4 } from '../nodes.ts';
import type { ViewRay } from '../projection.ts';
import { planet } from '../uniforms.ts';
import type { Variant } from '../variant.ts';
import { cross } from './crossing.ts';
import {
  ceiling,
  CLEAR,
  cloudinessAt,
  deckOn,
  HIGHEST_TOP,
  patternsAt,
  TILES,
  weatherAt,
  type Weather,
} from './deck.ts';
import { fromSky, levelShading, shadingOf, sunAt } from './light.ts';
import { lineThrough, lowestOf, onMap, onPlane, pointOn, RADIUS_KM, riseTo, type Line } from './line.ts';

// Clouds with height, for a view that is closer than their map can serve: a deck of heaps and sheets, and cirrus above it.

/** The height in km at which a line looks up the weather. */
const WEATHER_HEIGHT = 3;
const MOST_VIEW_STEPS = 12;
const MOST_SHADOW_STEPS = 3;
/** The share of a town's light that comes through a cloud, and the mip level of the night map that it is blurred to. */
const TOWN_GLOW = { share: 0.55, level: 1.3 };

/** How far the layer has replaced the flat clouds, from 0 to 1. */
const share = planet.cloudLayer.x;

/** The opacity of the cirrus, which lies at the ceiling. It fades out when a low camera brings the ceiling down. */
function cirrusOn(line: Line, weather: Weather, footprint: Float): Float {
  const opacity = float(0).toVar();
  const bank = weather.cirrus
    .mul(0.55)
    .add(smoothstep(0, 0.3, weather.cloudiness).mul(1.2))
    .sub(0.6)
    .toVar();
  If(bank.greaterThan(-1), () => {
    const rise = riseTo(line, ceiling).toVar();
    const fibres = patternsAt(onPlane(pointOn(line, rise)).yx, TILES.cirrus, footprint).w;
    const excess = fibres.mul(0.4).add(bank).max(0).toVar();
    const depth = excess.pow2().div(excess.add(1.2)).mul(-0.25).mul(rise.max(0.05).pow(-0.6));
    const presence = smoothstep(CLEAR, 0.08, weather.cloudiness)
      .mul(smoothstep(0.6 * HIGHEST_TOP, HIGHEST_TOP, ceiling))
      .mul(smoothstep(0, 0.4 * HIGHEST_TOP, ceiling.sub(lowestOf(line))));
    opacity.assign(exp(depth).oneMinus().mul(presence));
  });
  return opacity;
}

/** How far the top of a usual cloud is from the planet's centre, in radii. */
export const usualTop = ceiling.mul(0.4 / RADIUS_KM).add(1);

/** The light that reaches a cloud from towns below it, and from the ambient light. */
function nightLightAt(point: Vec3, sunHeight: Float, variant: Variant): Vec3 {
  const light = vec3(planet.ambient).toVar();
  if (!variant.nightMap) return light;
  const darkness = nightfall(sunHeight).toVar();
  If(darkness.greaterThan(0), () => {
    const towns = planet.nightMap.level(onMap(point, groundChart(variant)), TOWN_GLOW.level).rgb;
    light.addAssign(towns.mul(darkness.mul(TOWN_GLOW.share)));
  });
  return light;
}

/** The clouds that a view ray meets, over the ground or beyond the horizon: their premultiplied light, and their cover. */
export function cloudsAlong(ray: ViewRay, sunlight: Vec3, variant: Variant): Vec4 {
  const clouds = vec4(0).toVar();
  If(share.greaterThan(0).and(isWithin(ray.offset, ceiling.div(RADIUS_KM).add(1))), () => {
    const chart = cloudChart(variant);
    const line = lineThrough(ray.toBody(vec3(ray.offset, 0)), ray.toBody(vec3(0, 0, 1)));
    const rise = riseTo(line, float(WEATHER_HEIGHT)).toVar();
    const point = pointOn(line, rise).toVar();
    const pixel = ray.pixel.mul(RADIUS_KM).toVar();
    const footprint = pixel.mul(max(float(0.3).div(rise.max(0.05)), 1)).toVar();
    const cloudiness = cloudinessAt(point, footprint, chart);
    If(cloudiness.greaterThan(CLEAR), () => {
      const weather = weatherAt(point, cloudiness);
      const cirrus = cirrusOn(line, weather, footprint);
      const deck = deckOn(line, weather, footprint, chart);
      const crossing = cross(line, deck, pixel, MOST_VIEW_STEPS);
      const cover = mix(crossing.opacity, 1, cirrus).toVar();
      If(cover.greaterThan(0.002), () => {
        const sunHeight = dot(deck.point, planet.ballLight).toVar();
        const shading = levelShading(sunHeight).mul(0.6).toVar();
        If(crossing.opacity.greaterThan(0.04).and(sunHeight.greaterThan(-0.08)), () => {
          const shaped = shadingOf(deck, crossing, sunHeight, chart);
          shading.assign(mix(shading, shaped, smoothstep(0.04, 0.12, crossing.opacity)));
        });
        const high = cirrus.div(cover).toVar();
        const sun = sunAt(mix(crossing.height, ceiling, high), sunHeight).toVar();
        if (variant.ringTexture) sun.mulAssign(extras.ringShadow(deck.point, planet.ballLight, variant));
        const direct = sun.mul(mix(shading, levelShading(sunHeight).mul(0.9), high));
        const light = direct
          .add(fromSky(sunHeight))
          .mul(sunlight)
          .add(nightLightAt(deck.point, sunHeight, variant));
        clouds.assign(vec4(light, 1).mul(cover.mul(share)));
      });
    });
  });
  return clouds;
}

/** The share of the sun that gets through the clouds to a patch of ground. */
export function sunThroughClouds({ onBall: ground, dx, dy }: Patch, variant: Variant): Float {
  const reached = float(1).toVar();
  const sunHeight = dot(ground, planet.ballLight).toVar();
  If(share.greaterThan(0).and(sunHeight.greaterThan(-0.1)), () => {
    const chart = cloudChart(variant);
    const line = lineThrough(ground.sub(planet.ballLight.mul(sunHeight)), planet.ballLight);
    const point = pointOn(line, riseTo(line, float(WEATHER_HEIGHT))).toVar();
    const [across, along] = [dot(dx, dx).toVar(), dot(dy, dy).toVar()];
    const footprint = max(min(across, along), max(across, along).mul(0.12))
      .sqrt()
      .mul(1.2 * RADIUS_KM)
      .toVar();
    const cloudiness = cloudinessAt(point, footprint, chart);
    If(cloudiness.greaterThan(CLEAR), () => {
      const deck = deckOn(line, weatherAt(point, cloudiness), footprint, chart);
      // A thin cloud scatters more light out of the sun's beam than it sends back up.
      const blocked = cross(line, deck, footprint, MOST_SHADOW_STEPS).opacity.oneMinus().pow2().oneMinus();
      reached.assign(blocked.mul(share).mul(-0.88).add(1));
    });
  });
  return reached;
}
