import type { Feature } from 'geojson';
import type { Pacing } from '../../core/jobs.ts';
import { memoize } from '../../core/memoize.ts';
import { ProblemError } from '../../core/problems.ts';
import type { Pause } from '../../core/tasks.ts';
import { textOf } from '../../core/text.ts';
import type { Column, Columns } from '../columns/column.ts';
import { fits, looseKey, rankOf } from '../columns/headings.ts';
import { isSum } from '../columns/sum.ts';
import { BadRow, listed, quoted, SUM_ROW } from '../errors.ts';
import type { Collections } from '../formats/formats.ts';
import { isFeature } from '../formats/geojson.ts';
import { LazyPolygon, readPolygonsAhead } from '../formats/topojson.ts';
import { GeometryReader } from '../geometry/reader.ts';
import type { Shape } from '../geometry/shapes.ts';
import { remembered } from '../table.ts';
import { isDigits, type Join } from './join.ts';
import { regionOfShapes, type Region } from './region.ts';
import { usStateOf } from './us-states.ts';

/** Matches a table's rows to the author's own regions, from the `shapes` attribute. */

/** Matches most codes and many names. They need none of the replacements below, which are slow for 30,000 regions. */
const PLAIN_KEY = /^[a-zA-Z1-9][a-zA-Z\d]*$/;

/** Normalises a value for matching. 01001 matches 1001, since spreadsheets drop leading zeros. */
const joinKey = (text: string): string =>
  PLAIN_KEY.test(text)
    ? text.toLowerCase()
    : looseKey(text)
        .replace(/^0+(?=\d+(\.0)?$)|(?<=^\d+)\.0$/g, '')
        .replace(/[-.'’]/g, ' ')
        .replace(/ +/g, ' ')
        .trim();

const propertyText = ({ id, properties }: Feature, property: string): string =>
  textOf(property === 'id' ? (properties?.id ?? id) : properties?.[property]);

const hasOutline = ({ geometry }: Feature): boolean =>
  geometry instanceof LazyPolygon ||
  (Boolean(geometry) && !('coordinates' in geometry && geometry.coordinates?.length === 0));

interface PropertyIndex {
  readonly features: readonly Feature[];
  readonly property: string;
  /** The indices of the features that have each value of the property. */
  readonly byValue: Map<string, number[]>;
}

async function propertyIndexes(features: readonly Feature[], wanted: string, pause: Pause): Promise<PropertyIndex[]> {
  const properties = new Set([
    'id',
    ...features.slice(0, 200).flatMap((feature) => Object.keys(feature.properties ?? {})),
  ]);
  const indexes = [...properties]
    .filter((property) => !wanted || looseKey(property) === looseKey(wanted))
    .map((property): PropertyIndex => ({ features, property, byValue: new Map() }));
  for (const [index, feature] of features.entries()) {
    // Ignore features whose outline was simplified away. They often share an id with another feature.
    for (const { property, byValue } of hasOutline(feature) ? indexes : []) {
      const key = joinKey(propertyText(feature, property));
      const others = byValue.get(key);
      if (others) others.push(index);
      else if (key) byValue.set(key, [index]);
    }
    if (index % 256 === 255) await pause();
  }
  return indexes;
}

const matchesOf = ({ byValue }: PropertyIndex, text: string): readonly number[] =>
  byValue.get(joinKey(text)) ?? byValue.get(joinKey(usStateOf(text) ?? '')) ?? [];

/**
 * True if a column could be the join key. Numeric columns must look like ids, since measurements would match ids by
 * chance.
 */
const mayBeKey = (column: Column, { property }: PropertyIndex): boolean =>
  !column.isNumeric ||
  (isDigits(column) &&
    (column.index === 0 ||
      looseKey(column.heading) === looseKey(property) ||
      fits(column.heading, 'code') ||
      /id\b|code|fips|iso|zip/i.test(column.heading)));

type ReadRegions = Pick<Join, 'regions' | 'notes'>;

const featuresIn = memoize((list: readonly unknown[]) => list.filter(isFeature));
/** A list's regions, by the property that names them. A table is read again far more often than its shapes change. */
const regionsRead = memoize(() => new Map<string, ReadRegions>());

async function readRegions(features: readonly Feature[], property: string, pacing: Pacing): Promise<ReadRegions> {
  const reader = new GeometryReader(false);
  const regions: Region[] = [];
  const nameRankOf = remembered((key) => rankOf(key, 'name'));
  for (const feature of features) {
    const fields = feature.properties ?? {};
    const names = Object.keys(fields)
      .filter((key) => nameRankOf(key) >= 0)
      .sort((a, b) => nameRankOf(a) - nameRankOf(b));
    let shapes: readonly Shape[] = [];
    try {
      ({ shapes } = reader.read(feature.geometry));
    } catch (cause) {
      if (!(cause instanceof BadRow)) throw cause;
      if (cause.code === 'swapped-coordinates' || cause.code === 'projected-coordinates')
        throw new ProblemError(
          'projected-coordinates',
          `its shapes are not in degrees of longitude and latitude: ${cause.reason}. Export them in WGS 84 (EPSG:4326).`,
          { attribute: 'shapes' },
        );
    }
    regions.push(regionOfShapes(shapes, textOf(fields[names[0] ?? '']) || propertyText(feature, property)));
    await pacing.pause();
  }
  return { regions, notes: reader.notes };
}

/**
 * Finds the column and the property that match best. `given` is the column that `place-by` names, and `property` is
 * `shapes-by`.
 */
export async function joinShapes(
  columns: Columns,
  given: Column | undefined,
  { lists }: Collections,
  property: string,
  pacing: Pacing,
): Promise<Join> {
  const all = [...lists.values()].map(featuresIn);
  // With only one list of shapes to choose from, workers can read its polygons while the page looks for the key.
  const readAhead = (features: readonly Feature[]) =>
    regionsRead(features).size === 0 ? readPolygonsAhead(features, pacing) : undefined;
  const ahead = all.length === 1 ? readAhead(all[0] as Feature[]) : undefined;
  const keys: PropertyIndex[] = [];
  for (const features of all) keys.push(...(await propertyIndexes(features, property, pacing.pause)));
  const properties = listed([
    ...new Set(['id', ...all.flatMap((features) => Object.keys(features[0]?.properties ?? {}))]),
  ]);
  if (keys.length === 0)
    throw new ProblemError(
      'unknown-column',
      `shapes-by names ${quoted(property)}, and its shapes have only ${properties}.`,
      { attribute: 'shapes-by' },
    );

  let best: { column: Column; key: PropertyIndex; count: number; score: number } | undefined;
  for (const column of given ? [given] : columns.all) {
    for (const key of keys.filter((each) => given || mayBeKey(column, each))) {
      const count = column.texts.filter((text) => matchesOf(key, text).length === 1).length;
      // Break ties in favour of names over numbers, and then of shorter lists: states over counties with the same
      // names.
      const score = count + (column.isNumeric ? 0 : 0.5) + count / (4 * key.features.length);
      if (count > 0 && score > (best?.score ?? 0)) best = { column, key, count, score };
      await pacing.pause();
    }
    await pacing.pause();
  }
  // Either the table or the shapes may cover only part of the other, so compare with the smaller of the two.
  if (!best || (!given && best.count < Math.min(best.column.texts.length, best.key.features.length) / 3)) {
    const cause = given ? `nothing under ${quoted(given.heading)} matches` : 'no column matches';
    throw new ProblemError(
      'no-match',
      `${cause} its shapes. Name one of ${columns.headings} in place-by, and one of ${properties} in shapes-by.`,
      { attribute: 'shapes-by' },
    );
  }

  const { column, key } = best;
  await (ahead ?? readAhead(key.features));
  const known = regionsRead(key.features);
  const { regions, notes } = known.get(key.property) ?? (await readRegions(key.features, key.property, pacing));
  known.set(key.property, { regions, notes });
  const find = remembered((text) => matchesOf(key, text));
  return {
    regions,
    columns: [column],
    source: key,
    notes,
    regionOf(row) {
      const [index, other] = find(row[column.index]);
      if (index !== undefined && other === undefined && regions[index]?.shapes?.length) return index;
      const text = textOf(row[column.index]);
      if (isSum(text)) throw SUM_ROW;
      if (other !== undefined)
        throw new BadRow(
          'ambiguous-place',
          `several shapes have ${quoted(text)} as their ${key.property}. Match by a code, in place-by`,
        );
      throw new BadRow(
        'unknown-place',
        text ? `no polygon has ${quoted(text)} as its ${key.property}` : 'it names no place',
      );
    },
  };
}
