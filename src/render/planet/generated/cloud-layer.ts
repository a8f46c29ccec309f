import { Matrix3, type Renderer } from 'three/webgpu';
import { cos, sin } from '../../../core/math.ts';
import { altitudeOf } from '../../../geo/camera.ts';
import type { MapTexture } from '../../../gpu/sampling.ts';
import { TextureShader } from '../../../gpu/texture-shader.ts';
import { HIGHEST_TOP } from '../../../shaders/clouds/deck.ts';
import { cloudsAlong, sunThroughClouds, usualTop } from '../../../shaders/clouds/layer.ts';
import { RADIUS_KM } from '../../../shaders/clouds/line.ts';
import { cloudPatternsTexel, PATTERN_SIDE } from '../../../shaders/clouds/patterns.ts';
import { provideCloudLayer } from '../../../shaders/disc/load-cloud-layer.ts';
import type { Uniforms } from '../../../shaders/uniforms.ts';
import { radiusOf } from '../../../spec/radius.ts';
import { cloudLongitudeOf, type FrameState } from '../frame-state.ts';
import { cloudLayerShare, type CloudLayer } from './cloud-layer-share.ts';

// Clouds with height, which only a close view downloads.

/** The share of the camera's height that clouds may reach. */
const HEADROOM = 0.85;
/** Tilts the patterns' axis, so that the circle where their two halves meet is not the equator, which many views look at. */
const TILT = new Matrix3().set(1, 0, 0, 0, cos(20), -sin(20), 0, sin(20), cos(20));

const patternShader = new TextureShader('data', () => ({}), cloudPatternsTexel);

function write(uniforms: Uniforms, frame: FrameState, patterns: MapTexture): void {
  const { viewport, values } = frame;
  const longitude = cloudLongitudeOf(frame);
  const altitude = ((altitudeOf(viewport, values) ?? Infinity) * RADIUS_KM) / radiusOf(values.preset);
  const texelsPerRadian =
    (uniforms.cloudMap as MapTexture).image.height * (uniforms.cloudsFollowMap ? uniforms.mapScale.y : 1 / Math.PI);
  uniforms.cloudPatterns = patterns;
  uniforms.cloudLayer.set(
    cloudLayerShare(frame),
    Math.min(HEADROOM * altitude, HIGHEST_TOP),
    RADIUS_KM / texelsPerRadian,
  );
  uniforms.cloudFrame
    .set(cos(longitude), 0, sin(longitude), 0, 1, 0, -sin(longitude), 0, cos(longitude))
    .premultiply(TILT);
}

export async function openCloudLayer(renderer: Renderer, life: AbortSignal): Promise<CloudLayer> {
  provideCloudLayer({ cloudsAlong, sunThroughClouds, usualTop });
  const patterns = await patternShader.bake(renderer, { width: PATTERN_SIDE, height: PATTERN_SIDE }, {}, life);
  return { write: (uniforms, frame) => write(uniforms, frame, patterns) };
}
