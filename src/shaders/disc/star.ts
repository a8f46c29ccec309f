import { cos, exp, float, If, max, mix, sin, smoothstep, vec2, vec3 } from 'three/tsl';
import type { Float, Vec3 } from '../nodes.ts';
import { fractal, nearestCentres, noise } from '../noise.ts';
import { sphereNormal } from '../ball.ts';
import type { ViewRay } from '../projection.ts';
import { turnEast } from '../turn.ts';
import { planet } from '../uniforms.ts';

/** A star has no map: each pixel works out a heat from 0 to 1, and looks it up in the palette. */

/** The number of granules per radius. Real granules are far smaller, and would not show on a whole star. */
const GRANULES = 34;
const TRUE_GRANULES = 500;

const colorOf = (heat: Float): Vec3 => planet.albedo.level(vec2(heat.clamp(0.004, 0.996), 0.5)).rgb;
/** 1 for detail of this frequency that the screen can show, and 0 for detail that would only shimmer. */
const resolved = (frequency: number, pixel: Float): Float => smoothstep(0.2, 0.6, pixel.mul(frequency)).oneMinus();
/** A closed path through the noise, so that the animation repeats without a jump. */
const wander = (angle: Float): Vec3 => vec3(cos(angle), sin(angle), sin(angle.mul(2)).mul(0.5));

/** Bright cells with dark lanes between them, with a mean of about 0. Each cell moves at its own phase. */
function granulation(point: Vec3): Float {
  const nearest = nearestCentres(point, (random) =>
    sin(random.mul(2 * Math.PI).add(planet.boiling.y))
      .mul(0.38)
      .add(0.5),
  );
  return smoothstep(-0.04, 0.3, nearest.y.sub(nearest.x)).mul(0.6).sub(nearest.x.mul(0.8)).add(0.1);
}

/** The light of the star's surface in a ray-space direction from its centre. */
export function starLight(ray: ViewRay, direction: Vec3): Vec3 {
  const ground = turnEast(ray.toBody(direction), planet.polarTurn).toVar();
  const facing = direction.z.max(0).toVar();
  const pixel = ray.pixel.div(facing.max(0.12).sqrt()).toVar();
  const slow = wander(planet.boiling.x).toVar();
  const mottle = fractal(ground.mul(6).add(planet.seedOrigin).add(slow.mul(3)), 3, 0.7).toVar();
  const fine = fractal(ground.mul(60).add(slow.mul(-9)), 2, 0.6)
    .mul(resolved(60, pixel))
    .toVar();
  const cells = float(0).toVar();
  If(resolved(GRANULES, pixel).greaterThan(0), () => {
    const point = ground
      .mul(GRANULES)
      .add(vec3(fine, mottle, fine.negate()).mul(0.3))
      .add(planet.seedOrigin);
    cells.assign(granulation(point).mul(resolved(GRANULES, pixel)));
  });
  // A camera can come near enough to see granules of their true size, which then take over from the large ones.
  if (ray.origin) {
    const nearness = resolved(2 * TRUE_GRANULES, pixel)
      .mul(planet.lookedAt.w.min(1))
      .toVar();
    If(nearness.greaterThan(0), () => {
      const point = ground.mul(TRUE_GRANULES);
      const small = granulation(point.add(noise(point.mul(1.7)).mul(0.2)));
      cells.assign(mix(cells, cells.mul(0.25).add(small.mul(1.2)), nearness));
    });
  }

  // Spots come in groups, in two belts beside the equator, with bright faculae around them.
  const belts = exp(ground.y.abs().sub(0.33).div(0.27).pow2().negate());
  const groups = noise(ground.mul(vec3(2.6, 4, 2.6)).add(planet.seedOrigin.yzx))
    .mul(belts)
    .toVar();
  const field = groups
    .add(fractal(ground.mul(13).add(planet.seedOrigin), 3, 0.45).mul(0.24))
    .add(fine.mul(0.03))
    .sub(mix(1, 0.1, planet.spots.sqrt()))
    .toVar();
  const edge = pixel.mul(2).add(0.012).toVar();
  const penumbra = smoothstep(edge.negate(), edge, field).toVar();
  const umbra = smoothstep(edge.negate(), edge.mul(2), field.sub(0.09));
  const faculae = smoothstep(-0.45, -0.05, field)
    .mul(smoothstep(-0.1, 0.6, mottle.add(fine)))
    .mul(facing.oneMinus().add(0.2));

  // Toward the limb one sees higher, cooler layers.
  const heat = mix(0.3, 0.82, facing.pow(0.75))
    .add(cells.mul(0.2).add(mottle.mul(0.06)).add(fine.mul(0.035)))
    .add(faculae.mul(0.26));
  return colorOf(heat.mul(mix(1, 0.42, penumbra)).mul(mix(1, 0.15, umbra)));
}

/** The corona: streamers that stand out from the limb, and end where the halo does. */
export function corona(ray: ViewRay): Vec3 {
  const altitude = ray.offset
    .length()
    .sub(1)
    .div(max(planet.haloSize.sub(ray.pixel), 1e-4))
    .saturate()
    .toVar();
  const foot = ray.toBody(sphereNormal(ray.offset)).toVar();
  const drift = wander(planet.boiling.x).mul(2).add(planet.seedOrigin).toVar();
  const streamers = fractal(foot.mul(altitude.mul(0.5).add(2.2)).add(drift), 4, 0.62).toVar();
  const reach = streamers
    .mul(1.1)
    .exp2()
    .mul(mix(1, 0.6, foot.y.pow2()));
  const far = exp(altitude.mul(-4.2).div(reach)).mul(altitude.oneMinus().pow2()).mul(0.5);
  const near = exp(altitude.mul(-22).div(reach)).mul(0.5);
  return planet.haloColor
    .mul(far)
    .add(colorOf(float(0.7)).mul(near))
    .mul(planet.haloDensity);
}
