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
import { ARC_PIECES } from '../../data/geometry/lines.ts';
import type { Float, Vec3 } from '../../shaders/nodes.ts';
import { pointAt } from '../../shaders/ball.ts';
import type { ProjectionShader } from '../../shaders/projection.ts';
import { turn } from '../../shaders/turn.ts';
import {
  cssPixels,
  headingOf,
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

/** The coefficients of sin(x) / x (`first` = 1) or of (1 − cos x) / x² (`first` = 2) in powers of x², for x up to π. */
const seriesOf = (first: 1 | 2): number[] =>
  Array.from({ length: 9 }, (_, term) => (-1) ** term / factorial(2 * term + first));
const factorial = (n: number): number => (n > 1 ? n * factorial(n - 1) : 1);

/**
 * sin x and 1 − cos x by power series. A GPU's own sine can be off by kilometres on the Earth, which shows close up.
 */
function sineAndVersine(angle: Float): [Float, Float] {
  const square = angle.pow2();
  const sum = (first: 1 | 2) =>
    seriesOf(first)
      .map((term): Float => float(term))
      .reduceRight((total, term) => total.mul(square).add(term));
  return [sum(1).mul(angle), sum(2).mul(square)];
}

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
  const step = projection
    .project(...along(t.add(0.5 / ARC_PIECES)))
    .sub(projection.project(...along(t.sub(0.5 / ARC_PIECES))));
  const across = positionGeometry.y.mul(width.max(1).mul(0.75).add(0.5)).mul(presence.sign());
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
    projection.project(...along(t)).add(turn(vec2(0, across), headingOf(step))),
    varying(ownColor.mul(mark.tint).mul(vec4(1, 1, 1, presence))),
    coverage.mul(strength).mul(inSight),
  );
}
