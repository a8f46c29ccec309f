/** A value names one of the package's own maps as `asset:earth-color`. */
export const ASSET_SCHEME = 'asset:';

/** Whether it is one of Solar System Scope's, which are under CC BY 4.0. The others are in the public domain. */
export const isLicensedAsset = (text: string | null): boolean =>
  /^asset:(?!earth|moon|mars-height|uranus-ring)/.test(text ?? '');
