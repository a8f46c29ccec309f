import { distance } from 'fastest-levenshtein';
import { placeKey, type FeatureFile, type KnownNames } from './files.ts';
import { fullNameOf } from './doubts.ts';
import type { Gazetteer } from './gazetteer.ts';

const MOST_SUGGESTED = 5;

async function namesOf(gazetteer: Gazetteer): Promise<readonly string[]> {
  if (gazetteer.body === 'earth') return ((await gazetteer.open('known.json')) as KnownNames).names.split('|');
  return ((await gazetteer.open(`${gazetteer.body}.json`)) as FeatureFile).features.map(([name]) => name);
}

/** For a name that was not found: well-known names that are spelt nearly so or begin so, the likeliest first. */
export async function suggestionsFor(text: string, gazetteer: Gazetteer): Promise<string[]> {
  const [name = '', qualifier] = text.split(/[,(]/);
  // The name may be right, and only the country or the state after it wrong.
  const elsewhere = qualifier ? await gazetteer.find(name) : [];
  if (elsewhere.length > 0) return elsewhere.slice(0, 3).map(fullNameOf);
  const key = placeKey(name);
  if (key.length < 3) return [];
  const allowed = key.length < 6 ? 1 : 2;
  const scored = (await namesOf(gazetteer)).flatMap((known) => {
    const other = placeKey(known);
    const score = other.startsWith(key) ? 1 : distance(key, other);
    return score <= allowed ? { known, score } : [];
  });
  return [...new Set(scored.sort((a, b) => a.score - b.score).map(({ known }) => known))].slice(0, MOST_SUGGESTED);
}
