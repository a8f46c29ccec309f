import { dot, float, If, max, mix, vec3, vec4 } from 'three/tsl';
import { nightfall } from '../disc/light.ts';
import { extras } from '../disc/load-extras.ts';
import { groundChart, uvAt } from '../disc/mapping.ts';
import { rolledOff } from '../disc/roll-off.ts';
import { anglesOf, widthAt } from '../disc/sphere.ts';
import type { Float, Vec3, Vec4 } from '../nodes.ts';
import type { ViewRay } from '../projection.ts';
import { planet } from '../uniforms.ts';
import type { Variant } from '../variant.ts';
import { blockedOn, cross, pointOn, WEATHER_HEIGHT, type View } from './crossing.ts';
import { biasOf, deckOf, headroom, HIGHEST_TOP, LOWEST_BASE } from './deck.ts';
import { fillAt, levelShading, shadeAt, shadingOf, sunAt, type Sun } from './light.ts';
import { PATTERN_RANGE } from './patterns.ts';
import { patternTexelAt, placeOf, RADIUS_KM, TILES, weatherTexelAt } from './plane.ts';
import { skylineAlong } from './skyline.ts';
import { BANK } from './weather.ts';

// Clouds with height, for a view that is closer than their map can serve: a deck of heaps and sheets, and cirrus above it.

/** The share of a town's light that comes through a cloud, and the mip level of the night map that it is blurred to. */
const TOWN_GLOW = { share: vec3(0.6, 0.42, 0.26), level: 1.3 };
/** Below this bias there is no cloud, and just above it clouds are too few and small to cast shadows. */
const SPARSEST = -2.6;
/** Cover that is thinner than this is left out, so that it need not be lit. */
const THINNEST = 0.012;
/** The sine of the sun's elevation below which no cloud is lit. */
const LAST_LIGHT = -0.07;
/** How much the squared cosine of a line's angle to the vertical grows between the ground and `WEATHER_HEIGHT`. */
const CURVE = (2 * WEATHER_HEIGHT) / RADIUS_KM;

/** How far the layer has replaced the flat clouds, from 0 to 1. It fades out where tiles show in their own colours. */
const share = planet.cloudLayer.x.mul(planet.closeUp.oneMinus());

/** How far the top of a usual cloud is from the planet's centre, in radii. */
export const usualTop = headroom.mul((0.3 * HIGHEST_TOP) / RADIUS_KM).add(1 + LOWEST_BASE / RADIUS_KM);

/** The opacity of the cirrus. It fades out as a camera comes down to it. */
function cirrusIn(view: View, weather: Vec4): Float {
  const opacity = float(0).toVar();
  const bank = weather.a.mul(BANK.range).add(BANK.least).toVar();
  If(bank.greaterThan(-0.4), () => {
    const fibres = patternTexelAt(pointOn(view, float(HIGHEST_TOP)).yx, TILES.cirrus, view.blur).w.sub(0.5);
    const excess = fibres
      .mul(0.45 * PATTERN_RANGE)
      .add(bank)
      .clamp(0, bank.add(0.4).mul(2))
      .toVar();
    const depth = excess.pow2().mul(view.secant.min(6).mul(0.03).add(0.055)).toVar();
    opacity.assign(depth.div(depth.add(1)).mul(headroom.mul(2).sub(1).saturate()));
  });
  return opacity;
}

/** The light that reaches a cloud from towns below it, and from the night sky, of which a high top gets more. */
function nightLightAt(point: Vec3, height: Float, sunHeight: Float, variant: Variant): Vec3 {
  const light = vec3(0.8, 0.95, 1.2).mul(height.mul(0.2).add(0.1).mul(planet.ambient)).toVar();
  if (!variant.nightMap) return light;
  const darkness = nightfall(sunHeight).toVar();
  If(darkness.greaterThan(0), () => {
    const towns = planet.nightMap.level(uvAt(anglesOf(point), widthAt(point), groundChart(variant)), TOWN_GLOW.level);
    light.addAssign(towns.rgb.mul(TOWN_GLOW.share).mul(darkness));
  });
  return light;
}

/** The share of the sun that the clouds keep from the ground that a view ends on. */
function shadowIn(view: View, sun: Sun, side: Float): Float {
  const blocked = float(0).toVar();
  If(sun.height.greaterThan(-0.03), () => {
    const secant = sun.height
      .max(0)
      .pow2()
      .add(2 * CURVE)
      .inverseSqrt();
    const lean = sun.toward.mul(secant).toVar();
    const line = { lean, at: lean.sub(view.lean).mul(WEATHER_HEIGHT).add(view.at).toVar() };
    const weather = weatherTexelAt(line.at, side, view.blur);
    If(biasOf(weather).greaterThan(SPARSEST + 0.5), () => {
      blocked.assign(blockedOn(line, deckOf(weather), view.blur.add(0.3), sun.height));
    });
  });
  return blocked;
}

/**
 * The clouds that a view ray meets, as premultiplied light and cover. This also casts their shadows on `ground`, the light
 * that leaves the ground behind them, since both start from the same place.
 */
export function cloudsAlong(ray: ViewRay, ground: Vec3, sunlight: Vec3, variant: Variant): Vec4 {
  const clouds = vec4(0).toVar();
  /** The squared cosine of the ray's angle to the vertical at `WEATHER_HEIGHT`. */
  const steepness = float(1 + CURVE)
    .sub(dot(ray.offset, ray.offset))
    .toVar();
  If(share.greaterThan(0).and(steepness.greaterThan(0)), () => {
    const inverse = steepness.inverseSqrt().toVar();
    const point = ray.toBody(vec3(ray.offset, steepness.mul(inverse))).toVar();
    const { at, side, along } = placeOf(point);
    const [secant, pixel] = [inverse.min(30).toVar(), ray.pixel.mul(RADIUS_KM).toVar()];
    // Clouds stand up from the ground, so a slant squeezes them less than it does the ground.
    const footprint = max(secant.min(16).mul(0.24), 0.85).mul(pixel).toVar();
    const view = {
      at,
      secant,
      pixel,
      footprint,
      lean: along(ray.toBody(vec3(0, 0, 1)))
        .mul(secant)
        .toVar(),
      sine: steepness.mul(steepness.mul(-0.5).sub(0.5)).add(1).max(0),
      blur: footprint.log2().toVar(),
    };
    const sun = { height: dot(point, planet.ballLight).toVar(), toward: along(planet.ballLight).toVar() };
    const weather = weatherTexelAt(at, side, view.blur);
    const presence = steepness
      .mul(1 / CURVE)
      .min(1)
      .mul(share)
      .toVar();

    const deckCover = float(0).toVar();
    const height = float(WEATHER_HEIGHT).toVar();
    const shading = levelShading(sun.height).mul(0.6).toVar();
    If(biasOf(weather).greaterThan(SPARSEST), () => {
      const deck = deckOf(weather);
      const crossing = cross(view, deck);
      deckCover.assign(crossing.opacity.mul(deck.bias.sub(SPARSEST).mul(2).min(1)));
      height.assign(crossing.height);
      If(deckCover.greaterThan(0.2).and(sun.height.greaterThan(LAST_LIGHT)), () => {
        shading.assign(mix(shading, shadingOf(view, deck, crossing, sun, side), deckCover.mul(5).sub(1).min(1)));
      });
    });
    If(deckCover.lessThan(0.95), () => {
      ground.mulAssign(
        shadeAt(sun.height)
          .mul(shadowIn(view, sun, side).mul(presence))
          .oneMinus(),
      );
    });

    const cirrus = cirrusIn(view, weather);
    const cover = mix(deckCover, 1, cirrus).toVar();
    If(cover.greaterThan(THINNEST), () => {
      const light = nightLightAt(point, height, sun.height, variant);
      If(sun.height.greaterThan(2 * LAST_LIGHT), () => {
        const high = cirrus.div(cover).toVar();
        const direct = mix(shading, levelShading(sun.height).mul(0.8), high).toVar();
        if (variant.ringTexture) direct.mulAssign(extras.ringShadow(point, planet.ballLight, variant));
        const color = sunAt(mix(height, HIGHEST_TOP, high), sun.height, variant);
        light.addAssign(color.mul(sunlight.mul(direct)).add(fillAt(sun.height, sunlight, variant)));
      });
      // Physical air chooses an exposure that keeps clouds in range.
      clouds.assign(
        vec4(variant.physical ? light : rolledOff(light, planet.white), 1).mul(
          cover
            .sub(THINNEST)
            .mul(1 / (1 - THINNEST))
            .mul(presence),
        ),
      );
    });
  });
  If(steepness.lessThan(2 * CURVE), () => {
    clouds.a.assign(mix(clouds.a, 1, skylineAlong(ray).mul(share)));
  });
  return clouds;
}
