/** For the files in `dist/assets/names/`. An app's bundler is given a list of them, which only pages that name places load. */
export { locateAsset as locateNames } from './locate.ts';
