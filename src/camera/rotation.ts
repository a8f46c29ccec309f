import type { Vector } from '../core/math.ts';
import { cos, direction, sin, type Pose } from './projection.ts';

/**
 * Writes, column by column, the rotation from view space to body space: y is the planet's axis and z the meridian
 * that faces the viewer. Spin is no part of it, because spin only slides the maps.
 */
export function writeRotation(columns: number[], tilt: number, latitude: number): void {
  columns[0] = cos(tilt);
  columns[1] = sin(tilt) * cos(latitude);
  columns[2] = -sin(tilt) * sin(latitude);
  columns[3] = -sin(tilt);
  columns[4] = cos(tilt) * cos(latitude);
  columns[5] = -cos(tilt) * sin(latitude);
  columns[6] = 0;
  columns[7] = sin(latitude);
  columns[8] = cos(latitude);
}

/** The screen's right and up, and the way to the viewer, in the ground's space: its +y is north, and its +z longitude 0. */
export function groundAxes({ tilt, latitude, longitude }: Pose): [right: Vector, up: Vector, front: Vector] {
  const [east, north] = [direction(longitude + 90, 0), direction(longitude, latitude + 90)];
  const rolled = (eastward: number, northward: number) =>
    east.map((part, axis) => part * eastward + (north[axis] as number) * northward) as unknown as Vector;
  return [rolled(cos(tilt), sin(tilt)), rolled(-sin(tilt), cos(tilt)), direction(longitude, latitude)];
}
