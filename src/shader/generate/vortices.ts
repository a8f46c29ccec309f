import { atan, cos, cross, dot, floor, max, mix, sin, smoothstep, vec2, vec3 } from 'three/tsl';
import type { Float, Vec2, Vec3 } from '../nodes.ts';
import { hash } from '../noise.ts';
import { turn, turnEast } from '../turn.ts';
import { directionOf } from './equirect.ts';

/** Small vortices, at most one in each cell of a row of latitude: chains of ovals in a few rows, and cyclones all over the poles. */

const ROW = Math.PI / 34;

export interface Vortex {
  /** How far it has moved the air at this texel. */
  shift: Vec3;
  /** What it adds to the tone. */
  tone: Float;
}

/** `chains` and `cyclones` are the shares of the cells that have one. The rows slide east by `slide`. */
export function vortexAt(direction: Vec3, origin: Vec3, slide: Vec2, chains: Float, cyclones: Float): Vortex {
  const point = turnEast(direction, slide).toVar();
  const row = floor(atan(point.y, point.xz.length()).div(ROW)).toVar();
  const latitude = row.add(0.5).mul(ROW).toVar();
  const polar = smoothstep(0.8, 1.05, latitude.abs()).toVar();
  const seed = floor(origin.mul(500)).toVar();
  const aspect = mix(1.55, 1, polar).toVar();
  const count = max(
    floor(
      cos(latitude)
        .mul((2 * Math.PI) / ROW)
        .div(aspect.pow2()),
    ),
    1,
  ).toVar();
  const cell = floor(
    atan(point.x, point.z)
      .div(2 * Math.PI)
      .mul(count)
      .add(row.mul(0.37)),
  ).toVar();
  const traits = hash(seed.add(vec3(cell.mod(count), row, 0))).toVar();

  const isChain = hash(seed.add(vec3(0, row, 9)))
    .x.lessThan(0.3)
    .and(latitude.abs().greaterThan(0.3));
  const exists = traits.x.lessThan(mix(isChain.select(chains, 0), cyclones, polar)).select(1, 0);
  // The smaller it is, the farther it may stray from the middle of its cell.
  const size = mix(traits.y.pow2(), traits.y.sqrt(), polar).mul(0.6).add(0.4).toVar();
  const stray = vec2(traits.z, traits.z.mul(17).fract()).sub(0.5).mul(size.oneMinus()).toVar();
  const centre = directionOf(
    vec2(
      cell
        .sub(row.mul(0.37))
        .add(stray.x)
        .add(0.5)
        .div(count)
        .mul(2 * Math.PI),
      stray.y.mul(polar.mul(0.7).add(0.3)).mul(ROW).add(latitude),
    ),
  ).toVar();
  const east = vec3(centre.z, 0, centre.x.negate()).normalize().toVar();
  const north = cross(centre, east).toVar();
  const radii = vec2(aspect, 1)
    .mul(size)
    .mul(ROW / 2)
    .toVar();
  const local = vec2(dot(point, east), dot(point, north)).div(radii).toVar();
  const distance = local.length().toVar();
  const grip = smoothstep(0.15, 1, distance).oneMinus().mul(exists).toVar();
  const twist = grip.mul(latitude.sign()).mul(3.2).toVar();
  const wound = turn(local, vec2(cos(twist), sin(twist))).toVar();
  const moved = wound.sub(local).mul(radii).toVar();

  // A pale core in a dark collar, or now and then the reverse, with a spiral arm.
  const core = smoothstep(mix(0.3, 0, polar), mix(0.62, 0.8, polar), distance)
    .oneMinus()
    .mul(exists);
  const strength = traits.z
    .mul(7)
    .fract()
    .lessThan(0.72)
    .select(0.4, -0.2)
    .mul(mix(1, 0.36, polar));
  return {
    shift: turnEast(east.mul(moved.x).add(north.mul(moved.y)), slide.mul(vec2(1, -1))),
    tone: core.sub(grip.sqrt().mul(0.3)).mul(strength).add(wound.x.mul(grip).mul(polar).mul(0.42)),
  };
}
