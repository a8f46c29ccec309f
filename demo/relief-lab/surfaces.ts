import { parallax, type ParallaxOptions } from 'flat-planet/three';
import { cross, dot, float, max, normalGeometry, positionGeometry, texture, uv, vec2, vec3 } from 'three/tsl';
import { Mesh, MeshBasicNodeMaterial, PlaneGeometry, SphereGeometry, type Node, type Texture } from 'three/webgpu';

/** The surfaces that the lab compares. The tests measure these same ones. */

export type PlaneMode = NonNullable<ParallaxOptions['mode']> | 'mesh';

export interface Relief extends Pick<ParallaxOptions, 'heightMap' | 'steps' | 'refine' | 'fadeDistance'> {
  colorMap: Texture;
  amplitude: Node<'float'>;
  /** Toward the light, in the surface's own space. Without it the colour map is shown unlit. */
  light?: Node<'vec3'>;
}

const SEGMENTS = 256;
const PLANE_SIDE = 2;
export const AMBIENT = 0.12;

const liftAt = ({ heightMap, amplitude }: Relief, at: Node<'vec2'>) =>
  texture(heightMap, at).level(float(0)).r.sub(0.5).mul(amplitude);

/** The rise of the ground for each unit of u and of v. */
function slopeAt(relief: Relief, at: Node<'vec2'>): Node<'vec2'> {
  const step = 1 / 512;
  const along = (offset: Node<'vec2'>) => liftAt(relief, at.add(offset)).sub(liftAt(relief, at.sub(offset)));
  return vec2(along(vec2(step, 0)), along(vec2(0, step))).div(2 * step);
}

const lit = (color: Node<'vec3'>, normal: Node<'vec3'>, { light }: Relief) =>
  light ? color.mul(max(dot(normal.normalize(), light), 0).add(AMBIENT)) : color;

/** A square in the x,y plane. */
export function createPlane(mode: PlaneMode, relief: Relief): Mesh<PlaneGeometry, MeshBasicNodeMaterial> {
  const material = new MeshBasicNodeMaterial();
  const seen = mode === 'mesh' ? undefined : parallax({ ...relief, mode });
  if (!seen) material.positionNode = positionGeometry.add(vec3(0, 0, liftAt(relief, uv())));
  const color = (seen?.sample(relief.colorMap) ?? texture(relief.colorMap, uv())).rgb;
  material.colorNode = lit(color, vec3(slopeAt(relief, seen?.uv ?? uv()).div(-PLANE_SIDE), 1), relief);
  const segments = seen ? 1 : SEGMENTS;
  return new Mesh(new PlaneGeometry(PLANE_SIDE, PLANE_SIDE, segments, segments), material);
}

/** A unit globe with longitude 0 on +z. Its maps have their top row at v = 0. */
export function createGlobe(relief: Relief, isTile: boolean): Mesh<SphereGeometry, MeshBasicNodeMaterial> {
  const repeats = isTile ? 2 : 1;
  const at = vec2(uv().x.sub(0.5).mul(repeats).add(0.5), uv().y.oneMinus());
  const up = normalGeometry.normalize();
  const east = vec3(up.z, 0, up.x.negate()).normalize();
  const slope = slopeAt(relief, at).mul(vec2(float(repeats / 2 / Math.PI).div(up.xz.length().max(0.01)), -1 / Math.PI));
  const material = new MeshBasicNodeMaterial();
  material.positionNode = positionGeometry.mul(liftAt(relief, at).add(1));
  material.colorNode = lit(
    texture(relief.colorMap, at).rgb,
    up.sub(east.mul(slope.x)).sub(cross(up, east).mul(slope.y)),
    relief,
  );
  return new Mesh(new SphereGeometry(1, SEGMENTS, SEGMENTS, -Math.PI / 2), material);
}
