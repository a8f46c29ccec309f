import { attribute, mix, positionGeometry, select, smoothstep, varying, vec2, vec4 } from 'three/tsl';
import type { NodeMaterial } from 'three/webgpu';
import { camera } from '../../shaders/camera-uniforms.ts';
import type { Float } from '../../shaders/nodes.ts';
import { depthOf, onScreen, pointAt } from '../../shaders/projection.ts';
import { turn } from '../../shaders/turn.ts';
import { instances, pack, primitiveOf, type Batch, type Packed } from './batch.ts';
import { colorAt, cssPixels, headingOf, markMaterial, ownColor } from './shading.ts';
import { mark } from './uniforms.ts';

/** In pixels. A dot thinner than this is drawn so, and fainter, or it would twinkle as it moves. */
const THINNEST_DOT = 0.8;
/** How far a point's glow reaches, in its own radii. */
const GLOW_REACH = 2.6;

/** A quad for each point or dot. Its x runs toward the disc's centre, the way that the ground is foreshortened. */
function dotMaterial(): NodeMaterial {
  const point = pointAt(attribute<'vec3'>('place', 'vec3'));
  const depth = depthOf(point).mul(mark.side);
  const liesFlat = mark.dotRadius.greaterThan(0);
  const radius = select(
    liesFlat,
    mark.dotRadius.div(camera.pixel.x),
    cssPixels(attribute<'float'>('size', 'float')).mul(0.5),
  ) as Float;
  const radii = vec2(select(liesFlat, depth.max(0), 1) as Float, 1).mul(radius);
  const drawn = radii.max(THINNEST_DOT);
  const presence = radii.x
    .mul(radii.y)
    .div(drawn.x.mul(drawn.y))
    // Toward the limb the dots of the land crowd into a solid band, so they fade before that.
    .mul(smoothstep(0, select(liesFlat, 0.34, 0.06) as Float, depth));
  const reach = drawn.mul(select(mark.glow.greaterThan(0), GLOW_REACH, 1) as Float).add(0.75);
  const corner = positionGeometry.xy.mul(reach).mul(select(depth.greaterThan(0), 1, 0) as Float);

  const inRadii = varying(corner.div(drawn));
  const distance = inRadii.length().max(1e-4);
  const pixelsOutside = distance
    .sub(1)
    .mul(distance)
    .div(inRadii.div(varying(drawn)).length().max(1e-6));
  const core = smoothstep(-0.7, 0.7, pixelsOutside).oneMinus();
  const glow = smoothstep(0.4, GLOW_REACH, distance).oneMinus().pow2().mul(mark.glow);
  const color = colorAt(point, ownColor);
  const pixel = onScreen(point).add(turn(corner, headingOf(onScreen(point))));
  return markMaterial(pixel, varying(vec4(color.rgb, color.a.mul(presence))), mix(glow, 1, core));
}

const geometryOf = (dots: Packed) => instances(dots, { place: 3 });

const DOT = primitiveOf(dotMaterial, () => geometryOf(pack([{ floats: [0, 0, 0], paint: 0 }], 3)));

export const dotBatches = (dots: Packed): Batch[] =>
  dots.paints.length > 0 ? [{ primitive: DOT, geometry: geometryOf(dots) }] : [];
