/** The attribute that `embed.html` sets on its root element. */
export const EMBED_MARK = 'data-flat-planet-embed';

/**
 * True when running in `embed.html`. Anyone can write that page's query string, so the files that it names are
 * untrusted: they are fetched without the user's credentials, and their credits are shown without links.
 */
export const isEmbedPage = (): boolean => globalThis.document?.documentElement.hasAttribute(EMBED_MARK) ?? false;
