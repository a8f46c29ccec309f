/** The URL of a file in `dist/assets/`. This version works from the sources, and each build replaces it with its own. */
export const locateAsset = (file: string): string => new URL(`../../dist/assets/${file}`, import.meta.url).href;
