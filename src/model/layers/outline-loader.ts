import type { Circle } from '../../core/place.ts';
import { groundInView, nearestRadius, widened } from '../../geo/ground-in-view.ts';
import { isSlanted, type Viewport } from '../../geo/viewport.ts';
import { PlanetError } from '../../core/errors.ts';
import { causedBy } from '../../core/problems.ts';
import { slicer } from '../../core/tasks.ts';
import { Resource, type LoadRequest, type ResourceListener } from '../../io/resource.ts';
import { outlinesFile } from '../../spec/assets.ts';
import { showsCoasts, showsCountries, type PlanetSettings } from '../../spec/settings.ts';
import { tessellate } from '../../data/geometry/tessellation.ts';
import { cellsOf } from '../../data/regions/cells.ts';
import { coastsOf } from '../../data/regions/coasts.ts';
import { readOutlines, type OutlineFile, type Outlines } from '../../data/regions/outlines.ts';
import { openAsset } from '../../io/open-asset.ts';
import { CELL_PIECE, openCells } from './cell-outlines.ts';

/** In device pixels. Above these radii the 1:110m and the 1:50m outlines would show their corners. */
const [FINE_RADIUS, FINEST_RADIUS] = [330, 3000];
/** In degrees. If a camera sees the ground farther than this from the middle of its view, it would need too many cells. */
const WIDEST_SLANT = 22;
/** Dots that are closer together than this many degrees show more detail than the coarse outlines have. */
const FINE_SPACING = 0.75;
/** With `surface="dots"`, the globe can be this many times larger before corners show. */
const DOTS_FACTOR = 6;
/** The time slice for triangulating finer outlines, which happens during flights and must not delay frames. */
const SLICE_MS = 8;

interface OutlineRequest extends LoadRequest<Outlines> {
  /** The grid cells that the outlines cover, unless they cover the whole globe. */
  readonly cells?: readonly string[];
}

const describe = (cause: unknown) =>
  new PlanetError('data', causedBy(cause, '<flat-planet> could not load the countries’ outlines from', 'preset'));

const shapesOf = ({ countries }: Outlines) => countries.flatMap(({ shapes }) => shapes);

/** The ground whose outlines a close-up needs, with a margin. It is `undefined` for a view of the whole globe. */
export function areaOf(viewport: Viewport): Circle | undefined {
  const ground = groundInView(viewport);
  return ground && widened(ground);
}

/**
 * Loads the countries' outlines in as much detail as the view needs: for the whole globe, and in a close-up for the
 * cells in view.
 */
export class OutlineLoader {
  /** The finest outlines that have loaded and that cover the whole view. */
  value: Outlines | undefined;
  readonly #whole: Resource<Outlines, OutlineRequest>;
  readonly #near: Resource<Outlines, OutlineRequest>;

  constructor(listener: ResourceListener) {
    this.#whole = new Resource(listener);
    this.#near = new Resource(listener);
  }

  get resources() {
    return [this.#whole, this.#near];
  }

  /** `viewport` is in device pixels. */
  update(settings: PlanetSettings, viewport: Viewport, hasFills: boolean): void {
    if (!showsCountries(settings) && !hasFills) return this.release();
    const { surface, dotSpacing, highlight } = settings.values;
    const isSolid = surface === 'atlas' || (surface !== 'dots' && (hasFills || highlight !== null));
    const radius = nearestRadius(viewport) / (surface === 'dots' ? DOTS_FACTOR : 1);
    const inView = radius > FINEST_RADIUS ? groundInView(viewport) : undefined;
    const ground = inView && isSlanted(viewport) && inView.radius > WIDEST_SLANT ? undefined : inView;
    this.#near.want(ground && cellsRequest(cellsOf(widened(ground)), settings, isSolid));

    // Once the fine outlines have loaded the threshold is lower, so that a legend which takes some room does not bring
    // back the coarse ones.
    const hasFine = this.#whole.held?.identity.includes(' 50m ');
    const isTooCoarse =
      radius > FINE_RADIUS * (hasFine ? 0.75 : 1) || (surface === 'dots' && (dotSpacing ?? 1) < FINE_SPACING);
    // The coarse outlines always load first, since they are a seventh of the bytes. In a close-up the cells load next.
    const isFine = this.#whole.value && isTooCoarse && (hasFine || !ground || this.#near.failure);
    this.#whole.want(wholeRequest(isFine ? '50m' : '110m', settings, isSolid));

    const { held } = this.#near;
    this.value =
      ground && cellsOf(ground).every((cell) => held?.cells?.includes(cell)) ? this.#near.value : this.#whole.value;
  }

  release(): void {
    for (const resource of this.resources) resource.want(undefined);
    this.value = undefined;
  }
}

/** Always returns a copy, so that the renderer notices: the same outlines may now have triangles too. */
async function withCoasts(outlines: Outlines, settings: PlanetSettings, until: AbortSignal, longest?: number) {
  const coasts = showsCoasts(settings) ? await coastsOf(outlines, slicer(until, SLICE_MS), longest) : undefined;
  return { ...outlines, coasts };
}

const wholeRequest = (scale: '110m' | '50m', settings: PlanetSettings, isSolid: boolean): OutlineRequest => ({
  identity: `${settings.values.assets} ${scale} ${isSolid} ${showsCoasts(settings)}`,
  async load(until) {
    const outlines = await openAsset(outlinesFile(scale), settings, until, (file: OutlineFile) => readOutlines(file));
    if (isSolid) await tessellate(shapesOf(outlines), { pause: slicer(until, scale === '50m' ? SLICE_MS : undefined) });
    return withCoasts(outlines, settings, until);
  },
  describe,
});

const cellsRequest = (cells: readonly string[], settings: PlanetSettings, isSolid: boolean): OutlineRequest => ({
  identity: `${settings.values.assets} ${isSolid} ${showsCoasts(settings)}`,
  // The cells are the request's size and not its identity, so that a failure is reported once, and not for each new
  // cell in view.
  size: cells.join(),
  cells,
  async load(until) {
    const outlines = await openCells(cells, settings, until);
    if (isSolid) await tessellate(shapesOf(outlines), { pause: slicer(until, SLICE_MS) }, CELL_PIECE);
    return withCoasts(outlines, settings, until, CELL_PIECE);
  },
  describe,
});
