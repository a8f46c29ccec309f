import { placeOfVector } from '../../core/place.ts';
import { clamp, cos } from '../../core/math.ts';
import { memoizeLast } from '../../core/memoize.ts';
import { inSlices, type Pause } from '../../core/tasks.ts';
import type { Dataset } from '../../data/dataset.ts';
import type { Notes } from '../../data/errors.ts';
import { pushVector } from '../../data/geometry/lines.ts';
import type { StyleOptions } from '../../data/style/options.ts';
import { faded } from '../../data/style/paint.ts';
import { paletteOf, rampOf, usualPalette } from '../../data/style/palettes.ts';
import { spreadOf } from '../../data/style/spread.ts';
import { isShown, type TimeRange } from '../../data/style/when.ts';
import { TypedList } from '../../data/typed-list.ts';
import { HEAT_RADIUS } from './measures.ts';

// The density of points, by a Gaussian kernel on a grid of latitude and longitude. Only a page with heat downloads
// this.

/** A grid with this many cells can still be refilled within one frame, as a time slider needs. */
const MOST_CELLS = 120_000;

interface Grid {
  readonly west: number;
  readonly south: number;
  /** The side of a cell, and the kernel's standard deviation, in degrees. */
  readonly cell: number;
  readonly sigma: number;
  readonly columns: number;
  readonly rows: number;
  /** True if the grid goes all round the globe, so that its last column repeats its first. */
  readonly wraps: boolean;
}

function gridAround(places: Float32Array, wanted: number): Grid {
  let [west, east, south, north] = [180, -180, 90, -90];
  for (let at = 0; at < places.length; at += 2) {
    west = Math.min(west, places[at] as number);
    east = Math.max(east, places[at] as number);
    south = Math.min(south, places[at + 1] as number);
    north = Math.max(north, places[at + 1] as number);
  }
  const rough = Math.max(
    Math.min(wanted / 2.5, 2),
    Math.sqrt(((east - west) * (north - south)) / MOST_CELLS),
    Math.max(east - west, north - south) / 2000,
  );
  // A whole number of cells must fit round the globe, and from pole to pole.
  const cell = 90 / Math.ceil(90 / rough);
  const sigma = Math.max(wanted, 1.5 * cell);
  [south, north] = [Math.max(Math.floor((south - 3 * sigma) / cell) * cell, -90), Math.min(north + 3 * sigma, 90)];
  const margin = (3 * sigma) / Math.max(cos(Math.max(-south, north)), 1e-3);
  const wraps = east - west + 2 * margin > 340;
  const width = wraps ? 360 : east - west + 2 * margin;
  const count = (degrees: number) => Math.ceil(degrees / cell - 1e-6) + 1;
  return {
    west: wraps ? -180 : west - margin,
    south,
    cell,
    sigma,
    wraps,
    columns: count(width),
    rows: count(north - south),
  };
}

const kernelOf = (deviation: number, most: number): Float32Array =>
  Float32Array.from({ length: Math.min(Math.ceil(3 * deviation), most) + 1 }, (_, step) =>
    Math.exp(-0.5 * (step / deviation) ** 2),
  );

/** Blurs the counts. The kernel's peak is 1 at any latitude, so equal counts on equal areas look alike. */
function blurred(counts: Float32Array, { columns, rows, south, cell, sigma, wraps }: Grid): Float32Array {
  const [down, across] = [new Float32Array(counts.length), new Float32Array(counts.length)];
  const tall = kernelOf(sigma / cell, rows);
  const round = columns - 1;
  for (let row = 0; row < rows; row++) {
    const wide = kernelOf(sigma / cell / Math.max(cos(south + row * cell), 1e-3), (round - 1) >> 1);
    const start = row * columns;
    for (let column = 0; column < columns; column++) {
      const count = counts[start + column] as number;
      for (let step = 1 - wide.length; count > 0 && step < wide.length; step++) {
        const other = wraps ? (column + step + round) % round : column + step;
        if (other >= 0 && other < columns)
          (across[start + other] as number) += count * (wide[Math.abs(step)] as number);
      }
    }
    if (wraps) across[start + round] = across[start] as number;
    for (let step = Math.max(1 - tall.length, -row); step < Math.min(tall.length, rows - row); step++) {
      const [weight, offset] = [tall[Math.abs(step)] as number, step * columns];
      for (let at = start; at < start + columns; at++) (down[at + offset] as number) += weight * (across[at] as number);
    }
  }
  return down;
}

export class HeatMap {
  readonly vertices: Float32Array;
  triangles = new Uint32Array();
  /** The paints from the least density to the greatest. */
  readonly ramp: readonly number[];
  readonly #dataset: Dataset;
  readonly #grid: Grid;
  /** The longitude and latitude of each point. */
  readonly #places: Float32Array;
  /** The median weight. Weights are divided by it, so that a typical point is visible even when it is alone. */
  readonly #unit: number;
  #peak = 1;
  /** The density of all the points, whatever their time. */
  #total: Float32Array = new Float32Array();

  static async of(dataset: Dataset, options: StyleOptions, notes: Notes, pause: Pause): Promise<HeatMap> {
    const palette = paletteOf(options.palette, notes) ?? usualPalette(options.isGroundLight ? 'areas' : 'on-dark');
    const weights = dataset.records.size && (await spreadOf(dataset.records.size, pause));
    const { floats, records } = dataset.points;
    const places = new Float32Array(2 * records.length);
    await inSlices(records.length, pause, (from, to) => {
      for (let index = from; index < to; index++) {
        const { longitude, latitude } = placeOfVector(floats, 3 * index);
        places[2 * index] = longitude;
        places[2 * index + 1] = latitude;
      }
    });
    const positive = weights?.sorted.filter((weight) => weight > 0);
    const heat = new HeatMap(
      dataset,
      places,
      gridAround(places, HEAT_RADIUS * options.pixelDegrees),
      rampOf(palette, 256),
      positive?.[positive.length >> 1] ?? 1,
    );
    await heat.#measure(pause);
    return heat;
  }

  private constructor(dataset: Dataset, places: Float32Array, grid: Grid, ramp: readonly number[], unit: number) {
    const vertices = new TypedList(Float32Array);
    for (let row = 0; row < grid.rows; row++)
      for (let column = 0; column < grid.columns; column++)
        pushVector(vertices, grid.west + column * grid.cell, Math.min(grid.south + row * grid.cell, 90));
    this.vertices = vertices.values;
    this.ramp = ramp;
    this.#dataset = dataset;
    this.#places = places;
    this.#grid = grid;
    this.#unit = unit;
  }

  /** The paint of each vertex at one time. Density is on a log scale, or a few hot spots would leave all else cold. */
  readonly paintsAt = memoizeLast((range: TimeRange): Uint32Array => {
    const { ramp } = this;
    const shown = { dataset: this.#dataset, range };
    const density =
      this.#dataset.timeline || this.#dataset.records.dropped.size > 0
        ? this.#densityOf((record) => isShown(shown, record))
        : this.#total;
    const paints = new Uint32Array(density.length).fill(faded(ramp[0] as number, 0));
    const scale = (ramp.length - 1) / Math.log1p(this.#peak / 3);
    density.forEach((amount, at) => {
      if (amount > 0.02)
        paints[at] = faded(
          ramp[Math.min(Math.round(Math.log1p(amount / 3) * scale), ramp.length - 1)] as number,
          1 - Math.exp(-1.3 * (amount - 0.02)),
        );
    });
    return paints;
  });

  /**
   * Finds the triangles that have heat at any time, and the peak density of all times, so that all times share one
   * scale.
   */
  async #measure(pause: Pause): Promise<void> {
    const { columns, rows } = this.#grid;
    const { timeline, records } = this.#dataset;
    await pause();
    const all = (this.#total = await this.#densityInSlices(() => true, pause));
    await pause();
    const triangles = new TypedList(Uint32Array);
    for (let at = 0; at < (rows - 1) * columns; at++) {
      const above = at + columns;
      if (
        at % columns < columns - 1 &&
        (all[at] as number) + (all[at + 1] as number) + (all[above] as number) + (all[above + 1] as number) > 0.02
      )
        for (const corner of [at, at + 1, above, above, at + 1, above + 1]) triangles.push(corner);
    }
    this.triangles = triangles.values;
    const steps = timeline?.isSeries
      ? timeline.steps.filter((_, index, { length }) => (length - 1 - index) % Math.ceil(length / 12) === 0)
      : [undefined];
    for (const step of steps) {
      await pause();
      const density = step
        ? await this.#densityInSlices((record) => records.time?.[record] === step.start, pause)
        : all;
      this.#peak = density.reduce((most, amount) => Math.max(most, amount), this.#peak);
    }
  }

  #densityOf(isCounted: (record: number) => boolean): Float32Array {
    const counts = new Float32Array(this.#grid.columns * this.#grid.rows);
    this.#count(counts, isCounted, 0, this.#places.length / 2);
    return blurred(counts, this.#grid);
  }

  async #densityInSlices(isCounted: (record: number) => boolean, pause: Pause): Promise<Float32Array> {
    const counts = new Float32Array(this.#grid.columns * this.#grid.rows);
    await inSlices(this.#places.length / 2, pause, (from, to) => this.#count(counts, isCounted, from, to));
    return blurred(counts, this.#grid);
  }

  /** Adds the weights of the points between two indices to the grid's `counts`. */
  #count(counts: Float32Array, isCounted: (record: number) => boolean, from: number, to: number): void {
    const { west, south, cell, columns, rows } = this.#grid;
    const {
      points,
      records: { size },
    } = this.#dataset;
    for (let index = from; index < to; index++) {
      const record = points.records[index] as number;
      const weight = size ? (size[record] as number) / this.#unit : 1;
      if (!(weight > 0) || !isCounted(record)) continue;
      // The weight is shared among the four corners of the cell, so that a lone point's glow is centred on the point.
      const x = clamp(((this.#places[2 * index] as number) - west) / cell, 0, columns - 1.001);
      const y = clamp(((this.#places[2 * index + 1] as number) - south) / cell, 0, rows - 1.001);
      const at = Math.floor(y) * columns + Math.floor(x);
      const right = x - Math.floor(x);
      const up = y - Math.floor(y);
      (counts[at] as number) += weight * (1 - right) * (1 - up);
      (counts[at + 1] as number) += weight * right * (1 - up);
      (counts[at + columns] as number) += weight * (1 - right) * up;
      (counts[at + columns + 1] as number) += weight * right * up;
    }
  }
}
