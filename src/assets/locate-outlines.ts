/** Finds the files in `dist/assets/outlines/`. For an app's bundler, the build replaces this module with a list of them. */
export { locateAsset as locateOutlines } from './locate.ts';
