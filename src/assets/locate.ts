/**
 * The URL of a file in `dist/assets/`. This is how the sources find it. Each build replaces this module with its own
 * way: see `.config/assets.js`.
 */
export const locateAsset = (file: string): string => new URL(`../../dist/assets/${file}`, import.meta.url).href;
