import { dot, exp, float, If, mix, vec3 } from 'three/tsl';
import type { Sight } from '../disc/shell.ts';
import type { Float, Vec3 } from '../nodes.ts';
import type { ViewRay } from '../projection.ts';
import { planet } from '../uniforms.ts';
import type { Variant } from '../variant.ts';
import { softLight } from '../disc/light.ts';
import { extras } from '../disc/load-extras.ts';
import { airmass, airmassFrom, densityAt } from './airmass.ts';
import type { AirShader, Atmosphere } from './air-shader.ts';
import { writeAir, writeSun } from './write.ts';

// Physical air in one step, which is exact for a steep ray through air with one scale height. `layers.ts` does the rest.

/** The share of `sunDepth` that is lost to the ground. The rest is scattered, but lands nearby. */
const SUN_LOSS = 0.7;
/** The same for a cloud, whose sides also catch the bright sky around a low sun. */
const SUN_LOSS_ALOFT = 0.42;
/** The sine of the angle below the horizon at which the sun no longer lights the sky. */
const TWILIGHT = 0.1;

/** The colour of direct sunlight on the ground, or at a height above it. `sunHeight` is the sine of its elevation. */
function sunColorAt(sunHeight: Float, height?: Float): Vec3 {
  const rise = sunHeight.sub(planet.sunDrop).toVar();
  if (height) return exp(planet.sunDepth.mul(airmassFrom(height, rise).mul(-SUN_LOSS_ALOFT)));
  // The fourth power is close to an exponential, and costs a GPU less.
  const root = planet.sunDepth
    .mul(airmass(rise.max(0)).mul(SUN_LOSS / 4.4))
    .oneMinus()
    .saturate()
    .toVar();
  const square = root.mul(root).toVar();
  return square.mul(square).mul(rise.div(TWILIGHT).add(1).saturate());
}

/** The sine of the sun's elevation, smoothed so that it reaches 0 only at the end of the twilight. */
const twilit = (rise: Float): Float =>
  rise.max(
    rise
      .add(TWILIGHT)
      .clamp(0, 2 * TWILIGHT)
      .pow2()
      .mul(0.25 / TWILIGHT),
  );

/** The share of `skyColor` that the sky has, which soon levels off as the sun rises. */
const skyShareFor = (daylight: Float): Float => daylight.div(daylight.add(0.35));

/** The sky's light on level ground, as a share of the sunlight. */
const skylightAt = (sunHeight: Float): Vec3 =>
  planet.skyColor.mul(skyShareFor(twilit(sunHeight.sub(planet.sunDrop)).toVar()));

/** Schlick's phase function, with a mean of 1/4 over all directions. The nearer `focus` is to 1, the more goes forward. */
const lobe = (forward: Float, focus: number): Float =>
  float((1 - focus ** 2) / 4).div(forward.mul(-focus).add(1).pow2());

/** The light that the gas and the haze send to the eye, for each unit of `airDepth`. */
export interface Phases {
  gas: Vec3;
  haze: Vec3;
}

/** `forward` is the cosine of the angle by which the light is turned. White ground under a high sun sends back 1. */
const phasesFor = (forward: Float): Phases => ({
  gas: planet.gasShare.mul(
    forward
      .pow2()
      .add(1)
      .mul(3 / 16),
  ),
  haze: planet.hazeShare.mul(lobe(forward, 0.62)).add(planet.aureoleShare.mul(lobe(forward, 0.97))),
});

/** What the air does to one ray. */
export interface Passage {
  /** The sunlight that is scattered once, toward the eye. */
  scattered: Vec3;
  /** The optical depth along the ray. */
  depth: Vec3;
}

/** What `layers.ts` adds for a close view. `refine` and `addAirglow` change their first argument. */
export interface Refinements {
  refine(
    passage: Passage,
    ray: ViewRay,
    sight: Sight,
    toSun: Vec3,
    phases: Phases,
    facing: Float,
    variant: Variant,
  ): void;
  /** The height of the ground or the cloud that a ray meets. */
  heightMet(ray: ViewRay, sight: Sight, variant: Variant): Float;
  addAirglow(glow: Vec3, ray: ViewRay, sight: Sight, through: Vec3, albedo: Vec3): void;
}

export function scatteredAlong(
  ray: ViewRay,
  sight: Sight,
  sunlight: Vec3,
  variant: Variant,
  layers?: Refinements,
): Atmosphere {
  const normal = vec3(sight.normal).toVar();
  const height = float(layers?.heightMet(ray, sight, variant) ?? float(0)).toVar();
  const density = (layers ? densityAt(height) : float(1)).toVar();
  const viewMass = airmass(normal.z.max(0)).mul(density).toVar();
  const hazeLeft = float(1).toVar();
  If(sight.coverage.lessThan(1), () => {
    const above = ray.offset.length().sub(1).max(0).toVar();
    // The air ends a pixel early, so that the canvas's edge is clear at any size.
    const fade = above.add(ray.pixel.mul(0.5)).div(planet.airShape.w).oneMinus().mul(1.3).saturate().pow2();
    // Where the haze is thinner than the gas, it also lies lower.
    hazeLeft.assign(mix(densityAt(above), 1, planet.hazeShare.g.sub(0.2).mul(3).saturate()));
    height.assign(mix(above, height, sight.coverage));
    density.assign(densityAt(height));
    normal.assign(mix(vec3(ray.offset.normalize(), 0), normal, sight.coverage));
    viewMass.assign(mix(densityAt(above).mul(airmass(float(0)).mul(fade).mul(2)), viewMass, sight.coverage));
  });
  const facing = normal.z.max(0).toVar();
  const up = ray.toBody(normal).toVar();
  // Soft shading has no night, so its air is lit from above everywhere.
  const toSun = variant.soft ? up : planet.ballLight;
  const overHorizon = dot(up, toSun).toVar();
  const rise = overHorizon.sub(planet.sunDrop).toVar();
  const forward = planet.sunDrop
    .mul(overHorizon.add(rise).mul(0.5))
    .sub(variant.soft ? facing : dot(planet.light, ray.eye))
    .min(1)
    .toVar();
  const phases = phasesFor(forward);
  const phase = phases.gas.add(phases.haze.mul(hazeLeft));

  const sunMass = airmassFrom(height, rise, density);
  const bothMasses = viewMass.add(sunMass).add(1e-9).toVar();
  const passage = {
    depth: planet.airDepth.mul(viewMass).toVar(),
    scattered: phase
      .mul(exp(planet.airDepth.mul(bothMasses).negate()).oneMinus())
      .mul(viewMass.div(bothMasses))
      .toVar(),
  };
  // Deep in the night there is no light left to redden.
  If(bothMasses.greaterThan(6).and(sunMass.lessThan(viewMass.mul(2000))), () => {
    // Toward the sun, its light has grazed the low air before it reaches the air that the eye sees.
    const shared = viewMass.min(sunMass).mul(forward.max(0).pow4().pow2().mul(1.1).add(0.12));
    const lost = planet.sunDepth.mul(shared).add(planet.ozoneDepth.mul(bothMasses.sub(6).min(40).mul(0.4)));
    passage.scattered.mulAssign(exp(lost.mul(bothMasses.sub(6).mul(0.1).min(1)).negate()));
  });
  layers?.refine(passage, ray, sight, toSun, phases, facing, variant);

  const through = exp(passage.depth.negate()).toVar();
  const albedo = planet.scatteredShare.mul(through.oneMinus()).toVar();
  // Light that has been scattered before, by the ground or the sky, comes from all sides.
  // The air that a grazing ray sees lies some way toward the eye.
  const grazing = facing.oneMinus().pow4().toVar();
  const daylight = twilit(rise.sub(forward.mul(grazing).mul(0.07))).toVar();
  const lit = passage.scattered.add(
    albedo.mul(planet.diffuseLight.mul(daylight).add(planet.skyColor.mul(skyShareFor(daylight).mul(0.6)))),
  );
  const sun = vec3(sunlight).toVar();
  if (variant.soft) sun.mulAssign(softLight(dot(up, planet.light)));
  if (variant.ringTexture) sun.mulAssign(extras.ringShadow(up, planet.ballLight, variant));
  // Photographs are printed with less haze than there is, but only where the ground still shows through it.
  const veil = mix(planet.veil.x, 1, grazing).toVar();
  const glow = lit
    .mul(sun)
    .add(albedo.mul(planet.ambient.mul(0.5)))
    .mul(veil)
    .toVar();
  layers?.addAirglow(glow, ray, sight, through, albedo);
  const hiding = veil.mul(planet.veil.y).toVar();
  if (!layers) return { glow, clarity: mix(vec3(1), through, hiding) };
  // Some of the ground's light that is scattered out of the ray is made up by that of the ground beside it.
  // Red gets through hardly better than green, or deserts would turn pink under the blue haze.
  const kept = through.mul(passage.depth.mul(0.4).add(1)).toVar();
  return { glow, clarity: mix(vec3(1), kept.min(kept.g.add(0.04)), hiding) };
}

export const airShader = {
  atmosphereAt: (ray, _isInside, sunlight, variant, sight) => scatteredAlong(ray, sight, sunlight, variant),
  sunColorAt,
  skylightAt,
  write: writeAir,
  writeSun,
} satisfies AirShader;
