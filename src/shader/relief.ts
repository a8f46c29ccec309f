import { abs, ceil, clamp, dot, float, If, max, min, mix, select, sqrt, vec3 } from 'three/tsl';
import { groundRegion, spotIn, withDetail } from './detail.ts';
import { groundChart, uvAt } from './mapping.ts';
import { lightThrough, march } from './march.ts';
import type { Float, Vec2, Vec3, Vec4 } from './nodes.ts';
import { polarRelief } from './polar.ts';
import { anglesOf, coverageAt, flattened, riseOver, sphereNormal, toBody, widthAt } from './sphere.ts';
import type { Layers } from './layers.ts';
import { planet } from './uniforms.ts';

/** The angle over which a shadow's edge softens. */
const PENUMBRA = 0.09;
const SEAM_RAMP = 0.5;

const peakRadius = planet.amplitude.mul(0.5).add(1);
const valleyRadius = planet.amplitude.mul(-0.5).add(1);

function terrainAt(up: Vec3, angles: Vec2, layers: Layers): Vec4 {
  const coarse = () => planet.terrain.level(uvAt(angles, widthAt(up), groundChart), planet.terrainLevel);
  if (!layers.detail || layers.heightMap) return coarse();
  const { uv, weight } = spotIn(groundRegion, up);
  return withDetail(weight, coarse, () => planet.detailTerrain.level(uv, planet.detailLevel));
}

/** The radius of the ground over a body-space point of the ball. */
function groundRadius(onBall: Vec3, layers: Layers): Float {
  const up = flattened(onBall).toVar();
  const angles = anglesOf(up).toVar();
  const height = terrainAt(up, angles, layers).r.sub(0.5);
  // Where a fractional scale meets itself at the back, the ground is levelled, or it would end in a cliff.
  const level = height.mul(planet.reliefEnd.sub(abs(angles.x)).div(SEAM_RAMP).min(1));
  return (layers.polar ? level.mul(polarRelief(angles.y)) : level).mul(planet.amplitude).add(1);
}

/** The gap along the straight line between two body-space points. */
const gapAlong = (from: Vec3, to: Vec3, layers: Layers) => (t: Float) => {
  const position = mix(from, to, t).toVar();
  const radius = position.length().toVar();
  return radius.sub(groundRadius(position.div(radius).toVar(), layers));
};

const stepsFor = (ground: Float, most: Float): Float => clamp(ceil(ground.div(planet.reliefStride)), 2, most);

/** What the view ray through a point of the disc meets. */
export interface Sight {
  /** The direction of that ground from the planet's centre, in view space. */
  normal: Vec3;
  coverage: Float;
}

/** Marches through the shell between peaks and valleys. A ray that meets nothing shows the sky: the rugged outline. */
function occlude(point: Vec2, sight: Sight, layers: Layers): void {
  const radius = point.length().toVar();
  const grazes = radius.greaterThan(valleyRadius.sub(planet.pixel)).toVar();
  const near = riseOver(point, peakRadius).toVar();
  const far = select(grazes, near.negate(), riseOver(point, valleyRadius).sub(1e-4)).toVar();
  const gapAt = gapAlong(toBody(vec3(point, near)).toVar(), toBody(vec3(point, far)).toVar(), layers);
  const steps = stepsFor(near.sub(far).mul(radius), planet.reliefSteps).toVar();
  const hit = march(gapAt, steps, planet.refines, select(grazes, planet.pixel.mul(0.5), 0).toVar());
  sight.normal.assign(vec3(point, mix(near, far, hit.t)).normalize());
  sight.coverage.assign(select(grazes, coverageAt(hit.clearance, point), 1));
}

/** Looks once at the height here, and slides along the ray to it. Toward the limb the slide is limited, or it would tear. */
function shiftOnce(point: Vec2, sight: Sight, layers: Layers): void {
  const lift = groundRadius(toBody(sight.normal).toVar(), layers).sub(1);
  const facing = sight.normal.z;
  sight.normal.assign(vec3(point, facing.add(lift.div(max(facing, 0.55)))).normalize());
}

export function sightThrough(point: Vec2, layers: Layers): Sight {
  const sight = { normal: sphereNormal(point).toVar(), coverage: coverageAt(point.length().sub(1), point).toVar() };
  if (layers.terrain) {
    If(planet.amplitude.greaterThan(0).and(point.length().lessThan(peakRadius.add(planet.pixel))), () => {
      If(planet.occludes.greaterThan(0), () => occlude(point, sight, layers)).Else(() =>
        shiftOnce(point, sight, layers),
      );
    });
  }
  return sight;
}

/** The share of the sun that the mountains let reach the ground. Both directions are in the ball's body space. */
export function reliefShadow(up: Vec3, light: Vec3, layers: Layers): Float {
  const reached = float(1).toVar();
  If(planet.castsShadows.mul(planet.amplitude).greaterThan(0), () => {
    const start = up.mul(groundRadius(up, layers)).toVar();
    const climb = dot(start, light).toVar();
    const toPeaks = sqrt(max(climb.pow2().add(peakRadius.pow2()).sub(dot(start, start)), 0)).sub(climb);
    const length = clamp(toPeaks, planet.pixel, sqrt(planet.amplitude).mul(2)).toVar();
    const ground = length.mul(dot(up, light).pow2().oneMinus().max(0).sqrt());
    const steps = stepsFor(ground, min(planet.reliefSteps, max(planet.reliefSteps.mul(0.5).ceil(), 8))).toVar();
    const gapAt = gapAlong(start, start.add(light.mul(length)).toVar(), layers);
    reached.assign(lightThrough(gapAt, length, steps, PENUMBRA));
  });
  return reached;
}
