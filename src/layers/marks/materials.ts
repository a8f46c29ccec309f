import {
  abs,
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
import type { Float, Vec2, Vec3 } from '../../shaders/nodes.ts';
import { turn } from '../../shaders/turn.ts';
import { colorAt, depthOf, isOnSide, lineCoverage, onScreen, overlayMaterial, pastLimb, pointAt } from './shading.ts';
import { overlay } from './uniforms.ts';

/** The four shaders of data. There is no multisampling, so each smooths its own edges. */

const ownColor = attribute<'vec4'>('paint', 'vec4');
const cssPixels = (size: Float): Float => size.mul(overlay.pixel.y);
const headingOf = (step: Vec2): Vec2 => step.add(vec2(1e-6, 0)).normalize();

/** Triangles on the ground. Their edges are hard, and a line of one pixel along the outline smooths them. */
function areaMaterial(): NodeMaterial {
  const corner = pointAt(positionGeometry);
  const point = varying(corner);
  return overlayMaterial(
    onScreen(corner),
    varying(colorAt(corner, ownColor)),
    isOnSide(point).mul(pastLimb(point).oneMinus()),
  );
}

/** A quad for each straight piece of a line on the ground. A width of 0 stands for an area's fringe, of one device pixel. */
function lineMaterial(): NodeMaterial {
  const [from, to] = [pointAt(attribute<'vec3'>('start', 'vec3')), pointAt(attribute<'vec3'>('end', 'vec3'))];
  const size = attribute<'float'>('size', 'float');
  const width = select(size.greaterThan(0), cssPixels(size), 1) as Float;
  const step = onScreen(to).sub(onScreen(from));
  const reach = width.max(1).mul(0.5).add(0.5);
  const isOpaque = ownColor.a.mul(overlay.tint.a).greaterThan(0.99);
  // Round ends close the bends of a wide line. They overlap, which on a thin or translucent one would show as beads.
  const cap = select(width.greaterThan(2.5).and(isOpaque), reach, 0) as Float;
  // An area lies to the left of its edges. A translucent fringe keeps off it, or it would show as an outline.
  const across = select(size.greaterThan(0).or(isOpaque), positionGeometry.y, positionGeometry.y.min(0)) as Float;
  const corner = vec2(step.length().mul(0.5).add(cap).mul(positionGeometry.x), reach.mul(across));
  const local = varying(corner);
  const distance = vec2(
    abs(local.x)
      .sub(varying(step.length().mul(0.5)))
      .max(0),
    local.y,
  ).length();
  const point = mix(from, to, positionGeometry.x.mul(0.5).add(0.5));
  const pixel = onScreen(from)
    .add(step.mul(0.5))
    .add(turn(corner, headingOf(step)));
  return overlayMaterial(
    pixel,
    varying(colorAt(point, ownColor)),
    lineCoverage(distance, varying(width)).mul(isOnSide(varying(point))),
  );
}

/** The share of an arc that its running light covers, and how bright the rest is. */
const TAIL = 0.55;
const TRACK = 0.55;

/** A ribbon along a lifted great circle. The geometry's x runs from 0 to 1 along it, and its y across. */
function arcMaterial(): NodeMaterial {
  const [start, heading] = [attribute<'vec4'>('start', 'vec4'), attribute<'vec4'>('heading', 'vec4')];
  const along = (t: Float): Vec3 => {
    const angle = t.mul(start.w);
    const altitude = t.mul(t.oneMinus()).mul(4).mul(heading.w).mul(overlay.arcs.x);
    return pointAt(start.xyz.mul(cos(angle)).add(heading.xyz.mul(sin(angle))), altitude);
  };
  const t = positionGeometry.x;
  const width = cssPixels(attribute<'float'>('size', 'float'));
  const step = onScreen(along(t.add(0.5 / ARC_PIECES))).sub(onScreen(along(t.sub(0.5 / ARC_PIECES))));
  const across = positionGeometry.y.mul(width.max(1).mul(0.75).add(0.5));
  const point = varying(along(t));
  // The golden ratio spreads the arcs' lights evenly in time.
  const phase = overlay.arcs.y.add(fract(float(instanceIndex).mul(0.618034))).sub(t.div(1 + TAIL));
  const behindHead = fract(varying(phase)).mul((1 + TAIL) / TAIL);
  const light = behindHead
    .oneMinus()
    .max(0)
    .pow2()
    .mul(smoothstep(0, 0.03, behindHead))
    .mul(overlay.arcs.z);
  const strength = mix(1, mix(TRACK, 1, light.sqrt()), overlay.arcs.z);
  const inSight = select(depthOf(point).greaterThan(0), 1, pastLimb(point)) as Float;
  const coverage = lineCoverage(varying(across), varying(width).mul(light.mul(0.5).add(1)));
  return overlayMaterial(
    onScreen(along(t)).add(turn(vec2(0, across), headingOf(step))),
    varying(ownColor),
    coverage.mul(strength).mul(inSight),
  );
}

/** In pixels. A dot thinner than this is drawn so, and fainter, or it would twinkle as it moves. */
const THINNEST_DOT = 0.8;
/** How far a point's glow reaches, in its own radii. */
const GLOW_REACH = 2.6;

/** A quad for each point or dot. Its x runs toward the disc's centre, the way that the ground is foreshortened. */
function dotMaterial(): NodeMaterial {
  const point = pointAt(attribute<'vec3'>('place', 'vec3'));
  const depth = depthOf(point).mul(overlay.side);
  const liesFlat = overlay.dotRadius.greaterThan(0);
  const radius = select(
    liesFlat,
    overlay.dotRadius.div(overlay.pixel.x),
    cssPixels(attribute<'float'>('size', 'float')).mul(0.5),
  ) as Float;
  const radii = vec2(select(liesFlat, depth.max(0), 1) as Float, 1).mul(radius);
  const drawn = radii.max(THINNEST_DOT);
  const presence = radii.x
    .mul(radii.y)
    .div(drawn.x.mul(drawn.y))
    .mul(smoothstep(0, 0.06, depth));
  const reach = drawn.mul(select(overlay.glow.greaterThan(0), GLOW_REACH, 1) as Float).add(0.75);
  const corner = positionGeometry.xy.mul(reach).mul(select(depth.greaterThan(0), 1, 0) as Float);

  const inRadii = varying(corner.div(drawn));
  const distance = inRadii.length().max(1e-4);
  const pixelsOutside = distance
    .sub(1)
    .mul(distance)
    .div(inRadii.div(varying(drawn)).length().max(1e-6));
  const core = smoothstep(-0.7, 0.7, pixelsOutside).oneMinus();
  const glow = smoothstep(0.4, GLOW_REACH, distance).oneMinus().pow2().mul(overlay.glow);
  const color = colorAt(point, ownColor);
  const pixel = onScreen(point).add(turn(corner, headingOf(onScreen(point))));
  return overlayMaterial(pixel, varying(vec4(color.rgb, color.a.mul(presence))), mix(glow, 1, core));
}

const MAKERS = { area: areaMaterial, line: lineMaterial, arc: arcMaterial, dot: dotMaterial };
export type Primitive = keyof typeof MAKERS;

const made: Partial<Record<Primitive, NodeMaterial>> = {};

export const materialOf = (primitive: Primitive): NodeMaterial => (made[primitive] ??= MAKERS[primitive]());
