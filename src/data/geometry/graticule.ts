import { cos, RADIANS_PER_DEGREE, wrapDegrees } from '../../core/math.ts';
import type { Circle } from '../../core/place.ts';
import { halfWidthOf } from '../regions/cells.ts';
import { SegmentList } from './lines.ts';

/** Describes the lines of latitude and longitude that a view shows. */
export interface Graticule {
  /** The degrees between lines. */
  readonly step: number;
  /** In a close view: the part of the ground that needs lines. */
  readonly area: Circle | undefined;
  /** True if a pole is a point, as on the globe. Most flat maps draw it as a line. */
  readonly hasPointPoles: boolean;
}

const WHOLE_WORLD: Circle = { latitude: 0, longitude: 0, radius: 180 };

/** In degrees. The rounder a meridian's longitude is, the nearer to the poles it goes. */
const ROUND_STEPS = [90, 30, 10, 5, 1, 0.5, 0.1, 0.05];
/** Meridians end before they are closer together than this share of the distance between parallels. */
const NARROWEST = 1 / 6;
/** Meridians that are more than this many degrees apart are so few that all of them can meet at the poles. */
const FEW = 30;
const TOLERANCE = 1e-6;

const isMultiple = (degrees: number, step: number): boolean =>
  Math.abs(degrees / step - Math.round(degrees / step)) < TOLERANCE;

function multiplesOf(step: number, from: number, to: number): number[] {
  const first = Math.ceil(from / step - TOLERANCE);
  return Array.from({ length: Math.floor(to / step + TOLERANCE) - first + 1 }, (_, index) => (first + index) * step);
}

/** The latitude at which a meridian ends: a pole or a parallel. */
function endOf(longitude: number, { step, hasPointPoles }: Graticule): number {
  const apart = ROUND_STEPS.find((round) => isMultiple(round, step) && isMultiple(longitude, round)) ?? step;
  if (!hasPointPoles || apart > FEW) return 90;
  return step * Math.floor(Math.acos((NARROWEST * step) / apart) / RADIANS_PER_DEGREE / step);
}

/** Both ends of each straight segment of a graticule, as unit vectors. */
export function piecesOfGraticule(graticule: Graticule): Float32Array {
  const { step, area = WHOLE_WORLD } = graticule;
  const [south, north] = [Math.max(area.latitude - area.radius, -90), Math.min(area.latitude + area.radius, 90)];
  const halfWidth = halfWidthOf(area);
  // A chord strays from its arc by the square of its length, so this keeps the error in pixels the same at any zoom.
  const piece = Math.sqrt(area.radius) / 6;
  const ends = new SegmentList();
  for (const longitude of multiplesOf(step, step * 2 * TOLERANCE - 180, 180)) {
    if (Math.abs(wrapDegrees(longitude - area.longitude)) > halfWidth) continue;
    const end = endOf(longitude, graticule);
    const [from, to] = [Math.max(south, -end), Math.min(north, end)];
    if (from < to) ends.addLine([longitude, from, longitude, to], Math.min(piece, 1));
  }
  for (const latitude of multiplesOf(step, south, north)) {
    if (Math.abs(latitude) > 90 - TOLERANCE) continue;
    const line = [-1, -0.5, 0, 0.5, 1].flatMap((share) => [area.longitude + share * halfWidth, latitude]);
    ends.addLine(line, Math.min(piece / Math.sqrt(cos(latitude)), 1));
  }
  return ends.values;
}
