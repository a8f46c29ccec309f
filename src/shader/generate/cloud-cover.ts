import { abs, cos, cross, dot, exp, floor, Fn, Loop, mix, sin, smoothstep, vec3, vec4 } from 'three/tsl';
import { Vector3 } from 'three/webgpu';
import { references, type Vec3, type Vec4 } from '../nodes.ts';
import { fractal, hash, octavesHeld, rank, swerve } from '../noise.ts';
import { createRegionUniforms, texelDirection } from './equirect.ts';

export const createCloudUniforms = () => ({
  ...createRegionUniforms(),
  /** The seed's place in the noise. */
  origin: new Vector3(),
  cover: 0,
});

const sky = references(createCloudUniforms());

const CYCLONES = 9;

/** Winds the air around a few lows in the middle latitudes, each way by hemisphere. */
function windUp(start: Vec3): Vec3 {
  const point = vec3(start).toVar();
  Loop({ type: 'float', start: 0, end: CYCLONES }, ({ i }) => {
    const traits = hash(floor(sky.origin).add(i.mul(53))).toVar();
    const side = i.mod(2).mul(2).sub(1).toVar();
    const longitude = i.add(traits.x).mul((2 * Math.PI) / CYCLONES);
    const axis = vec3(sin(longitude), traits.y.mul(1.1).add(0.35).mul(side), cos(longitude)).normalize().toVar();
    const angle = exp(point.sub(axis).length().div(traits.z.mul(0.09).add(0.09)).negate())
      .mul(side)
      .mul(-4.4)
      .toVar();
    point.assign(mix(axis.mul(dot(axis, point)), point, cos(angle)).add(cross(axis, point).mul(sin(angle))));
  });
  return point;
}

/** How opaque the cloud is, in red. */
export const cloudTexel = (): Vec4 =>
  Fn(() => {
    const direction = texelDirection().toVar();
    const wound = windUp(direction);
    const blown = wound.add(swerve(wound.mul(2.6).add(sky.origin), 4).mul(0.1)).toVar();
    const octaves = octavesHeld(11, sky.texel, 9);
    const systems = fractal(blown.mul(vec3(2, 3.6, 2)).add(sky.origin), 4, 0.55);
    const puffs = fractal(mix(direction, blown, 0.55).mul(11).add(sky.origin), octaves, 0.8).toVar();
    // Air rises at the equator and near 60 degrees, and sinks between.
    const cells = cos(abs(direction.y).asin().mul(6)).mul(0.09);
    const density = rank(systems.add(puffs.mul(0.46)).add(cells), 0.38);
    const excess = density.sub(sky.cover.mul(1.2).oneMinus());
    const opacity = smoothstep(0, 0.62, excess).pow(1.5).mul(puffs.mul(0.12).add(0.94)).saturate();
    return vec4(vec3(opacity), 1);
  })();
