/** All that reads and styles rows. A globe that has only the Earth's countries downloads none of it. */

export { collectionsOf, tableOf } from './formats/formats.ts';
export { tableOfObjects } from './formats/rows.ts';
export { readTable } from './read/read.ts';
export { sliceOf } from './style/slice.ts';
export { styleDataset } from './style/style.ts';
