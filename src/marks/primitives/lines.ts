import { abs, attribute, float, mix, select, smoothstep, varying, vec2, vec4, vertexIndex } from 'three/tsl';
import type { NodeMaterial } from 'three/webgpu';
import { camera } from '../../shaders/camera-uniforms.ts';
import type { Float, Vec3, Vec4 } from '../../shaders/nodes.ts';
import { pointAt } from '../../shaders/ball.ts';
import type { ProjectionShader } from '../../shaders/projection.ts';
import { turn } from '../../shaders/turn.ts';
import { segmentInFront } from './depth.ts';
import { instancedPrimitiveOf } from './instances.ts';
import {
  colorAt,
  cssPixels,
  headingOf,
  limitedBy,
  lineCoverage,
  markMaterial,
  ownColor,
  presence,
  towardSide,
} from './shading.ts';
import { mark } from './uniforms.ts';

/** A vertex's corner of its quad, from -1 to 1. Working it out is quicker than fetching it as an attribute. */
const inQuad = vec2(float(vertexIndex.shiftRight(1)), float(vertexIndex.bitAnd(1)))
  .mul(2)
  .sub(1);

/** How a segment looks. `size` is its width in CSS pixels. */
interface Stroke {
  color: Vec4;
  size: Float;
  opacity: Float;
}

/** Parallel lines fade out between these distances from each other, in CSS pixels. */
const CROWDED = [1.5, 10] as const;

/** The opacity of lines that are `lineGap` apart. Toward a camera's horizon they would merge into a solid band. */
function roomAt(projection: ProjectionShader, toward: Vec3): Float | undefined {
  const depth = projection.lens?.clip(toward).z.max(projection.lens.near);
  if (!depth) return undefined;
  const gap = mark.lineGap.mul(projection.facing(pointAt(toward))).div(cssPixels(depth.mul(camera.pixel.x)));
  return select(mark.lineGap.greaterThan(0), smoothstep(...CROWDED, gap), 1) as Float;
}

/**
 * Draws a quad for each segment of a line on the ground. A width of 0 means an area's one-pixel antialiasing fringe.
 */
function lineMaterial(projection: ProjectionShader, { color, size, opacity }: Stroke): NodeMaterial {
  const whole = { from: attribute<'vec3'>('start', 'vec3'), to: attribute<'vec3'>('end', 'vec3'), shows: undefined };
  const { from, to, shows } = projection.lens ? segmentInFront(projection.lens, whole.from, whole.to) : whole;
  const width = select(size.greaterThan(0), cssPixels(size).mul(mark.thinning), 1) as Float;
  const start = projection.project(from, undefined, from);
  const step = projection.project(to, undefined, from).sub(start);
  const heading = headingOf(step);
  const reach = width.max(1).mul(0.5).add(0.5);
  const isOpaque = color.a.mul(mark.tint.a).greaterThan(0.99);
  // Round ends close the bends of a wide line. They overlap, which on a thin or translucent one would show as beads.
  const cap = select(width.greaterThan(2.5).and(isOpaque), reach, 0) as Float;
  // An area lies to the left of its edges. A translucent fringe must not overlap the area, or it would show as an
  // outline.
  const across = select(size.greaterThan(0).or(isOpaque), inQuad.y, inQuad.y.min(0)) as Float;
  const corner = vec2(step.length().mul(0.5).add(cap).mul(inQuad.x), reach.mul(across)).mul(
    limitedBy(opacity, shows).sign(),
  );
  const local = varying(corner);
  const distance = vec2(
    abs(local.x)
      .sub(varying(step.length().mul(0.5)))
      .max(0),
    local.y,
  ).length();
  const ownEnd = mix(from, to, inQuad.x.mul(0.5).add(0.5));
  const point = pointAt(ownEnd);
  const cut = projection.cut?.(ownEnd, from, turn(vec2(cap.mul(inQuad.x), corner.y), heading));
  const pixel = start.add(step.mul(0.5)).add(turn(corner, heading));
  return markMaterial(
    pixel,
    varying(colorAt(projection, point, color).mul(vec4(1, 1, 1, limitedBy(opacity, roomAt(projection, ownEnd))))),
    limitedBy(lineCoverage(distance, varying(width)), cut?.coverage),
    towardSide(projection, point, cut),
  );
}

/** An instance's floats are the unit vectors of both ends of a segment. */
const linesWith = (stroke: Stroke) =>
  instancedPrimitiveOf((projection) => lineMaterial(projection, stroke), { start: 3, end: 3 });

export const LINE = linesWith({ color: ownColor, size: attribute<'float'>('size', 'float'), opacity: presence });

/**
 * Lines that all have their mesh's `tint` and `lineWidth`. A GPU spends most of a short segment's time on fetching its
 * attributes, and these have two in place of five.
 */
export const PLAIN_LINE = linesWith({ color: vec4(1), size: mark.lineWidth, opacity: float(1) });
