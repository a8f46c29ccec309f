import {
  attribute,
  float,
  fract,
  instanceIndex,
  mix,
  positionGeometry,
  smoothstep,
  varying,
  vec2,
  vec3,
  vec4,
} from 'three/tsl';
import type { NodeMaterial } from 'three/webgpu';
import { ARC_PIECES } from '../../data/geometry/lines.ts';
import type { Float, Vec2, Vec3 } from '../../shaders/nodes.ts';
import { pointAt } from '../../shaders/ball.ts';
import type { ProjectionShader } from '../../shaders/projection.ts';
import { sineAndVersine } from '../../shaders/series.ts';
import { turn } from '../../shaders/turn.ts';
import {
  cssPixels,
  headingOf,
  limitedBy,
  lineCoverage,
  markMaterial,
  ownColor,
  presence,
  visibility,
} from '../primitives/shading.ts';
import { mark } from '../primitives/uniforms.ts';

/** The share of an arc that its running light covers (`TAIL`), and the brightness of the rest (`TRACK`). */
const TAIL = 0.55;
const TRACK = 0.55;

/**
 * Draws each arc as a ribbon along a raised great circle. The geometry's x runs from 0 to 1 along the arc, and y
 * across.
 */
export function arcMaterial(projection: ProjectionShader): NodeMaterial {
  // `flows` is 1 if light runs along the arcs, and `widening` is how much that light widens them.
  const { x: arcHeight, y: lightPhase, z: flows, w: widening } = mark.own;
  const [start, heading] = [attribute<'vec4'>('start', 'vec4'), attribute<'vec4'>('heading', 'vec4')];
  const along = (t: Float): [direction: Vec3, altitude: Float] => {
    const [sine, versine] = sineAndVersine(t.mul(start.w));
    const altitude = t.mul(t.oneMinus()).mul(4).mul(heading.w).mul(arcHeight);
    return [start.xyz.add(heading.xyz.mul(sine).sub(start.xyz.mul(versine))), altitude];
  };
  const t = positionGeometry.x;
  const width = cssPixels(attribute<'float'>('size', 'float'));
  // No part of an arc is more than 90° of longitude from the meridian half way between its ends.
  const [first, last] = [start.xyz, along(float(1))[0]].map(({ xz }) => xz.add(1e-12).normalize()) as [Vec2, Vec2];
  const meridian = vec3(first.x.add(last.x), 0, first.y.add(last.y)).add(heading.xyz.mul(1e-4));
  const pixelAt = (share: Float) => projection.project(...along(share), meridian);
  const step = pixelAt(t.add(0.5 / ARC_PIECES)).sub(pixelAt(t.sub(0.5 / ARC_PIECES)));
  const across = positionGeometry.y.mul(width.max(1).mul(0.75).add(0.5)).mul(presence.sign());
  const offset = turn(vec2(0, across), headingOf(step));
  const point = varying(pointAt(...along(t)));
  // The golden ratio spreads the arcs' lights evenly in time.
  const phase = lightPhase.add(fract(float(instanceIndex).mul(0.618034))).sub(t.div(1 + TAIL));
  const behindHead = fract(varying(phase)).mul((1 + TAIL) / TAIL);
  const light = behindHead
    .oneMinus()
    .max(0)
    .pow2()
    .mul(smoothstep(0, 0.03, behindHead))
    .mul(flows);
  const strength = mix(1, mix(TRACK, 1, light.sqrt()), flows);
  const inSight = visibility(projection, point);
  const coverage = lineCoverage(varying(across), varying(width).mul(light.mul(widening).add(1)));
  return markMaterial(
    pixelAt(t).add(offset),
    varying(ownColor.mul(mark.tint).mul(vec4(1, 1, 1, presence))),
    limitedBy(coverage.mul(strength).mul(inSight), projection.cut?.(along(t)[0], meridian, offset).coverage),
  );
}
