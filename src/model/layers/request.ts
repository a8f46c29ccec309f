import type { LayerValues } from '../../spec/layer-parameters.ts';
import type { FileReference } from '../../spec/settings.ts';
import type { Showing } from '../../data/drawing.ts';
import type { ReadValues } from '../../data/read/options.ts';
import type { StyleOptions } from '../../data/style/options.ts';
import type { TimeControl } from '../../data/style/slice.ts';

/** Rows that were added while the page ran. It is another object after each change. */
export interface AddedRows {
  readonly rows: readonly object[];
  /** When each came, in seconds on the clock of `performance.now()`. */
  readonly births: readonly number[];
}

/** All that an author has said about one layer, at one moment. */
export interface LayerRequest extends Showing {
  /** Whose it is: a `<flat-planet-layer>`, the planet's `data`, or its markers. */
  readonly origin: 'layer' | 'data' | 'markers';
  readonly isHidden?: boolean;
  readonly file: FileReference | undefined;
  readonly shapes?: FileReference | undefined;
  readonly columns: string;
  readonly encoding: string;
  /** Of a table in the page, by the page's language. */
  readonly decimalMark?: '.' | ',' | undefined;
  /** How often the file has been asked for again. */
  readonly refreshes: number;
  /** True with `refresh`, where even the first fetch must not take a stale copy from the browser's cache. */
  readonly isRefreshed?: boolean;
  readonly added?: AddedRows | undefined;
  readonly read: ReadValues;
  readonly style: StyleOptions;
  readonly at: string;
  readonly timeControl?: TimeControl;
}

export const timeControlOf = ({ slider, playing }: LayerValues): TimeControl =>
  slider ? 'slider' : playing ? 'playing' : '';

export function readValuesOf(values: LayerValues, mark: ReadValues['mark']): ReadValues {
  const { latitudeBy, longitudeBy, placeBy, fromBy, toBy, nameBy, colorBy, sizeBy, timeBy, where, shapesBy } = values;
  const choices = { latitudeBy, longitudeBy, placeBy, fromBy, toBy, nameBy, colorBy, sizeBy, timeBy };
  return {
    ...choices,
    where,
    shapesBy,
    mark,
    decimal: values.decimal,
    isCategorical: values.scale === 'category',
    hasColor: values.color !== null,
  };
}
