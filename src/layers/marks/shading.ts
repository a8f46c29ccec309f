import { abs, dot, mix, select, smoothstep, sRGBTransferEOTF, sRGBTransferOETF, varying, vec4 } from 'three/tsl';
import { DoubleSide, type NodeMaterial } from 'three/webgpu';
import { flatMaterial, OVER } from '../../shaders/material.ts';
import type { Float, Vec2, Vec3, Vec4 } from '../../shaders/nodes.ts';
import { softLight } from '../../shaders/planet/light.ts';
import { overlay } from './uniforms.ts';

/** What the shaders of areas, lines and dots have in common. */

/** The point of the ground in a direction, or `altitude` above it. */
export const pointAt = (direction: Vec3, altitude: Float | number = 0): Vec3 =>
  direction.mul(direction.mul(overlay.toBall).length().reciprocal().add(altitude));

/** In device pixels from the disc's centre. */
export const onScreen = (point: Vec3): Vec2 => overlay.toView.mul(point).xy.div(overlay.pixel.x);

/** For the ground: 1 at the disc's centre, 0 at the limb, and negative behind it. */
export const depthOf = (point: Vec3): Float => dot(point.mul(overlay.toBall), overlay.eye);

/** The share of a pixel at this point that lies outside the globe's outline. */
export function pastLimb(point: Vec3): Float {
  const onBall = point.mul(overlay.toBall);
  const offAxis = dot(onBall, onBall).sub(depthOf(point).pow2()).max(0).sqrt();
  return offAxis.sub(1).div(overlay.pixel.x).add(0.5).saturate();
}

export const isOnSide = (point: Vec3): Float => select(depthOf(point).mul(overlay.side).greaterThan(0), 1, 0) as Float;

/** The share of a pixel that a line covers, at `distance` from its middle. A line thinner than a pixel fades instead. */
export const lineCoverage = (distance: Float, width: Float): Float =>
  width.max(1).mul(0.5).add(0.5).sub(abs(distance)).saturate().mul(width.min(1));

/** Tints a colour and, if it is land's, lights it. */
export function colorAt(point: Vec3, own: Vec4): Vec4 {
  const color = own.mul(overlay.tint);
  const sunHeight = dot(point.normalize(), overlay.light);
  const light = overlay.sunlight
    .mul(mix(sunHeight.max(0), softLight(sunHeight), overlay.shading.y))
    .add(overlay.shading.x);
  const lit = sRGBTransferOETF((sRGBTransferEOTF(color.rgb) as Vec3).mul(light).saturate()) as Vec3;
  // Toward the limb the haze, which was drawn with the sea, shows through.
  const clarity = mix(0.4, 1, smoothstep(0, 0.42, abs(depthOf(point))));
  return mix(color, vec4(lit, color.a.mul(clarity)), overlay.isLit);
}

/** Draws at a pixel of the disc, over what is there. A sheet has other planets beside it, so it ends at its own cell. */
export function overlayMaterial(pixel: Vec2, color: Vec4, coverage: Float): NodeMaterial {
  const inCell = pixel.mul(overlay.pixel.x).sub(overlay.offset).div(overlay.extent);
  const across = abs(varying(inCell));
  const alpha = select(across.x.max(across.y).lessThan(1), color.a.mul(coverage), 0);
  const material = flatMaterial(
    vec4(inCell.mul(overlay.frame.zw).add(overlay.frame.xy), 0, 1),
    vec4(color.rgb, 1).mul(alpha),
  );
  return Object.assign(material, OVER, { side: DoubleSide });
}
