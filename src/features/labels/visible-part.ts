import { isSlanted, toPlane, unproject, type Viewport } from '../../geo/viewport.ts';
import { clamp, dot, dotAt, mix, type Vector } from '../../core/math.ts';
import { placeOfVector, type Place } from '../../core/place.ts';
import { contains, type Shape } from '../../data/geometry/shapes.ts';
import { vectorOf } from '../../data/labels/candidates.ts';

// Finds where to put the label of an area or a line whose middle is out of view.

/** The box is sampled at this many points a side. */
const STEPS = 12;
/** An area that covers fewer samples only grazes the view. */
const FEWEST_SAMPLES = 3;

interface Sample extends Place {
  readonly row: number;
  readonly column: number;
}

export class VisibleParts {
  readonly #viewport: Viewport;
  readonly #samples: Sample[] = [];
  readonly #south: number;
  readonly #north: number;

  constructor(viewport: Viewport) {
    this.#viewport = viewport;
    for (let row = 0; row < STEPS; row++) {
      for (let column = 0; column < STEPS; column++) {
        const [x, y] = [((column + 0.5) * viewport.width) / STEPS, ((row + 0.5) * viewport.height) / STEPS];
        const place = unproject(viewport, { x, y });
        if (place) this.#samples.push({ ...place, row, column });
      }
    }
    const latitudes = this.#samples.map(({ latitude }) => latitude);
    [this.#south, this.#north] = [Math.min(...latitudes), Math.max(...latitudes)];
  }

  /** The place that lies deepest inside the part of an area that shows. */
  ofArea(shapes: readonly Shape[]): Vector | undefined {
    const near = shapes.filter(({ south, north }) => south <= this.#north && north >= this.#south);
    if (near.length === 0) return undefined;
    const inside = new Set(
      this.#samples.filter(({ longitude, latitude }) => near.some((shape) => contains(shape, [longitude, latitude]))),
    );
    if (inside.size < FEWEST_SAMPLES) return undefined;
    const outside = this.#samples.filter((sample) => !inside.has(sample));
    const depthOf = ({ row, column }: Sample) =>
      Math.min(
        ...[row, column].flatMap((step) => [step + 1, STEPS - step]),
        ...outside.map((other) => Math.hypot(other.row - row, other.column - column)),
      );
    const offCentre = ({ row, column }: Sample) => Math.hypot(row + 0.5 - STEPS / 2, column + 0.5 - STEPS / 2);
    const scored = [...inside].map((sample) => ({ sample, score: depthOf(sample) - offCentre(sample) / 100 }));
    return vectorOf(scored.reduce((best, each) => (each.score > best.score ? each : best)).sample);
  }

  /**
   * The place on a line that is nearest to the middle of the box, which may lie outside it. `ends` has the ends of the
   * line's pieces.
   */
  ofLine(ends: Float32Array): Vector | undefined {
    const viewport = this.#viewport;
    if (isSlanted(viewport)) return this.#nearestOnGround(ends);
    const project = viewport.projection.projector(viewport);
    const [middleX, middleY] = toPlane(viewport, { x: viewport.width / 2, y: viewport.height / 2 });
    const vectorAt = (at: number) => [ends[at], ends[at + 1], ends[at + 2]] as unknown as Vector;
    let [nearest, least]: [Vector | undefined, number] = [undefined, Infinity];
    for (let at = 0; at < ends.length; at += 6) {
      const { x, y, isOccluded } = project(ends, at);
      if (isOccluded) continue;
      const end = project(ends, at + 3);
      const [across, upward] = [end.x - x, end.y - y];
      // A piece this long has an end on each edge of a flat map.
      if (Math.abs(across) > 1.5) continue;
      const share = clamp(((middleX - x) * across + (middleY - y) * upward) / (across ** 2 + upward ** 2) || 0, 0, 1);
      const distance = Math.hypot(x + share * across - middleX, y + share * upward - middleY);
      if (distance >= least) continue;
      least = distance;
      const [from, to] = [vectorAt(at), vectorAt(at + 3)];
      nearest = [mix(from[0], to[0], share), mix(from[1], to[1], share), mix(from[2], to[2], share)];
    }
    return nearest;
  }

  /** A camera may have both ends of a piece out of view, or behind it. So distances are measured on the ground. */
  #nearestOnGround(ends: Float32Array): Vector | undefined {
    const { width, height } = this.#viewport;
    // The middle of the box may be on the horizon, where no label shows.
    const target = vectorOf(unproject(this.#viewport, { x: width / 2, y: (2 * height) / 3 }) ?? this.#viewport);
    let [nearest, greatest]: [Vector | undefined, number] = [undefined, -1];
    for (let at = 0; at < ends.length; at += 6) {
      const partOf = (axis: number) => (ends[at + 3 + axis] as number) - (ends[at + axis] as number);
      const step: Vector = [partOf(0), partOf(1), partOf(2)];
      const share = clamp((dot(step, target) - dotAt(step, ends, at)) / dot(step, step) || 0, 0, 1);
      const point = step.map((part, axis) => (ends[at + axis] as number) + share * part);
      const nearness = dotAt(target, point, 0) / Math.hypot(...point);
      if (nearness > greatest) [nearest, greatest] = [vectorOf(placeOfVector(point)), nearness];
    }
    return nearest;
  }
}
