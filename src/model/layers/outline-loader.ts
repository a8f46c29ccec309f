import type { Circle } from '../../core/place.ts';
import { groundInView, widened } from '../../geo/ground-in-view.ts';
import type { Viewport } from '../../geo/viewport.ts';
import { PlanetError } from '../../core/errors.ts';
import { causedBy } from '../../core/problems.ts';
import { slicer } from '../../core/tasks.ts';
import { Resource, type LoadRequest, type ResourceListener } from '../../io/resource.ts';
import { showsCountries, type PlanetSettings } from '../../spec/settings.ts';
import { tessellate } from '../../data/geometry/tessellation.ts';
import { cellsOf } from '../../data/regions/cells.ts';
import type { Outlines } from '../../data/regions/outlines.ts';
import { openOutlines } from './files.ts';
import { CELL_PIECE, openCells } from './cell-outlines.ts';

/** From these radii in device pixels the 1:110m and the 1:50m outlines would show their corners. */
const [FINE_RADIUS, FINEST_RADIUS] = [330, 3000];
/** Dots that are closer than this many degrees are finer than the coarse outlines. */
const FINE_SPACING = 0.75;
/** Dots show no corners until the globe is so much larger. */
const DOTS_FACTOR = 6;
/** Work goes on in flights, whose frames should not wait for it. */
const SLICE_MS = 8;

interface OutlineRequest extends LoadRequest<Outlines> {
  /** Those that it is made of, where it is not the whole globe's. */
  readonly cells?: readonly string[];
}

const describe = (cause: unknown) =>
  new PlanetError('data', causedBy(cause, '<flat-planet> could not load the countries’ outlines from', 'preset'));

const shapesOf = ({ countries }: Outlines) => countries.flatMap(({ shapes }) => shapes);

/** The ground that has to be ready for a view that is close up. */
export function areaOf(viewport: Viewport): Circle | undefined {
  const ground = groundInView(viewport);
  return ground && widened(ground);
}

/** Loads the countries' outlines as fine as the view needs: of the whole globe, and close up of the cells in view. */
export class OutlineLoader {
  /** The finest that has come for all of the view. */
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
    const radius = viewport.radius / (surface === 'dots' ? DOTS_FACTOR : 1);
    const ground = radius > FINEST_RADIUS ? groundInView(viewport) : undefined;
    this.#near.want(ground && cellsRequest(cellsOf(widened(ground)), settings, isSolid));

    // A legend that takes some of the room is no reason to go back to the coarse ones.
    const hasFine = this.#whole.held?.identity.includes(' 50m ');
    const isTooCoarse =
      radius > FINE_RADIUS * (hasFine ? 0.75 : 1) || (surface === 'dots' && (dotSpacing ?? 1) < FINE_SPACING);
    // The coarse ones always come first, as they are a seventh of the bytes. Close up the cells come next.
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

const wholeRequest = (scale: '110m' | '50m', settings: PlanetSettings, isSolid: boolean): OutlineRequest => ({
  identity: `${settings.values.assets} ${scale} ${isSolid}`,
  async load(until) {
    const outlines = await openOutlines(scale, settings, until);
    if (isSolid) await tessellate(shapesOf(outlines), slicer(until, scale === '50m' ? SLICE_MS : undefined));
    // Another object, since there may be more to draw of it now.
    return { ...outlines };
  },
  describe,
});

const cellsRequest = (cells: readonly string[], settings: PlanetSettings, isSolid: boolean): OutlineRequest => ({
  identity: `${settings.values.assets} ${isSolid}`,
  // Other cells are the same thing at another size, so that a failure is told once, and not for each that comes into view.
  size: cells.join(),
  cells,
  async load(until) {
    const outlines = await openCells(cells, settings, until);
    if (isSolid) await tessellate(shapesOf(outlines), slicer(until, SLICE_MS), CELL_PIECE);
    return outlines;
  },
  describe,
});
