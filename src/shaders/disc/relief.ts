import { abs, Break, ceil, clamp, dot, float, If, Loop, max, min, mix, select, sqrt, vec3 } from 'three/tsl';
import type { Bool, Float, Vec2, Vec3, Vec4 } from '../nodes.ts';
import { riseOver, squashed } from '../ball.ts';
import type { ViewRay } from '../projection.ts';
import { planet } from '../uniforms.ts';
import type { Variant } from '../variant.ts';
import { groundRegion, spotIn, withDetail } from './detail.ts';
import { groundChart, uvAt } from './mapping.ts';
import { lightThrough, march, type Gap } from './march.ts';
import { SEA_HEIGHT } from './paint.ts';
import { polarRelief } from './polar.ts';
import { peakRadius, valleyRadius, type Sight } from './shell.ts';
import { anglesOf, coverageAt, lengthOf, offAxis, widthAt, type Patch } from './sphere.ts';
import { STEEPNESS_CELLS } from './steepness.ts';

/** The angle over which a shadow's edge softens. */
const PENUMBRA = 0.09;
const SEAM_RAMP = 0.5;
/** In pixels. Once the gap between ray and ground is this small, the search takes no further samples. */
const TOLERANCE = 0.1;

function terrainAt(place: Vec3, angles: Vec2, variant: Variant): Vec4 {
  const coarse = () =>
    planet.terrain.level(uvAt(angles, widthAt(place.normalize()), groundChart(variant)), planet.terrainLevel);
  if (!variant.detail || variant.heightMap) return coarse();
  const { uv, weight } = spotIn(groundRegion, place);
  return withDetail(weight, coarse, () => planet.detailTerrain.level(uv, planet.detailLevel));
}

/** The greatest slope from a texel of the terrain map to any other ground. `width` is its distance from the axis. */
function slopeFrom({ r: height, a: nearby }: Vec4, width: Float): Float {
  const { x: toSlope, y: added, z: curve } = planet.steepness;
  // Ground that is not nearby may be as high as a map can hold, but the globe's curve lowers it.
  const distant = height.oneMinus().div(STEEPNESS_CELLS).sub(curve.mul(width.pow2()));
  return max(nearby, distant).mul(toSlope).add(added).div(width.add(1e-6));
}

/** The ground directly above or below a point. */
interface Ground {
  /** Its distance from the planet's centre. */
  radius: Float;
  /** No other ground rises above it more steeply than this. */
  slope: Float;
}

/**
 * A terrain map's height as a share of the relief above the unit sphere. Under a camera a generated sea lies on that
 * sphere, as marks and the foot of the atmosphere do.
 */
const levelOf = (height: Float, { seas, projection }: Variant): Float =>
  seas && projection.isOblique ? height.sub(SEA_HEIGHT).mul(0.5 / (1 - SEA_HEIGHT)) : height.sub(0.5);

/** Looks up the ground under a point of the ball's body space. */
function groundAt(position: Vec3, variant: Variant): Ground {
  const place = (variant.flattened ? squashed(position) : position).toVar();
  const angles = anglesOf(place).toVar();
  const terrain = terrainAt(place, angles, variant).toVar();
  // A map at a fractional scale has a seam at the back. Level the ground there, or it would end in a cliff.
  const level = levelOf(terrain.r, variant).toVar();
  if (variant.repeats) {
    If(planet.poleMargin.equal(0), () => {
      level.mulAssign(planet.reliefEnd.sub(abs(angles.x)).div(SEAM_RAMP).saturate());
    });
  }
  const height = variant.polar && variant.repeats ? level.mul(polarRelief(angles.y)) : level;
  return { radius: height.mul(planet.amplitude).add(1), slope: slopeFrom(terrain, offAxis(place)) };
}

/** A line segment in body space. */
interface Segment {
  from: Vec3;
  /** The vector from the segment's start to its end. */
  way: Vec3;
  /** The distance over the ground that the segment covers. */
  ground: Float;
}

/** The gap between a segment and the ground, for `march`. */
function gapAlong({ from, way, ground }: Segment, variant: Variant): Gap {
  return (t, closing) => {
    const position = from.add(way.mul(t)).toVar();
    const radius = lengthOf(position).toVar();
    const below = groundAt(position, variant);
    // A straight line falls ever less steeply, so this is a safe bound.
    closing?.assign(below.slope.mul(ground).sub(dot(position, way).div(radius)));
    return radius.sub(below.radius);
  };
}

const stepsFor = (ground: Float, most: Float): Float => clamp(ceil(ground.div(planet.reliefStride)), 2, most);

/** The most samples that `meetDirectly` takes. Level ground needs one or two. */
const DIRECT_SAMPLES = 4;

/**
 * Finds where a ray meets the ground by the secant method, starting at sea level. The result counts only
 * if the ray is steeper than the ground there, since nothing can then stand in front of it. That holds for most pixels.
 */
function meetDirectly(ray: ViewRay, sight: Sight, variant: Variant): void {
  const across = ray.offset.length().toVar();
  const z = riseOver(
    ray.offset,
    variant.seas && !variant.projection.isOblique ? planet.amplitude.mul(SEA_HEIGHT - 0.5).add(1) : 1,
  ).toVar();
  // These two start out huge and equal, so that the first step assumes level ground.
  const [step, missedBy] = [float(1e6).toVar(), float(1e6).toVar()];
  Loop(DIRECT_SAMPLES, () => {
    const below = groundAt(ray.toBody(vec3(ray.offset, z)), variant);
    const miss = riseOver(ray.offset, below.radius).sub(z).toVar();
    If(below.slope.mul(across).greaterThan(z), () => void Break());
    step.mulAssign(miss.div(missedBy.sub(miss)));
    If(abs(miss).mul(z).lessThan(ray.pixel.mul(TOLERANCE)), () => {
      sight.normal.assign(vec3(ray.offset, z.add(step)).normalize());
      sight.coverage.assign(1);
      Break();
    });
    z.addAssign(step);
    missedBy.assign(miss);
  });
}

/** Marches through the shell between peaks and valleys. Rays that miss show the sky, which makes the outline rugged. */
function occlude(ray: ViewRay, sight: Sight, variant: Variant): void {
  const radius = ray.offset.length().toVar();
  const grazes = radius.greaterThan(valleyRadius.sub(ray.pixel)).toVar();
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
  // The outline is antialiased from gaps of up to half a pixel, which the stretch of a flattened planet enlarges.
  const edge = select(grazes, ray.pixel.mul(0.5).div(planet.polarRadius), 0).toVar();
  const steps = stepsFor(segment.ground, planet.reliefSteps).toVar();
  const tolerance = ray.pixel.mul(TOLERANCE).toVar();
  const hit = march(gapAlong(segment, variant), steps, planet.refines, edge, tolerance);
  sight.normal.assign(vec3(ray.offset, mix(near, far, hit.t)).normalize());
  sight.coverage.assign(select(grazes, coverageAt(hit.clearance, ray), 1));
}

/** Parallax mapping: samples the height once, and slides along the ray to it. The slide is limited near the limb. */
export function shiftOnce(ray: ViewRay, sight: Sight, variant: Variant): void {
  const lift = groundAt(ray.toBody(sight.normal).toVar(), variant).radius.sub(1);
  const facing = sight.normal.z;
  sight.normal.assign(vec3(ray.offset, facing.add(lift.div(max(facing, 0.55)))).normalize());
}

/** Finds where a ray meets the relief: directly if it can, and else by marching. */
export function meetRelief(ray: ViewRay, isInside: Bool, sight: Sight, variant: Variant): void {
  const hasShortcut = planet.refines.mul(planet.steepness.x).greaterThan(0);
  If(isInside.and(hasShortcut), () => meetDirectly(ray, sight, variant));
  If(sight.coverage.equal(0), () => occlude(ray, sight, variant));
}

/** False where the sun stands above the steepest ground that there can be, so that `reliefShadow` would find nothing. */
export function mayLieInShadow({ onBall, width }: Patch, terrain: Vec4): Bool {
  const sunHeight = dot(onBall, planet.ballLight).saturate().pow2().toVar();
  const isLow = slopeFrom(terrain, width).pow2().mul(sunHeight.oneMinus()).greaterThan(sunHeight);
  return isLow.and(planet.castsShadows.mul(planet.amplitude).greaterThan(0));
}

/** The share of sunlight that reaches the ground past mountains. `up` is in the ball's body space. */
export function reliefShadow(up: Vec3, variant: Variant): Float {
  const light = planet.ballLight;
  const start = up.mul(groundAt(up, variant).radius).toVar();
  const climb = dot(start, light).toVar();
  const toPeaks = sqrt(max(climb.pow2().add(peakRadius.pow2()).sub(dot(start, start)), 0))
    .sub(climb)
    .toVar();
  const length = clamp(toPeaks, planet.pixel, sqrt(planet.amplitude).mul(2)).toVar();
  const ground = length.mul(dot(up, light).pow2().oneMinus().max(0).sqrt()).toVar();
  const steps = stepsFor(ground, min(planet.reliefSteps, max(planet.reliefSteps.mul(0.5).ceil(), 8))).toVar();
  const gapAt = gapAlong({ from: start, way: light.mul(length).toVar(), ground }, variant);
  // The last step counts only for a ray that was cut short of the peaks.
  const end = select(toPeaks.greaterThan(length), 1.001, 0.999).toVar();
  return lightThrough(gapAt, length, steps, PENUMBRA, end);
}
