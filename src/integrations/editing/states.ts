import { DIVIDED_COUNTRIES } from '../../data/regions/states/files.ts';

const NAMES = new Intl.DisplayNames(undefined, { type: 'region' });

/** A country's name in the browser's language. */
export const countryNameOf = (code: string): string => NAMES.of(code) ?? code;

/** The countries that have built-in states or provinces, as choices for `shapes`. */
export const COUNTRIES_WITH_STATES = DIVIDED_COUNTRIES.map((value) => ({ value, label: countryNameOf(value) })).sort(
  (a, b) => a.label.localeCompare(b.label),
);
