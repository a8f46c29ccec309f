import { groundAxes } from '../camera/rotation.ts';
import type { Point, View } from '../camera/viewport.ts';
import { clamp, type Vector } from '../core/math.ts';
import { memoize } from '../io/shared.ts';
import type { PlanetSettings } from '../spec/settings.ts';
import type { Country, DataLayer, Feature, Position } from './features.ts';
import {
  ARC_FLOATS,
  ARC_PIECES,
  arcFramesOf,
  between,
  piecesOfLine,
  pointVectorsOf,
  riseAt,
} from './geometry/lines.ts';
import { contains, middleOf } from './geometry/shapes.ts';
import { LINE_WIDTH } from './look.ts';

/** Finds the feature under a point. Its inner loops run over thousands of features in each call, so they allocate nothing. */

/** How near to a feature's edge still counts, in CSS pixels. */
const SLACK = 3;

const dot = (axis: Vector, vectors: Float32Array, at: number): number =>
  axis[0] * (vectors[at] as number) + axis[1] * (vectors[at + 1] as number) + axis[2] * (vectors[at + 2] as number);

/** The view ray through a point of the disc. Lengths are in radii. */
class Ray {
  readonly right: Vector;
  readonly up: Vector;
  readonly x: number;
  readonly y: number;
  readonly pixel: number;
  readonly flattening: number;
  readonly #oblateness: number;
  /** Toward the viewer on the ball that a flattened planet is stretched into, times that stretch. */
  readonly front: Vector;

  constructor(view: View, { x, y }: Point) {
    const [right, up, [east, north, near]] = groundAxes(view);
    const polar = 1 - view.flattening;
    const length = Math.hypot(east, north / polar, near);
    this.right = right;
    this.up = up;
    this.front = [east / length, north / polar ** 2 / length, near / length];
    this.x = (x - view.x) / view.radius;
    this.y = (view.y - y) / view.radius;
    this.pixel = 1 / view.radius;
    this.flattening = view.flattening;
    this.#oblateness = 1 / polar ** 2 - 1;
  }

  /** The ground's distance from the centre, in a direction that has this much of the axis. */
  radiusAt(north: number): number {
    return this.flattening ? 1 / Math.sqrt(1 + this.#oblateness * north * north) : 1;
  }

  /** How far the ray passes from a straight piece on screen. */
  distanceTo(fromX: number, fromY: number, toX: number, toY: number): number {
    const [across, down, x, y] = [toX - fromX, toY - fromY, this.x - fromX, this.y - fromY];
    const share = clamp((x * across + y * down) / (across * across + down * down) || 0, 0, 1);
    return Math.sqrt((x - share * across) ** 2 + (y - share * down) ** 2);
  }

  reachOf({ size }: Feature, usual: number): number {
    return ((size ?? usual) / 2 + SLACK) * this.pixel;
  }
}

const largestOwnSize = memoize((features: readonly Feature[]) =>
  features.reduce((most, { size = 0 }) => Math.max(most, size), 0),
);
const largestSize = (features: readonly Feature[], usual: number): number => Math.max(largestOwnSize(features), usual);

/** Points are sorted into so many bands of latitude, of equal area. */
const BANDS = 256;
const bandAt = (north: number): number => clamp(Math.floor(((north + 1) / 2) * BANDS), 0, BANDS - 1);
/** Each band has its points' offsets in `vectors`. */
const bandsOf = memoize((vectors: Float32Array): number[][] => {
  const bands = Array.from({ length: BANDS }, (): number[] => []);
  for (let at = 0; at < vectors.length; at += 3) bands[bandAt(vectors[at + 1] as number)]?.push(at);
  return bands;
});

/** The bands that ground within `reach` of the ray can lie in. It is somewhere between two depths on the ray. */
function bandsNear({ x, y, right, up, front, flattening }: Ray, reach: number): [first: number, last: number] {
  const out = Math.hypot(x, y);
  const norths = [out + reach, Math.max(out - reach, 0)].map(
    (distance) => x * right[1] + y * up[1] + Math.sqrt(Math.max(1 - distance ** 2, 0)) * front[1],
  );
  // That is for a ball. Flattening leans the ray, and shows a little ground from behind.
  const margin = reach + 6 * flattening;
  return [bandAt(Math.min(...norths) - margin), bandAt(Math.max(...norths) + margin)];
}

function nearestPoint(points: readonly Feature[], ray: Ray, usualSize: number): Feature | undefined {
  const vectors = pointVectorsOf(points);
  const widest = (largestSize(points, usualSize) / 2 + SLACK) * ray.pixel + ray.flattening;
  const [first, last] = bandsNear(ray, widest);
  let [nearest, least] = [-1, Infinity];
  for (const band of bandsOf(vectors).slice(first, last + 1)) {
    for (const at of band) {
      const x = dot(ray.right, vectors, at);
      if (Math.abs(x - ray.x) > widest || dot(ray.front, vectors, at) < 0) continue;
      const radius = ray.radiusAt(vectors[at + 1] as number);
      const distance = Math.sqrt((radius * x - ray.x) ** 2 + (radius * dot(ray.up, vectors, at) - ray.y) ** 2);
      if (distance > Math.min(least, widest) || distance > ray.reachOf(points[at / 3] as Feature, usualSize)) continue;
      [nearest, least] = [at / 3, distance];
    }
  }
  return points[nearest];
}

/** Walks along the arc at `at`, and gives the ray's distance from the part of it that the globe leaves in sight. */
function distanceToArc(frames: Float32Array, at: number, ray: Ray, height: number): number {
  const step = (frames[at + 3] as number) / ARC_PIECES;
  const [stepCos, stepSin] = [Math.cos(step), Math.sin(step)];
  const [x0, x1, y0, y1] = [
    dot(ray.right, frames, at),
    dot(ray.right, frames, at + 4),
    dot(ray.up, frames, at),
    dot(ray.up, frames, at + 4),
  ];
  const [z0, z1] = [dot(ray.front, frames, at), dot(ray.front, frames, at + 4)];
  let [cos, sin, lastX, lastY, least] = [1, 0, 0, 0, Infinity];
  for (let piece = 0; piece <= ARC_PIECES; piece++) {
    const ground = ray.radiusAt(cos * (frames[at + 1] as number) + sin * (frames[at + 5] as number));
    const radius = ground + height * riseAt(piece / ARC_PIECES);
    const [x, y, depth] = [
      radius * (cos * x0 + sin * x1),
      radius * (cos * y0 + sin * y1),
      radius * (cos * z0 + sin * z1),
    ];
    const isSeen = depth > 0 || (radius / ground) ** 2 - depth * depth > 1;
    if (piece > 0 && isSeen) least = Math.min(least, ray.distanceTo(lastX, lastY, x, y));
    const turned = cos * stepCos - sin * stepSin;
    sin = sin * stepCos + cos * stepSin;
    cos = turned;
    lastX = x;
    lastY = y;
  }
  return least;
}

/** Meets the ray with the arc's plane, which rules out most arcs without a walk. */
function mayMeetArc(frames: Float32Array, at: number, ray: Ray, height: number, reach: number): boolean {
  const [x0, x1, y0, y1] = [
    dot(ray.right, frames, at),
    dot(ray.right, frames, at + 4),
    dot(ray.up, frames, at),
    dot(ray.up, frames, at + 4),
  ];
  const facing = x0 * y1 - x1 * y0 || 1e-9;
  const [along, across, slack] = [
    (ray.x * y1 - ray.y * x1) / facing,
    (ray.y * x0 - ray.x * y0) / facing,
    reach / Math.abs(facing),
  ];
  const lift = Math.sqrt(along * along + across * across) - 1;
  if (lift < -slack - ray.flattening || lift > height + slack || across < -slack) return false;
  // A plane that is seen edge on meets the ray anywhere.
  if (slack > 0.4) return true;
  const angle = frames[at + 3] as number;
  const t = Math.atan2(Math.abs(across), along) / angle;
  return (
    (t - 1) * angle < 2 * slack &&
    Math.abs(lift - height * riseAt(Math.min(t, 1))) < slack * (1 + (8 * height) / angle) + ray.flattening
  );
}

function nearestArc(arcs: readonly Feature[], ray: Ray, fullHeight: number): Feature | undefined {
  const frames = arcFramesOf(arcs);
  const widest = (largestSize(arcs, LINE_WIDTH) / 2 + SLACK) * ray.pixel;
  let [nearest, least]: [Feature | undefined, number] = [undefined, Infinity];
  // From the top, and no further than the first that is right under the pointer.
  for (let index = arcs.length - 1; index >= 0 && least > ray.pixel; index--) {
    const at = ARC_FLOATS * index;
    const height = fullHeight * (frames[at + 7] as number);
    if (!mayMeetArc(frames, at, ray, height, widest)) continue;
    const distance = distanceToArc(frames, at, ray, height);
    if (distance < Math.min(least, ray.reachOf(arcs[index] as Feature, LINE_WIDTH)))
      [nearest, least] = [arcs[index], distance];
  }
  return nearest;
}

function meetsPath(path: Feature, ray: Ray): boolean {
  const ends = piecesOfLine(path.positions);
  const reach = ray.reachOf(path, LINE_WIDTH);
  for (let at = 0; at < ends.length; at += 6) {
    if (dot(ray.front, ends, at) < 0) continue;
    const [from, to] = [ray.radiusAt(ends[at + 1] as number), ray.radiusAt(ends[at + 4] as number)];
    if (
      ray.distanceTo(
        from * dot(ray.right, ends, at),
        from * dot(ray.up, ends, at),
        to * dot(ray.right, ends, at + 3),
        to * dot(ray.up, ends, at + 3),
      ) < reach
    )
      return true;
  }
  return false;
}

const countries = new WeakMap<object, Feature>();

/** With its row of the data, if it has one. It is the same object at each call, so that a hover can tell. */
export function countryFeature(
  { features, outlines }: DataLayer,
  isWanted: (country: Country) => boolean,
): Feature | undefined {
  const country = outlines?.countries.find(isWanted);
  if (!country) return undefined;
  const { code, name } = country;
  if (!countries.has(country))
    countries.set(country, { kind: 'country', properties: { code, name }, code, name, positions: [] });
  return features.country.findLast((row) => row.code === code) ?? countries.get(country);
}

/** `point` is in the view's pixels. */
export function featureAt(point: Point, view: View, layer: DataLayer, { values }: PlanetSettings): Feature | undefined {
  const { features } = layer;
  const ray = new Ray(view, point);
  const onTop =
    nearestPoint(features.point, ray, values.pointSize) ??
    nearestArc(features.arc, ray, values.arcHeight) ??
    features.path.findLast((path) => meetsPath(path, ray));
  const place = onTop ? null : view.locate(point);
  if (!place) return onTop;
  const holds = ({ shapes = [] }: Pick<Feature, 'shapes'>) =>
    shapes.some((shape) => contains(shape, [place.longitude, place.latitude]));
  return features.polygon.findLast(holds) ?? countryFeature(layer, holds);
}

/** Where to point at a feature. `altitude` is in radii. */
export function anchorOf(feature: Feature, layer: DataLayer, { values }: PlanetSettings) {
  const { kind, positions, code } = feature;
  const [from, to] = positions as [Position, Position];
  const shapes = feature.shapes ?? layer.outlines?.countries.find((country) => country.code === code)?.shapes;
  const position =
    kind === 'arc' ? between(from, to, 0.5) : shapes ? middleOf(shapes) : positions[positions.length >> 1];
  const altitude = kind === 'arc' ? values.arcHeight * (arcFramesOf([feature])[7] as number) : 0;
  return position && { latitude: position[1], longitude: position[0], altitude };
}
