import { Mesh, NodeMaterial, PlaneGeometry, type Material } from 'three/webgpu';
import { createUniforms, type Uniforms } from '../shaders/uniforms.ts';
import type { FrameState } from './ground.ts';
import type { PlanetMaps } from './planet-maps.ts';
import {
  writeDetail,
  writeGround,
  writeLightAndAir,
  writeMaps,
  writeMotion,
  writePose,
  writeRelief,
  writeViewport,
} from './uniform-values.ts';

/** The four corners that every planet is drawn on. */
export const QUAD = new PlaneGeometry(2, 2);

/** Draws nothing, until there is something to draw. */
export const UNSEEN = Object.assign(new NodeMaterial(), { colorWrite: false, depthWrite: false });

/** One planet's quad and uniforms. Its material is shared with every planet that has the same layers. */
export class PlanetMesh extends Mesh<PlaneGeometry, Material> {
  readonly uniforms: Uniforms = createUniforms();
  #posedLatitude = NaN;

  constructor(material: Material = UNSEEN) {
    super(QUAD, material);
    // The vertex shader places the quad, so its bounds say nothing.
    this.frustumCulled = false;
  }

  /** After a change of values or maps. */
  adopt(frame: FrameState, maps: PlanetMaps): void {
    writeMaps(this.uniforms, frame, maps);
    writeLightAndAir(this.uniforms, frame.values);
    this.resize(frame, maps);
  }

  /** After a change of the view's size alone. */
  resize(frame: FrameState, maps: PlanetMaps): void {
    this.#posedLatitude = NaN;
    writeViewport(this.uniforms, frame.view);
    writeRelief(this.uniforms, frame, maps);
  }

  /** Before each frame. Says whether the surface had to be drawn again. */
  pose(frame: FrameState, maps: PlanetMaps): boolean {
    const ground = maps.ground.value;
    if (!ground) return false;
    frame.view.turn(frame, frame.motion);
    const wasRedrawn = ground.refresh?.(frame) ?? false;
    writeGround(this.uniforms, frame.values, ground);
    if (frame.view.latitude !== this.#posedLatitude) writePose(this.uniforms, frame);
    this.#posedLatitude = frame.view.latitude;
    writeMotion(this.uniforms, frame, ground);
    writeDetail(this.uniforms, frame.motion, maps);
    return wasRedrawn;
  }
}
