import { Mesh, NodeMaterial, PlaneGeometry, type Material } from 'three/webgpu';
import { createUniforms, type Layers, type Uniforms } from '../shader/uniforms.ts';
import type { Moment } from '../surface/ground.ts';
import type { PlanetMaps } from '../surface/planet-maps.ts';
import { writeGround, writeLayers, writeLightAndAir, writeMotion, writeRelief } from './uniform-values.ts';

/** The four corners that every planet is drawn on. */
export const QUAD = new PlaneGeometry(2, 2);

/** Draws nothing, until there is something to draw. */
export const UNSEEN = Object.assign(new NodeMaterial(), { colorWrite: false, depthWrite: false });

export const keyOf = (layers: Layers): string => Object.values(layers).map(Number).join('');

/** One planet's quad and uniforms. Its material is shared with every planet that has the same layers. */
export class Globe extends Mesh<PlaneGeometry, Material> {
  readonly uniforms: Uniforms = createUniforms();

  constructor(material: Material = UNSEEN) {
    super(QUAD, material);
    // The vertex shader places the quad, so its bounds say nothing.
    this.frustumCulled = false;
  }

  /** After a change of values, maps or size. */
  adopt(moment: Moment, maps: PlanetMaps): void {
    const { values, radius } = moment;
    this.uniforms.pixel = 1 / radius;
    writeLayers(this.uniforms, values, maps);
    writeRelief(this.uniforms, moment, maps, radius);
    writeLightAndAir(this.uniforms, values);
  }

  /** Before each frame. Says whether the surface had to be drawn again. */
  pose(moment: Moment, maps: PlanetMaps): boolean {
    const ground = maps.ground.value;
    if (!ground) return false;
    const wasRedrawn = ground.refresh?.(moment) ?? false;
    writeGround(this.uniforms, moment.values, ground);
    writeMotion(this.uniforms, moment.values, moment.motion);
    return wasRedrawn;
  }
}
