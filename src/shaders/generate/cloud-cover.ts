import { abs, cos, cross, dot, exp, float, floor, Fn, Loop, mix, sin, smoothstep, vec2, vec3, vec4 } from 'three/tsl';
import { Vector3 } from 'three/webgpu';
import { references, type Float, type Vec3, type Vec4 } from '../nodes.ts';
import { fractal, hash, nextOctave, noise, octavesHeld, rank, swerve } from '../noise.ts';
import { turnEast } from '../turn.ts';
import { createRegionUniforms, texelDirection } from './equirect.ts';

export const createCloudUniforms = () => ({
  ...createRegionUniforms(),
  /** The seed's place in the noise. */
  origin: new Vector3(),
  cover: 0,
});

const sky = references(createCloudUniforms());

const CYCLONES = 9;

/** 1 for detail of this frequency that the map can hold, and 0 for detail that would only be speckle. */
const held = (frequency: number): Float => smoothstep(0.25, 0.55, sky.texel.mul(frequency)).oneMinus();

/** Winds the air around a few lows in the middle latitudes, each way by hemisphere. */
function windUp(start: Vec3, strength: Float): Vec3 {
  const point = vec3(start).toVar();
  Loop({ type: 'float', start: 0, end: CYCLONES }, ({ i }) => {
    const traits = hash(floor(sky.origin).add(i.mul(53))).toVar();
    const side = i.mod(2).mul(2).sub(1).toVar();
    const longitude = i.add(traits.x).mul((2 * Math.PI) / CYCLONES);
    const axis = vec3(sin(longitude), traits.y.mul(1.1).add(0.35).mul(side), cos(longitude)).normalize().toVar();
    const angle = exp(point.sub(axis).length().div(traits.z.mul(0.09).add(0.09)).negate())
      .mul(side)
      .mul(strength.mul(-4.4))
      .toVar();
    point.assign(mix(axis.mul(dot(axis, point)), point, cos(angle)).add(cross(axis, point).mul(sin(angle))));
  });
  return point;
}

/** Round tops with creases between them, at every size. Its mean is about 0. */
function billows(start: Vec3, octaves: Float): Float {
  const [point, sum, weight] = [vec3(start).toVar(), float(0).toVar(), float(1).toVar()];
  Loop({ type: 'float', start: 0, end: octaves }, () => {
    sum.addAssign(abs(noise(point)).mul(2).sub(0.45).mul(weight));
    weight.mulAssign(0.7);
    point.assign(nextOctave(point));
  });
  return sum;
}

/** How opaque the cloud is, in red. */
export const cloudTexel = (): Vec4 =>
  Fn(() => {
    const direction = texelDirection().toVar();
    const wound = windUp(direction, float(1));
    const gusts = swerve(wound.mul(2.6).add(sky.origin), 4).toVar();
    const blown = wound.add(gusts.mul(0.1)).toVar();
    const systems = fractal(blown.mul(vec3(2, 3.6, 2)).add(sky.origin), 4, 0.55);
    const clump = mix(direction, blown, 0.55).mul(11).add(sky.origin).toVar();
    const clusters = noise(clump);
    const puffs = fractal(clump.mul(3), octavesHeld(33, sky.texel, 5), 0.8)
      .mul(held(33))
      .toVar();
    // Winds that differ by latitude draw clouds out into fronts, and the lows wind those into spirals.
    const drawn = windUp(wound, float(0.6)).add(gusts.mul(0.045)).toVar();
    const slant = cos(drawn.y.mul(4.5)).mul(1.1);
    const sheared = turnEast(drawn, vec2(cos(slant), sin(slant)));
    const fibres = fractal(sheared.mul(vec3(4.5, 17, 4.5)).add(sky.origin), octavesHeld(17, sky.texel, 4), 0.74)
      .mul(held(17))
      .toVar();
    // Winds draw out only the large forms. Close up a cloud is heaped, and the same in every direction.
    const calm = mix(direction, blown, 0.15).toVar();
    const heaps = billows(calm.mul(70).add(sky.origin), octavesHeld(70, sky.texel, 6))
      .mul(held(150))
      .toVar();
    // Some systems stay smooth sheets.
    const close = held(300)
      .mul(
        smoothstep(-0.45, 0.25, noise(calm.mul(7).add(sky.origin)))
          .mul(0.75)
          .add(0.25),
      )
      .toVar();
    // Air rises at the equator and near 60 degrees, and sinks between.
    const cells = cos(abs(direction.y).asin().mul(6)).mul(0.09);
    const texture = fibres
      .mul(mix(0.4, 0.28, close))
      .add(puffs.mul(0.17))
      .add(heaps.mul(mix(0.14, 0.2, close)))
      .toVar();
    const density = rank(systems.add(clusters.mul(0.43)).add(texture).add(cells), 0.38);
    const excess = density.sub(sky.cover.mul(1.2).oneMinus()).toVar();
    // Most of it is a veil. Only the hearts of the systems are nearly opaque.
    const veil = smoothstep(-0.35, 0.3, excess)
      .pow2()
      .mul(smoothstep(-0.14, 0.35, texture))
      .mul(0.16);
    const heart = smoothstep(-0.02, 0.64, excess).pow(1.6).mul(texture.mul(0.7).add(0.88));
    // Small cumulus lies in fields around the systems.
    const fields = smoothstep(-0.1, 0.5, noise(calm.mul(24).add(sky.origin)).add(excess.mul(0.9)).add(0.2));
    const cumulus = smoothstep(
      0.2,
      0.75,
      fractal(calm.mul(330).add(sky.origin), octavesHeld(330, sky.texel, 3), 0.7).add(fields.sub(1)),
    );
    // Its edges are crisp, and its top is never one flat white.
    const heaped = smoothstep(0.1, 0.42, excess).mul(
      smoothstep(-1.1, 0.7, heaps).mul(0.45).add(heart.mul(0.5)).add(0.08),
    );
    const some = smoothstep(0, 0.12, sky.cover);
    const opacity = mix(heart, heaped.max(heart.mul(0.7)).max(cumulus.mul(some).mul(0.62)), close)
      .add(veil.mul(some))
      .saturate();
    return vec4(vec3(opacity), 1);
  })();
