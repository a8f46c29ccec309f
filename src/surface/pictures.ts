/** All that turns the author's files and sources into textures. A generated world downloads none of it. */

export { download } from './download.ts';
export { openImage } from './image.ts';
export { openSource } from './live.ts';
export { openVideo } from './video.ts';
