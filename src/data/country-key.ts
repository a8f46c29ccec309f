/** A country's name or code as it is looked up: without case, accents, punctuation, or small words. */
export const countryKey = (name: string): string =>
  name
    .slice(0, 120)
    .normalize('NFD')
    .toLowerCase()
    .replace(/\bst\b/g, 'saint')
    .replace(/\b(the|and|of)\s|\sthe$|\sof$|[^a-z\d]/g, '')
    .replace(/^0+/, '');
