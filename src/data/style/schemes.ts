import * as chromatic from 'd3-scale-chromatic';

// The named colour schemes of d3-scale-chromatic.

const DIVERGING = /^(BrBG|PRGn|PiYG|PuOr|RdBu|RdGy|RdYlBu|RdYlGn|Spectral)$/i;
/** The ways of asking for a reversed scheme: "-Blues", "Blues_r", "Blues reversed" and "reversed Blues". */
const REVERSED = /^-|^reversed?\s+|(_r|[\s,-]+reversed?)$/i;
const STOPS = 33;

/** The palette of a scheme's name, such as `viridis` or `RdBu reversed`, or `undefined` for an unknown name. */
export function schemeNamed(text: string) {
  const name = text
    .replace(REVERSED, '')
    .replace(/^(d3\.)?(interpolate|scheme)|[\s_-]/gi, '')
    .toLowerCase();
  const find = (prefix: string) => Object.entries(chromatic).find(([key]) => key.toLowerCase() === prefix + name)?.[1];
  const ramp = find('interpolate') as ((share: number) => string) | undefined;
  const stops = ramp
    ? Array.from({ length: STOPS }, (_, index) => ramp(index / (STOPS - 1)))
    : (find('scheme') as string[] | undefined);
  return (
    stops && {
      stops: REVERSED.test(text) ? stops.toReversed() : stops,
      isDiverging: DIVERGING.test(name),
      isCategorical: !ramp,
    }
  );
}
