import type { Position } from 'geojson';
import proj4 from 'proj4';
import { problem, ProblemError, type Problem } from '../../../../core/problems.ts';
import { quoted } from '../../../errors.ts';

/** Turns a shapefile's coordinates into longitudes and latitudes, by the coordinate system in its `.prj` file. */

/** The least x, the least y, the greatest x and the greatest y. */
export type Bounds = readonly number[];
/** Overwrites a position with its longitude and latitude. */
export type Reproject = (position: Position) => void;

const EXPORT_ADVICE = 'Export it in WGS 84 (EPSG:4326).';

const mayBeDegrees = (bounds: Bounds): boolean =>
  bounds.every((each, index) => Math.abs(each) <= (index % 2 ? 91 : 361));

const isProjection = (definition: string): boolean => /PROJ(CS|CRS)\s*\[|\+proj=(?!l(ong|at))/i.test(definition);

/** Rewrites two of Esri's spellings that the library accepts and then misplaces by thousands of kilometres. */
const respelled = (definition: string): string =>
  /"Stereographic_North_Pole"/i.test(definition)
    ? definition
        .replace(/"Stereographic_North_Pole"/gi, '"Polar_Stereographic"')
        .replace(/"Standard_Parallel_1"/i, '"latitude_of_origin"')
    : definition.replace(/"Longitude_Of_Origin"/i, '"central_meridian"');

/** The library takes every position as east and north, and every angle as degrees. This converts those that are not. */
function axesOf(definition: string): (x: number, y: number) => number[] {
  if (/"Transverse_Mercator_South_Orientated"/i.test(definition)) return (x, y) => [-x, -y];
  // The Czech and Slovak grid is either negative east and north, or positive south and west.
  if (/"Krovak"/i.test(definition)) return (x, y) => (x > 0 ? [-y, -x] : [x, y]);
  if (!isProjection(definition) && /UNIT\["grad/i.test(definition)) return (x, y) => [0.9 * x, 0.9 * y];
  return (x, y) => [x, y];
}

/** Returns `undefined` for a definition that the library does not know. A position that it cannot place becomes `NaN`s. */
function reprojectionBy(definition: string): Reproject | undefined {
  let converter: { inverse(position: number[]): number[] };
  try {
    converter = proj4(respelled(definition));
  } catch {
    return undefined;
  }
  const toAxes = axesOf(definition);
  return (position) => {
    try {
      const [longitude = NaN, latitude = NaN] = converter.inverse(toAxes(position[0] as number, position[1] as number));
      position[0] = longitude;
      position[1] = latitude;
    } catch {
      position.fill(NaN);
    }
  };
}

/** Returns `undefined` if the coordinates are longitudes and latitudes already. Adds to `notes` what it had to assume. */
export function reprojectionOf(definition: string, bounds: Bounds, notes: Problem[]): Reproject | undefined {
  const isProjected = isProjection(definition);
  const [west = 0, south = 0, east = 0, north = 0] = bounds;
  const hasBounds = bounds.some(Boolean);
  if (mayBeDegrees(bounds) && (!definition || (isProjected && hasBounds))) {
    const why = definition ? 'Its .prj file does not fit its small numbers' : 'It has no .prj file';
    notes.push(problem('unknown-projection', `${why}, so its coordinates are taken as longitudes and latitudes.`));
    return undefined;
  }
  if (!definition)
    throw new ProblemError(
      'unknown-projection',
      'it has no .prj file, and its coordinates are not degrees. Add the .prj file to the zip.',
    );

  const name = /"([^"]*)"/.exec(definition)?.[1] ?? definition;
  const refusal = (why: string) =>
    new ProblemError('unknown-projection', `its .prj file names ${quoted(name)}, ${why}. ${EXPORT_ADVICE}`, {
      values: { projection: name },
    });
  const reproject = reprojectionBy(definition);
  const middle = [(west + east) / 2, (south + north) / 2];
  if (reproject && !isProjected && !mayBeDegrees(bounds)) throw refusal('but its coordinates are not degrees');
  const placed = [...middle];
  reproject?.(placed);
  if (!reproject || !mayBeDegrees(placed)) throw refusal('a coordinate system that is not supported');
  const isUnchanged =
    middle.some(Boolean) && placed.every((each, axis) => Math.abs(each - (middle[axis] as number)) < 1e-7);
  return isUnchanged ? undefined : reproject;
}
