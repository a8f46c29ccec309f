import { cos, sin, uv, vec2, vec3 } from 'three/tsl';
import { Matrix3, Vector4 } from 'three/webgpu';
import { references, type Vec2, type Vec3 } from '../nodes.ts';

/** The part of the planet that a generated map covers. The default is all of it, with longitude 0 in the middle. */
export const createRegionUniforms = () => ({
  /** The rotation from the region's own space to ground space. */
  toGround: new Matrix3(),
  /** The region's centre (xy) and size (zw), as longitude and latitude in its own space. */
  bounds: new Vector4(0, 0, 2 * Math.PI, Math.PI),
  /** The angle that one texel spans. */
  texel: 0,
});

const region = references(createRegionUniforms());

export const directionOf = (angles: Vec2): Vec3 =>
  vec3(sin(angles.x).mul(cos(angles.y)), sin(angles.y), cos(angles.x).mul(cos(angles.y)));

/** The texel's point on the unit sphere. Generating from this point leaves maps with no seam and no pinched poles. */
export const texelDirection = (): Vec3 =>
  region.toGround
    .mul(directionOf(uv().sub(0.5).mul(vec2(1, -1)).mul(region.bounds.zw).add(region.bounds.xy)))
    .normalize();
