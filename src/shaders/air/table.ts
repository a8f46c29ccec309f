import {
  cross,
  dot,
  float,
  Fn,
  If,
  mix,
  positionGeometry,
  select,
  smoothstep,
  varying,
  vec2,
  vec3,
  vec4,
} from 'three/tsl';
import { squashed } from '../ball.ts';
import { extras } from '../disc/load-extras.ts';
import type { Sight } from '../disc/shell.ts';
import type { Float, Vec3, Vec4 } from '../nodes.ts';
import type { ViewRay } from '../projection.ts';
import { planet } from '../uniforms.ts';
import type { Variant } from '../variant.ts';
import type { Atmosphere } from './air-shader.ts';
import { heightOf } from './columns.ts';
import { betweenSheets, HIGHEST_SHEET } from './sheets.ts';

// The air that a camera sees changes smoothly across the picture, so it is computed into a small table, which each pixel
// then reads (Hillaire, 2020). Columns go around the vertical, from the sun's side to the opposite one. Rows crowd at the
// horizon, in three blocks: rays that pass the planet, rays that end at sea level, and rays that end on high ground.

/** The columns that hold the glow. The rest hold the clarity, which is the same in every direction. */
const AZIMUTHS = 96;
const SKY = { first: 0, rows: 160 };
const LOW = { first: 160, rows: 48 };
const HIGH = { first: 208, rows: 48 };
export const TABLE_SIZE = { width: AZIMUTHS + 2, height: HIGH.first + HIGH.rows };

type Block = typeof SKY;

const { x: range, y: toHorizon, z: highGround, w: pixel } = planet.airTableView;
const top = planet.airShape.w;
/** From above the air, the sky's rows go by the height at which a ray passes. From inside it, they go up to the zenith. */
const isAboveAir = toHorizon.pow2().mul(0.5).greaterThan(top);

/** One texel of the table. `trace` computes the air along a ray. */
export const tableTexel = (trace: (ray: ViewRay, sight: Sight) => Atmosphere): Vec4 =>
  Fn(() => {
    const uv = varying(positionGeometry.xy).mul(vec2(0.5, -0.5)).add(0.5);
    const { x: column, y: row } = uv.mul(vec2(TABLE_SIZE.width, TABLE_SIZE.height)).floor().toVar();
    const shareOf = ({ first, rows }: Block) =>
      row
        .sub(first)
        .div(rows - 1)
        .pow2();

    const [passing, depth] = [float(0).toVar(), float(0).toVar()];
    const sight = { normal: vec3(0).toVar(), coverage: float(0).toVar() };
    const otherSide = (side: Float) => range.pow2().sub(side.pow2()).max(1e-8).sqrt();
    If(row.greaterThanEqual(LOW.first), () => {
      const isHigh = row.greaterThanEqual(HIGH.first);
      const facing = select(isHigh, shareOf(HIGH), shareOf(LOW)).min(0.9999).toVar();
      sight.normal.assign(vec3(facing.pow2().oneMinus().sqrt(), 0, facing));
      sight.coverage.assign(1);
      passing.assign(sight.normal.x.mul(select(isHigh, highGround, 0).add(1)));
      depth.assign(otherSide(passing));
    })
      .ElseIf(isAboveAir, () => {
        passing.assign(shareOf(SKY).mul(top).mul(2).add(1).sqrt());
        depth.assign(otherSide(passing));
      })
      .Else(() => {
        depth.assign(mix(toHorizon, range.negate(), shareOf(SKY)));
        passing.assign(otherSide(depth));
      });

    const { airVertical: up, airSunward: sunward } = planet;
    const cosine = column
      .div(AZIMUTHS - 1)
      .min(1)
      .pow2()
      .mul(-2)
      .add(1)
      .toVar();
    const aside = cross(up, sunward).mul(cosine.pow2().oneMinus().max(0).sqrt());
    const outward = sunward.mul(cosine).add(aside).toVar();
    const x = up.mul(passing).add(outward.mul(depth)).div(range).toVar();
    const z = up.mul(depth).sub(outward.mul(passing)).div(range).toVar();
    const ray: ViewRay = {
      offset: vec2(select(depth.greaterThan(0), passing, range), 0).toVar(),
      origin: vec3(passing, 0, depth).toVar(),
      pixel,
      eye: squashed(z).normalize().toVar(),
      toBody: (vector) => x.mul(vector.x).add(z.mul(vector.z)),
      shift: (step) => step,
    };
    const { glow, clarity } = trace(ray, sight);
    const texel = vec4(glow, 1).toVar();
    If(column.greaterThanEqual(AZIMUTHS), () => void texel.assign(vec4(clarity as Vec3, 1)));
    return texel;
  })();

/** The air along a camera's ray, from the table. `origin` is the ray's own. */
export function fromTable(ray: ViewRay, origin: Vec3, sight: Sight, sunlight: Vec3, variant: Variant): Atmosphere {
  const passing = dot(origin.xy, origin.xy).add(1e-12).toVar();
  const cosine = dot(ray.toBody(vec3(origin.xy.mul(origin.z), passing.negate())), planet.airSunward);
  const column = cosine.mul(passing.inverseSqrt()).div(range).mul(-0.5).add(0.5).saturate().sqrt();
  const u = column
    .mul((AZIMUTHS - 1) / TABLE_SIZE.width)
    .add(0.5 / TABLE_SIZE.width)
    .toVar();
  const read = (across: Float | number, { first, rows }: Block, share: Float) => {
    const v = share.mul((rows - 1) / TABLE_SIZE.height).add((first + 0.5) / TABLE_SIZE.height);
    return planet.airTable.level(vec2(across, v)).rgb;
  };

  const [glow, clarity] = [vec3(0).toVar(), vec3(1).toVar()];
  If(sight.coverage.greaterThan(0), () => {
    const { normal } = sight;
    const share = normal.z.saturate().sqrt().toVar();
    let onGround = (across: Float | number) => read(across, LOW, share);
    if (variant.terrain || variant.cloudLayer) {
      const squaredRadius = passing.div(dot(normal.xy, normal.xy).add(1e-12));
      const height = squaredRadius.sub(1).div(highGround.mul(2)).saturate().toVar();
      // Most of the air lies low, so the first kilometres count for more.
      const raised = height.oneMinus().pow2().oneMinus().toVar();
      onGround = (across) => mix(read(across, LOW, share), read(across, HIGH, share), raised);
    }
    glow.assign(onGround(u));
    clarity.assign(onGround((AZIMUTHS + 1) / TABLE_SIZE.width));
  });
  If(sight.coverage.lessThan(1), () => {
    const share = select(isAboveAir, heightOf(ray.offset).div(top), toHorizon.sub(origin.z).div(toHorizon.add(range)));
    const sky = read(u, SKY, share.saturate().sqrt()).toVar();
    const level = heightOf(ray.offset).mul(planet.layerThinning.x).toVar();
    If(level.lessThan(HIGHEST_SHEET), () => {
      const left = betweenSheets(ray.toBody(vec3(origin.xy, 0)).toVar(), level, ray.pixel);
      // An eye that is in the air sees no limb.
      sky.mulAssign(mix(1, left, smoothstep(0.1, 0.2, toHorizon)));
    });
    glow.assign(mix(sky, glow, sight.coverage));
  });
  // The table knows of no shadows but the planet's own.
  if (variant.eclipses) glow.mulAssign(sunlight.add(1e-6).div(planet.sunlight.add(1e-6)));
  if (variant.ringTexture) {
    const up = ray.toBody(mix(vec3(ray.offset, 0), sight.normal, sight.coverage).normalize()).toVar();
    glow.mulAssign(extras.ringShadow(up, planet.ballLight, variant));
  }
  return { glow, clarity };
}
