import { Data3DTexture, LinearFilter, RepeatWrapping } from 'three/webgpu';
import { disposedWith } from '../../../core/abort.ts';
import { Shared } from '../../../io/shared.ts';
import { EDDY_SIDE, eddyTexels } from '../../../worlds/eddy-field.ts';

/** The noise that all gas giants share. It is empty until `holdEddyVolume()` has resolved. */
export const eddyVolume = Object.assign(new Data3DTexture(null, EDDY_SIDE, EDDY_SIDE, EDDY_SIDE), {
  wrapS: RepeatWrapping,
  wrapT: RepeatWrapping,
  wrapR: RepeatWrapping,
  minFilter: LinearFilter,
  magFilter: LinearFilter,
  needsUpdate: true,
});

const onGpu = new Shared<Data3DTexture>();

/** Fills the noise volume, and keeps it on the GPU until every caller's `until` has aborted. */
export async function holdEddyVolume(until: AbortSignal): Promise<void> {
  eddyVolume.image.data = await eddyTexels();
  onGpu.use('', until, (life) => disposedWith(life, eddyVolume));
}
