import type { Country, Feature, GlobeData } from './features.ts';

const countries = new WeakMap<object, Feature>();

/** With its row of the data, if it has one. It is the same object at each call, so that a hover can tell. */
export function countryFeature(
  { features, outlines }: GlobeData,
  isWanted: (country: Country) => boolean,
): Feature | undefined {
  const country = outlines?.countries.find(isWanted);
  if (!country) return undefined;
  const { code, name } = country;
  if (!countries.has(country))
    countries.set(country, { kind: 'country', properties: { code, name }, code, name, positions: [] });
  return features.country.findLast((row) => row.code === code) ?? countries.get(country);
}
