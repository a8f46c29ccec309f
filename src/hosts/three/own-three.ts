import { Renderer, REVISION, Texture } from 'three/webgpu';

// If an app uses another version of three, npm installs a second copy for this package, and the copies' nodes do not
// mix.

const NEEDED = `three 0.${REVISION}`;
const ADVICE = `Install three@0.${REVISION}, and see that \`npm ls three\` lists one copy. The <flat-planet> tag works beside any three.`;

export function requireOwnRenderer(renderer: unknown): void {
  if (renderer instanceof Renderer) return;
  throw new TypeError(`flat-planet/three needs a WebGPURenderer from ${NEEDED}. ${ADVICE}`);
}

export function requireOwnTexture(texture: unknown): void {
  if (texture instanceof Texture) return;
  throw new TypeError(`flat-planet/three needs a Texture from ${NEEDED}. ${ADVICE}`);
}
