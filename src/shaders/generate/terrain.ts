import { abs, Break, clamp, float, Fn, If, Loop, max, mix, select, uv, vec2, vec4 } from 'three/tsl';
import { Vector2 } from 'three/webgpu';
import { references, WHITE, type Float, type Vec2, type Vec4 } from '../nodes.ts';
import { meltOf } from '../disc/paint.ts';

export const createTerrainUniforms = () => ({
  heights: WHITE,
  texel: new Vector2(),
  /** The step between the heights that the map can store; 0 for a map that has no steps to hide. */
  quantum: 0,
  /** The factor by which the map's alpha is added to the height. */
  remainder: 0,
  /** 1 where red is a height's high byte, and green its low one. */
  lowByte: 0,
  isMolten: 0,
  /** The number of texels to each side that `highestTexel` searches. */
  span: new Vector2(),
  maxHeights: WHITE,
});

const input = references(createTerrainUniforms());

/** The number of sample pairs in a line fit. Each lies about half as far again as the last, up to 64 texels away. */
const PAIRS = 11;

function heightAt(offset: Vec2, from: Vec2 = uv()): Float {
  const texel = input.heights.level(from.add(offset)).toVar();
  return mix(texel.r, texel.r.mul(256).add(texel.g).div(257), input.lowByte).add(texel.a.mul(input.remainder));
}

/**
 * Fits a straight line through the heights along one axis, as far out as they match it to within rounding. Rough ground
 * uses only its nearest neighbours; a shallow slope that was stored as terraces gets its true incline back.
 */
function fitLine(centre: Float, step: Vec2): { height: Float; slope: Float } {
  const sum = float(centre).toVar();
  const count = float(1).toVar();
  const rise = float(0).toVar();
  const run = float(0).toVar();
  const reach = float(1).toVar();
  Loop(PAIRS, ({ i: pair }) => {
    const ahead = heightAt(step.mul(reach)).toVar();
    const behind = heightAt(step.mul(reach).negate()).toVar();
    const middle = ahead.add(behind).mul(0.5).toVar();
    const climb = ahead.sub(behind).mul(0.5).toVar();
    If(pair.greaterThan(0), () => {
      const bends = abs(middle.sub(sum.div(count))).greaterThanEqual(input.quantum.mul(1.05));
      const veers = abs(climb.sub(rise.div(run).mul(reach))).greaterThanEqual(input.quantum.mul(1.3));
      If(bends.or(veers), () => {
        Break();
      });
    });
    sum.addAssign(middle.mul(reach));
    count.addAssign(reach);
    rise.addAssign(climb.mul(reach));
    run.addAssign(reach.pow2());
    reach.assign(reach.mul(1.42).ceil());
  });
  return { height: sum.div(count), slope: rise.div(run) };
}

/** The greatest height among the surrounding texels, with the map wrapped in both directions. */
export const highestTexel = (): Vec4 =>
  Fn(() => {
    const centre = uv().div(input.texel).floor().add(0.5).toVar();
    const highest = float(0).toVar();
    const across = (span: Float) => ({ type: 'float', start: span.negate(), end: span, condition: '<=' }) as const;
    Loop(across(input.span.y), across(input.span.x), ({ i, j }) => {
      highest.assign(max(highest, heightAt(centre.add(vec2(j, i)).mul(input.texel).fract(), vec2(0))));
    });
    return vec4(highest);
  })();

/** A margin that covers what a max height loses by being stored as a half float. */
const MAX_HEIGHT_MARGIN = 0.002;

/**
 * A terrain map's texel: height (r), slopes along u and v (gb), and the greatest height nearby (a). With stored slopes,
 * shading needs one sample, and mip levels average correctly.
 */
export const terrainTexel = (): Vec4 =>
  Fn(() => {
    const centre = heightAt(vec2(0)).toVar();
    const across = fitLine(centre, vec2(input.texel.x, 0));
    const down = fitLine(centre, vec2(0, input.texel.y));
    const rounding = input.quantum.mul(0.5);
    const height = clamp(across.height.add(down.height).mul(0.5), centre.sub(rounding), centre.add(rounding));
    const maxHeight = input.maxHeights.level(uv()).r.add(rounding).add(MAX_HEIGHT_MARGIN);
    return vec4(height, vec2(across.slope, down.slope).div(input.texel), maxHeight);
  })();

/** A rocky world's colour-map texel: its tone (r), and the depth of its sea or lava (g). */
export function toneTexel(): Vec4 {
  const { g: tone, b: depth } = input.heights.level(uv());
  return vec4(tone, select(input.isMolten.greaterThan(0), meltOf(depth), depth), 0, 1);
}
