import { Mesh, NodeMaterial, PlaneGeometry, type Material } from 'three/webgpu';
import { createUniforms, type Uniforms } from '../shader/uniforms.ts';
import type { Moment } from '../surface/ground.ts';
import type { PlanetMaps } from '../surface/planet-maps.ts';
import {
  writeDetail,
  writeGround,
  writeLayers,
  writeLightAndAir,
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
export class Globe extends Mesh<PlaneGeometry, Material> {
  readonly uniforms: Uniforms = createUniforms();
  #posedLatitude = NaN;

  constructor(material: Material = UNSEEN) {
    super(QUAD, material);
    // The vertex shader places the quad, so its bounds say nothing.
    this.frustumCulled = false;
  }

  /** After a change of values or maps. */
  adopt(moment: Moment, maps: PlanetMaps): void {
    writeLayers(this.uniforms, moment, maps);
    writeLightAndAir(this.uniforms, moment.values);
    this.resize(moment, maps);
  }

  /** After a change of the view's size alone. */
  resize(moment: Moment, maps: PlanetMaps): void {
    this.#posedLatitude = NaN;
    writeViewport(this.uniforms, moment.view);
    writeRelief(this.uniforms, moment, maps);
  }

  /** Before each frame. Says whether the surface had to be drawn again. */
  pose(moment: Moment, maps: PlanetMaps): boolean {
    const ground = maps.ground.value;
    if (!ground) return false;
    moment.view.turn(moment, moment.motion);
    const wasRedrawn = ground.refresh?.(moment) ?? false;
    writeGround(this.uniforms, moment.values, ground);
    if (moment.view.latitude !== this.#posedLatitude) writePose(this.uniforms, moment);
    this.#posedLatitude = moment.view.latitude;
    writeMotion(this.uniforms, moment, ground);
    writeDetail(this.uniforms, moment.motion, maps);
    return wasRedrawn;
  }
}
