import { attribute, float, mix, positionGeometry, select, varying, vec2, vec4 } from 'three/tsl';
import type { NodeMaterial } from 'three/webgpu';
import { BAR_FULL_FROM, BAR_WIDTH } from '../../data/style/measures.ts';
import { camera } from '../../shaders/camera-uniforms.ts';
import type { Float } from '../../shaders/nodes.ts';
import { depthOf, onDisc, onScreen, pastLimb, pointAt } from '../../shaders/projection.ts';
import { turn } from '../../shaders/turn.ts';
import { cssPixels, headingOf, markMaterial, ownColor, presence, rimmed } from '../primitives/shading.ts';
import { mark } from '../primitives/uniforms.ts';

/** A line with round ends from the ground to the bar's top. The geometry's x is 0 at the one and 1 at the other. */
export function barMaterial(): NodeMaterial {
  const place = attribute<'vec3'>('place', 'vec3');
  const foot = pointAt(place);
  // It is made as much taller as it is foreshortened, so that it can be held against the legend.
  const lean = onDisc(foot).length().max(BAR_FULL_FROM);
  const height = cssPixels(attribute<'float'>('size', 'float')).mul(camera.pixel.x).div(lean);
  const top = pointAt(place, height);
  const step = onScreen(place, height).sub(onScreen(place));
  const radius = cssPixels(float(BAR_WIDTH / 2));
  const reach = radius.add(0.5).mul(presence.sign());
  const t = positionGeometry.x;
  const corner = vec2(mix(reach.negate(), step.length().add(reach), t), reach.mul(positionGeometry.y));

  const local = varying(corner);
  const along = local.x.clamp(0, varying(step.length()));
  const pixelsOutside = vec2(local.x.sub(along), local.y).length().sub(varying(radius));
  const point = mix(varying(foot), varying(top), along.div(varying(step.length()).max(1e-6)));
  const inSight = select(depthOf(point).greaterThan(0), 1, pastLimb(point)) as Float;
  const color = varying(ownColor.mul(mark.tint).mul(vec4(1, 1, 1, presence)));
  const pixel = onScreen(place).add(turn(corner, headingOf(step)));
  return markMaterial(
    pixel,
    rimmed(color, pixelsOutside, float(0.7)),
    float(0.5).sub(pixelsOutside).saturate().mul(inSight),
  );
}
