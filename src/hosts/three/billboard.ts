import {
  cameraFar,
  cameraNear,
  cameraProjectionMatrix,
  Discard,
  float,
  Fn,
  modelViewMatrix,
  positionGeometry,
  select,
  varying,
  vec4,
  viewZToLogarithmicDepth,
} from 'three/tsl';
import { NodeMaterial, WebGLCoordinateSystem, type Camera, type NodeBuilder } from 'three/webgpu';
import { OVER } from '../../shaders/material.ts';
import type { Float, Vec2, Vec3 } from '../../shaders/nodes.ts';
import { airShader as layered } from '../../shaders/air/layers.ts';
import { provideAir } from '../../shaders/air/load-air.ts';
import { airShader as physical } from '../../shaders/air/scatter.ts';
import { airShader as halo } from '../../shaders/disc/atmosphere.ts';
import * as extras from '../../shaders/disc/extras.ts';
import { provideExtras } from '../../shaders/disc/load-extras.ts';
import { LINEAR_OUTPUT, planetColor } from '../../shaders/disc/planet.ts';
import { riseOver } from '../../shaders/ball.ts';
import { globeShader } from '../../shaders/globe.ts';
import { turn } from '../../shaders/turn.ts';
import { planet } from '../../shaders/uniforms.ts';
import { variantKey, type Variant } from '../../shaders/variant.ts';

// The materials of a planet in an app's three.js scene. Its quad is parallel to the screen, so it looks round anywhere.

provideExtras(extras);
provideAir({ halo, physical, layered });

const centre = modelViewMatrix.mul(vec4(0, 0, 0, 1));
const corner = positionGeometry.xy.mul(planet.extent);
const discPoint: Vec2 = varying(corner);
const ray = globeShader.ray(discPoint);
const point = ray.offset;
const inView = centre.add(vec4(turn(corner, planet.billboard.xy), 0, 0));
const onQuad: Vec3 = varying(inView.xyz);

/** The depth-buffer value of something `rise` radii in front of the planet's centre, whichever kind the host uses. */
const bufferDepthOf = (rise: Float): Float =>
  Fn((builder: NodeBuilder) => {
    const { renderer, camera } = builder as NodeBuilder & { camera?: Camera };
    const viewZ = onQuad.z.add(rise.mul(planet.billboard.z)).min(cameraNear.mul(-1.001));
    const isPerspective = camera !== undefined && 'isPerspectiveCamera' in camera;
    if (renderer.logarithmicDepthBuffer && isPerspective) {
      return float(viewZToLogarithmicDepth(viewZ, cameraNear, cameraFar) as Float);
    }
    // Project a point on the view ray, because a mirror's oblique projection makes depth depend on x and y too.
    const across = isPerspective ? onQuad.xy.mul(viewZ.div(onQuad.z)) : onQuad.xy;
    const clip = cameraProjectionMatrix.mul(vec4(across, viewZ, 1));
    const isSigned = renderer.coordinateSystem === WebGLCoordinateSystem && !renderer.reversedDepthBuffer;
    return float(isSigned ? clip.z.div(clip.w).mul(0.5).add(0.5) : clip.z.div(clip.w));
  })();

function billboard(settings: Partial<NodeMaterial>): NodeMaterial {
  const vertexNode = cameraProjectionMatrix.mul(inView);
  return Object.assign(new NodeMaterial(), { vertexNode, fog: false }, settings);
}

function createVisible(variant: Variant): NodeMaterial {
  const rise = Fn(() => {
    const ground = riseOver(point, 1);
    if (!variant.ringTexture) return ground;
    const rings = extras.ringsThrough(ray, variant);
    return select(rings.opacity.greaterThan(0).and(point.length().greaterThan(1)), rings.depth, ground);
  })();
  return billboard({
    fragmentNode: planetColor(discPoint, variant, LINEAR_OUTPUT),
    depthNode: bufferDepthOf(rise),
    transparent: true,
    // The halo and the rings must not hide what is drawn behind them later. The core writes depth for the ground.
    depthWrite: false,
    ...OVER,
  });
}

function createCore(): NodeMaterial {
  const solidRadius = planet.amplitude.mul(0.5).add(planet.pixel).oneMinus();
  return billboard({
    fragmentNode: Fn(() => {
      Discard(point.length().greaterThan(solidRadius));
      return vec4(0);
    })(),
    // Slightly below the ground, so that the visible material passes the depth test even in a coarse depth buffer.
    depthNode: bufferDepthOf(riseOver(point, 1).sub(0.02)),
    colorWrite: false,
  });
}

const visibles = new Map<string, NodeMaterial>();
let core: NodeMaterial | undefined;

export function visibleMaterial(variant: Variant): NodeMaterial {
  const material = visibles.get(variantKey(variant)) ?? createVisible(variant);
  visibles.set(variantKey(variant), material);
  return material;
}

/** The material of the planet's core. It writes only depth, and only where the planet is solid. */
export const coreMaterial = (): NodeMaterial => (core ??= createCore());
