import { mix, smoothstep } from '../../core/math.ts';
import { altitudeOf } from '../../geo/camera.ts';
import type { Viewport } from '../../geo/viewport.ts';
import { radiusOf } from '../../spec/radius.ts';
import { layersShown, type PlanetSettings } from '../../spec/settings.ts';
import { AIRGLOW_TOP } from './airglow.ts';
import type { AirUniforms } from './uniforms.ts';
import { airOf, TOP, writeAir, writeScaleHeight } from './write.ts';

/** The middle of the ozone layer, and its scale height, in kilometres. */
const OZONE = { height: 23, scaleHeight: 4.5 };
/** In pixels on the limb. No layer is drawn with a smaller scale height, or its edge would be jagged. */
const THINNEST_LAYER = 0.45;
/** The light below which a camera's tone curve darkens the picture by half or more. */
const TOE = 0.02;

/** Writes the uniforms of the air, and of its layers. */
export function writeLayers(uniforms: AirUniforms, settings: PlanetSettings, viewport: Viewport): void {
  writeAir(uniforms, settings, viewport);
  const { air, heights, radiiPerKilometre, density } = airOf(settings);
  const { values } = settings;
  const { radius, perspective, convergence } = viewport;
  const altitude = (altitudeOf(viewport, values) ?? Infinity) / radiusOf(values.preset);
  const toLimb = Math.sqrt(altitude * (altitude + 2));
  const pixel = (convergence && altitude < Infinity ? toLimb * convergence : 1) / radius;
  // From far away the air is drawn thicker than it is, as it is without perspective.
  const thinnest = Math.min(pixel * mix(0.6, 1, smoothstep(0.3, 3, altitude)), values.haloSize / TOP, altitude / 8);
  const trueHeight = Math.max(heights.gasScaleHeight * radiiPerKilometre, 1e-6);
  const scaleHeight = Math.hypot(trueHeight, thinnest);
  const stretch = (radiiPerKilometre * scaleHeight) / trueHeight;
  const thickness = [heights.gasScaleHeight, heights.hazeScaleHeight, OZONE.scaleHeight, heights.sheetScaleHeight].map(
    (kilometres) => Math.max(kilometres * stretch, Math.min(THINNEST_LAYER * pixel, scaleHeight)),
  );
  uniforms.layerHeights.set(0, 0, OZONE.height * stretch, heights.sheetHeight * stretch);
  uniforms.layerThinning.fromArray(thickness.map((each) => 1 / each));
  uniforms.layerCurves.fromArray(thickness.map((each) => Math.sqrt((2 * each) / Math.PI)));
  uniforms.airTableView.w = pixel;
  uniforms.sheetDepth.fromArray(air.sheetDepth).multiplyScalar(density);

  writeScaleHeight(uniforms, scaleHeight, values.haloSize);
  // A globe in soft colours has no night.
  const airglow = values.shading === 'soft' ? 0 : air.airglow * perspective * Math.min(density, 2);
  if (airglow) uniforms.airShape.w = Math.min(AIRGLOW_TOP * scaleHeight, values.haloSize);
  const isNear = 1 - smoothstep(1, 3, altitude);
  const isInside = 1 - smoothstep(4, 8, altitude / scaleHeight);
  const strength = Math.max(layersShown(settings, 1 / pixel), isNear);
  uniforms.veil.y = mix(uniforms.veil.y, 1, strength);
  uniforms.layerLook.set(
    strength,
    mix(Math.min(6 * Math.sqrt(scaleHeight), 0.7), 2, isInside),
    airglow,
    TOE * perspective,
  );
}
