import { altitudeOf, isSameShot } from '../../geo/camera.ts';
import { tilesInView, type TileInView } from '../../geo/tiles-in-view.ts';
import type { Viewport } from '../../geo/viewport.ts';
import { disposedWith } from '../../core/abort.ts';
import { PlanetError } from '../../core/errors.ts';
import { causedBy } from '../../core/problems.ts';
import { smoothstep } from '../../core/math.ts';
import { memoizeLast } from '../../core/memoize.ts';
import { shorten } from '../../core/text.ts';
import { DEEPEST_LEVEL } from '../../core/tile.ts';
import { addressOf } from '../../io/address.ts';
import { Resource, type LoadRequest } from '../../io/resource.ts';
import { archiveOf, isArchive } from '../../io/tiles/open.ts';
import { templateSource } from '../../io/tiles/template.ts';
import { TileLoader } from '../../io/tiles/tile-loader.ts';
import type { FrameState } from '../../render/planet/frame-state.ts';
import type { PlanetInputs } from '../../render/planet/inputs.ts';
import { radiusOf } from '../../spec/radius.ts';
import { urlOf, type FileReference } from '../../spec/settings.ts';
import { NOTHING_TO_SHOW, type Pass, type PassContext } from '../../render/passes/pass.ts';
import { Composite, FADE_MS, tileShaderFor } from './composite.ts';
import { tileTexture } from './tile-texture.ts';
import { ViewFollower } from './view-follower.ts';

/**
 * Between these radii in CSS pixels the planet's clouds, relief and lighting fade out, since their maps would be a
 * blur.
 */
const CLOSE_UP = [Math.log(1200), Math.log(5000)] as const;

/** From orbit, tiles are the ground of a photograph. Between these shares of the planet's radius in height, they become a map. */
const LOW_CAMERA = [Math.log(0.003), Math.log(0.012)] as const;

/** From 0 to 1: how far tiles show in their own colours. Under `soft` shading they are a map from any height. */
function closeUpOf({ viewport, values }: FrameState): number {
  const magnified = smoothstep(...CLOSE_UP, Math.log(viewport.radius / viewport.pixelRatio));
  const altitude = values.shading === 'soft' ? null : altitudeOf(viewport, values);
  if (altitude === null) return magnified;
  return (
    magnified * (1 - viewport.perspective * smoothstep(...LOW_CAMERA, Math.log(altitude / radiusOf(values.preset))))
  );
}

function errorOf({ text }: FileReference, cause: unknown): PlanetError {
  const prefix = `<flat-planet> could not load tiles="${shorten(text, 200)}":`;
  return new PlanetError('map', causedBy(cause, prefix, 'tiles'), text);
}

/**
 * The tiles to draw. Cached children stand in for a tile that has not loaded. The root is always split, because its
 * left and right edges would have no neighbour to blend with.
 */
function leavesOf({ loader, largest }: ViewFollower, viewport: Viewport): TileInView[] {
  const isTooCoarse = (tile: TileInView) => tile.pixels > largest / (loader.has(tile) || loader.lacks(tile) ? 1 : 4);
  return tilesInView(viewport, (tile) => tile.z === 0 || (loader.cache.hasBelow(tile) && isTooCoarse(tile)));
}

/** Loads raster tiles, and offers them to the planet as an overlay that replaces its colour map. */
export class TilesPass implements Pass {
  status = NOTHING_TO_SHOW;
  readonly #context: PassContext;
  readonly #tiles: Resource<ViewFollower>;
  /** The compiled shader of the present projection. */
  readonly #shader: Resource<unknown>;
  readonly #composite: Composite;
  #isFading = false;
  #timer = 0;
  /** How often the tile archive has been replaced on its server. Each replacement reopens it. */
  #replacements = 0;
  /** The viewport that the composite was drawn for. Cleared when the tiles change. */
  #drawn: Viewport | undefined;
  readonly #errorOf = memoizeLast(errorOf);

  constructor(context: PassContext) {
    this.#context = context;
    this.#tiles = new Resource(context.listener);
    this.#shader = new Resource(context.listener);
    this.#composite = new Composite(context.gpu.renderer);
  }

  update(frame: FrameState): void {
    const file = frame.files.tiles as FileReference;
    this.#tiles.want(this.#requestFor(file, frame));
    // Drop the previous source's tiles, which would be the wrong picture and have the wrong credit.
    if (this.#tiles.failure) this.#tiles.drop();
    const { value, pending, failure, held } = this.#tiles;
    const { projection } = frame.viewport;
    this.#shader.want({
      identity: projection.name,
      load: () => tileShaderFor(projection).compile(this.#context.gpu.renderer),
      describe: (cause) => errorOf(file, cause),
    });
    const isCompiling = this.#shader.pending !== undefined;
    const current = pending ? undefined : value;
    if (current) current.follow(frame);
    else value?.loader.want([]);
    const refusal = current?.loader.failure;
    this.#drawn = undefined;
    this.#isFading = performance.now() < (value?.loader.cache.newest?.cameAt ?? -Infinity) + FADE_MS;
    // Drawing normally ends a fade. The timer ends it for a planet that is not being drawn.
    clearTimeout(this.#timer);
    if (this.#isFading) this.#timer = setTimeout(this.#context.listener.changed, FADE_MS);
    this.status = {
      ...NOTHING_TO_SHOW,
      isReady: !(value && isCompiling),
      isPending: Boolean(pending || isCompiling || current?.isBehind || current?.loader.isPending || this.#isFading),
      failure: failure ?? (refusal && this.#errorOf(file, refusal.cause)),
      lacksTiles: Boolean(failure ?? refusal),
      followsView: true,
      identity: held?.identity ?? '',
    };
  }

  isStale({ viewport }: FrameState): boolean {
    return !this.#tiles.pending && (this.#tiles.value?.isStale(viewport) ?? false);
  }

  offer(frame: FrameState, inputs: PlanetInputs): PlanetInputs {
    const { viewport } = frame;
    const [tiles, drawn] = [this.#tiles.value, this.#drawn];
    if (!tiles) return inputs;
    if (
      drawn?.latitude !== viewport.latitude ||
      drawn.longitude !== viewport.longitude ||
      drawn.radius !== viewport.radius ||
      !isSameShot(drawn, viewport)
    )
      this.#composite.draw(viewport, leavesOf(tiles, viewport), tiles.loader.cache);
    this.#drawn = viewport;
    if (this.#isFading) queueMicrotask(this.#context.listener.changed);
    return { ...inputs, overlay: { texture: this.#composite.texture, closeUp: closeUpOf(frame) } };
  }

  rest(): void {
    const loader = this.#tiles.value?.loader;
    if (!loader?.isPending) return;
    loader.want([]);
    // The next update, when the planet is visible again, requests the tiles again.
    this.#context.listener.changed();
  }

  readonly retry = (): void => {
    this.#tiles.retry();
    this.#tiles.value?.loader.retry();
  };

  dispose(): void {
    clearTimeout(this.#timer);
    this.#tiles.want(undefined);
    this.#shader.want(undefined);
    this.#composite.dispose();
  }

  #requestFor(file: FileReference, frame: FrameState): LoadRequest<ViewFollower> {
    const { listener, gpu } = this.#context;
    const { tilesMaxLevel, crossOrigin } = frame.values;
    return {
      identity: `${crossOrigin} ${urlOf(file) ?? file.text} ${tilesMaxLevel}`,
      size: this.#replacements,
      file,
      load: async (until) => {
        const [source] = await Promise.all([
          isArchive(file) ? archiveOf(file, frame, until) : templateSource(addressOf(file, frame)),
          tileShaderFor(frame.viewport.projection).compile(gpu.renderer),
        ]);
        const last = Math.min(source.levels?.[1] ?? Infinity, tilesMaxLevel ?? Infinity);
        const loader = new TileLoader(
          {
            read: source.read,
            isArchive: isArchive(file),
            levels: last < Infinity ? [source.levels?.[0] ?? 0, last] : undefined,
          },
          {
            decode: (blob) => tileTexture(blob, gpu.renderer),
            changed: listener.changed,
            failed: (cause) => listener.failed(this.#errorOf(file, cause)),
          },
          until,
        );
        const reopen = () => {
          this.#replacements++;
          listener.changed();
        };
        source.replaced?.addEventListener('abort', reopen, { signal: until });
        addEventListener('online', () => loader.retry(true), { signal: until });
        return disposedWith(until, new ViewFollower(loader, Math.min(last, DEEPEST_LEVEL), listener.changed));
      },
      describe: (cause) => errorOf(file, cause),
    };
  }
}
