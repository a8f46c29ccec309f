/** The entry point of the code that reads and styles rows. A globe that shows only countries does not download it. */

export { collectionsOf, tableOf } from './formats/formats.ts';
export { tableOfObjects } from './formats/rows.ts';
export { readTable } from './read/read.ts';
export { sliceOf } from './style/slice.ts';
export { styleDataset } from './style/style.ts';
