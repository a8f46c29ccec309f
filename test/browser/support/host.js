import { NoColorSpace, RepeatWrapping, SRGBColorSpace, Texture, WebGPURenderer } from 'three/webgpu';
import { expect } from 'chai';
import { Picture } from './pixels.js';

/** A three.js renderer of somebody else's, and a way to see what it draws. */
export async function openHost(backend, width, height, options = {}) {
  const renderer = new WebGPURenderer({ forceWebGL: backend === 'webgl2', ...options });
  renderer.setSize(width, height);
  await renderer.init();
  expect(Boolean(renderer.backend.isWebGPUBackend)).to.equal(backend === 'webgpu');
  const draw = (scene, camera) => {
    renderer.render(scene, camera);
    return new Picture(renderer.domElement);
  };
  return { renderer, draw };
}

export const textureOf = ({ canvas }, isColor) =>
  Object.assign(new Texture(canvas), {
    colorSpace: isColor ? SRGBColorSpace : NoColorSpace,
    wrapS: RepeatWrapping,
    wrapT: RepeatWrapping,
    flipY: false,
    anisotropy: 8,
    needsUpdate: true,
  });
