import { float, If, max, min, mix, select } from 'three/tsl';
import { While } from '../loop.ts';
import type { Float } from '../nodes.ts';

/**
 * Ray marching through a height field, after Tatarchuk (2006). Both the planet and `parallax` planes use it.
 *
 * `t` runs from 0, where the ray enters the relief from above, to 1, where it leaves. The gap is the ray's height minus
 * the ground's: positive in the air and negative underground.
 *
 * If the field knows how fast the gap can shrink at most from here on, it assigns that rate to `closing`. Steps that
 * cannot change the result are then skipped, and the others stay where they were.
 */
export type Gap = (t: Float, closing?: Float) => Float;

/** A rate of closing at which no step is skipped. */
const UNKNOWN = 1e9;

/** How far `t` can grow before `room` is used up at this rate. */
const clearFor = (room: Float, closing: Float): Float => room.div(max(closing, 1e-9)).saturate();

const SECANT_STEPS = 3;

export interface Hit {
  /** The first crossing or, for a ray that misses, its closest pass. */
  t: Float;
  /** The smallest gap along the ray, which is negative if the ray hit the ground. */
  clearance: Float;
}

/** Two values of `t` with the ground's surface between them. A `gapAbove` of 0 means that it is not yet known. */
interface Bracket {
  above: Float;
  below: Float;
  gapAbove: Float;
  gapBelow: Float;
}

/** Refines the crossing by the secant method, until the gap is within `tolerance`. */
function refine(gapAt: Gap, { above, below, gapAbove, gapBelow }: Bracket, tolerance: Float): Float {
  const secant = () => mix(above, below, gapAbove.div(max(gapAbove.sub(gapBelow), 1e-9)));
  const gap = float(gapBelow).toVar();
  // With an unknown `gapAbove` of 0, the first secant lands on `above` and so looks it up. Allow one more step for
  // that.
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

/**
 * Steps along the ray until it is `depth` underground. A depth above 0 tells an outline how firmly a ray is blocked.
 */
export function march(
  gapAt: Gap,
  steps: Float,
  refines: Float,
  depth: Float = float(0),
  tolerance: Float = float(0),
): Hit {
  const stride = steps.reciprocal().toVar();
  const step = float(1).toVar();
  const closing = float(UNKNOWN).toVar();
  const gapBefore = float(0).toVar();
  const gapAbove = float(0).toVar();
  const gapBelow = float(0).toVar();
  const clearance = float(1e9).toVar();
  const t = float(0).toVar();

  While(step.lessThanEqual(steps).and(clearance.greaterThan(depth.negate())), () => {
    const here = step.mul(stride).toVar();
    const gap = gapAt(here, closing).toVar();
    // Track the closest pass so far. The last one that is recorded is the first crossing.
    If(gap.lessThan(clearance).and(clearance.greaterThan(0)), () => {
      t.assign(here);
      gapAbove.assign(gapBefore);
      gapBelow.assign(gap);
    });
    clearance.assign(min(clearance, gap));
    // A step matters only if it comes within `depth` of the ground, and closer than any before it.
    const skipped = clearFor(gap.sub(min(clearance, depth)), closing)
      .mul(steps)
      .floor()
      .toVar();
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

/** The `t` at which a shadow ray's steps begin. */
const SHADOW_START = 0.02;

/**
 * The share of light that reaches the start of a ray of this `length`. The shadow softens by the angle at which the ray
 * clears the ground. Steps are densest near the start, to catch small features, and stop at `t` = `end`.
 */
export function lightThrough(gapAt: Gap, length: Float, steps: Float, penumbra: number, end: Float): Float {
  const crowding = float(1 - SHADOW_START)
    .div(steps.pow2())
    .toVar();
  const placeOf = (step: Float) => step.pow2().mul(crowding).add(SHADOW_START);
  const step = float(1).toVar();
  const t = placeOf(step).toVar();
  const closing = float(UNKNOWN).toVar();
  // The least ratio of gap to `t` so far, and the ratio at which the shadow is complete.
  const lowest = float(0).toVar();
  const dark = length.mul(-penumbra).toVar();
  While(t.lessThan(end).and(lowest.greaterThan(dark)), () => {
    const gap = gapAt(t, closing).toVar();
    lowest.assign(min(lowest, gap.div(t)));
    // A step matters only if the ground there stands at a greater angle than any before it.
    const clear = clearFor(gap.sub(lowest.mul(t)), closing.add(lowest));
    const lastClear = clear.div(crowding).add(step.pow2()).sqrt().floor();
    step.assign(max(step, lastClear).add(1));
    t.assign(placeOf(step));
  });
  return lowest.div(dark).oneMinus().smoothstep(0, 1);
}
