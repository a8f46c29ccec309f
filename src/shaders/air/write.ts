import { Vector3 } from 'three/webgpu';
import { mix, smoothstep } from '../../core/math.ts';
import { SUN_AT_LIMB } from '../../core/sun.ts';
import type { Viewport } from '../../geo/viewport.ts';
import { linearColor } from '../../io/css-color.ts';
import { radiusOf } from '../../spec/radius.ts';
import { realWorlds } from '../../spec/real-worlds.ts';
import { hasOwnAir, type PlanetSettings } from '../../spec/settings.ts';
import { airOfColor, AIRS } from '../../worlds/air.ts';
import type { AirUniforms } from './uniforms.ts';

/** In pixels. A whole planet's air is drawn with at least this scale height, so that it still makes a smooth rim. */
const THINNEST_AIR = 1;
/** The air ends this many scale heights up. It is thickened only as far as `halo-size` leaves room for that. */
export const TOP = 12;

const [gas, haze, scattered] = [new Vector3(), new Vector3(), new Vector3()];

/** A planet's air, with the factors that its attributes put on the air's heights, depths and reddening. */
export function airOf({ values, given }: PlanetSettings) {
  const world = hasOwnAir(values.preset) ? values.preset : 'earth';
  const [own, usual] = [AIRS[world], realWorlds[world]];
  const isOwn = world === values.preset && given.haloColor === undefined;
  const { haloAbsorption: absorption } = usual;
  return {
    air: isOwn ? own : airOfColor(linearColor(values.haloColor)),
    heights: own,
    radiiPerKilometre: values.haloSize / usual.haloSize / radiusOf(world),
    // The haze fades with the halo's size, so that nothing jumps when the size reaches 0.
    density:
      (values.haloIntensity / ('haloIntensity' in usual ? usual.haloIntensity : 1)) *
        smoothstep(0, 0.02, values.haloSize) +
      1e-6,
    reddening:
      values.haloAbsorption < absorption
        ? values.haloAbsorption / absorption
        : 1 + 0.6 * (values.haloAbsorption - absorption),
  };
}

/** Writes all that depends on the settings and on the planet's size. */
export function writeAir(uniforms: AirUniforms, settings: PlanetSettings, viewport: Viewport): void {
  const { air, heights, radiiPerKilometre, density, reddening } = airOf(settings);
  const { airDepth, gasShare, hazeShare, aureoleShare, sunDepth } = uniforms;
  gas.fromArray(air.gasDepth).multiplyScalar(density);
  haze.fromArray(air.hazeDepth).multiplyScalar(density);
  scattered.fromArray(air.hazeAlbedo).multiply(haze);
  airDepth.addVectors(gas, haze);
  gasShare.copy(gas).divide(airDepth);
  hazeShare.copy(scattered).divide(airDepth);
  uniforms.scatteredShare.addVectors(gasShare, hazeShare);
  hazeShare.sub(aureoleShare.fromArray(air.aureole).multiply(hazeShare));
  uniforms.ozoneDepth.fromArray(air.ozoneDepth).multiplyScalar(density);

  sunDepth.copy(airDepth).addScaledVector(scattered, -0.75);
  const redder = (depth: number) => (depth / sunDepth.y) ** (reddening - 1);
  uniforms.reddening.fromArray(sunDepth.toArray().map(redder));
  uniforms.skyColor.copy(gas).addScaledVector(scattered, 0.45);
  uniforms.skyColor.multiplyScalar(0.75 / (1 + 0.5 * uniforms.skyColor.y));
  sunDepth.multiply(uniforms.reddening);

  const { perspective, radius } = viewport;
  const { haloSize } = settings.values;
  const thinnest = Math.min((THINNEST_AIR * (1 - perspective)) / radius, haloSize / TOP);
  writeScaleHeight(
    uniforms,
    Math.max(Math.hypot(heights.gasScaleHeight * radiiPerKilometre, thinnest), 1e-6),
    haloSize,
  );
  // A whole planet is shown as it is printed: with clear ground, and a rim that is brighter and richer than life.
  uniforms.veil.set(mix(0.1, 0.4, perspective), mix(0.42, 1, perspective));
  uniforms.diffuseLight.fromArray(air.diffuseLight).addScaledVector(uniforms.skyColor, 2.4 * (1 - perspective));
}

export function writeScaleHeight({ airShape }: AirUniforms, scaleHeight: number, haloSize: number): void {
  const curve = (2 * scaleHeight) / Math.PI;
  airShape.set(1 / scaleHeight, 0.85 * Math.sqrt(curve), curve, Math.min(TOP * scaleHeight, haloSize));
}

/**
 * Without perspective, `glare` draws the sun on the limb while the light is still 15° from directly behind. The air
 * has to show a sunrise there.
 */
export function writeSun(
  uniforms: AirUniforms,
  { values }: PlanetSettings,
  { perspective }: Viewport,
  fromBehind: number,
): void {
  const aside = Math.sqrt(Math.max(1 - fromBehind ** 2, 0));
  uniforms.sunDrop =
    values.glare && Math.min(aside, SUN_AT_LIMB) * smoothstep(0.8, 0.95, fromBehind) * (1 - perspective);
}
