import { mix, smoothstep } from '../../core/math.ts';
import { memoize } from '../../core/memoize.ts';
import type { Exposure } from '../../shaders/projection.ts';
import { shaderOf } from '../../shaders/projections.ts';
import type { Uniforms } from '../../shaders/uniforms.ts';
import { hasPhysicalAir } from '../../spec/settings.ts';
import type { FrameState } from './frame-state.ts';

/** The gain for a thin crescent of a whole planet with physical air. */
const CRESCENT_GAIN = 1.5;

/** Without perspective the night side keeps its lights and its stars, as in a picture that joins two exposures. */
const FIXED: Exposure = { gain: 1, night: 1, lamps: 1 };

/** The exposure that a camera would choose for a frame. It depends on nothing else, so it never lags or drifts. */
export const exposureOf = /* @__PURE__ */ memoize((frame: FrameState): Exposure => {
  const { viewport } = frame;
  return (viewport.perspective && shaderOf(viewport.projection).meter?.(frame, viewport)) || FIXED;
});

/** Writes the exposure, and the light that it scales. Call it once in each frame, after all other light is written. */
export function writeExposure(uniforms: Uniforms, frame: FrameState): void {
  const { values, given, viewport } = frame;
  const { gain, night, lamps } = viewport.perspective ? exposureOf(frame) : FIXED;
  // An author who has set the light's brightness on a whole planet has already chosen its exposure.
  const isFree = given.lightIntensity === undefined && values.shading !== 'soft' && hasPhysicalAir(frame);
  const thinness = isFree ? smoothstep(0.2, 0.9, -uniforms.light.dot(uniforms.eye)) : 0;
  const exposure = gain * mix(1, CRESCENT_GAIN, thinness * (1 - viewport.perspective));
  const intensity = values.lightIntensity * exposure;
  const ambient = given.ambient === undefined && values.surface !== 'star' ? lamps : 1;
  uniforms.nightExposure = night;
  uniforms.lampExposure = lamps;
  uniforms.ambient = values.ambient * ambient;
  uniforms.skylight.multiplyScalar(ambient);
  uniforms.sunlight.copy(uniforms.lightColor).multiplyScalar(intensity);
  uniforms.white = Math.max(values.ambient + intensity * (values.shading === 'lunar' ? 1.4 : 1), 1);
}
