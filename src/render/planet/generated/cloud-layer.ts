import { Matrix3, type Renderer } from 'three/webgpu';
import { disposedWith } from '../../../core/abort.ts';
import { clamp, cos, sin } from '../../../core/math.ts';
import { altitudeOf } from '../../../geo/camera.ts';
import { checked } from '../../../gpu/checks.ts';
import type { MapTexture } from '../../../gpu/sampling.ts';
import { TextureShader } from '../../../gpu/texture-shader.ts';
import { HIGHEST_TOP, LOWEST_BASE } from '../../../shaders/clouds/deck.ts';
import { cloudsAlong, usualTop } from '../../../shaders/clouds/layer.ts';
import { cloudPatternsTexel, PATTERN_SIDE } from '../../../shaders/clouds/patterns.ts';
import { RADIUS_KM, WEATHER_SIDE } from '../../../shaders/clouds/plane.ts';
import { weatherTexel } from '../../../shaders/clouds/weather.ts';
import { provideCloudLayer } from '../../../shaders/disc/load-cloud-layer.ts';
import { WHITE } from '../../../shaders/nodes.ts';
import { createUniforms, type Uniforms } from '../../../shaders/uniforms.ts';
import { assetNamed } from '../../../spec/assets.ts';
import { radiusOf } from '../../../spec/radius.ts';
import { cloudLongitudeOf, type FrameState } from '../frame-state.ts';
import { sharedBake } from '../maps/requests.ts';
import { cloudLayerShare, type CloudLayer } from './cloud-layer-share.ts';

// Clouds with height, which only a close view downloads.

/** The share of the camera's height that clouds may reach. */
const BELOW_CAMERA = 0.85;
/** The greatest mean opacity of the small cumulus over the Earth's green land. */
const THERMALS = 0.04;
/** Tilts the patterns' axis, so that the circle where their two halves meet is not the equator, which many views look at. */
const TILT = new Matrix3().set(1, 0, 0, 0, cos(20), -sin(20), 0, sin(20), cos(20));

const patternShader = new TextureShader('data', () => ({}), cloudPatternsTexel);
const weatherShader = new TextureShader('data', createUniforms, weatherTexel);

function writeView(uniforms: Uniforms, frame: FrameState): void {
  const { viewport, values } = frame;
  const longitude = cloudLongitudeOf(frame);
  const altitude = ((altitudeOf(viewport, values) ?? Infinity) * RADIUS_KM) / radiusOf(values.preset);
  const headroom = clamp((BELOW_CAMERA * altitude - LOWEST_BASE) / (HIGHEST_TOP - LOWEST_BASE), 0.01, 1);
  const texelsPerRadian =
    (uniforms.cloudMap as MapTexture).image.height * (uniforms.cloudsFollowMap ? uniforms.mapScale.y : 1 / Math.PI);
  const isEarth = assetNamed(values.cloudMap) === 'earth-clouds' && assetNamed(values.texture) === 'earth-color';
  uniforms.cloudLayer.set(cloudLayerShare(frame), headroom, RADIUS_KM / texelsPerRadian, isEarth ? THERMALS : 0);
  uniforms.cloudFrame
    .set(cos(longitude), 0, sin(longitude), 0, 1, 0, -sin(longitude), 0, cos(longitude))
    .premultiply(TILT);
}

/** Everything that the weather map depends on. It drifts with the clouds, so the view and the clock are not among it. */
const weatherKeyOf = (
  { cloudMap, albedo, cloudLayer, mapScale, pinch, polarRadius }: Uniforms,
  { values }: FrameState,
) => [cloudMap.id, cloudLayer.w && albedo.id, mapScale.x, mapScale.y, pinch, polarRadius, values.mapLongitude].join();

/** Planets share the patterns, and each has a weather map of its own until `until` aborts. */
export async function openCloudLayer(renderer: Renderer, until: AbortSignal): Promise<CloudLayer> {
  provideCloudLayer({ cloudsAlong, usualTop });
  const size = { width: PATTERN_SIDE, height: PATTERN_SIDE };
  const [patterns] = await Promise.all([
    sharedBake(renderer, 'cloud patterns', until, (life) => patternShader.bake(renderer, size, {}, life)),
    weatherShader.compile(renderer),
  ]);
  until.throwIfAborted();
  const weather = disposedWith(until, weatherShader.createTarget(2 * WEATHER_SIDE, WEATHER_SIDE, true));
  const quad = disposedWith(until, weatherShader.createQuad());
  // The GPU may refuse the texture, which must not happen during a frame.
  await checked(renderer, () => weatherShader.drawAll(renderer, [], weather));
  let drawn = '';
  return {
    write(uniforms, frame) {
      uniforms.cloudPatterns = patterns;
      uniforms.cloudWeather = weather.texture;
      writeView(uniforms, frame);
      const key = weatherKeyOf(uniforms, frame);
      if (key === drawn || uniforms.cloudMap === WHITE) return;
      drawn = key;
      weatherShader.draw(renderer, Object.assign(quad, { uniforms }), weather);
    },
  };
}
