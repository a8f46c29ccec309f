/** The prefix by which an attribute refers to one of the package's built-in maps, as in `asset:earth-color`. */
export const ASSET_SCHEME = 'asset:';

/**
 * True for the built-in maps that are under CC BY 4.0 and need a credit. The others are in the public domain.
 */
export const isLicensedAsset = (text: string | null): boolean =>
  /^asset:(?!earth|moon|mars-height|uranus-ring)/.test(text ?? '');
