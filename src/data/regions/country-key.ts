const SHORT_FORMS: Readonly<Record<string, string>> = {
  st: 'saint',
  ste: 'sainte',
  rep: 'republic',
  dem: 'democratic',
  fed: 'federal',
  is: 'islands',
  isl: 'islands',
  sts: 'states',
  n: 'north',
  s: 'south',
};

/** Splits a name into words without case, accents, punctuation or "the", "of" and "and", and expands abbreviations. */
export function wordsOfName(name: string): string[] {
  const plain = name
    .slice(0, 120)
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f'’ʼ`]|(?<=\b\p{L})\.(?=\p{L}\b)/gu, '');
  const words = plain.match(/[\p{L}\p{M}\d]+/gu) ?? [];
  // A single word may be a code, so leave it alone: AND is Andorra, and IS is Iceland.
  if (words.length === 1) return words.map((word) => word.replace(/^0+(?=\d+$)/, ''));
  return words
    .filter((word) => !/^(the|of|and)$/.test(word))
    .map((word) => (Object.hasOwn(SHORT_FORMS, word) ? (SHORT_FORMS[word] as string) : word));
}

/** The lookup key of a country's name or code. Word order is ignored, so "Korea, South" matches South Korea. */
export const countryKey = (name: string): string => wordsOfName(name).sort().join(' ');
