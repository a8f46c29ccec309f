import { dot, float, Fn, max, smoothstep, uv, vec2, vec3, vec4 } from 'three/tsl';
import { squashed } from '../ball.ts';
import { cloudChart } from '../disc/cloud-chart.ts';
import { uvAt } from '../disc/mapping.ts';
import { anglesOf, widthAt } from '../disc/sphere.ts';
import type { Float, Vec2, Vec4 } from '../nodes.ts';
import { turn } from '../turn.ts';
import { planet } from '../uniforms.ts';
import { PATTERN_RANGE } from './patterns.ts';
import { patternTexelAt, placeOf, pointOfWeather, TILES } from './plane.ts';

// Bakes the weather map from the cloud map: all that changes too slowly from place to place to work out for each pixel.

/** The least and the greatest bias. At the least, no pattern is strong enough to make a cloud. */
export const BIAS = { least: -4.5, range: 8 };
/** The least and the greatest bank of cirrus. */
export const BANK = { least: -1.5, range: 4 };

/** The kind of weather is judged from the map and the patterns, blurred to this size in km. */
const REGION_KM = 57;
const CLUSTER_KM = 14;
/** Below this opacity of the blurred map the sky is clear. */
const CLEAR = 0.002;

/** The four patterns in standard deviations. */
export const patternsAt = (at: Vec2, tile: number, blur: Float): Vec4 =>
  patternTexelAt(at, tile, blur).sub(0.5).mul(PATTERN_RANGE).toVar();

/** The opacity of the cloud map. Maps are white on black or white on transparent, and this reads both. */
function mapAt(onMap: Vec2, kilometres: number): Float {
  const texel = planet.cloudMap.level(onMap, float(kilometres).div(planet.cloudLayer.z).log2()).toVar();
  return texel.r.mul(texel.a).toVar();
}

/** The opacity of the fair-weather cumulus that rises over green land, which is too small for the Earth's map to show. */
function thermalsAt(onMap: Vec2): Float {
  const { r, g, b } = planet.albedo.level(onMap, 1.5).toVar();
  return smoothstep(0, 0.4, g.sub(max(r.mul(0.75), b)).div(g.add(0.005))).mul(planet.cloudLayer.w);
}

/**
 * A texel holds the bias that is added to the patterns (r), the kind of cloud from sheets through puffs to heaps (g), how
 * faint and misty it is (b), and the bank of cirrus above it (a).
 */
export const weatherTexel = (): Vec4 =>
  Fn(() => {
    const point = pointOfWeather(uv()).toVar();
    const onMap = uvAt(anglesOf(squashed(point).toVar()), widthAt(point), cloudChart({ repeats: true })).toVar();
    const [mapped, cloudiness] = [mapAt(onMap, CLUSTER_KM), mapAt(onMap, REGION_KM)];
    const { at } = placeOf(point);
    const region = patternsAt(at, TILES.regions, float(Math.log2(REGION_KM)));
    const clusters = patternsAt(turn(at, vec2(0.8, 0.6)), TILES.clusters, float(Math.log2(CLUSTER_KM / 2)));

    const thermals = thermalsAt(onMap)
      .mul(smoothstep(-0.9, 1.4, clusters.y.mul(0.7).add(region.x.mul(0.6))))
      .toVar();
    const moisture = cloudiness.add(thermals).toVar();
    // This curve gives the patterns about the same mean opacity as the map has.
    const fromMap = mapped.add(thermals).add(0.003).log().mul(0.5).add(mapped.mul(2.3)).add(0.6);
    const clearing = smoothstep(CLEAR, 4 * CLEAR, moisture).oneMinus();
    const bias = fromMap.add(dot(clusters.xyw, vec3(0.24, 0.25, 0.33))).sub(clearing.mul(5));

    const sheets = smoothstep(0.03, 0.16, cloudiness)
      .mul(smoothstep(-0.3, 0.3, region.z.add(clusters.y.mul(0.3))))
      .toVar();
    const heaps = smoothstep(-0.5, 0.9, region.w.add(clusters.y.mul(0.7)))
      .add(smoothstep(0.06, 0.35, mapped))
      .min(1)
      .mul(sheets.oneMinus());
    const faint = smoothstep(-0.8, 1, clusters.w.mul(0.4).add(clusters.z.mul(0.3)).sub(region.w)).mul(
      mapped.mul(-0.25).add(1),
    );
    const bank = region.y
      .mul(0.45)
      .add(clusters.y.mul(0.25))
      .add(smoothstep(0, 0.8, cloudiness).mul(1.6))
      .sub(0.05);
    const aloft = smoothstep(CLEAR, 0.03, moisture).mul(bank.sub(BANK.least));
    return vec4(
      bias.sub(BIAS.least).div(BIAS.range),
      heaps.sub(sheets).mul(0.5).add(0.5),
      faint,
      aloft.div(BANK.range),
    );
  })();
