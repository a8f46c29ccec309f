import type { Float, Vec3 } from '../nodes.ts';

// Stand-ins for `smoothstep` and `exp`. A close view needs many of both for each pixel, and no eye tells the difference.

/** Runs straight from 0 at `from` to 1 at `to`, in one instruction. `from` may be the greater. */
export const ramp = (from: number, to: number, value: Float): Float =>
  value
    .mul(1 / (to - from))
    .add(from / (from - to))
    .saturate();

/** Multiplies a colour by about e to the power of `change`, for a change within ±1.5. */
export const varied = (color: Vec3, change: Vec3): Vec3 => color.mul(change.mul(0.5).add(1).max(0.3).pow2());
