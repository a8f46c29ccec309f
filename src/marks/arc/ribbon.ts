import { abs, atan, attribute, dot, float, mix, positionGeometry, sqrt, step, varying, vec3, vec4 } from 'three/tsl';
import { ARC_PIECES } from '../../data/geometry/lines.ts';
import { pointAt } from '../../shaders/ball.ts';
import type { Float, Vec2, Vec3, Vec4 } from '../../shaders/nodes.ts';
import type { Cut, Lens, ProjectionShader } from '../../shaders/projection.ts';
import { sineAndVersine } from '../../shaders/series.ts';
import { isInFront, pixelOf, shareBehind, varyingInSpace } from '../primitives/depth.ts';
import { mark } from '../primitives/uniforms.ts';

// Where the vertices of an arc's ribbon go. The geometry's x runs from 0 to 1 along the arc, and y across.

const [start, heading] = [attribute<'vec4'>('start', 'vec4'), attribute<'vec4'>('heading', 'vec4')];

/** The middle of the ribbon at one pair of vertices. */
export interface Joint {
  /** The share of the way along the arc. */
  readonly t: Float;
  readonly pixel: Vec2;
  /** The direction in which the arc runs on the screen. */
  readonly step: Vec2;
  /** Negative where nothing is to be drawn. */
  readonly side?: Float;
  /** Hands a value to the pixels, so that it changes evenly along the arc. */
  spread<T extends Float | Vec3>(value: T): T;
  cut?(offset: Vec2): Cut | undefined;
}

/** The place under an arc at a share of the way along it, and the arc's height there. */
export function alongArc(t: Float): [direction: Vec3, altitude: Float] {
  const [sine, versine] = sineAndVersine(t.mul(start.w));
  const altitude = t.mul(t.oneMinus()).mul(4).mul(heading.w).mul(mark.own.x);
  return [start.xyz.add(heading.xyz.mul(sine).sub(start.xyz.mul(versine))), altitude];
}

/** Cuts an arc into equal pieces, for a projection that has no depth. */
export function evenJoint(projection: ProjectionShader): Joint {
  const t = positionGeometry.x;
  // No part of an arc is more than 90° of longitude from the meridian half way between its ends.
  const [first, last] = [start.xyz, alongArc(float(1))[0]].map(({ xz }) => xz.add(1e-12).normalize()) as [Vec2, Vec2];
  const meridian = vec3(first.x.add(last.x), 0, first.y.add(last.y)).add(heading.xyz.mul(1e-4));
  const pixelAt = (share: Float) => projection.project(...alongArc(share), meridian);
  return {
    t,
    pixel: pixelAt(t),
    step: pixelAt(t.add(0.5 / ARC_PIECES)).sub(pixelAt(t.sub(0.5 / ARC_PIECES))),
    spread: (value) => varying(value as Vec3) as unknown as typeof value,
    cut: (offset) => projection.cut?.(alongArc(t)[0], meridian, offset),
  };
}

/**
 * Gives the share of the way along an arc for each x of the geometry. A piece's length grows with the square root of
 * its distance from the eye, so that all pieces stray from the curve by the same fraction of a pixel.
 */
function spacingFor({ eye, convergence }: Lens): (x: Float) => Float {
  const nearest = atan(dot(eye, heading.xyz), dot(eye, start.xyz)).div(start.w.max(1e-9)).saturate();
  const range = eye.sub(pointAt(...alongArc(nearest)).mul(convergence)).length();
  // The arc's length, as a multiple of its distance from the eye.
  const closeness = convergence.mul(start.w).div(range.max(1e-6));
  const rootOf = (share: Float) => share.mul(2).div(sqrt(closeness.mul(share).add(1)).add(1));
  const [first, last] = [rootOf(nearest).negate(), rootOf(nearest.oneMinus())];
  return (x) => {
    const root = mix(first, last, x.saturate());
    return nearest.add(root.mul(closeness.mul(abs(root)).mul(0.25).add(1))).saturate();
  };
}

/** Under a camera an arc may pass behind the eye. The first joint that does is moved back to where the arc leaves the view. */
export function jointInDepth(lens: Lens): Joint {
  const shareAt = spacingFor(lens);
  // Each is what `clip()` gives (xyz), and the share of the way along the arc (w).
  const jointAt = (pieces: number): Vec4 => {
    const t = shareAt(positionGeometry.x.add(pieces / ARC_PIECES));
    return vec4(lens.clip(...alongArc(t)), t);
  };
  const [before, own, after] = [jointAt(-1), jointAt(0), jointAt(1)];
  const deeper = mix(before, after, step(before.z, after.z));
  const moved = mix(own, deeper, shareBehind(lens, own.z, deeper.z));
  const chord = after.sub(before);
  return {
    t: moved.w,
    pixel: pixelOf(lens, moved.xyz),
    // This is the derivative of xy / z without its denominator, so it holds behind the eye too.
    step: chord.xy.mul(moved.z).sub(moved.xy.mul(chord.z)),
    side: mix(-1e3, 0.01, isInFront(lens, own.z.max(deeper.z))),
    spread: (value) => varyingInSpace(value, moved.z.max(lens.near)),
  };
}
