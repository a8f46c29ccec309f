/** The entry point of the code that reads and styles rows. A globe that shows only countries does not download it. */

export { collectionsOf, tableOf } from './formats/formats.ts';
export { hasPlaces } from './read/has-places.ts';
export { LiveReader } from './read/live-reader.ts';
export { readTable } from './read/read.ts';
export { extendedStyle } from './style/extend.ts';
export { sliceOf } from './style/slice.ts';
export { styleDataset } from './style/style.ts';
export { stateSourceOf } from './regions/states/source.ts';
