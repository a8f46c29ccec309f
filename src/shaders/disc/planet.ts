import { float, Fn, If, max, min, mix, pow, select, vec3, vec4 } from 'three/tsl';
import { brightestChannel, type Float, type Vec2, type Vec3, type Vec4 } from '../nodes.ts';
import { airShaderOf } from '../air/load-air.ts';
import { isWithin, sphereNormal } from '../ball.ts';
import { shaderOf } from '../projections.ts';
import { planet } from '../uniforms.ts';
import type { Variant } from '../variant.ts';
import { grain } from './grain.ts';
import { groundLight } from './ground.ts';
import { cloudLayer } from './load-cloud-layer.ts';
import { extras } from './load-extras.ts';
import { rolledOff } from './roll-off.ts';
import { isInsideOutline, sightThrough } from './sight.ts';
import { closeUp, tilesAt, type Tiles } from './tiles.ts';

const over = (front: Vec4, back: Vec4): Vec4 => front.add(back.mul(front.a.oneMinus()));

/** How linear light is converted to the values that are blended and stored. */
export interface Output {
  encode(linear: Vec3): Vec3;
  /** The step between stored values, which dither has to hide. */
  step: number;
}

/** The sRGB curve. Its straight part is a tangent of its curved part, so a minimum can choose between them. */
function toSrgb(linear: Vec3): Vec3 {
  const light = linear.saturate().toVar();
  return min(
    light.mul(12.92),
    pow(light, vec3(1 / 2.4))
      .mul(1.055)
      .sub(0.055)
      .max(0.04045),
  );
}

/** For a canvas. The browser blends it with the page in sRGB, so the planet's own layers are blended in sRGB too. */
export const PAGE_OUTPUT: Output = { encode: toSrgb, step: 1 / 255 };

/** For a three.js scene, whose own renderer encodes the result. */
export const LINEAR_OUTPUT: Output = { encode: (linear) => linear, step: 0 };

/**
 * Glow is only as opaque as its brightest channel. Over black it shows as it is; over white it leaves a tint of its
 * own hue, and never a grey fringe.
 */
function halo(glow: Vec3, point: Vec2, output: Output): Vec4 {
  const color = vec3(output.encode(glow)).toVar();
  const strength = brightestChannel(color).toVar();
  const dithered = strength.add(grain(point.div(planet.pixel)).mul(0.98 * output.step)).saturate();
  return vec4(color.div(max(strength, 1e-6)), 1).mul(dithered);
}

/** A flat map is only ground, with no atmosphere or rings. */
function mapColor(light: () => Vec3, coverage: Float, output: Output, tiles: Tiles | undefined): Vec4 {
  const color = vec4(0).toVar();
  If(coverage.greaterThan(0), () => {
    const ground = output.encode(tiles ? closeUp(light(), tiles, float(1)) : light());
    color.assign(vec4(ground, 1).mul(coverage.mul(tiles?.opacity ?? planet.opacity)));
  });
  return color;
}

/** The planet's colour at a point of the picture plane: encoded by `output`, then premultiplied by its alpha. */
export const planetColor = (point: Vec2, variant: Variant, output: Output, tileTexel?: Vec4): Vec4 =>
  Fn(() => {
    const tiles = tileTexel && tilesAt(tileTexel);
    const { ray: rayThrough, mapLight } = shaderOf(variant.projection);
    const through = rayThrough(point);
    if (mapLight) {
      const light = () => (variant.star ? extras.starLight(through, vec3(0, 0, 1)) : mapLight(through, variant, tiles));
      return mapColor(light, through.coverage as Float, output, tiles);
    }
    const ray = { ...through, offset: through.offset.toVar() };
    const isInside = isInsideOutline(ray).toVar();
    const onGround = ray.toBody(sphereNormal(ray.offset)).mul(vec3(1, planet.polarRadius, 1));
    const unhidden = variant.eclipses ? planet.sunlight.mul(extras.sunlitShare(onGround)) : planet.sunlight;
    const sunlight = variant.moon ? unhidden.mul(extras.throughParentRings(onGround)).toVar() : unhidden;

    // The ground comes first, so that the GPU does not have to keep the atmosphere's values through its loops.
    const sight = sightThrough(ray, isInside, variant);
    const light = vec3(0).toVar();
    If(sight.coverage.greaterThan(0), () => {
      light.assign(
        variant.star ? extras.starLight(ray, sight.normal) : groundLight(ray, sight.normal, sunlight, variant, tiles),
      );
    });

    if (variant.cloudLayer) {
      // Clouds also stand above the horizon, where there is no ground behind them.
      const clouds = cloudLayer.cloudsAlong(ray, light, sunlight, variant);
      If(clouds.a.greaterThan(0), () => {
        const both = over(clouds, vec4(light, 1).mul(sight.coverage)).toVar();
        light.assign(both.rgb.div(both.a));
        // The air ends at the clouds, which stand above most of the haze.
        const onClouds = sphereNormal(ray.offset.div(cloudLayer.usualTop).toVar());
        sight.normal.assign(mix(sight.normal, onClouds, clouds.a.div(both.a)).normalize());
        sight.coverage.assign(both.a);
      });
    }

    const color = vec4(0).toVar();
    const glow = vec3(0).toVar();
    const clarity = (variant.physical ? vec3(1) : float(1)).toVar() as Vec3;
    const developed = (linear: Vec3) => (variant.layered && airShaderOf(variant).develop?.(linear)) || linear;
    const addAtmosphere = () => {
      if (!variant.star) {
        const air = airShaderOf(variant).atmosphereAt(ray, isInside, sunlight, variant, sight);
        glow.assign(rolledOff(air.glow, planet.white.mul(4)));
        clarity.assign(air.clarity);
      }
      If(isInside.not().or(planet.opacity.lessThan(1)), () => {
        color.assign(halo(variant.star ? extras.corona(ray) : developed(glow), point, output));
      });
    };
    const isInAtmosphere = isWithin(
      ray.offset,
      (variant.physical ? planet.airShape.w : planet.haloSize).add(1).add(ray.pixel),
    );
    If(planet.haloDensity.greaterThan(0).and(isInAtmosphere), addAtmosphere);

    if (tiles) color.mulAssign(planet.tilesOnly.oneMinus());

    If(sight.coverage.greaterThan(0), () => {
      // Tone map so that white ground under this atmosphere just reaches full brightness.
      const white = variant.physical
        ? brightestChannel(clarity.add(glow))
        : (clarity as unknown as Float).add(brightestChannel(glow));
      const seen = developed(rolledOff(light.mul(clarity).add(glow), white));
      const ground = output.encode(tiles ? closeUp(seen, tiles, sight.normal.z, variant.projection.isOblique) : seen);
      // Under a camera, haze and night fill the picture with faint gradients, which would show as bands.
      const dithered =
        variant.layered && ray.origin ? ground.add(grain(point.div(planet.pixel)).mul(output.step)) : ground;
      color.assign(mix(color, vec4(dithered, 1), sight.coverage.mul(tiles?.opacity ?? planet.opacity)));
    });

    if (variant.ringTexture) {
      const rings = extras.ringsThrough(ray, variant);
      const layer = vec4(output.encode(rings.color), 1).mul(rings.opacity).toVar();
      color.assign(select(rings.depth.greaterThan(0), over(layer, color), over(color, layer)));
    }
    return color;
  })();
