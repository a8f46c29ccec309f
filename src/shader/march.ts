import { Break, float, If, Loop, max, min, mix } from 'three/tsl';
import type { Float } from './nodes.ts';

/**
 * The search for where a ray meets a height field, after Tatarchuk (2006). Planet and plane share it.
 *
 * The one sign convention: `t` runs from 0, where the ray enters the relief from above, to 1, where it leaves, and
 * the gap is the ray's height minus the ground's: positive in the air and negative underground.
 */
export type Gap = (t: Float) => Float;

const SECANT_STEPS = 3;

export interface Hit {
  /** The first crossing or, for a ray that misses, its closest pass. */
  t: Float;
  /** The least gap that was seen. */
  clearance: Float;
}

/** Leaves at the hit, or once `depth` underground: an outline needs to know how firmly a ray is blocked. */
export function march(gapAt: Gap, steps: Float, refines: Float, depth: Float = float(0)): Hit {
  const above = float(0).toVar();
  const gapAbove = gapAt(above).toVar();
  const below = float(-1).toVar();
  const gapBelow = float(0).toVar();
  const clearance = float(gapAbove).toVar();
  const t = float(0).toVar();
  /** Moves whichever end of the bracket is on the same side of the ground as this sample. */
  const narrow = (here: Float, gap: Float) =>
    If(gap.lessThanEqual(0), () => {
      below.assign(here);
      gapBelow.assign(gap);
    }).Else(() => {
      above.assign(here);
      gapAbove.assign(gap);
    });

  Loop({ type: 'float', start: 1, end: steps, condition: '<=' }, ({ i: step }) => {
    const here = step.div(steps).toVar();
    const gap = gapAt(here).toVar();
    If(below.lessThan(0), () => {
      narrow(here, gap);
      If(gap.lessThan(clearance), () => {
        t.assign(here);
      });
    });
    clearance.assign(min(clearance, gap));
    If(gap.lessThanEqual(depth.negate()), () => {
      Break();
    });
  });

  If(below.greaterThanEqual(0), () => {
    t.assign(mix(above, below, 0.5));
    If(refines.greaterThan(0), () => {
      const secant = () => mix(above, below, gapAbove.div(max(gapAbove.sub(gapBelow), 1e-9)));
      Loop(SECANT_STEPS, () => {
        const here = secant().toVar();
        const gap = gapAt(here).toVar();
        narrow(here, gap);
      });
      t.assign(secant());
    });
  });
  return { t, clearance };
}

/**
 * The share of a light that reaches the start of a ray `length` long. It softens by how near the ray passes the
 * ground, as an angle, and its steps crowd near the start, where small things cast their shadows.
 */
export function lightThrough(gapAt: Gap, length: Float, steps: Float, penumbra: number): Float {
  const light = float(1).toVar();
  Loop({ type: 'float', start: 1, end: steps, condition: '<=' }, ({ i: step }) => {
    const t = step.div(steps).pow2().mul(0.98).add(0.02).toVar();
    light.assign(min(light, gapAt(t).div(t.mul(length).mul(penumbra)).add(1)));
    If(light.lessThanEqual(0), () => {
      Break();
    });
  });
  return light.smoothstep(0, 1);
}
