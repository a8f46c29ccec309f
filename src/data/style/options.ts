import { asThousands, readQuantity, shorten, type Units } from '../../core/text.ts';
import type { LayerValues } from '../../spec/layer-parameters.ts';
import type { Notes } from '../errors.ts';

/** All that decides how a dataset looks. Its colours are absolute. */
export interface StyleOptions extends Pick<
  LayerValues,
  'mark' | 'missingColor' | 'scale' | 'domain' | 'steps' | 'sizeRange'
> {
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

const UNITS: Units = new Map([
  ['', 1],
  ['%', 1],
  ['px', 1],
  ['k', 1e3],
  ['m', 1e6],
  ['bn', 1e9],
]);

/** The numbers of an attribute such as `domain`. It notes, and leaves out, a list that is none or of a wrong length. */
export function numbersOf(attribute: string, text: string, [least, most]: [number, number], notes: Notes): number[] {
  if (!text) return [];
  const spaced = text
    .replace(/^[[(]\s*|\s*[\])]$/g, '')
    .split(/\s*(?:;|\.\.+|…)\s*|,\s+|\s+(?:to|[–—-])\s+|\s+(?![%pkmb])|(?<=\d)[–—-](?=\d)/i);
  // A comma parts them only where nothing else does: "0,5 1,5" has decimal commas.
  const parts = spaced.length > 1 ? spaced : (spaced[0] as string).split(',');
  const numbers = parts.map((part) => readQuantity(part.includes(',') ? asThousands(part) : part, UNITS) ?? NaN);
  if (numbers.length >= least && numbers.length <= most && numbers.every(Number.isFinite)) return numbers;
  notes.add('invalid-attribute', `${attribute}="${shorten(text)}" is ignored: it takes ${least} to ${most} numbers.`, {
    attribute,
  });
  return [];
}
