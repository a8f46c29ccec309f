import { attribute, float, mix, positionGeometry, select, smoothstep, varying, vec2, vec4 } from 'three/tsl';
import type { NodeMaterial } from 'three/webgpu';
import { PULSE_SECONDS } from '../../data/style/when.ts';
import { camera } from '../../shaders/camera-uniforms.ts';
import type { Float } from '../../shaders/nodes.ts';
import { pointAt } from '../../shaders/ball.ts';
import type { ProjectionShader } from '../../shaders/projection.ts';
import { turn } from '../../shaders/turn.ts';
import { isInFront } from './depth.ts';
import { pointPrimitiveOf } from './instances.ts';
import {
  age,
  colorAt,
  cssPixels,
  fromHorizon,
  headingOf,
  limitedBy,
  lineCoverage,
  markMaterial,
  ownColor,
  presence,
  rimmed,
} from './shading.ts';
import { mark } from './uniforms.ts';

/** The smallest radius in pixels. A smaller dot is drawn at this size but fainter, or it would twinkle as it moves. */
const THINNEST_DOT = 0.8;
/** How far a point's glow reaches, in its own radii. */
const GLOW_REACH = 2.6;

/** How far the ring around a newly added point expands, in CSS pixels. */
const PULSE_REACH = 16;

/** The coverage of a ring that expands, slows and fades as `pulse` goes from 0 to 1. */
function ringOf(pixelsOutside: Float, pulse: Float): Float {
  const out = cssPixels(
    pulse
      .oneMinus()
      .pow2()
      .oneMinus()
      .mul(PULSE_REACH - 2),
  );
  return lineCoverage(pixelsOutside.sub(out), cssPixels(float(1.75))).mul(pulse.oneMinus());
}

/** Draws a quad for each point or dot. The quad's x runs in the direction in which the ground is foreshortened. */
function dotMaterial(projection: ProjectionShader): NodeMaterial {
  const place = attribute<'vec3'>('place', 'vec3');
  const point = pointAt(place);
  const depth = projection.facing(point).mul(mark.side);
  const { lens } = projection;
  const fromEye = lens?.clip(place).z;
  const shows = lens ? isInFront(lens, fromEye as Float) : projection.shows?.(place);
  const liesFlat = mark.dotRadius.greaterThan(0);
  const radius = select(
    liesFlat,
    mark.dotRadius.div(limitedBy(camera.pixel.x, lens && fromEye?.max(lens.near))),
    cssPixels(attribute<'float'>('size', 'float')).mul(0.5),
  ) as Float;
  const radii = vec2(select(liesFlat, depth.max(0), 1) as Float, 1).mul(radius);
  const drawn = radii.max(THINNEST_DOT);
  const strength = radii.x
    .mul(radii.y)
    .div(drawn.x.mul(drawn.y))
    // Toward the limb the dots of the land crowd into a solid band, so they fade before that.
    .mul(smoothstep(0, select(liesFlat, 0.34, 0.06) as Float, fromHorizon(projection, depth)))
    .mul(limitedBy(presence, shows));
  const pulse = age.div(PULSE_SECONDS).saturate();
  const pulseReach = select(pulse.lessThan(1), cssPixels(float(PULSE_REACH)), 0) as Float;
  const reach = drawn
    .mul(select(mark.glow.greaterThan(0), GLOW_REACH, 1) as Float)
    .add(pulseReach)
    .add(0.75);
  const corner = positionGeometry.xy.mul(reach).mul(select(strength.mul(ownColor.a).greaterThan(0), 1, 0) as Float);

  const inRadii = varying(corner.div(drawn));
  const distance = inRadii.length().max(1e-4);
  const pixelsOutside = distance
    .sub(1)
    .mul(distance)
    .div(inRadii.div(varying(drawn)).length().max(1e-6));
  const core = smoothstep(-0.7, 0.7, pixelsOutside).oneMinus();
  const glow = smoothstep(0.4, GLOW_REACH, distance).oneMinus().pow2().mul(mark.glow);
  const ring = ringOf(pixelsOutside, varying(pulse));
  const color = colorAt(projection, point, ownColor);
  // Tiny points get no dark rim, because it would cover them entirely.
  const rim = smoothstep(1.2, 3, radius.div(camera.pixel.y)).mul(mark.rim).mul(0.8);
  const pixel = projection.project(place).add(turn(corner, headingOf(projection.vertical(point).div(camera.pixel.x))));
  const plain = varying(vec4(color.rgb, color.a.mul(strength)));
  return markMaterial(
    pixel,
    mix(plain, rimmed(plain, pixelsOutside, varying(rim)), core.sign()),
    mix(glow.max(ring), 1, core),
  );
}

export const DOT = pointPrimitiveOf(dotMaterial);
