import { vec4 } from 'three/tsl';
import { CustomBlending, OneFactor, OneMinusDstAlphaFactor, Vector2, Vector4 } from 'three/webgpu';
import { brightestChannel, references, type Vec2, type Vec3, type Vec4 } from '../../shaders/nodes.ts';

// Shared by the meshes of the stars and the sun. Lengths are in device pixels from the box's centre, with y up.

export const createBoxUniforms = () => ({
  /** The box's centre (xy) and half size (zw) in clip space. */
  frame: new Vector4(0, 0, 1, 1),
  halfBox: new Vector2(1, 1),
});

export const box = references(createBoxUniforms());

export const inClipSpace = (pixel: Vec2): Vec4 =>
  vec4(pixel.div(box.halfBox).mul(box.frame.zw).add(box.frame.xy), 0, 1);

/**
 * Makes an sRGB colour only as opaque as its brightest channel, so that dim light does not darken the page behind it.
 */
export const asLight = (color: Vec3): Vec4 => vec4(color, brightestChannel(color));

/** Blends a mesh behind what is already drawn, so that the planet, its rings and its moons hide it. */
export const UNDER = { blending: CustomBlending, blendSrc: OneMinusDstAlphaFactor, blendDst: OneFactor } as const;
