// The code that turns files and live sources into textures. A planet with only generated maps never downloads it.

export { download } from '../../../io/images/download.ts';
export { openImage } from './image.ts';
export { openSource } from '../live/source.ts';
export { openVideo } from '../live/video.ts';
