import { abs, Break, clamp, float, Fn, If, Loop, max, min, mix, select, uv, vec2, vec4 } from 'three/tsl';
import { Vector2 } from 'three/webgpu';
import { references, WHITE, type Float, type Vec2, type Vec4 } from '../nodes.ts';
import { meltOf } from '../disc/paint.ts';
import { STEEPNESS_CELLS, STEEPNESS_GRID } from '../disc/steepness.ts';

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
  /** The grid that `extremesTexel` or `steepnessTexel` has drawn. */
  cells: WHITE,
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

const GRID = vec2(STEEPNESS_GRID.width, STEEPNESS_GRID.height);

const across = (span: Float) => ({ type: 'float', start: span.negate(), end: span, condition: '<=' }) as const;

/**
 * The extremes within one cell of the steepness grid: its greatest height (r), its least height (g), and its greatest
 * slope (b). The map is wrapped in both directions.
 */
export const extremesTexel = (): Vec4 =>
  Fn(() => {
    const centre = uv().div(input.texel).floor().add(0.5).toVar();
    const texelsPerCell = GRID.mul(input.texel).reciprocal().toVar();
    // Search half a cell, plus the texel that filtering blends in.
    const span = texelsPerCell.div(2).ceil().add(1).toVar();
    const heightOf = (column: Float, row: Float) =>
      heightAt(centre.add(vec2(column, row)).mul(input.texel).fract(), vec2(0)).toVar();
    const extremes = vec4(0, 1, 0, 1).toVar();
    Loop(across(span.y), ({ i }) => {
      const row = float(i).toVar();
      const left = heightOf(span.x.negate().sub(1), row);
      Loop(across(span.x), ({ i: column }) => {
        const height = heightOf(column, row);
        const slope = vec2(left, heightOf(column, row.add(1)))
          .sub(height)
          .mul(texelsPerCell)
          .length();
        extremes.assign(vec4(max(extremes.r, height), min(extremes.g, height), max(extremes.b, slope), 1));
        left.assign(height);
      });
    });
    return extremes;
  })();

/** A cell's steepness (see disc/steepness.ts), from the extremes of the cells around it. */
export const steepnessTexel = (): Vec4 =>
  Fn(() => {
    const lowest = input.cells.level(uv()).g.toVar();
    const steepness = float(0).toVar();
    Loop(across(float(STEEPNESS_CELLS)), across(float(STEEPNESS_CELLS)), ({ i, j }) => {
      const other = input.cells.level(uv().add(vec2(j, i).div(GRID)).fract()).toVar();
      const apart = vec2(j, i).abs().sub(1).max(0).length().toVar();
      // Between cells that touch, the ground rises no faster than their greatest slope.
      steepness.assign(max(steepness, select(apart.greaterThan(0), other.r.sub(lowest).div(apart), other.b)));
    });
    return vec4(steepness);
  })();

/**
 * A terrain map's texel: height (r), slopes along u and v (gb), and steepness (a). With stored slopes, shading needs one
 * sample, and mip levels average correctly.
 */
export const terrainTexel = (): Vec4 =>
  Fn(() => {
    const centre = heightAt(vec2(0)).toVar();
    const along = fitLine(centre, vec2(input.texel.x, 0));
    const down = fitLine(centre, vec2(0, input.texel.y));
    const rounding = input.quantum.mul(0.5);
    const height = clamp(along.height.add(down.height).mul(0.5), centre.sub(rounding), centre.add(rounding));
    const steepness = input.cells.level(uv().mul(GRID).floor().add(0.5).div(GRID)).r;
    return vec4(height, vec2(along.slope, down.slope).div(input.texel), steepness);
  })();

/** A rocky world's colour-map texel: its tone (r), and the depth of its sea or lava (g). */
export function toneTexel(): Vec4 {
  const { g: tone, b: depth } = input.heights.level(uv());
  return vec4(tone, select(input.isMolten.greaterThan(0), meltOf(depth), depth), 0, 1);
}
