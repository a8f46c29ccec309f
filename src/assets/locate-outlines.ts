/** For the files in `dist/assets/outlines/`. An app's bundler is given a list of them, which only close-ups load. */
export { locateAsset as locateOutlines } from './locate.ts';
