import {
  attribute,
  cos,
  float,
  fract,
  instanceIndex,
  mix,
  positionGeometry,
  select,
  sin,
  smoothstep,
  varying,
  vec2,
  vec4,
} from 'three/tsl';
import type { NodeMaterial } from 'three/webgpu';
import { ARC_PIECES } from '../../data/geometry/lines.ts';
import type { Float, Vec3 } from '../../shaders/nodes.ts';
import { depthOf, onScreen, pastLimb, pointAt } from '../../shaders/projection.ts';
import { turn } from '../../shaders/turn.ts';
import { cssPixels, headingOf, lineCoverage, markMaterial, ownColor, presence } from '../primitives/shading.ts';
import { mark } from '../primitives/uniforms.ts';

/** The share of an arc that its running light covers, and how bright the rest is. */
const TAIL = 0.55;
const TRACK = 0.55;

/** A ribbon along a lifted great circle. The geometry's x runs from 0 to 1 along it, and its y across. */
export function arcMaterial(): NodeMaterial {
  const [start, heading] = [attribute<'vec4'>('start', 'vec4'), attribute<'vec4'>('heading', 'vec4')];
  const along = (t: Float): Vec3 => {
    const angle = t.mul(start.w);
    const altitude = t.mul(t.oneMinus()).mul(4).mul(heading.w).mul(mark.arcs.x);
    return pointAt(start.xyz.mul(cos(angle)).add(heading.xyz.mul(sin(angle))), altitude);
  };
  const t = positionGeometry.x;
  const width = cssPixels(attribute<'float'>('size', 'float'));
  const step = onScreen(along(t.add(0.5 / ARC_PIECES))).sub(onScreen(along(t.sub(0.5 / ARC_PIECES))));
  const across = positionGeometry.y.mul(width.max(1).mul(0.75).add(0.5)).mul(presence.sign());
  const point = varying(along(t));
  // The golden ratio spreads the arcs' lights evenly in time.
  const phase = mark.arcs.y.add(fract(float(instanceIndex).mul(0.618034))).sub(t.div(1 + TAIL));
  const behindHead = fract(varying(phase)).mul((1 + TAIL) / TAIL);
  const light = behindHead
    .oneMinus()
    .max(0)
    .pow2()
    .mul(smoothstep(0, 0.03, behindHead))
    .mul(mark.arcs.z);
  const strength = mix(1, mix(TRACK, 1, light.sqrt()), mark.arcs.z);
  const inSight = select(depthOf(point).greaterThan(0), 1, pastLimb(point)) as Float;
  const coverage = lineCoverage(varying(across), varying(width).mul(light.mul(mark.arcs.w).add(1)));
  return markMaterial(
    onScreen(along(t)).add(turn(vec2(0, across), headingOf(step))),
    varying(ownColor.mul(mark.tint).mul(vec4(1, 1, 1, presence))),
    coverage.mul(strength).mul(inSight),
  );
}
