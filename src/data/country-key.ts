/** A country's name or code as it is looked up: without case, accents, punctuation, or small words. */
export const countryKey = (name: string): string =>
  name
    .slice(0, 120)
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\bst\b/g, 'saint')
    .replace(/^the\s|\W(the|and|of)\b|[^a-z\d]/g, '')
    .replace(/^0+/, '');
