import { atan, cos, cross, dot, floor, If, max, mix, select, sin, smoothstep, vec2, vec3, vec4 } from 'three/tsl';
import type { Float, Vec2, Vec3, Vec4 } from '../nodes.ts';
import { hash } from '../noise.ts';
import { turn } from '../turn.ts';
import { directionOf } from './equirect.ts';

/** Small vortices, at most one in each cell of a row of latitude: chains of ovals in a few rows, and cyclones all over the poles. */

const TURN = 2 * Math.PI;
const ROW = Math.PI / 34;

/**
 * How a vortex moves the air at `point` (xyz) and changes its tone (w). `polar` is 1 for a cyclone, and 0 for an oval.
 */
function swirl(point: Vec3, centre: Vec3, radii: Vec2, polar: Float, brightness: Float): Vec4 {
  const east = vec3(centre.z, 0, centre.x.negate()).normalize().toVar();
  const north = cross(centre, east).toVar();
  const local = vec2(dot(point, east), dot(point, north)).div(radii).toVar();
  const distance = local.length().toVar();
  const grip = smoothstep(0.15, 1, distance).oneMinus().toVar();
  const twist = grip.mul(centre.y.sign()).mul(3.2).toVar();
  const wound = turn(local, vec2(cos(twist), sin(twist))).toVar();
  const moved = wound.sub(local).mul(radii).toVar();
  // An oval is a core in a collar, and a cyclone mostly a spiral arm.
  const core = smoothstep(mix(0.3, 0, polar), mix(0.62, 0.8, polar), distance).oneMinus();
  const oval = core
    .sub(grip.sqrt().mul(0.3))
    .mul(brightness)
    .mul(mix(1, 0.36, polar));
  return vec4(east.mul(moved.x).add(north.mul(moved.y)), oval.add(wound.x.mul(grip).mul(polar).mul(0.3)));
}

/**
 * How far a vortex has moved the air at a longitude and latitude (xyz), and what it adds to the tone (w). `chains` and
 * `cyclones` are the shares of the cells that have one, and `slide` the angle that the rows have turned through.
 */
export function vortexAt(angles: Vec2, point: Vec3, origin: Vec3, slide: Vec2, chains: Float, cyclones: Float): Vec4 {
  const vortex = vec4(0).toVar();
  const row = floor(angles.y.div(ROW)).toVar();
  const latitude = row.add(0.5).mul(ROW).toVar();
  const polar = smoothstep(0.8, 1.05, latitude.abs()).toVar();
  const isChain = row.mul(0.382).add(origin.x).fract().lessThan(0.3).and(latitude.abs().greaterThan(0.3));
  const share = mix(select(isChain, chains, 0), cyclones, polar).toVar();
  If(share.greaterThan(0), () => {
    const aspect = mix(1.55, 1, polar).toVar();
    const count = max(
      floor(
        cos(latitude)
          .mul(TURN / ROW)
          .div(aspect.pow2()),
      ),
      1,
    ).toVar();
    const start = atan(slide.y, slide.x).add(row.mul(2.4)).toVar();
    const cell = floor(angles.x.add(start).div(TURN).mul(count)).toVar();
    const traits = hash(floor(origin.mul(500)).add(vec3(cell.add(0.5).mod(count).floor(), row, 0))).toVar();
    If(traits.x.lessThan(share), () => {
      // A smaller vortex may stray farther from the middle of its cell.
      const size = mix(traits.y.pow2(), traits.y.sqrt(), polar).mul(0.6).add(0.4).toVar();
      const stray = vec2(traits.z, traits.z.mul(17).fract()).sub(0.5).mul(size.oneMinus()).toVar();
      const longitude = cell.add(stray.x).add(0.5).div(count).mul(TURN).sub(start);
      const centre = directionOf(
        vec2(
          longitude,
          stray.y
            .mul(mix(0.3, 1, polar))
            .mul(ROW)
            .add(latitude),
        ).toVar(),
      );
      const brightness = select(traits.z.mul(7).fract().lessThan(0.72), 0.4, -0.2);
      vortex.assign(
        swirl(
          point,
          centre.toVar(),
          vec2(aspect, 1)
            .mul(size)
            .mul(ROW / 2)
            .toVar(),
          polar,
          brightness,
        ),
      );
    });
  });
  return vortex;
}
