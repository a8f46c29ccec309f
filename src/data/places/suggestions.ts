import { distance } from 'fastest-levenshtein';
import { placeKey, type FeatureFile, type KnownNames } from './files.ts';
import { fullNameOf } from './doubts.ts';
import type { Gazetteer } from './gazetteer.ts';

const MAX_SUGGESTIONS = 5;

async function knownNames(gazetteer: Gazetteer): Promise<readonly string[]> {
  if (gazetteer.body === 'earth') return ((await gazetteer.open('known.json')) as KnownNames).names.split('|');
  return ((await gazetteer.open(`${gazetteer.body}.json`)) as FeatureFile).features.map(([name]) => name);
}

/** Suggests well-known names that start with an unknown name or are spelled like it, best first. */
export async function suggestionsFor(text: string, gazetteer: Gazetteer): Promise<string[]> {
  const [name = '', qualifier] = text.split(/[,(]/);
  // The name itself may be right, with the wrong country or state after it.
  const elsewhere = qualifier ? await gazetteer.find(name) : [];
  if (elsewhere.length > 0) return elsewhere.slice(0, 3).map(fullNameOf);
  const key = placeKey(name);
  if (key.length < 3) return [];
  const allowed = key.length < 6 ? 1 : 2;
  const scored = (await knownNames(gazetteer)).flatMap((known) => {
    const other = placeKey(known);
    const score = other.startsWith(key) ? 1 : distance(key, other);
    return score <= allowed ? { known, score } : [];
  });
  return [...new Set(scored.sort((a, b) => a.score - b.score).map(({ known }) => known))].slice(0, MAX_SUGGESTIONS);
}
