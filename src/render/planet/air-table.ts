import { Vector3, type Renderer } from 'three/webgpu';
import { disposedWith } from '../../core/abort.ts';
import { memoizeLast } from '../../core/memoize.ts';
import { checked } from '../../gpu/checks.ts';
import { TextureShader } from '../../gpu/texture-shader.ts';
import { airTableTexel, HIGHEST_GROUND } from '../../shaders/air/layers.ts';
import { TABLE_SIZE } from '../../shaders/air/table.ts';
import { FARTHEST } from '../../shaders/camera-uniforms.ts';
import { createUniforms, type Uniforms } from '../../shaders/uniforms.ts';
import type { FrameState } from './frame-state.ts';

/** The table of the air that a camera sees: see `shaders/air/table.ts`. */
export interface AirTable {
  /** Draws the table again if the view has changed, and gives it to the planet. Call it after all other uniforms are written. */
  write(uniforms: Uniforms, frame: FrameState): void;
}

const shaderFor = (soft: boolean) => new TextureShader('fine', createUniforms, () => airTableTexel(soft));
const shaders = { soft: shaderFor(true), lit: shaderFor(false) };
const place = new Vector3();

function writeView(uniforms: Uniforms): void {
  const { airVertical: up, airSunward: sunward, airTableView, eyeAxes, lookedAt, ballLight, airShape } = uniforms;
  up.setFromMatrix3Column(eyeAxes, 2).multiplyScalar(Math.min(1 / lookedAt.w, FARTHEST));
  const range = Math.max(up.add(place.set(lookedAt.x, lookedAt.y, lookedAt.z)).length(), 1 + 1e-6);
  up.normalize();
  sunward.copy(ballLight).addScaledVector(up, -up.dot(ballLight));
  // Under a sun that is straight above or below, all directions are alike.
  if (sunward.lengthSq() < 1e-12) sunward.setFromMatrix3Column(eyeAxes, 0).cross(up);
  sunward.normalize();
  airTableView.x = range;
  airTableView.y = Math.sqrt(range * range - 1);
  airTableView.z = Math.min(HIGHEST_GROUND / airShape.x, 0.9 * (range - 1));
}

/** The table lives until `until` aborts. `isSoft` is true for `shading="soft"`. */
export async function openAirTable(renderer: Renderer, isSoft: boolean, until: AbortSignal): Promise<AirTable> {
  const shader = shaders[isSoft ? 'soft' : 'lit'];
  await shader.compile(renderer);
  until.throwIfAborted();
  const table = disposedWith(until, shader.createTarget(TABLE_SIZE.width, TABLE_SIZE.height, false));
  table.texture.anisotropy = 1;
  const quad = disposedWith(until, shader.createQuad());
  // The GPU may refuse the texture, which must not happen during a frame.
  await checked(renderer, () => shader.drawAll(renderer, [], table));
  const drawFor = memoizeLast((uniforms: Uniforms, ..._view: unknown[]) =>
    shader.draw(renderer, Object.assign(quad, { uniforms }), table),
  );
  return {
    write(uniforms, { values }) {
      writeView(uniforms);
      const { airVertical, ballLight, airTableView, sunlight, haloColor, layerLook, nightExposure, sunDrop } = uniforms;
      const view = [...airVertical, ...ballLight, ...airTableView, ...sunlight, ...haloColor, ...layerLook];
      drawFor(uniforms, values, nightExposure, sunDrop, ...view);
      uniforms.airTable = table.texture;
    },
  };
}
