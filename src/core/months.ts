/** The names of the months, from the platform's own calendars. */

const OTHER_LANGUAGES = ['de', 'fr', 'es', 'it', 'pt', 'nl'];

const plain = (word: string): string => word.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '');

const names = new Map<string, string[]>();

function namesIn(language: string): string[] {
  if (!names.has(language)) {
    const { format } = new Intl.DateTimeFormat(language, { month: 'long', timeZone: 'UTC' });
    names.set(
      language,
      Array.from({ length: 12 }, (_, month) => plain(format(Date.UTC(2000, month)))),
    );
  }
  return names.get(language) as string[];
}

/** From 1 to 12, for a month's name or its first three letters or more. `NaN` for any other word, such as "Margin". */
export function monthNamed(word: string): number {
  // German spreadsheets shorten März to Mrz.
  const start = plain(word).replace(/^mrz$/, 'mar');
  for (const language of start.length < 3 ? [] : ['en', ...OTHER_LANGUAGES]) {
    const months = namesIn(language).flatMap((name, index) => (name.startsWith(start) ? index + 1 : []));
    if (months.length === 1) return months[0] as number;
  }
  return NaN;
}
