import { Mesh, NodeMaterial, PlaneGeometry, type Material } from 'three/webgpu';
import { writeBox } from '../../shaders/camera-uniforms.ts';
import { createUniforms, type Uniforms } from '../../shaders/uniforms.ts';
import type { FrameState } from './frame-state.ts';
import type { PlanetMaps } from './planet-maps.ts';
import {
  writeDetail,
  writeGround,
  writeLightAndAir,
  writeMaps,
  writeMotion,
  writePose,
  writeRelief,
} from './uniform-values.ts';

/** The four corners that every planet is drawn on. */
export const QUAD = new PlaneGeometry(2, 2);

/** Draws nothing, until there is something to draw. */
export const UNSEEN = Object.assign(new NodeMaterial(), { colorWrite: false, depthWrite: false });

/** One planet's quad and uniforms. Its material is shared with every planet that has the same variant of the shader. */
export class PlanetMesh extends Mesh<PlaneGeometry, Material> {
  readonly uniforms: Uniforms = createUniforms();
  #setupId = NaN;
  #posedLatitude = NaN;

  constructor(material: Material = UNSEEN) {
    super(QUAD, material);
    // The vertex shader places the quad, so its bounds say nothing.
    this.frustumCulled = false;
  }

  /** Writes the uniforms for a frame. Says whether the surface had to be drawn again. */
  write(frame: FrameState, maps: PlanetMaps): boolean {
    const { uniforms } = this;
    const ground = maps.ground.value;
    if (!ground) return false;
    if (frame.setupId !== this.#setupId) {
      this.#setupId = frame.setupId;
      this.#posedLatitude = NaN;
      writeMaps(uniforms, frame, maps);
      writeLightAndAir(uniforms, frame);
      this.resize(frame, maps);
    }
    const wasRedrawn = ground.refresh?.(frame) ?? false;
    writeGround(uniforms, frame.values, ground);
    if (frame.viewport.latitude !== this.#posedLatitude) writePose(uniforms, frame);
    this.#posedLatitude = frame.viewport.latitude;
    writeMotion(uniforms, frame, ground);
    writeDetail(uniforms, frame, maps);
    return wasRedrawn;
  }

  /** For a planet that is drawn at another size than its maps were made for. */
  resize(frame: FrameState, maps: PlanetMaps): void {
    this.uniforms.pixel = 1 / frame.viewport.radius;
    writeBox(this.uniforms, frame.viewport);
    writeRelief(this.uniforms, frame, maps);
  }
}
