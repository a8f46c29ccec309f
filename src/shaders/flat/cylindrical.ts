import { exp, float, log, mix, round, sqrt, step, varying, vec2, vec3 } from 'three/tsl';
import { RADIANS_PER_DEGREE } from '../../core/math.ts';
import {
  EQUAL_EARTH_HEIGHT,
  EQUAL_EARTH_RISE,
  EQUAL_EARTH_SHARE,
  type CylindricalProjection,
} from '../../geo/flat/cylindrical.ts';
import { camera } from '../camera-uniforms.ts';
import type { Float, Vec3 } from '../nodes.ts';
import { polynomial, sineAndVersine } from '../series.ts';
import { angleOf, flat, lean, shareWhere, shifted, type FlatMap } from './flat-map.ts';

// The maps whose parallels are straight, level lines: the twins of `geo/flat/cylindrical.ts`.

/** One parallel of a map. */
interface Parallel {
  /** The sine and the cosine of the parallel's latitude. */
  readonly sine: Float;
  readonly cosine: Float;
  /** The parallel's distance above the equator on the map. */
  readonly height: Float;
  /** The lengths on the map of a radian of longitude, and of a radian of latitude. */
  readonly width: Float;
  readonly slope: Float;
}

interface Parallels {
  ofLatitude(sine: Float, cosine: Float): Parallel;
  atHeight(height: Float): Parallel;
}

const cosineOf = (sine: Float): Float => sqrt(sine.pow2().oneMinus().max(1e-12));
const heightOfTheta = (theta: Float): Float => theta.mul(polynomial(EQUAL_EARTH_HEIGHT, theta.pow2()));
const riseOfTheta = (theta: Float): Float => polynomial(EQUAL_EARTH_RISE, theta.pow2());

function equalEarthParallel(theta: Float, sine: Float, cosine: Float): Parallel {
  const width = cosineOf(sine.mul(EQUAL_EARTH_SHARE)).div(riseOfTheta(theta).mul(EQUAL_EARTH_SHARE));
  return { sine, cosine, width, height: heightOfTheta(theta), slope: cosine.div(width) };
}

const EQUAL_EARTH: Parallels = {
  ofLatitude(sine, cosine) {
    const sineOfTheta = sine.mul(EQUAL_EARTH_SHARE);
    return equalEarthParallel(angleOf(sineOfTheta, cosineOf(sineOfTheta)), sine, cosine);
  },
  atHeight(height) {
    // Two steps of Newton's method reach a float's precision.
    const better = (theta: Float) => theta.sub(heightOfTheta(theta).sub(height).div(riseOfTheta(theta)));
    const theta = better(better(height.div(EQUAL_EARTH_HEIGHT[0] as number)));
    const sine = sineAndVersine(theta)[0].div(EQUAL_EARTH_SHARE).clamp(-1, 1);
    return equalEarthParallel(theta, sine, cosineOf(sine));
  },
};

const EQUIRECTANGULAR: Parallels = {
  ofLatitude: (sine, cosine) => ({ sine, cosine, height: angleOf(sine, cosine), width: float(1), slope: float(1) }),
  atHeight(height) {
    const [sine, versine] = sineAndVersine(height);
    return { sine, cosine: versine.oneMinus().max(1e-6), height, width: float(1), slope: float(1) };
  },
};

const MERCATOR: Parallels = {
  ofLatitude(sine, cosine) {
    const slope = cosine.max(0.01).reciprocal();
    return { sine, cosine, height: log(sine.abs().add(1).mul(slope)).mul(sine.sign()), width: float(1), slope };
  },
  atHeight(height) {
    const [growth, decay] = [exp(height), exp(height.negate())];
    const slope = growth.add(decay).mul(0.5);
    return { sine: growth.sub(decay).mul(0.5).div(slope), cosine: slope.reciprocal(), height, width: float(1), slope };
  },
};

const PARALLELS: Record<string, Parallels> = {
  'equal-earth': EQUAL_EARTH,
  equirectangular: EQUIRECTANGULAR,
  mercator: MERCATOR,
};

/** The height and the slope of the parallel that is looked at. */
const [centreHeight, centreSlope] = [flat.flatCentre.z, flat.flatCentre.w];

/**
 * 1 if a latitude is very near the one looked at, and otherwise 0. Subtracting two nearly equal heights would lose
 * precision in a close view, so the difference in latitude is then multiplied by the mean slope instead.
 */
const isShort = (northward: Float): Float => step(northward.abs(), lean.y.mul(0.02));
const meanSlopeTo = ({ slope }: Parallel): Float => slope.add(centreSlope).mul(0.5);

/**
 * A line or an area cannot be cut in a vertex shader. So the map has two sheets, its western half (-1) and its eastern
 * half (1), and each draws everything. On a sheet, longitudes jump by 360° far from that sheet's half, where nothing of
 * it shows. A view that reaches neither edge needs only the middle sheet (0).
 */
const sheetMiddle = flat.sheet.mul(Math.PI / 2);
/** How far a sheet's vertices are kept beyond its half, in radians. This is longer than any piece of a line or an area. */
const OVERLAP = 0.3;

function ownLongitudeOf({ xz }: Vec3): Float {
  const { x, y } = xz.add(vec2(0, 1e-18)).normalize();
  return angleOf(x, y);
}

/** An angle plus the whole turns that bring it nearest to another. */
const nearestTo = (other: Float, angle: Float): Float =>
  angle.add(round(other.sub(angle).div(2 * Math.PI)).mul(2 * Math.PI));

function longitudeOf(direction: Vec3, near?: Vec3): Float {
  const own = ownLongitudeOf(direction);
  if (!near) return own;
  return nearestTo(near === direction ? sheetMiddle : nearestTo(sheetMiddle, ownLongitudeOf(near)), own);
}

export function cylindricalMap({ name, top, parallels: onCpu }: CylindricalProjection): FlatMap {
  const parallels = PARALLELS[name] as Parallels;
  const parallelOf = ({ y, xz }: Vec3) => parallels.ofLatitude(y, xz.length());
  const reachesPoles = onCpu.lastLatitude === Math.PI / 2;

  return {
    write({ flatCentre }, { latitude }) {
      flatCentre.z = onCpu.height(latitude * RADIANS_PER_DEGREE);
      flatCentre.w = onCpu.slope(latitude * RADIANS_PER_DEGREE);
    },

    forward(direction, near) {
      const parallel = parallelOf(direction);
      const { sine, cosine, height, width } = parallel;
      const northward = angleOf(sine.mul(lean.y).sub(cosine.mul(lean.x)), sine.mul(lean.x).add(cosine.mul(lean.y)));
      const y = mix(height.sub(centreHeight), northward.mul(meanSlopeTo(parallel)), isShort(northward));
      return vec2(longitudeOf(direction, near).mul(width), y);
    },

    inverse({ x, y }) {
      const height = y.add(centreHeight);
      const parallel = parallels.atHeight(height.clamp(-top, top));
      const { sine, cosine, width } = parallel;
      // The sine and the versine of the step of latitude.
      const short = y.div(meanSlopeTo(parallel));
      const north = mix(
        vec2(sine.mul(lean.y).sub(cosine.mul(lean.x)), sine.mul(lean.x).add(cosine.mul(lean.y)).oneMinus()),
        vec2(short.sub(short.pow3().div(6)), short.pow2().div(2)),
        isShort(short),
      );
      const radius = mix(cosine, lean.y.mul(north.y.oneMinus()).sub(lean.x.mul(north.x)), isShort(short));
      const [east, eastVersine] = sineAndVersine(x.div(width).clamp(-2 * Math.PI, 2 * Math.PI));
      const inward = radius.mul(eastVersine);
      return {
        step: vec3(radius.mul(east), north.x.add(inward.mul(lean.x)), north.y.add(inward.mul(lean.y)).negate()),
        coverage: shareWhere(width.mul(Math.PI).sub(x.abs())).mul(shareWhere(float(top).sub(height.abs()))),
      };
    },

    sheets({ x, width, radius, flatness = 1 }, isContinuous) {
      const halfWidth = Math.max(x, width - x) / radius;
      const isInMiddle = flatness === 1 && halfWidth < (Math.PI / 2) * onCpu.width(onCpu.lastLatitude);
      return isInMiddle || !isContinuous ? [0] : [-1, 1];
    },

    cut(direction, near, offset) {
      const [longitude, { width, height }] = [longitudeOf(direction, near), parallelOf(direction)];
      const drawn = shifted(vec2(longitude.mul(width), height), offset);
      const edge = (offset ? parallels.atHeight(drawn.y.clamp(-top, top)).width : width).mul(Math.PI);
      const toEdges = vec2(edge, top).sub(drawn.abs());
      const inside = varying(toEdges.div(camera.pixel.x)).add(0.5).saturate();
      // A pixel on the middle meridian belongs to the eastern sheet alone.
      const isOwnHalf = step(0, step(0, varying(longitude)).sub(0.5).mul(flat.sheet));
      return {
        side: float(Math.PI / 2 + OVERLAP).sub(longitude.sub(sheetMiddle).abs()),
        coverage: isOwnHalf.mul(reachesPoles ? inside.x : inside.x.mul(inside.y)),
      };
    },

    ...(!reachesPoles && { shows: ({ y }) => step(y.abs(), Math.sin(onCpu.lastLatitude)) }),
  };
}
