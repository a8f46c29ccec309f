/** Finds the files in `dist/assets/states/`. For an app's bundler, the build replaces this module with a list of them. */
export { locateAsset as locateStates } from './locate.ts';
