/**
 * Reads attributes from a URL's query. Names that are not `known` are dropped, so a URL cannot inject event handlers or
 * styles.
 */
export function attributesFromQuery(
  { search, hash }: { search: string; hash: string },
  known: readonly string[],
): Map<string, string> {
  const query = search + colorsIn(hash, search);
  const attributes = new Map<string, string>();
  for (const [key, value] of new URLSearchParams(query)) {
    // Editors that escape a URL twice leave &amp; between its parameters.
    const name = key
      .trim()
      .toLowerCase()
      .replace(/^(amp;)+/, '');
    if (known.includes(name)) attributes.set(name, value);
  }
  return attributes;
}

/**
 * An unescaped colour, as in halo-color=#6ab0ff, turns the rest of the query into the fragment. This recovers that
 * part.
 */
function colorsIn(hash: string, before: string): string {
  const awaitsColor = /(colou?r|palette)=([^&]*(,|\+|%20|%2c))?$/i.test(before);
  const [part = ''] = /^#[\da-f]{3,8}(?![\w-])[^#]*/i.exec(hash) ?? [];
  return awaitsColor && part ? part + colorsIn(hash.slice(part.length), before + part) : '';
}
