import type { MapTexture } from '../../../gpu/sampling.ts';
import type { OptionalMapName } from '../../../shaders/variant.ts';
import type { Values } from '../../../spec/parameters.ts';
import type { FrameState } from '../frame-state.ts';
import { cloudGenerator, loadBakes } from '../generated/generators.ts';
import { ringStrip } from '../generated/strips.ts';
import { openImage } from './image.ts';
import type { MapRequest } from './map-resource.ts';
import { aroundEquator, bakeRequest, fileRequest } from './requests.ts';

/** How a map differs from the default, which is an image file that wraps the globe. */
interface MapRule {
  /** Returns false if the planet would not show the map, so that it need not be loaded. */
  isUsed?(values: Values): boolean;
  /** The map's width at which its texels match the screen's pixels. */
  texels?(frame: FrameState): number;
  /** Converts the loaded texture to the one that the shader reads. */
  convert?(frame: FrameState, loaded: MapTexture, until: AbortSignal): Promise<MapTexture>;
  /** The generated map to use if there is no file, or if the file fails. */
  generate?(frame: FrameState): MapRequest<MapTexture> | undefined;
}

const RING_STRIP: MapRule = {
  isUsed: ({ rings }) => rings !== null,
  texels: ({ viewport, values: { rings } }) => (rings ? 2 * viewport.radius * (rings[1] - rings[0]) : 0),
};

const RULES: Partial<Record<OptionalMapName, MapRule>> = {
  polarTexture: { isUsed: ({ polarSize }) => polarSize > 0, texels: ({ viewport }) => 2.5 * viewport.radius },
  cloudMap: { generate: (frame) => (frame.values.clouds > 0 ? bakeRequest(frame, cloudGenerator) : undefined) },
  heightMap: {
    convert: async ({ renderer }, heights, until) => (await loadBakes()).bakeTerrain(renderer, heights, until),
  },
  ringTexture: {
    ...RING_STRIP,
    generate: ({ values: { seed } }) => ({
      identity: `rings ${seed}`,
      size: 0,
      load: async (until) => ringStrip(seed, until),
    }),
  },
  ringOpacityMap: RING_STRIP,
};

type Requests = [file: MapRequest<MapTexture> | undefined, generated: MapRequest<MapTexture> | undefined];

export function requestsFor(name: OptionalMapName, frame: FrameState): Requests {
  const { isUsed, texels = aroundEquator, convert, generate } = RULES[name] ?? {};
  if (isUsed?.(frame.values) === false) return [undefined, undefined];
  const file = fileRequest(frame, name, texels(frame), async (content, request, until) => {
    const loaded = await openImage(frame.renderer, content, request, until);
    return convert ? convert(frame, loaded, until) : loaded;
  });
  return [file, generate?.(frame)];
}
