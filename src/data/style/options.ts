import { shorten } from '../../core/text.ts';
import type { Pause } from '../../core/tasks.ts';
import type { LayerValues } from '../../spec/layer-parameters.ts';
import type { Values } from '../../spec/parameters.ts';
import type { MarkReading } from '../channels.ts';
import { numberFormatOf, type NumberFormat } from '../columns/numbers.ts';
import type { Dataset } from '../dataset.ts';
import type { Notes } from '../errors.ts';

/** The part of a mark that decides how a dataset is styled, and how much room the planet leaves for it. */
export interface MarkStyling extends MarkReading {
  /** The size in CSS pixels of a record that has neither a value to size it by nor a size of its own. */
  defaultSize(dataset: Dataset, options: StyleOptions): number;
  /** Works out whatever else the mark needs from the whole dataset. The result is kept in `Styled.derived`. */
  derive?(dataset: Dataset, options: StyleOptions, notes: Notes, pause: Pause): Promise<unknown>;
  /** True if the mark reads `pixelDegrees`. Its layer is then styled again when the zoom has changed enough. */
  readonly dependsOnZoom?: boolean;
  /** How far the mark rises above the ground, in planet radii. The globe shrinks to leave that much room in its box. */
  height?(dataset: Dataset, values: Values): number;
}

/**
 * Everything that decides how a dataset looks. Colours are resolved already, so they have no `var()` or
 * `currentColor`.
 */
export interface StyleOptions extends Pick<LayerValues, 'missingColor' | 'scale' | 'domain' | 'steps' | 'sizeRange'> {
  /** One mark for each kind of geometry, from the bottom up. */
  readonly marks: readonly MarkStyling[];
  /** The colour scale's attributes that the author has set. They are reported if the layer has no colour scale. */
  readonly asked?: readonly string[];
  /** The colour of features that have none of their own. */
  readonly color: string;
  /** A list of colours, the name of a scheme, or an empty string for the default. */
  readonly palette: readonly string[] | string;
  /** The planet's `point-size`, or `undefined` to size points by how many there are. */
  readonly pointSize: number | undefined;
  /** Roughly the shorter side of the planet's box, in CSS pixels. */
  readonly room: number;
  /** Roughly how many degrees of ground one CSS pixel covers. It is 0 unless a mark has `dependsOnZoom`. */
  readonly pixelDegrees: number;
  readonly isGroundLight: boolean;
  /** True if the planet draws borders with its `border-color`, so filled countries need no outlines. */
  readonly hasBorders: boolean;
}

const PLAIN_NUMBERS = numberFormatOf(['1'], '', () => ({ mark: '.', isSure: true }));

/**
 * Parses the list of numbers in an attribute such as `domain`. A list that cannot be read, or has the wrong length, is
 * reported and ignored. `format` is the number format of the column that the attribute applies to.
 */
export function numbersOf(
  attribute: string,
  text: string,
  [least, most]: [number, number],
  notes: Notes,
  format: NumberFormat = PLAIN_NUMBERS,
): number[] {
  if (!text) return [];
  const spaced = text
    .replace(/^[[(]\s*|\s*[\])]$/g, '')
    .split(/\s*(?:;|\.\.+|…)\s*|,\s+|\s+(?:to|[–—-])\s+|\s+(?![%pkmb])|(?<=\d)[–—-](?=\d)/i);
  // Commas separate the numbers only if nothing else does: "0,5 1,5" has decimal commas.
  const isOneNumber = /^[1-9]\d{0,2}(,\d{3})*,0\d\d(,\d{3})*$/.test(text);
  const parts = spaced.length > 1 || isOneNumber ? spaced : (spaced[0] as string).split(',');
  const numbers = parts.map((part) => format.readTyped(part));
  if (numbers.length >= least && numbers.length <= most && numbers.every(Number.isFinite)) return numbers;
  notes.add('invalid-attribute', `${attribute}="${shorten(text)}" is ignored: it takes ${least} to ${most} numbers.`, {
    attribute,
  });
  return [];
}
