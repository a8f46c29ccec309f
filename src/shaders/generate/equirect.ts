import { cos, sin, uv, vec2, vec3 } from 'three/tsl';
import { Matrix3, Vector4 } from 'three/webgpu';
import { references, type Vec2, type Vec3 } from '../nodes.ts';

/** The part of the globe that a map covers. As made, it is all of it, with north up and longitude 0 in the middle. */
export const createRegionUniforms = () => ({
  /** From the region's space to the ground's. */
  toGround: new Matrix3(),
  /** Its centre (xy) and size (zw), as longitude and latitude in its own space. */
  bounds: new Vector4(0, 0, 2 * Math.PI, Math.PI),
  /** The angle that one texel spans. */
  texel: 0,
});

const region = references(createRegionUniforms());

export const directionOf = (angles: Vec2): Vec3 =>
  vec3(sin(angles.x).mul(cos(angles.y)), sin(angles.y), cos(angles.x).mul(cos(angles.y)));

/** The texel's point on the sphere. Everything generated is a function of it, so it has no seam and no pinched pole. */
export const texelDirection = (): Vec3 =>
  region.toGround
    .mul(directionOf(uv().sub(0.5).mul(vec2(1, -1)).mul(region.bounds.zw).add(region.bounds.xy)))
    .normalize();
