/** Finds the files in `dist/assets/names/`. For an app's bundler, the build replaces this module with a list of them. */
export { locateAsset as locateNames } from './locate.ts';
