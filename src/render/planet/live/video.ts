import { onAbort } from '../../../core/abort.ts';
import { keyOfAddress } from '../../../io/address.ts';
import { objectUrl } from '../../../io/object-url.ts';
import { Shared } from '../../../io/shared.ts';
import type { Ground } from '../ground.ts';
import type { ImageRequest } from '../maps/image.ts';
import { openSource, type SourceListener } from './source.ts';

/**
 * One video element for each file, so that playback survives a resize and `toBlob()` sees the frame that is on screen.
 */
const players = new Shared<{ video: HTMLVideoElement; viewers: Set<object> }>();

function createPlayer(file: Blob, life: AbortSignal) {
  const video = document.createElement('video');
  Object.assign(video, { muted: true, loop: true, playsInline: true, preload: 'auto', src: objectUrl(file, life) });
  onAbort(life, () => {
    video.removeAttribute('src');
    video.load();
  });
  return { video, viewers: new Set<object>() };
}

/** A video file as the colour map. It plays while any planet that shows it is running. */
export async function openVideo(
  file: Blob,
  request: ImageRequest,
  listener: SourceListener,
  until: AbortSignal,
): Promise<Ground> {
  const { video, viewers } = players.use(keyOfAddress(request), until, (life) => createPlayer(file, life));
  const live = await openSource(video, request.width, request.maxSide, listener, until);
  const play = (isPlaying: boolean) => {
    if (isPlaying === viewers.has(live)) return;
    if (isPlaying) viewers.add(live);
    else viewers.delete(live);
    live.isFollowing = isPlaying;
    // If the browser refuses to play, as a phone in power-saving mode does, the first frame stays.
    if (viewers.size > 0) video.play().catch(() => {});
    else video.pause();
    if (isPlaying) live.markStale();
  };
  live.isFollowing = false;
  onAbort(until, () => play(false));
  return Object.assign(live, { play });
}
