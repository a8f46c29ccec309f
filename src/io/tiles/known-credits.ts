const OPEN_STREET_MAP = '© <a href="https://www.openstreetmap.org/copyright">OpenStreetMap</a> contributors';

/** Public tile servers whose terms require an attribution. A URL template has no metadata that could supply it. */
const CREDITS: readonly (readonly [host: RegExp, credit: string])[] = [
  [/(^|\.)tile\.(openstreetmap\.(org|de|fr)|osm\.org)$/, OPEN_STREET_MAP],
  [
    /(^|\.)tile\.opentopomap\.org$/,
    `${OPEN_STREET_MAP}, © <a href="https://opentopomap.org">OpenTopoMap</a> (CC BY-SA)`,
  ],
  [/(^|\.)basemaps\.cartocdn\.com$/, `${OPEN_STREET_MAP}, © <a href="https://carto.com/attributions">CARTO</a>`],
];

/** The attribution that a tile template's server requires, as HTML. Empty for an unknown server. */
export function knownCreditOf(template: string): string {
  const host = /^(?:https?:)?\/\/([^/]+)/i.exec(template.trim())?.[1]?.toLowerCase() ?? '';
  return CREDITS.find(([pattern]) => pattern.test(host))?.[1] ?? '';
}
