const OPEN_STREET_MAP = '© <a href="https://www.openstreetmap.org/copyright">OpenStreetMap</a> contributors';

/** Public servers whose terms ask for a credit, which a template cannot carry. */
const CREDITS: readonly (readonly [host: RegExp, credit: string])[] = [
  [/(^|\.)tile\.(openstreetmap\.(org|de|fr)|osm\.org)$/, OPEN_STREET_MAP],
  [
    /(^|\.)tile\.opentopomap\.org$/,
    `${OPEN_STREET_MAP}, © <a href="https://opentopomap.org">OpenTopoMap</a> (CC BY-SA)`,
  ],
  [/(^|\.)basemaps\.cartocdn\.com$/, `${OPEN_STREET_MAP}, © <a href="https://carto.com/attributions">CARTO</a>`],
];

/** The credit that a template's server asks for, as HTML. It is empty for a server that is not listed. */
export function knownCreditOf(template: string): string {
  const host = /^(?:https?:)?\/\/([^/]+)/i.exec(template.trim())?.[1]?.toLowerCase() ?? '';
  return CREDITS.find(([pattern]) => pattern.test(host))?.[1] ?? '';
}
