import { readColor } from '../core/css.ts';
import { shorten } from '../core/text.ts';
import type { Feature, Features, Position } from './features.ts';
import { checkCount, MAX_ARCS, MAX_FEATURES, MAX_POLYGON_AREA, MAX_POSITIONS, OverLimit } from './limits.ts';

/** A row or feature that cannot be drawn. Its message completes "row 7 has". */
export class BadRow {
  readonly why: string;
  readonly symptom: 'swapped' | 'projected' | undefined;

  // Not an Error: a stack trace for each of a million rows would take seconds.
  constructor(why: string, symptom?: BadRow['symptom']) {
    this.why = why;
    this.symptom = symptom;
  }
}

export const noFeatures = () =>
  ({ point: [], arc: [], path: [], polygon: [], country: [] }) as Record<keyof Features, Feature[]>;

/** Longitudes may run from 0 to 360, and map editors give those of a second copy of the world. */
const MAX_LONGITUDE = 720;
/** A share of rows with swapped coordinates that no slip of the hand explains. */
const SWAPPED_SHARE = 0.1;

/** Collects the features of one file. It counts the rows that are bad, and refuses a file that is bad as a whole. */
export class Reading {
  readonly features = noFeatures();
  /** Each completes "has read its data, but". */
  readonly warnings = new Set<string>();
  readonly #noun: string;
  readonly #order: string;
  readonly #counts = { rows: 0, bad: 0, swapped: 0, projected: 0, features: 0, positions: 0, area: 0 };
  readonly #colors = new Map<string, string | undefined>();
  readonly #ignored = new Set<string>();
  #firstBad = '';

  /** `order` says how this format has its coordinates. */
  constructor(noun: 'row' | 'feature', order: string) {
    this.#noun = noun;
    this.#order = order;
  }

  row(number: number, read: () => void): void {
    this.#counts.rows++;
    try {
      read();
    } catch (cause) {
      if (cause instanceof OverLimit) throw cause;
      const { why, symptom } = cause instanceof BadRow ? cause : new BadRow('a malformed geometry');
      this.#counts.bad++;
      if (symptom) this.#counts[symptom]++;
      this.#firstBad ||= `${this.#noun} ${number} has ${why}`;
    }
  }

  position(longitude: number, latitude: number): Position {
    checkCount(++this.#counts.positions, MAX_POSITIONS, 'positions');
    const east = Math.abs(longitude);
    const north = Math.abs(latitude);
    // Rounding leaves some files a hair past the pole.
    if (north <= 90.001 && east <= MAX_LONGITUDE) return [longitude, latitude];
    if (Number.isNaN(east + north)) throw new BadRow('coordinates that are not numbers');
    const symptom = east <= 90 && north <= 360 ? 'swapped' : Math.max(east, north) > 360 ? 'projected' : undefined;
    throw new BadRow(`latitude ${latitude} and longitude ${longitude}, which is no place`, symptom);
  }

  /** For a look that makes no sense, which is no reason to leave its feature out. */
  ignore(text: string, role: string): undefined {
    if (this.#ignored.has(role)) return;
    this.#ignored.add(role);
    this.warnings.add(`"${shorten(text, 40)}" is no ${role}, and is ignored`);
  }

  /** A colour that is none leaves its feature the usual one. */
  color(input: unknown): string | undefined {
    const text = String(input ?? '').trim();
    if (!text) return undefined;
    if (!this.#colors.has(text)) {
      const css = /var\(|currentcolor/i.test(text) ? undefined : readColor(text);
      this.#colors.set(text, css ?? this.ignore(text, 'absolute CSS colour'));
    }
    return this.#colors.get(text);
  }

  add(feature: Feature): void {
    checkCount(++this.#counts.features, MAX_FEATURES, 'features');
    this.features[feature.kind].push(feature);
    checkCount(this.features.arc.length, MAX_ARCS, 'arcs');
    if (!feature.shapes) return;
    for (const { west, east, south, north } of feature.shapes) this.#counts.area += (east - west) * (north - south);
    checkCount(this.#counts.area, MAX_POLYGON_AREA, 'square degrees of polygons');
  }

  finish(): this {
    const { rows, bad, swapped, projected } = this.#counts;
    const first = this.#firstBad;
    if (projected > rows / 2)
      throw new Error(`its coordinates are projected, and not degrees: ${first}. Export it in WGS 84 (EPSG:4326).`);
    if (swapped >= Math.min(rows, 2) && swapped > SWAPPED_SHARE * rows)
      throw new Error(`its latitudes and longitudes seem to be swapped: ${first}. ${this.#order}`);
    if (bad > 0 && bad === rows) throw new Error(`none of it can be drawn: ${first}.`);
    if (bad > 0)
      this.warnings.add(
        `${bad} of ${rows} ${this.#noun}s ${bad > 1 ? 'are' : 'is'} skipped: ${first}${swapped ? ' (are they swapped?)' : ''}`,
      );
    return this;
  }
}
