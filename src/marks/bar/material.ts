import { attribute, float, mix, positionGeometry, varying, vec2, vec4 } from 'three/tsl';
import type { NodeMaterial } from 'three/webgpu';
import { camera } from '../../shaders/camera-uniforms.ts';
import { pointAt } from '../../shaders/ball.ts';
import type { Float, Vec3 } from '../../shaders/nodes.ts';
import type { ProjectionShader } from '../../shaders/projection.ts';
import { turn } from '../../shaders/turn.ts';
import { isInFront, shareInSpace } from '../primitives/depth.ts';
import {
  cssPixels,
  headingOf,
  limitedBy,
  markMaterial,
  ownColor,
  presence,
  rimmed,
  visibility,
} from '../primitives/shading.ts';
import { mark } from '../primitives/uniforms.ts';
import { BAR_FULL_FROM, BAR_WIDTH } from './measures.ts';

/**
 * The height of a bar that is `length` long in the picture plane. Its foreshortening is undone, so that its length on
 * screen can be compared with the legend. This is the twin of `heightOfBar()`.
 */
function heightOf({ vertical, lens }: ProjectionShader, place: Vec3, foot: Vec3, length: Float): Float {
  if (!lens) return length.div(vertical(foot).length().max(BAR_FULL_FROM));
  const depth = lens.clip(place).z.max(lens.near);
  const height = length.div(vertical(foot).length().max(float(BAR_FULL_FROM).div(depth)));
  const nearing = lens.clip(place, float(1)).z.div(depth).oneMinus();
  return height.div(height.mul(nearing).add(1).max(0.25));
}

/** Draws each bar as a line with round ends. The geometry's x is 0 on the ground, and 1 at the bar's top. */
export function barMaterial(projection: ProjectionShader): NodeMaterial {
  const place = attribute<'vec3'>('place', 'vec3');
  const foot = pointAt(place);
  const height = heightOf(projection, place, foot, cssPixels(attribute<'float'>('size', 'float')).mul(camera.pixel.x));
  const { lens } = projection;
  const shows = lens ? isInFront(lens, lens.clip(place).z) : projection.shows?.(place);
  const top = pointAt(place, height);
  const step = projection.project(place, height).sub(projection.project(place));
  const radius = cssPixels(float(BAR_WIDTH / 2));
  const reach = radius.add(0.5).mul(limitedBy(presence, shows).sign());
  const t = positionGeometry.x;
  const corner = vec2(mix(reach.negate(), step.length().add(reach), t), reach.mul(positionGeometry.y));

  const local = varying(corner);
  const along = local.x.clamp(0, varying(step.length()));
  const pixelsOutside = vec2(local.x.sub(along), local.y).length().sub(varying(radius));
  const onScreen = along.div(varying(step.length()).max(1e-6));
  const share = lens
    ? shareInSpace(onScreen, varying(lens.clip(place).z), varying(lens.clip(place, height).z))
    : onScreen;
  const point = mix(varying(foot), varying(top), share);
  const inSight = visibility(projection, point);
  const color = varying(ownColor.mul(mark.tint).mul(vec4(1, 1, 1, presence)));
  const pixel = projection.project(place).add(turn(corner, headingOf(step)));
  return markMaterial(
    pixel,
    rimmed(color, pixelsOutside, float(0.7)),
    float(0.5).sub(pixelsOutside).saturate().mul(inSight),
  );
}
