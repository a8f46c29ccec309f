import type { Pacing } from '../../core/jobs.ts';
import { ProblemError } from '../../core/problems.ts';
import type { LayerValues } from '../../spec/layer-parameters.ts';
import type { Body } from '../../spec/real-worlds.ts';
import type { Geometry, MarkReading } from '../channels.ts';
import type { Column, Columns } from '../columns/column.ts';
import { quoted } from '../errors.ts';
import type { Collections } from '../formats/formats.ts';
import type { Gazetteer } from '../places/gazetteer.ts';
import type { Countries } from '../regions/countries.ts';
import type { StateSource } from '../regions/states/source.ts';

/** The attributes that name a column. */
export type Choice =
  'latitudeBy' | 'longitudeBy' | 'placeBy' | 'fromBy' | 'toBy' | 'nameBy' | 'colorBy' | 'sizeBy' | 'timeBy';

/** The attributes that affect how a table is read. Changing any other attribute does not read it again. */
export type ReadValues = Pick<LayerValues, Choice | 'where' | 'shapesBy' | 'decimal'> & {
  /** The mark that the author chose, if any. */
  readonly mark: MarkReading | undefined;
  /** The code of the country whose states the rows are, if `shapes` has one in place of a URL. */
  readonly country: string;
  readonly isCategorical: boolean;
  /** True if the author set the layer's `color`. */
  readonly hasColor: boolean;
};

export interface ReadOptions extends ReadValues, Pacing {
  /** The `at` attribute. Conflicting rows are an error only at the time that is shown. */
  readonly at: string;
  readonly shapes: Collections | undefined;
  readonly countries: () => Promise<Countries>;
  readonly states: StateSource;
  readonly body: Body;
  readonly gazetteer: () => Promise<Gazetteer>;
  /** Told as early as possible whether the rows are likely to be states, which the view will then frame. */
  readonly onStates?: ((isLikely: boolean) => void) | undefined;
  /** Told early what the rows are likely to be drawn as, so that the shaders can compile while the rows are read. */
  readonly onGeometries?: ((geometries: readonly Geometry[]) => void) | undefined;
}

/**
 * The column that an attribute names: `null` if it is `none`, or `undefined` if it is unset and the column should be
 * detected.
 */
export function chosenColumn(columns: Columns, options: ReadValues, name: Choice): Column | null | undefined {
  const heading = options[name];
  if (!heading) return undefined;
  return /^none$/i.test(heading) ? null : columns.named(heading, name.replace('By', '-by'));
}

/** False if the chosen mark draws points, so that each region is read as a point at its middle. */
export const fillsRegions = ({ mark }: Pick<ReadValues, 'mark'>): boolean => mark?.geometry !== 'points';

export function decimalMarkOf({ decimal }: ReadValues): '.' | ',' | undefined {
  if (/^(\.|point|dot|period)$/i.test(decimal)) return '.';
  if (/^(,|comma)$/i.test(decimal)) return ',';
  if (!/^(auto)?$/i.test(decimal))
    throw new ProblemError('invalid-attribute', `decimal takes point or comma, and has ${quoted(decimal)}.`, {
      attribute: 'decimal',
    });
  return undefined;
}
