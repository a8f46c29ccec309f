import { If, select, vec3, vec4 } from 'three/tsl';
import type { Sight } from '../disc/shell.ts';
import type { Vec3, Vec4 } from '../nodes.ts';
import type { ViewRay } from '../projection.ts';
import { planet } from '../uniforms.ts';
import { columnsAbove, columnsFrom, heightOf } from './columns.ts';

// The air's own light at night. Heights are in scale heights of the gas, which on the Earth are 8 km.

/** Oxygen glows green at 95 km, sodium gold at 91 km, and hydroxyl a dull red at 84 km. */
const HEIGHTS = vec4(11.9, 11.4, 10.5, 0);
const SCALE_HEIGHTS = vec4(0.42, 0.36, 0.5, 1);
/** What each sends straight up, in a picture that is exposed for the night. */
const OXYGEN = vec3(0.0014, 0.0025, 0.0009);
const SODIUM = vec3(0.0019, 0.0013, 0.0003);
const HYDROXYL = vec3(0.0005, 0.00025, 0.00015);
/** About half the column of a ray that grazes one of these layers. */
const EDGE_COLUMN = 28;
/** The light of the moon and the stars that the low air scatters. */
const NIGHT_SKY = vec3(0.004, 0.007, 0.013);

/** No airglow shows above this height. */
export const AIRGLOW_TOP = 15;

/** Adds the airglow. `through` is the share of light that passes the low air, and `albedo` the share that it scatters. */
export function addAirglow(glow: Vec3, ray: ViewRay, sight: Sight, through: Vec3, albedo: Vec3): void {
  const { origin } = ray;
  if (!origin) return;
  const strength = planet.layerLook.z.mul(planet.nightExposure).toVar();
  If(strength.greaterThan(0), () => {
    const scaleHeight = planet.layerThinning.x.reciprocal().toVar();
    const thickness = SCALE_HEIGHTS.mul(scaleHeight).max(ray.pixel.mul(0.4).min(scaleHeight)).toVar();
    const layers = {
      heights: HEIGHTS.mul(scaleHeight),
      thinning: thickness.reciprocal(),
      curves: thickness
        .mul(2 / Math.PI)
        .sqrt()
        .toVar(),
      isAloft: vec4(1),
    };
    const lowest = heightOf(origin.xy).toVar();
    const end = lowest.mul(-2).max(0).sqrt();
    const half = columnsAbove(lowest.max(0), end.toVar(), layers).toVar();
    const behindEye = columnsFrom(lowest, origin.z, half.mul(2), layers);
    // A night photograph has a steep tone curve, which sets the bright edge of the shell off from the rest.
    const contrast = half
      .mul(1 / EDGE_COLUMN)
      .min(1.3)
      .pow2()
      .toVar();
    const colorOf = (columns: Vec4) => {
      const { x: oxygen, y: sodium, z: hydroxyl } = columns.mul(contrast).toVar();
      return OXYGEN.mul(oxygen).add(SODIUM.mul(sodium)).add(HYDROXYL.mul(hydroxyl));
    };
    // The low air dims the far half of the shell, and the ground hides it.
    const near = colorOf(half.sub(behindEye).max(0).toVar());
    const beyond = select(origin.z.greaterThan(0), half, columnsAbove(heightOf(ray.offset), origin.z.abs(), layers));
    const far = colorOf(beyond as Vec4).mul(through.mul(sight.coverage.oneMinus()));
    // Waves in the upper air make the glow uneven.
    const { x, y, z } = ray.toBody(vec3(origin.xy, 0)).toVar();
    const waves = x
      .mul(31)
      .add(y.mul(17))
      .sin()
      .mul(z.mul(23).sub(y.mul(41)).sin());
    glow.addAssign(near.add(far).mul(waves.mul(0.35).add(1)).add(albedo.mul(NIGHT_SKY)).mul(strength));
  });
}
