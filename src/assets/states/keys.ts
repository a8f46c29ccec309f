import { keyOfKind, stateKeyOf } from '../../data/regions/states/keys.ts';
import { groupBy } from '../names/divisions.ts';
import type { Division } from './divisions.ts';

/** A division with the name of a much larger one is the city inside it. */
const CITY_SHARE = 0.4;

/** Germans write ue for ü where they must, and Koreans shorten 충청북도 to 충북. */
const variantsOf = (name: string): string[] => [
  name,
  name.replace(/[äöü]/g, (letter) => `${letter.normalize('NFD')[0]}e`),
  name.replace(/^(.).([남북])도$/, '$1$2'),
];

/**
 * The lookup keys of each division of one level. A key that several claim goes to the one that trusts it most, or to all
 * that trust it equally, and is then ambiguous.
 */
export function keysOf(
  divisions: readonly Division[],
  areas: readonly number[],
  countryNames: readonly string[],
): string[][] {
  const claims = divisions.flatMap(({ names }, index) =>
    names.flatMap((group, rank) =>
      [...new Set(group.flatMap(variantsOf))].map((name) => ({ ...stateKeyOf(name), index, rank })),
    ),
  );
  const winnersOf = (rivals: typeof claims) => {
    const best = Math.min(...rivals.map(({ rank }) => rank));
    return [...new Set(rivals.flatMap(({ index, rank }) => (rank === best ? index : [])))];
  };
  const countryCores = countryNames.map((name) => stateKeyOf(name).core);
  const keys = divisions.map(() => new Set<string>());
  for (const [core, rivals] of groupBy(claims, ({ core }) => core)) {
    if (!core) continue;
    const indices = [...new Set(rivals.map(({ index }) => index))].sort((a, b) => areas[a] - areas[b]);
    // The bare name goes to a division that is called just that: Moscow is the city, beside Moscow Oblast.
    const bare = rivals.filter(({ whole, rank }) => whole === core && rank === 0);
    // A row for Denmark is not about the Capital Region of Denmark.
    const isCountry = bare.length === 0 && countryCores.includes(core);
    if (!isCountry) for (const index of winnersOf(bare.length > 0 ? bare : rivals)) keys[index].add(core);
    if (indices.length === 1 && !isCountry) continue;
    for (const [whole, own] of groupBy(rivals, ({ whole }) => whole))
      if (whole !== core) for (const index of winnersOf(own)) keys[index].add(whole);
    const [city, area] = indices;
    const areNamesakes = indices.every((index) => rivals.some((each) => each.index === index && each.rank === 0));
    if (indices.length !== 2 || !areNamesakes || areas[city] > CITY_SHARE * areas[area]) continue;
    keys[city].add(keyOfKind(core, 'city'));
    keys[area].add(keyOfKind(core, 'area'));
  }
  return keys.map((each) => [...each]);
}
