import { abs, ceil, clamp, dot, float, If, max, min, mix, select, sqrt, vec3, vec4 } from 'three/tsl';
import type { Float, Vec2, Vec3, Vec4 } from '../nodes.ts';
import { isWithin, riseOver, sphereNormal, squashed } from '../ball.ts';
import type { ViewRay } from '../projection.ts';
import { planet } from '../uniforms.ts';
import type { Variant } from '../variant.ts';
import { groundRegion, spotIn, withDetail } from './detail.ts';
import { groundChart, uvAt } from './mapping.ts';
import { lightThrough, march, type Gap } from './march.ts';
import { polarRelief } from './polar.ts';
import { anglesOf, coverageAt, lengthOf, offAxis, widthAt } from './sphere.ts';

/** The angle over which a shadow's edge softens. */
const PENUMBRA = 0.09;
const SEAM_RAMP = 0.5;
/** In pixels. Once the gap between ray and ground is this small, the search takes no further samples. */
const TOLERANCE = 0.1;

const peakRadius = planet.amplitude.mul(0.5).add(1);
const valleyRadius = planet.amplitude.mul(-0.5).add(1);

function terrainAt(place: Vec3, angles: Vec2, variant: Variant): Vec4 {
  const coarse = () =>
    planet.terrain.level(uvAt(angles, widthAt(place.normalize()), groundChart(variant)), planet.terrainLevel);
  if (!variant.detail || variant.heightMap) return coarse();
  const { uv, weight } = spotIn(groundRegion, place);
  return withDetail(weight, coarse, () => planet.detailTerrain.level(uv, planet.detailLevel));
}

/** The ground directly above or below a point, as distances from the planet's centre. */
interface Radii {
  radius: Float;
  /** No ground within `planet.maxHeightReach` is farther from the centre than this. */
  maxHeight: Float;
}

/** Looks up the ground under a point of the ball's body space. */
function groundAt(position: Vec3, variant: Variant): Radii {
  const place = squashed(position).toVar();
  const angles = anglesOf(place).toVar();
  const terrain = terrainAt(place, angles, variant).toVar();
  // A map at a fractional scale has a seam at the back. Level the ground there, or it would end in a cliff.
  const level = terrain.r.sub(0.5).toVar();
  if (variant.repeats) {
    If(planet.poleMargin.equal(0), () => {
      level.mulAssign(planet.reliefEnd.sub(abs(angles.x)).div(SEAM_RAMP).saturate());
    });
  }
  const height = variant.polar ? level.mul(polarRelief(angles.y)) : level;
  // A polar cap that levels a tiling map also fills its valleys.
  const maxHeight = variant.polar ? max(terrain.a, planet.isTile.mul(0.5)) : terrain.a;
  return { radius: height.mul(planet.amplitude).add(1), maxHeight: maxHeight.mul(planet.amplitude).add(valleyRadius) };
}

/** A line segment in body space. */
interface Segment {
  from: Vec3;
  /** The vector from the segment's start to its end. */
  way: Vec3;
  /** The distance over the ground that the segment covers. */
  ground: Float;
}

/**
 * The gap between a segment and the ground, for `march`. Steps are skipped while the segment stays `margin` above the
 * max height. `last` receives the latest point (xyz) and the ground's radius there (w).
 */
function gapAlong({ from, way, ground }: Segment, margin: Float | number, variant: Variant, last?: Vec4): Gap {
  // A tiling map spans half the longitude that a 2:1 map does.
  const reach = planet.maxHeightReach.div(ground.mul(planet.isTile.add(1)).add(1e-6)).toVar();
  return (t, clear) => {
    const position = from.add(way.mul(t)).toVar();
    const radius = lengthOf(position).toVar();
    const below = groundAt(position, variant);
    last?.assign(vec4(position, below.radius));
    // A straight line falls ever less steeply, so this is a safe bound. A max height reaches less far near the poles.
    const fall = max(dot(position, way).negate(), 1e-9);
    const toMaxHeight = radius.sub(below.maxHeight).sub(margin).mul(radius).div(fall);
    clear?.assign(min(toMaxHeight, reach.mul(offAxis(position))).max(0));
    return radius.sub(below.radius);
  };
}

const stepsFor = (ground: Float, most: Float): Float => clamp(ceil(ground.div(planet.reliefStride)), 2, most);

/** Where a view ray meets the ground. */
export interface Sight {
  /** The direction of the hit from the planet's centre, in ray space. */
  normal: Vec3;
  coverage: Float;
  /** The hit in the ball's body space, if the march found it precisely. Otherwise zero. */
  foot: Vec3;
}

/** Marches through the shell between peaks and valleys. Rays that miss show the sky, which makes the outline rugged. */
function occlude(ray: ViewRay, sight: Sight, variant: Variant): void {
  const radius = ray.offset.length().toVar();
  const grazes = radius.greaterThan(valleyRadius.sub(planet.pixel)).toVar();
  const near = riseOver(ray.offset, peakRadius).toVar();
  const far = select(grazes, near.negate(), riseOver(ray.offset, valleyRadius).sub(1e-5)).toVar();
  const depth = near.sub(far).toVar();
  const segment = {
    from: ray.toBody(vec3(ray.offset, near)).toVar(),
    way: ray
      .toBody(vec3(0, 0, -1))
      .mul(depth)
      .toVar(),
    ground: depth.mul(radius).toVar(),
  };
  // The outline is antialiased from gaps of less than a pixel, so those steps must not be skipped.
  const edge = select(grazes, planet.pixel, 0).toVar();
  const steps = stepsFor(segment.ground, planet.reliefSteps).toVar();
  const tolerance = planet.pixel.mul(TOLERANCE).toVar();
  const last = vec4(1).toVar();
  const hit = march(gapAlong(segment, edge, variant, last), steps, planet.refines, edge.mul(0.5), tolerance);
  const height = lengthOf(last.xyz).toVar();
  If(height.sub(last.w).abs().lessThan(tolerance).and(grazes.not()), () => {
    sight.foot.assign(last.xyz.mul(last.w.div(height)));
  });
  sight.normal.assign(vec3(ray.offset, mix(near, far, hit.t)).normalize());
  sight.coverage.assign(select(grazes, coverageAt(hit.clearance, ray), 1));
}

/** Parallax mapping: samples the height once, and slides along the ray to it. The slide is limited near the limb. */
function shiftOnce(ray: ViewRay, sight: Sight, variant: Variant): void {
  const lift = groundAt(ray.toBody(sight.normal).toVar(), variant).radius.sub(1);
  const facing = sight.normal.z;
  sight.normal.assign(vec3(ray.offset, facing.add(lift.div(max(facing, 0.55)))).normalize());
}

export function sightThrough(ray: ViewRay, variant: Variant): Sight {
  const sight = { normal: vec3(0).toVar(), coverage: float(0).toVar(), foot: vec3(0).toVar() };
  const meetBall = () => {
    sight.normal.assign(sphereNormal(ray.offset));
    sight.coverage.assign(1);
    If(isWithin(ray.offset, planet.pixel.mul(2).oneMinus()).not(), () => {
      sight.coverage.assign(coverageAt(ray.offset.length().sub(1), ray));
    });
  };
  If(isWithin(ray.offset, peakRadius.add(planet.pixel)), () => {
    if (!variant.terrain || variant.horizon) return meetBall();
    If(planet.amplitude.mul(planet.occludes).greaterThan(0), () => occlude(ray, sight, variant)).Else(() => {
      meetBall();
      If(planet.amplitude.greaterThan(0), () => shiftOnce(ray, sight, variant));
    });
  });
  if (ray.coverage) sight.coverage.mulAssign(ray.coverage);
  return sight;
}

/** The share of sunlight that reaches the ground past mountains. All vectors are in the ball's body space. */
export function reliefShadow(up: Vec3, foot: Vec3, light: Vec3, variant: Variant): Float {
  const reached = float(1).toVar();
  If(planet.castsShadows.mul(planet.amplitude).greaterThan(0), () => {
    const start = vec3(foot).toVar();
    If(dot(foot, up).equal(0), () => {
      start.assign(up.mul(groundAt(up, variant).radius));
    });
    const climb = dot(start, light).toVar();
    const toPeaks = sqrt(max(climb.pow2().add(peakRadius.pow2()).sub(dot(start, start)), 0))
      .sub(climb)
      .toVar();
    const length = clamp(toPeaks, planet.pixel, sqrt(planet.amplitude).mul(2)).toVar();
    const ground = length.mul(dot(up, light).pow2().oneMinus().max(0).sqrt()).toVar();
    const steps = stepsFor(ground, min(planet.reliefSteps, max(planet.reliefSteps.mul(0.5).ceil(), 8))).toVar();
    const gapAt = gapAlong({ from: start, way: light.mul(length).toVar(), ground }, 0, variant);
    // The last step counts only for a ray that was cut short of the peaks.
    const end = select(toPeaks.greaterThan(length), 1.001, 0.999).toVar();
    reached.assign(lightThrough(gapAt, length, steps, PENUMBRA, end));
  });
  return reached;
}
