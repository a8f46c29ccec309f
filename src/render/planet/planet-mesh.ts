import { Mesh, NodeMaterial, PlaneGeometry, type BufferGeometry, type Material } from 'three/webgpu';
import type { Viewport } from '../../geo/viewport.ts';
import type { AirShader } from '../../shaders/air/air-shader.ts';
import { WHITE } from '../../shaders/nodes.ts';
import { createUniforms, type Uniforms } from '../../shaders/uniforms.ts';
import { DISC, SMALLEST_DISC } from './disc.ts';
import { writeExposure } from './exposure.ts';
import type { FrameState } from './frame-state.ts';
import type { PlanetInputs } from './inputs.ts';
import { writeLighting } from './lighting.ts';
import type { PlanetMaps } from './planet-maps.ts';
import {
  writeDetail,
  writeGround,
  writeIce,
  writeLightAndAir,
  writeMaps,
  writeMotion,
  writeOverlay,
  writePose,
  writeQuad,
  writeRelief,
} from './uniform-values.ts';

/** The four corners that a planet is drawn on, unless it is large and whole enough for the `DISC`. */
export const QUAD = new PlaneGeometry(2, 2);

/** A material that draws nothing, for a planet that is not ready. */
export const UNSEEN = Object.assign(new NodeMaterial(), { colorWrite: false, depthWrite: false });

const isSameSize = (a: Viewport, b: Viewport | undefined): boolean =>
  a.radius === b?.radius && a.width === b.width && a.height === b.height;

/** One planet's quad and uniforms. Its material is shared with every planet that has the same variant of the shader. */
export class PlanetMesh extends Mesh<BufferGeometry, Material> {
  readonly uniforms: Uniforms = createUniforms();
  /** The viewport of the last frame since the settings changed. A planet that only spins skips most uniforms. */
  #lastViewport: Viewport | undefined;
  /** The air of the mesh's material. It writes its own uniforms. */
  air: AirShader | undefined;

  constructor(material: Material = UNSEEN) {
    super(QUAD, material);
    // The vertex shader places the quad, so the geometry's bounds mean nothing.
    this.frustumCulled = false;
  }

  /** Writes the uniforms that depend only on the settings and the maps. */
  writeSettings(frame: FrameState, maps: PlanetMaps): void {
    writeMaps(this.uniforms, frame, maps);
    writeLightAndAir(this.uniforms, frame);
    this.#lastViewport = undefined;
  }

  /** Writes the uniforms that change from frame to frame. Returns true if a gas or live surface was redrawn for it. */
  write(frame: FrameState, maps: PlanetMaps, { overlay, lighting, placement }: PlanetInputs): boolean {
    const { uniforms } = this;
    const ground = maps.ground.value;
    if (!ground) return false;
    const isResized = placement || !isSameSize(frame.viewport, this.#lastViewport);
    const { latitude, projection } = frame.viewport;
    if (latitude !== this.#lastViewport?.latitude || !projection.isGlobe || projection.isOblique)
      writePose(uniforms, frame);
    this.#lastViewport = frame.viewport;
    const wasRedrawn = ground.refresh?.(frame) ?? false;
    writeGround(uniforms, frame.values, ground);
    if (isResized) {
      const viewport = placement ?? frame.viewport;
      const isWhole = writeQuad(uniforms, viewport);
      this.geometry = isWhole && viewport.radius >= SMALLEST_DISC ? DISC : QUAD;
      writeRelief(uniforms, frame, viewport, maps);
      writeIce(uniforms, viewport, maps);
      this.air?.write?.(uniforms, frame, viewport);
    }
    writeMotion(uniforms, frame, ground);
    writeDetail(uniforms, frame, maps);
    maps.close.write(uniforms, frame);
    uniforms.cloudLayer.x = 0;
    uniforms.airTable = uniforms.cloudPatterns = uniforms.cloudWeather = WHITE;
    maps.cloudLayer.value?.write(uniforms, frame);
    writeOverlay(uniforms, overlay);
    writeLighting(uniforms, lighting);
    writeExposure(uniforms, frame);
    this.air?.writeSun?.(uniforms, frame, frame.viewport, -uniforms.light.dot(uniforms.eye));
    return wasRedrawn;
  }
}
