import { select, vec2, vec3 } from 'three/tsl';
import type { Float, Vec2, Vec3, Vec4 } from '../nodes.ts';
import { planet } from '../uniforms.ts';
import { PATTERN_SIDE } from './patterns.ts';

// The plane that the clouds' textures lie on. Each half of the globe becomes the unit disc by the stereographic projection,
// which needs no angles, has no pole and keeps shapes round. The halves meet as mirror images, so patterns have no seam.

/**
 * Clouds are measured in kilometres on a planet of the Earth's size, and this is its radius. On another planet they
 * keep the same proportions to the radius.
 */
export const RADIUS_KM = 6371;
/** The km in one unit of the plane, midway between a disc's centre and its rim. */
const UNIT_KM = RADIUS_KM * Math.SQRT2;

/** The weather map holds the two discs side by side, each in a square of this many texels. */
export const WEATHER_SIDE = 1024;
/** A disc's radius as a share of its square. The margin continues the weather past the rim. */
const DISC = 0.47;

/** The sizes in km at which the tile of patterns is laid. None is a multiple of another, so their sum never repeats. */
export const TILES = { regions: 7300, clusters: 3100, cirrus: 930, clouds: 390, lumps: 27 };

/** A point of the globe on the plane. */
export interface Place {
  at: Vec2;
  /** 1 or -1, for the half of the globe. */
  side: Float;
  /** How far the point moves on the plane for each km in a body-space direction. */
  along(direction: Vec3): Vec2;
}

export function placeOf(point: Vec3): Place {
  const turned = planet.cloudFrame.mul(point).toVar();
  const scale = turned.y.abs().add(1).reciprocal().toVar();
  const [at, side] = [turned.xz.mul(scale).toVar(), select(turned.y.lessThan(0), -1, 1).toVar()];
  const along = (direction: Vec3) => {
    const step = planet.cloudFrame.mul(direction).toVar();
    return step.xz.sub(at.mul(step.y.mul(side))).mul(scale.mul(1 / RADIUS_KM));
  };
  return { at, side, along };
}

/** The body-space point that a texel of the weather map shows. */
export function pointOfWeather(uv: Vec2): Vec3 {
  const side = select(uv.x.lessThan(0.5), -1, 1).toVar();
  const at = vec2(uv.x.mul(2).sub(side.mul(0.5)).sub(1), uv.y.sub(0.5))
    .div(DISC)
    .toVar();
  const square = at.dot(at).toVar();
  const turned = vec3(at.x.mul(2), square.oneMinus().mul(side), at.y.mul(2)).div(square.add(1));
  return planet.cloudFrame.transpose().mul(turned);
}

// Both textures are read with a `blur`: the base 2 logarithm of the size in km that one sample stands for.

export const weatherTexelAt = (at: Vec2, side: Float, blur: Float): Vec4 =>
  planet.cloudWeather
    .level(
      at.mul(vec2(DISC / 2, DISC)).add(vec2(side.mul(0.25).add(0.5), 0.5)),
      blur.sub(Math.log2(UNIT_KM / DISC / WEATHER_SIDE)),
    )
    .toVar();

/** The four patterns as they are stored, on a tile of this size. */
export const patternTexelAt = (at: Vec2, tile: number, blur: Float): Vec4 =>
  planet.cloudPatterns.level(at.mul(UNIT_KM / tile), blur.sub(Math.log2(tile / PATTERN_SIDE))).toVar();
