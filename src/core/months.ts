import { foldCase } from './text.ts';

/** Recognises month names in several languages, using `Intl`. */

const OTHER_LANGUAGES = ['de', 'fr', 'es', 'it', 'pt', 'nl'];

const names = new Map<string, string[]>();

function namesIn(language: string): string[] {
  if (!names.has(language)) {
    const { format } = new Intl.DateTimeFormat(language, { month: 'long', timeZone: 'UTC' });
    names.set(
      language,
      Array.from({ length: 12 }, (_, month) => foldCase(format(Date.UTC(2000, month)))),
    );
  }
  return names.get(language) as string[];
}

/**
 * The month's number, from 1 to 12, for its name or a prefix of three letters or more. `NaN` for any other word, such
 * as "Margin".
 */
export function monthNamed(word: string): number {
  // German spreadsheets shorten März to Mrz.
  const start = foldCase(word).replace(/^mrz$/, 'mar');
  for (const language of start.length < 3 ? [] : ['en', ...OTHER_LANGUAGES]) {
    const months = namesIn(language).flatMap((name, index) => (name.startsWith(start) ? index + 1 : []));
    if (months.length === 1) return months[0] as number;
  }
  return NaN;
}
