import { dot, exp, float, If, Loop, mix, select, smoothstep, vec3, vec4 } from 'three/tsl';
import type { Sight } from '../disc/shell.ts';
import type { Float, Vec3 } from '../nodes.ts';
import type { ViewRay } from '../projection.ts';
import { planet } from '../uniforms.ts';
import type { Variant } from '../variant.ts';
import type { AirShader } from './air-shader.ts';
import { addAirglow } from './airglow.ts';
import {
  columnsAbove,
  columnsFrom,
  columnsToSun,
  depthOf,
  heightOf,
  scatteringDepthOf,
  transmittanceAlong,
} from './columns.ts';
import { airShader as oneStep, scatteredAlong, type Passage, type Phases } from './scatter.ts';
import { fromTable, tableTexel } from './table.ts';
import { writeLayers } from './write-layers.ts';

// Physical air for rays that graze the planet, where a close view shows its layers. Such a ray is marched in a few steps.

/** A march starts this many scale heights above the ray's lowest point. */
const SPAN = 7;
/** The steps of a march in full daylight, and where the planet's shadow may cross the ray. */
const STEPS = { day: 4, twilight: 20 };
/** Relief is often exaggerated, so ground counts as at most this many scale heights up. */
export const HIGHEST_GROUND = 1.6;

const scaleHeight = planet.layerThinning.x.reciprocal();

/** The distance from the planet's centre to the ground or the cloud that a ray meets. */
const radiusMet = ({ offset }: ViewRay, { normal }: Sight, { terrain, cloudLayer }: Variant): Float =>
  terrain || cloudLayer
    ? offset.dot(offset).add(1e-12).div(normal.xy.dot(normal.xy).add(1e-12)).sqrt().toVar()
    : float(1);

const countedHeight = (radius: Float): Float => radius.sub(1).clamp(0, scaleHeight.mul(HIGHEST_GROUND));

const heightMet = (ray: ViewRay, sight: Sight, variant: Variant): Float =>
  countedHeight(radiusMet(ray, sight, variant));

/** The part of a ray that is marched, from the eye's z down to the end's. */
interface Path {
  lowest: Float;
  eye: Float;
  end: Float;
  /** At a point of the ray, the distance past the lowest point of its ray to the sun is `sunAtLowest + z * sunAlong`. */
  sunAtLowest: Float;
  sunAlong: Float;
}

/**
 * The columns of each step are exact. Along a step, the depth from the sun to the eye is taken to change evenly, which
 * has a closed form. So a few steps are enough.
 */
function march({ lowest, eye, end, sunAtLowest, sunAlong }: Path, phases: Phases): Passage {
  // A ray that points away from the planet never reaches its lowest point, whose columns may be too large to subtract.
  const whole = columnsAbove(lowest, 0)
    .mul(select(eye.greaterThan(0), 2, 0))
    .toVar();
  const behindEye = columnsFrom(lowest, eye, whole).toVar();
  const reach = scaleHeight.mul(2 * SPAN).toVar();
  const first = end.max(0).pow2().add(reach).sqrt().min(eye).toVar();
  const last = end.max(eye.min(0).pow2().add(reach).sqrt().negate()).toVar();
  const lowestSun = sunAtLowest.add(first.mul(sunAlong).min(last.mul(sunAlong)));
  const steps = mix(STEPS.twilight, STEPS.day, smoothstep(0, 0.25, lowestSun)).toVar();

  const gas = phases.gas.mul(planet.airDepth).toVar();
  const haze = phases.haze.mul(planet.airDepth).toVar();
  const sheet = planet.sheetDepth.mul(phases.haze.div(planet.hazeShare.add(planet.aureoleShare))).toVar();
  const scattered = vec3(0).toVar();
  const before = { columns: vec4(0).toVar(), depth: vec3(0).toVar(), light: vec3(0).toVar() };
  Loop(steps.ceil().add(1).toInt(), ({ i }) => {
    const z = mix(first, last, float(i).div(steps).min(1)).toVar();
    const columns = columnsFrom(lowest, z, whole).sub(behindEye).toVar();
    const toSun = columnsToSun(lowest.add(z.pow2().mul(0.5)).toVar(), sunAtLowest.add(z.mul(sunAlong)).toVar());
    const depth = depthOf(toSun).mul(planet.reddening).add(depthOf(columns)).toVar();
    const light = exp(depth.negate()).toVar();
    const crossed = columns.sub(before.columns).max(0).toVar();
    const growth = depth.sub(before.depth).toVar();
    // This is within 5% of the mean of exp(-depth) along the step, and does not divide by a growth of 0.
    const mean = light.add(before.light).mul(growth.mul(growth).mul(0.85).add(4).inverseSqrt());
    scattered.addAssign(gas.mul(crossed.x).add(haze.mul(crossed.y)).add(sheet.mul(crossed.w)).mul(mean));
    before.columns.assign(columns);
    before.depth.assign(depth);
    before.light.assign(light);
  });
  return { scattered, depth: scatteringDepthOf(before.columns) };
}

/** Replaces the one-step result for a ray that grazes the planet. `facing` is 0 at the horizon and above it. */
function refine(
  passage: Passage,
  ray: ViewRay,
  sight: Sight,
  toSun: Vec3,
  { gas, haze }: Phases,
  facing: Float,
  variant: Variant,
): void {
  const phases = { gas: gas.toVar(), haze: haze.toVar() };
  const { x: strength, y: steepest } = planet.layerLook;
  const weight = smoothstep(steepest.mul(0.55), steepest, facing).oneMinus().mul(strength).toVar();
  If(weight.greaterThan(0), () => {
    const origin = (ray.origin ?? vec3(ray.offset, 10)).toVar();
    const passing = origin.xy.length().toVar();
    const sunAcross = dot(ray.toBody(vec3(origin.xy.div(passing.add(1e-9)), 0)), toSun).toVar();
    const sunAlong = dot(ray.toBody(vec3(0, 0, 1)), toSun).toVar();
    const refined = { scattered: vec3(0).toVar(), depth: vec3(0).toVar() };
    // A pixel on the outline has two rays: one that ends on the ground, and one that passes it.
    Loop(2, ({ i }) => {
      const share = select(i.equal(0), sight.coverage, sight.coverage.oneMinus()).toVar();
      If(share.greaterThan(0), () => {
        const offset = select(origin.z.greaterThan(0), passing.max(1), passing).toVar();
        const [eye, end] = [float(origin.z).toVar(), float(-10).toVar()];
        If(i.equal(0), () => {
          const radius = radiusMet(ray, sight, variant);
          const counted = countedHeight(radius).add(1).toVar();
          offset.assign(sight.normal.xy.length().mul(counted));
          end.assign(sight.normal.z.mul(counted));
          eye.addAssign(end.sub(sight.normal.z.mul(radius)));
        });
        const lowest = offset.pow2().sub(1).mul(0.5).toVar();
        const sunAtLowest = sunAcross.mul(offset).sub(planet.sunDrop).toVar();
        const { scattered, depth } = march({ lowest, eye, end, sunAtLowest, sunAlong }, phases);
        refined.scattered.addAssign(scattered.mul(share));
        refined.depth.addAssign(depth.mul(share));
      });
    });
    const fade = heightOf(ray.offset).div(planet.airShape.w).oneMinus().mul(5).saturate();
    const shown = select(origin.z.greaterThan(0), fade, 1).toVar();
    passage.scattered.assign(mix(passage.scattered, refined.scattered.mul(shown), weight));
    passage.depth.assign(mix(passage.depth, refined.depth.mul(shown), weight));
  });
}

/** The foot of a camera's tone curve, which deepens the shadows and their colours. It leaves white as it is. */
function withToe(light: Vec3): Vec3 {
  const toe = planet.layerLook.w.mul(planet.nightExposure.oneMinus()).toVar();
  return light.mul(light).mul(toe.add(1)).div(light.add(toe).add(1e-9));
}

const REFINEMENTS = { refine, heightMet, addAirglow };

/** One texel of the table that a camera reads its air from. */
export const airTableTexel = (soft: boolean) =>
  tableTexel((ray, sight) =>
    scatteredAlong(ray, sight, planet.sunlight, { terrain: true, soft } as Variant, REFINEMENTS),
  );

export const airShader: AirShader = {
  ...oneStep,
  atmosphereAt: (ray, _isInside, sunlight, variant, sight) =>
    ray.origin
      ? fromTable(ray, ray.origin, sight, sunlight, variant)
      : scatteredAlong(ray, sight, sunlight, variant, REFINEMENTS),
  develop: (light) => withToe(light.toVar()),
  transmittanceAlong,
  write: writeLayers,
};
