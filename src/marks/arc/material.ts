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
  vec4,
} from 'three/tsl';
import type { NodeMaterial } from 'three/webgpu';
import { pointAt } from '../../shaders/ball.ts';
import type { ProjectionShader } from '../../shaders/projection.ts';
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
import { alongArc, evenJoint, jointInDepth } from './ribbon.ts';

/** The share of an arc that its running light covers (`TAIL`), and the brightness of the rest (`TRACK`). */
const TAIL = 0.55;
const TRACK = 0.55;

/** Draws each arc as a ribbon along a raised great circle. */
export function arcMaterial(projection: ProjectionShader): NodeMaterial {
  // `flows` is 1 if light runs along the arcs, and `widening` is how much that light widens them.
  const { y: lightPhase, z: flows, w: widening } = mark.own;
  const { t, pixel, step, side, spread, cut } = projection.lens ? jointInDepth(projection.lens) : evenJoint(projection);
  const width = cssPixels(attribute<'float'>('size', 'float'));
  const across = positionGeometry.y.mul(width.max(1).mul(0.75).add(0.5)).mul(presence.sign());
  const offset = turn(vec2(0, across), headingOf(step));
  const point = spread(pointAt(...alongArc(t)));
  // The golden ratio spreads the arcs' lights evenly in time.
  const phase = lightPhase.add(fract(float(instanceIndex).mul(0.618034))).sub(t.div(1 + TAIL));
  const behindHead = fract(spread(phase)).mul((1 + TAIL) / TAIL);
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
    pixel.add(offset),
    varying(ownColor.mul(mark.tint).mul(vec4(1, 1, 1, presence))),
    limitedBy(coverage.mul(strength).mul(inSight), cut?.(offset)?.coverage),
    side,
  );
}
