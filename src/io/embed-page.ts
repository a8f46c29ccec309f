/** The attribute that `embed.html` sets on its root element. */
export const EMBED_MARK = 'data-flat-planet-embed';

/**
 * True in `embed.html`. Anyone can write its address, so the files that it names are a stranger's choice: they are
 * fetched without the visitor's credentials, and their credits are shown without links.
 */
export const isEmbedPage = (): boolean => globalThis.document?.documentElement.hasAttribute(EMBED_MARK) ?? false;
