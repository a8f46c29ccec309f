import { shorten } from '../../core/text.ts';
import type { LayerValues } from '../../spec/layer-parameters.ts';
import { numberFormatOf, type NumberFormat } from '../columns/numbers.ts';
import type { Notes } from '../errors.ts';

/** All that decides how a dataset looks. Its colours are absolute. */
export interface StyleOptions extends Pick<
  LayerValues,
  'mark' | 'missingColor' | 'scale' | 'domain' | 'steps' | 'sizeRange'
> {
  /** The attributes of a colour scale that the author has set, which are reported if there is no such scale. */
  readonly asked?: readonly string[];
  /** For features that bring none. */
  readonly color: string;
  /** Colours, the name of a scheme, or nothing. */
  readonly palette: readonly string[] | string;
  /** The planet's `point-size`, if the size of points is not left to their number. */
  readonly pointSize: number | undefined;
  /** About the shorter side of the planet's box, in CSS pixels. */
  readonly room: number;
  /** About the ground under a CSS pixel, in degrees. Only heat needs it. */
  readonly pixelDegrees: number;
  readonly isGroundLight: boolean;
  /** Whether the planet's `border-color` parts its countries, in place of outlines of its own. */
  readonly hasBorders: boolean;
}

const PLAIN_NUMBERS = numberFormatOf(['1'], '', () => ({ mark: '.', isSure: true }));

/** The numbers of an attribute such as `domain`. It notes, and leaves out, a list that is none or of a wrong length. `format` is that of the column which they are values of. */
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
  // A comma parts them only where nothing else does: "0,5 1,5" has decimal commas.
  const isOneNumber = /^[1-9]\d{0,2}(,\d{3})*,0\d\d(,\d{3})*$/.test(text);
  const parts = spaced.length > 1 || isOneNumber ? spaced : (spaced[0] as string).split(',');
  const numbers = parts.map((part) => format.readTyped(part));
  if (numbers.length >= least && numbers.length <= most && numbers.every(Number.isFinite)) return numbers;
  notes.add('invalid-attribute', `${attribute}="${shorten(text)}" is ignored: it takes ${least} to ${most} numbers.`, {
    attribute,
  });
  return [];
}
