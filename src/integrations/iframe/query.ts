/** The attributes that an address carries. Names that are not `known` are dropped, so none can be a handler or a style. */
export function attributesFromQuery(
  { search, hash }: { search: string; hash: string },
  known: readonly string[],
): Map<string, string> {
  const query = search + colorsIn(hash, search);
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

/** A colour typed as halo-color=#6ab0ff turns the rest of the query into the fragment. This gives that part of it. */
function colorsIn(hash: string, before: string): string {
  const awaitsColor = /(colou?r|palette)=([^&]*(,|\+|%20|%2c))?$/i.test(before);
  const [part = ''] = /^#[\da-f]{3,8}(?![\w-])[^#]*/i.exec(hash) ?? [];
  return awaitsColor && part ? part + colorsIn(hash.slice(part.length), before + part) : '';
}
