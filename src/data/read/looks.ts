import { readColor } from '../../core/css.ts';
import { problem, type Problem } from '../../core/problems.ts';
import { textOf } from '../../core/text.ts';
import type { Column, Columns } from '../columns/column.ts';
import { quoted } from '../errors.ts';
import type { Row } from '../table.ts';

/**
 * Reads the styles that rows carry themselves: a `color` column, and the simplestyle properties that geojson.io writes.
 */

/** A row's own style. Colours are CSS colours, and sizes are in CSS pixels. */
export interface Look {
  readonly pointColor?: string | undefined;
  readonly pointSize?: number | undefined;
  readonly stroke?: string | undefined;
  readonly strokeOpacity?: number | undefined;
  readonly strokeWidth?: number | undefined;
  readonly fill?: string | undefined;
  readonly fillOpacity?: number | undefined;
}

const STYLE = [
  'marker-color',
  'icon-color',
  'marker-size',
  'stroke',
  'stroke-opacity',
  'stroke-width',
  'fill',
  'fill-opacity',
];
const MARKER_SIZES: Readonly<Record<string, number>> = { small: 4, large: 12 };

export const isStyleHeading = (heading: string): boolean => STYLE.includes(heading);

function parseNonNegative(text: string): number | undefined {
  const amount = parseFloat(text.replace(',', '.'));
  return amount >= 0 ? amount : undefined;
}

/** The index of the column of colours, and then of each column of `STYLE`. A column that the table lacks has -1. */
export function lookColumnsOf(columns: Columns, ownColor: Column | undefined): number[] {
  // Read style columns only from GeoJSON or beside other simplestyle names. In a plain table, "stroke" may be a cause
  // of death.
  const isStyle =
    columns.sample.some(({ geometry }) => geometry) ||
    columns.all.some(({ heading }) => /^(marker|stroke)-/.test(heading));
  const indexOf = (name: string) => (isStyle ? columns.all.findIndex(({ heading }) => heading === name) : -1);
  return [ownColor?.index ?? -1, ...STYLE.map(indexOf)];
}

/**
 * Collects the distinct styles in a file, and maps each row to the index of its style. A worker cannot tell which texts
 * are CSS colours, so it hands over its `cells`, and the page reads them again.
 */
export class LookReader {
  readonly all: Look[] = [];
  /** The cells that each style was read from. */
  readonly cells: string[][] = [];
  readonly notes: Problem[] = [];
  readonly #columns: readonly number[];
  readonly #known = new Map<string, number>();

  constructor(columns: readonly number[]) {
    this.#columns = columns;
  }

  get isNeeded(): boolean {
    return this.#columns.some((index) => index >= 0);
  }

  read(row: Row): number {
    return this.indexOf(this.#columns.map((index) => (index < 0 ? '' : textOf(row[index]))));
  }

  indexOf(cells: string[]): number {
    const key = cells.join('\n');
    if (!this.#known.has(key)) {
      this.#known.set(key, this.all.push(this.#lookOf(cells)) - 1);
      this.cells.push(cells);
    }
    return this.#known.get(key) as number;
  }

  #lookOf([
    own = '',
    marker = '',
    icon = '',
    size = '',
    stroke = '',
    strokeOpacity = '',
    width = '',
    fill = '',
    fillOpacity = '',
  ]: string[]): Look {
    return {
      pointColor: this.#colorOf(marker || icon || own),
      pointSize: Object.hasOwn(MARKER_SIZES, size) ? MARKER_SIZES[size] : parseNonNegative(size),
      stroke: this.#colorOf(stroke || own),
      strokeOpacity: parseNonNegative(strokeOpacity),
      strokeWidth: parseNonNegative(width),
      fill: this.#colorOf(fill || own),
      fillOpacity: parseNonNegative(fillOpacity),
    };
  }

  /** Parses a colour. An invalid one is reported once and ignored, and its row is still drawn. */
  #colorOf(text: string): string | undefined {
    const css = !text || /var\(|currentcolor/i.test(text) ? undefined : readColor(text);
    if (css || !text || this.notes.length > 0) return css;
    const message = `${quoted(text)} is no absolute CSS colour, and is ignored. For categories, name their column in color-by.`;
    this.notes.push(problem('bad-color', message, { attribute: 'color-by' }));
    return undefined;
  }
}
