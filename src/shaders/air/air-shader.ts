import type { Viewport } from '../../geo/viewport.ts';
import type { PlanetSettings } from '../../spec/settings.ts';
import type { Sight } from '../disc/shell.ts';
import type { Bool, Float, Vec3 } from '../nodes.ts';
import type { ViewRay } from '../projection.ts';
import type { Variant } from '../variant.ts';
import type { AirUniforms } from './uniforms.ts';

/** What the air does to one pixel. */
export interface Atmosphere {
  /** The light that the air sends to the eye. */
  glow: Vec3;
  /** The share of the ground's light that gets through: one number, or one for each colour. */
  clarity: Float | Vec3;
}

/** One way of drawing a planet's air: the halo, physical air, or physical air with its layers. */
export interface AirShader {
  atmosphereAt(ray: ViewRay, isInside: Bool, sunlight: Vec3, variant: Variant, sight: Sight): Atmosphere;
  /** The factor on direct sunlight, on the ground or `height` radii up. `sunHeight` is the sine of the sun's elevation. */
  sunColorAt(sunHeight: Float, height?: Float): Vec3;
  /** The sky's light on level ground, as a share of the sunlight. */
  skylightAt?(sunHeight: Float): Vec3;
  /** The share of light from space that reaches an eye, which is given in ray space. Only the layers have this. */
  readonly transmittanceAlong?: (origin: Vec3) => Vec3;
  /** The last step of the tone curve. */
  develop?(light: Vec3): Vec3;
  /** Writes the uniforms that depend on the settings and on the planet's size. */
  write?(uniforms: AirUniforms, settings: PlanetSettings, viewport: Viewport): void;
  /** Writes those that depend on the sun. `fromBehind` is the cosine of its angle from the line of sight. */
  writeSun?(uniforms: AirUniforms, settings: PlanetSettings, viewport: Viewport, fromBehind: number): void;
}
