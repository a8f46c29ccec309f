import {
  abs,
  attribute,
  dot,
  mix,
  select,
  smoothstep,
  sRGBTransferEOTF,
  sRGBTransferOETF,
  step,
  varying,
  vec2,
  vec4,
} from 'three/tsl';
import { DoubleSide, type NodeMaterial } from 'three/webgpu';
import { UNDATED } from '../../data/style/when.ts';
import { camera } from '../../shaders/camera-uniforms.ts';
import { inSoftShade, softLight } from '../../shaders/disc/light.ts';
import { flatMaterial, OVER } from '../../shaders/material.ts';
import type { Float, Vec2, Vec3, Vec4 } from '../../shaders/nodes.ts';
import type { Cut, ProjectionShader } from '../../shaders/projection.ts';
import { mark } from './uniforms.ts';

/** Code that the shaders of all marks share. There is no multisampling, so each shader antialiases its own edges. */

export const ownColor = attribute<'vec4'>('paint', 'vec4');
const when = attribute<'vec2'>('when', 'vec2');

/** The seconds since an instance's row was added live. Rows that came from a file count as extremely old. */
export const age = select(when.y.greaterThan(0), mark.shown.z.sub(when.y), UNDATED) as Float;

const lifeSpent = select(when.y.min(mark.shown.w).greaterThan(0), age.div(mark.shown.w), 0) as Float;

/**
 * An instance's opacity: 0 outside the time that shows. A row that was added live fades in the last third of its life.
 */
export const presence = step(mark.shown.x, when.x)
  .mul(step(when.x, mark.shown.y))
  .mul(smoothstep(0.67, 1, lifeSpent).oneMinus());

/** Darkens the outer `width` CSS pixels of a mark, so that it stands out on pale land and on other marks. */
export const rimmed = (color: Vec4, pixelsOutside: Float, width: Float): Vec4 =>
  vec4(color.rgb.mul(mix(1, 0.4, pixelsOutside.add(cssPixels(width)).add(0.5).saturate().mul(width.sign()))), color.a);

export const cssPixels = (size: Float): Float => size.mul(camera.pixel.y);
export const headingOf = (step: Vec2): Vec2 => step.add(vec2(1e-6, 0)).normalize();

/** For `markMaterial`: a value that is positive on the side of the globe, or the sheet of a map, that the mesh shows. */
export function towardSide(projection: ProjectionShader, point: Vec3, cut: Cut | undefined): Float {
  const side = projection.facing(point).mul(mark.side);
  return cut ? side.min(cut.side) : side;
}

/** Multiplies a coverage or an opacity by a share that only some projections have. */
export const limitedBy = (value: Float, share: Float | undefined): Float => (share ? value.mul(share) : value);

/** Converts a `facing` to the measure by which marks fade toward the horizon: see `Slant.horizonGain`. */
export const fromHorizon = ({ lens }: ProjectionShader, facing: Float): Float => limitedBy(facing, lens?.horizonGain);

/** The share of the pixel at a raised point that the planet does not hide. */
export const visibility = (projection: ProjectionShader, point: Vec3): Float =>
  select(projection.facing(point).greaterThan(0), 1, projection.pastOutline(point)) as Float;

/**
 * The share of a pixel that a line covers, at `distance` from its middle. A line thinner than a pixel fades instead.
 */
export const lineCoverage = (distance: Float, width: Float): Float =>
  width.max(1).mul(0.5).add(0.5).sub(abs(distance)).saturate().mul(width.min(1));

/** Applies the mesh's tint to a colour, and sunlight too if the mesh is land. */
export function colorAt(projection: ProjectionShader, point: Vec3, own: Vec4): Vec4 {
  const color = own.mul(mark.tint);
  const sunHeight = dot(point.normalize(), mark.light);
  const albedo = sRGBTransferEOTF(color.rgb) as Vec3;
  const daylight = projection.daylightAt?.(point, mark.light, mark.shading.x, mark.shading.y);
  if (daylight) return mix(color, vec4(sRGBTransferOETF(albedo.mul(daylight)) as Vec3, color.a), mark.isLit);
  const soft = inSoftShade(albedo, softLight(sunHeight), mark.shading.z);
  const sunlit = mix(albedo.mul(sunHeight.max(0)), soft, mark.shading.y).mul(mark.sunlight);
  const lit = sRGBTransferOETF(sunlit.add(albedo.mul(mark.shading.x)).saturate()) as Vec3;
  // Land turns translucent toward the limb, so that the haze that was drawn with the sea shows through.
  // Along a near horizon the sea itself would show, and be taken for a coast. So there the land stays opaque.
  const atLimb = projection.lens?.horizonGain.pow(-3).mul(-0.6).add(1) ?? 0.4;
  const clarity = mix(atLimb, 1, smoothstep(0, 0.42, fromHorizon(projection, abs(projection.facing(point)))));
  return mix(color, vec4(lit, color.a.mul(clarity)), mark.isLit);
}

/**
 * A material that blends a mark in at `pixel`, measured from the box's centre. It clips to the box, because other
 * planets may share the canvas. Whatever has a negative `side` is put behind the far plane, so that no pixel of it is shaded.
 */
export function markMaterial(pixel: Vec2, color: Vec4, coverage: Float, side?: Float): NodeMaterial {
  const inCell = inCellOf(pixel);
  const vertex = vec4(inCell.mul(camera.frame.zw).add(camera.frame.xy), side?.mul(-0.25).add(1) ?? 0, 1);
  return blended(vertex, varying(inCell), color, coverage);
}

/**
 * As `markMaterial()`, for a point that `Lens.clip()` gave. The GPU cuts off what is behind the eye, and varyings change
 * evenly in space. `side` must do so too, and be less than 16 times the depth.
 */
export function markMaterialInDepth(point: Vec3, color: Vec4, coverage: Float, side: Float): NodeMaterial {
  const [inCell, depth] = [inCellOf(point.xy), point.z];
  const vertex = vec4(inCell.mul(camera.frame.zw).add(camera.frame.xy.mul(depth)), depth.sub(side.div(16)), depth);
  return blended(vertex, varying(inCell).div(varying(depth)), color, coverage);
}

const inCellOf = (pixel: Vec2): Vec2 => pixel.mul(camera.pixel.x).div(camera.extent);

function blended(vertex: Vec4, inCell: Vec2, color: Vec4, coverage: Float): NodeMaterial {
  const across = abs(inCell);
  const alpha = select(across.x.max(across.y).lessThan(1), color.a.mul(coverage), 0);
  return Object.assign(flatMaterial(vertex, vec4(color.rgb, 1).mul(alpha)), OVER, { side: DoubleSide });
}
