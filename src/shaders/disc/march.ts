import { float, If, Loop, max, min, mix, select } from 'three/tsl';
import type { Node } from 'three/webgpu';
import type { Float } from '../nodes.ts';

/**
 * The search for where a ray meets a height field, after Tatarchuk (2006). Planet and plane share it.
 *
 * The one sign convention: `t` runs from 0, where the ray enters the relief from above, to 1, where it leaves, and
 * the gap is the ray's height minus the ground's: positive in the air and negative underground.
 *
 * A field that knows how much farther the ray is sure to stay in the air assigns that to `clear`. The steps there are
 * left out; the others fall where they would have, so the result is the same.
 */
export type Gap = (t: Float, clear?: Float) => Float;

const SECANT_STEPS = 3;

export interface Hit {
  /** The first crossing or, for a ray that misses, its closest pass. */
  t: Float;
  /** The least gap that was seen. */
  clearance: Float;
}

/** three's types lack this form of its loop. */
const While = Loop as unknown as (goesOn: Node<'bool'>, body: () => void) => void;

/** Two places on a ray with the ground between them. A `gapAbove` of 0 has not been looked up yet. */
interface Bracket {
  above: Float;
  below: Float;
  gapAbove: Float;
  gapBelow: Float;
}

/** Closes in on the crossing by secants, until a gap is within `tolerance`. */
function refine(gapAt: Gap, { above, below, gapAbove, gapBelow }: Bracket, tolerance: Float): Float {
  const secant = () => mix(above, below, gapAbove.div(max(gapAbove.sub(gapBelow), 1e-9)));
  const gap = float(gapBelow).toVar();
  // The secant through a gap of 0 leads to that very end, so looking it up is just one step more.
  const left = gapAbove
    .sign()
    .negate()
    .add(SECANT_STEPS + 1)
    .toVar();
  While(left.greaterThan(0).and(gap.abs().greaterThan(tolerance)), () => {
    const here = secant().toVar();
    gap.assign(gapAt(here));
    If(gap.lessThanEqual(0), () => {
      below.assign(here);
      gapBelow.assign(gap);
    }).Else(() => {
      above.assign(here);
      gapAbove.assign(gap);
    });
    left.subAssign(1);
  });
  return select(gapAbove.greaterThan(0), secant(), below);
}

/** Leaves at the hit, or once `depth` underground: an outline needs to know how firmly a ray is blocked. */
export function march(
  gapAt: Gap,
  steps: Float,
  refines: Float,
  depth: Float = float(0),
  tolerance: Float = float(0),
): Hit {
  const stride = steps.reciprocal().toVar();
  const step = float(1).toVar();
  const clear = float(0).toVar();
  const gapBefore = float(0).toVar();
  const gapAbove = float(0).toVar();
  const gapBelow = float(0).toVar();
  const clearance = float(1e9).toVar();
  const t = float(0).toVar();

  While(step.lessThanEqual(steps).and(clearance.greaterThan(depth.negate())), () => {
    const here = step.mul(stride).toVar();
    const gap = gapAt(here, clear).toVar();
    // The first crossing is the last of the ever closer passes.
    If(gap.lessThan(clearance).and(clearance.greaterThan(0)), () => {
      t.assign(here);
      gapAbove.assign(gapBefore);
      gapBelow.assign(gap);
    });
    clearance.assign(min(clearance, gap));
    const skipped = clear.mul(steps).floor().toVar();
    gapBefore.assign(select(skipped.greaterThan(0), 0, gap));
    step.addAssign(skipped.add(1));
  });

  If(clearance.lessThanEqual(0), () => {
    const bracket = { above: t.sub(stride).toVar(), below: float(t).toVar(), gapAbove, gapBelow };
    t.subAssign(stride.mul(0.5));
    If(refines.greaterThan(0), () => {
      t.assign(refine(gapAt, bracket, tolerance));
    });
  });
  return { t, clearance };
}

/** Where the steps of a shadow's ray begin. */
const SHADOW_START = 0.02;

/**
 * The share of a light that reaches the start of a ray `length` long. It softens by how near the ray passes the
 * ground, as an angle, and its steps crowd near the start, where small things cast their shadows. Nothing is in the
 * way from `end` on.
 */
export function lightThrough(gapAt: Gap, length: Float, steps: Float, penumbra: number, end: Float): Float {
  const crowding = float(1 - SHADOW_START)
    .div(steps.pow2())
    .toVar();
  const placeOf = (step: Float) => step.pow2().mul(crowding).add(SHADOW_START);
  const step = float(1).toVar();
  const t = placeOf(step).toVar();
  const clear = float(0).toVar();
  const light = float(1).toVar();
  While(t.lessThan(end).and(light.greaterThan(0)), () => {
    light.assign(min(light, gapAt(t, clear).div(t.mul(length).mul(penumbra)).add(1)));
    const lastClear = clear.div(crowding).add(step.pow2()).sqrt().floor();
    step.assign(max(step, lastClear).add(1));
    t.assign(placeOf(step));
  });
  return light.smoothstep(0, 1);
}
