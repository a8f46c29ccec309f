/** All that turns the author's files and sources into textures. A generated world downloads none of it. */

export { download } from '../../../io/images/download.ts';
export { openImage } from './image.ts';
export { openSource } from '../live/source.ts';
export { openVideo } from '../live/video.ts';
