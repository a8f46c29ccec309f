/** The attributes that an address carries. Names that are not `known` are dropped, so none can be a handler or a style. */
export function attributesFromQuery(
  { search, hash }: { search: string; hash: string },
  known: readonly string[],
): Map<string, string> {
  // A colour typed as halo-color=#6ab0ff turns the rest of the query into the fragment.
  const query = /(=|,|\+|%20|%2c)$/i.test(search) ? search + hash : search;
  const attributes = new Map<string, string>();
  for (const [key, value] of new URLSearchParams(query)) {
    // Editors that escape twice leave &amp; between the values.
    const name = key
      .trim()
      .toLowerCase()
      .replace(/^(amp;)+/, '');
    if (known.includes(name)) attributes.set(name, value);
  }
  return attributes;
}
