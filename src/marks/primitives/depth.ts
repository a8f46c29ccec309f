import { mix, step, varying } from 'three/tsl';
import type { Float, Vec2, Vec3 } from '../../shaders/nodes.ts';
import type { Lens } from '../../shaders/projection.ts';

// Under a camera, marks have a depth, and may pass behind the eye. Lines keep their widths in pixels, so they are still
// built on the screen, after the part that is behind the eye has been cut off.

/** 1 at a depth that is in front of the eye, and otherwise 0. */
export const isInFront = (lens: Lens, depth: Float): Float => step(lens.near, depth);

/** Where a point that `Lens.clip()` gave appears, in device pixels from the box's centre. */
export const pixelOf = (lens: Lens, point: Vec3): Vec2 => point.xy.div(point.z.max(lens.near));

/** The share of the way from one depth to another that lies behind the eye. It is 0 if the first one is in front. */
export const shareBehind = (lens: Lens, from: Float, to: Float): Float =>
  lens.near.sub(from).div(to.sub(from).max(1e-9)).saturate();

/** The part of a segment on the ground that is in front of the eye. `shows` is 0 if there is none, and otherwise 1. */
export function segmentInFront(lens: Lens, from: Vec3, to: Vec3): { from: Vec3; to: Vec3; shows: Float } {
  const [first, last] = [lens.clip(from).z, lens.clip(to).z];
  return {
    from: from.add(to.sub(from).mul(shareBehind(lens, first, last))),
    to: to.add(from.sub(to).mul(shareBehind(lens, last, first))),
    shows: isInFront(lens, first.max(last)),
  };
}

/** A varying that changes evenly in space, and not on the screen, for a shape that is built on the screen. */
export const varyingInSpace = <T extends Float | Vec3>(value: T, depth: Float): T =>
  varying((value as Vec3).div(depth)).div(varying(depth.reciprocal())) as T;

/** Converts a share of the way along a segment on the screen to the share along it in space. */
export const shareInSpace = (share: Float, fromDepth: Float, toDepth: Float): Float =>
  share.mul(fromDepth).div(mix(toDepth, fromDepth, share));
