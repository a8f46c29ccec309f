import type { Values } from '../model/parameters.ts';
import type { LayerMapName } from '../shader/layers.ts';
import { cloudGenerator, loadBakes } from './generators.ts';
import type { Moment } from './ground.ts';
import { aroundEquator, bakeRequest, fileRequest } from './requests.ts';
import type { MapTexture } from './sampling.ts';
import type { MapRequest } from './slot.ts';
import { ringStrip } from './strips.ts';

/** How a map differs from the usual one, which is a file that wraps the globe. */
interface MapRule {
  /** Whether the planet has any use for the map. */
  isUsed?(values: Values): boolean;
  /** The width that matches the screen. */
  texels?(moment: Moment): number;
  /** Makes the texture that the shader reads from the one that was loaded. */
  convert?(moment: Moment, loaded: MapTexture, until: AbortSignal): Promise<MapTexture>;
  /** What serves when there is no file, or it has failed. */
  generate?(moment: Moment): MapRequest<MapTexture> | null;
}

const RING_STRIP: MapRule = {
  isUsed: ({ rings }) => rings !== null,
  texels: ({ view, values: { rings } }) => (rings ? 2 * view.radius * (rings[1] - rings[0]) : 0),
};

const RULES: Partial<Record<LayerMapName, MapRule>> = {
  polarTexture: { isUsed: ({ polarSize }) => polarSize > 0, texels: ({ view }) => 2.5 * view.radius },
  cloudMap: { generate: (moment) => (moment.values.clouds > 0 ? bakeRequest(moment, cloudGenerator) : null) },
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

type Requests = [file: MapRequest<MapTexture> | null, generated: MapRequest<MapTexture> | null];

export function requestsFor(name: LayerMapName, moment: Moment): Requests {
  const { isUsed, texels = aroundEquator, convert, generate } = RULES[name] ?? {};
  if (isUsed?.(moment.values) === false) return [null, null];
  const file = fileRequest(moment, name, texels(moment), async ({ openImage }, content, request, until) => {
    const loaded = await openImage(moment.renderer, content, request, until);
    return convert ? convert(moment, loaded, until) : loaded;
  });
  return [file, generate?.(moment) ?? null];
}
