import type { Renderer } from 'three/webgpu';
import { ShaderRejected } from '../../../core/errors.ts';
import { clamp, powerOfTwoAbove } from '../../../core/math.ts';
import { memoize } from '../../../core/memoize.ts';
import { maxSideOn } from '../../../gpu/checks.ts';
import { addressOf, missingAssetError } from '../../../io/address.ts';
import { withTimeout } from '../../../io/code.ts';
import { download, type MapFile } from '../../../io/images/download.ts';
import { Shared } from '../../../io/shared.ts';
import { assetNamed, assetWidthFor, isDeepAsset, SMALLEST_ASSET } from '../../../spec/assets.ts';
import { attributeOf, parameters, type MapName } from '../../../spec/parameters.ts';
import { plainPalette, urlOf } from '../../../spec/settings.ts';
import type { FrameState } from '../frame-state.ts';
import { rockGenerator, type Generator } from '../generated/generators.ts';
import { wholeGlobe } from '../generated/patch.ts';
import { paletteStrip, plainStrip } from '../generated/strips.ts';
import type { Ground } from '../ground.ts';
import type { SourceListener } from '../live/source.ts';
import { openImage, type ImageRequest } from './image.ts';
import type { MapRequest } from './map-resource.ts';
import { prepareMipmaps } from './mipmaps.ts';

// Turns a planet's values and its size on screen into requests for maps.

const MAX_AUTO_BAKE = 4096;
/** Large bakes grow in steps of this many texels, because the next power of two would waste too much memory. */
const BAKE_STEP = 1024;
const DRAFT_WIDTH = 512;

/** Sizes come in powers of two, so that planets of similar size share maps and a resize seldom needs new ones. */
const sizeStep = (texels: number): number => clamp(powerOfTwoAbove(texels), 256, 8192);

/** The texels that a map needs around the equator to match the screen. */
export const aroundEquator = ({ mapRadius, values }: FrameState): number =>
  (2 * Math.PI * mapRadius) / values.textureScale;

type Open<T> = (file: MapFile, request: ImageRequest, until: AbortSignal) => Promise<T>;

/**
 * A built-in map may be stretched by about a third before the next size, with four times the bytes, is worth fetching.
 */
const ASSET_SHORTFALL = 0.73;

export function fileRequest<T>(
  frame: FrameState,
  name: MapName,
  texels: number,
  open: Open<T>,
): MapRequest<T> | undefined {
  const { files, values, renderer } = frame;
  const file = files[name];
  if (!file) return undefined;
  const { use, isStrip, isRed } = parameters[name];
  const asset = assetNamed(file.text);
  const depth: ImageRequest['depth'] = name !== 'heightMap' ? undefined : isDeepAsset(file.text) ? 'split' : 'kept';
  const at = (size: number): MapRequest<T> => ({
    identity: `${values.crossOrigin} ${urlOf(file) ?? file.text} ${asset && values.assets}`,
    size,
    attribute: attributeOf(name),
    file,
    async load(until, onProgress) {
      const address = addressOf(file, frame, size);
      try {
        const request = { ...address, use, isStrip, isRed, depth, width: size, maxSide: maxSideOn(renderer) };
        const downloaded = download(request, until, onProgress);
        if (!depth) prepareMipmaps(renderer, request);
        return await open(await downloaded, request, until);
      } catch (cause) {
        throw asset && !(cause instanceof ShaderRejected) ? missingAssetError(cause, address.url) : cause;
      }
    },
  });
  return asset
    ? { ...at(assetWidthFor(asset, ASSET_SHORTFALL * texels)), preview: at(SMALLEST_ASSET) }
    : at(sizeStep(texels));
}

const bakesOn = memoize(() => new Shared<Promise<unknown>>());

/** Runs a bake once for all the planets that ask for the same `key`. */
export const sharedBake = <T>(
  renderer: Renderer,
  key: string,
  until: AbortSignal,
  bake: (life: AbortSignal) => Promise<T>,
) => bakesOn(renderer).use(key, until, bake) as Promise<T>;

/** `scale` is how often the map repeats around the globe. Planets with the same inputs share the bake. */
export function bakeRequest<Inputs, T>(frame: FrameState, generator: Generator<Inputs, T>, scale = 1): MapRequest<T> {
  const { renderer, values, viewport, crop, mapRadius } = frame;
  const inputs = generator.inputs(values);
  const identity = JSON.stringify(inputs);
  const at = (size: number): MapRequest<T> => ({
    identity,
    size,
    load: (until) =>
      sharedBake(renderer, `${size} ${identity}`, until, (life) =>
        generator.bake(renderer, inputs, wholeGlobe(size), life),
      ),
    bakeDetail: (patch, until) => (generator.bakeDetail ?? generator.bake)(renderer, inputs, patch, until),
  });
  // If a detail map covers the view, the whole-globe map only fills in until that is baked, so it can be small.
  const radius = mapRadius * (crop ? Math.min(viewport.width, viewport.height) / 2 / viewport.radius : 1);
  // Generated maps cost time as well as memory, so they may have a little less resolution than the screen.
  const texels = (0.8 * 2 * Math.PI * radius) / scale;
  const automatic = Math.min(sizeStep(texels), BAKE_STEP * Math.ceil(texels / BAKE_STEP), MAX_AUTO_BAKE);
  const size = values.surfaceResolution === 'auto' ? automatic : values.surfaceResolution;
  return { ...at(size), draft: at(Math.min(size, DRAFT_WIDTH)) };
}

let sourcesSeen = 0;
const sourceNumber = memoize(() => ++sourcesSeen);

/** The request for the author's `source` or `texture`, if there is one. */
export function pictureRequest(frame: FrameState, listener: SourceListener): MapRequest<Ground> | undefined {
  const { source, renderer } = frame;
  if (!source) {
    return fileRequest<Ground>(frame, 'texture', aroundEquator(frame), async (file, request, until) =>
      'video' in file
        ? (await withTimeout(import('../live/video.ts'))).openVideo(file.video, request, listener, until)
        : { kind: 'picture', color: await openImage(renderer, file, request, until) },
    );
  }
  const size = sizeStep(aroundEquator(frame));
  return {
    identity: `source ${sourceNumber(source)}`,
    size,
    attribute: 'source',
    load: async (until) =>
      (await withTimeout(import('../live/source.ts'))).openSource(source, size, maxSideOn(renderer), listener, until),
  };
}

export function generatedGroundRequest(frame: FrameState, onRefused: (cause: unknown) => void): MapRequest<Ground> {
  const plain = plainPalette(frame);
  if (plain) {
    const load = async (until: AbortSignal): Promise<Ground> => ({ kind: 'plain', color: plainStrip(plain, until) });
    return { identity: plain.join(), size: 0, load };
  }
  if (frame.values.surface === 'star') {
    const { palette } = frame.values;
    const load = async (until: AbortSignal): Promise<Ground> => ({ kind: 'star', color: paletteStrip(palette, until) });
    return { identity: `star ${palette.join()}`, size: 0, load };
  }
  if (frame.values.surface === 'rocky') return bakeRequest(frame, rockGenerator, frame.values.textureScale);
  // A gas surface adapts to its values and size in each frame, so one request serves them all.
  const load = async (until: AbortSignal) =>
    (await withTimeout(import('../generated/gas.ts'))).openGas(frame, onRefused, until);
  return { identity: 'gas', size: 0, load };
}
