import { dot, exp, float, floor, Fn, If, Loop, max, min, mix, smoothstep, sqrt, vec2, vec3 } from 'three/tsl';
import type { Float, Vec2, Vec3 } from '../nodes.ts';
import { fractal, hash, neighbour, noise } from '../noise.ts';

/** How many radii from its centre a crater's ejecta reach. */
const EJECTA_REACH = 2.2;
const RAYED_CRATERS = 6;
const BASINS = 90;

/**
 * The height across a crater, in depths, at `distance` radii from its centre. Small craters are bowls; `complex`
 * ones have a flat floor and a central peak.
 */
const craterProfile = Fn(
  ([distance, complex]: [Float, Float]) => {
    const floorEdge = complex.mul(0.55);
    const wall = distance.sub(floorEdge).div(floorEdge.oneMinus()).saturate().pow2().mul(1.3).sub(1);
    const peak = exp(distance.pow2().mul(-55)).mul(complex).mul(0.5);
    const ejecta = float(EJECTA_REACH)
      .sub(distance)
      .div(EJECTA_REACH - 1)
      .saturate()
      .pow4()
      .mul(0.3);
    return mix(wall.add(peak), ejecta, smoothstep(0.92, 1.04, distance));
  },
  { distance: 'float', complex: 'float', return: 'float' },
);

/**
 * One size class of craters: at most one in each cell of a lattice with `frequency` cells per radius. Returns their
 * height in cell sizes (x), and how much bright fresh rock they expose (y).
 */
const craterClass = Fn(
  ([direction, frequency, density, origin]: [Vec3, Float, Float, Vec3]) => {
    const point = direction.mul(frequency).toVar();
    const home = floor(point).toVar();
    const sum = vec2(0).toVar();
    Loop({ type: 'float', start: 0, end: 27 }, ({ i }) => {
      const cell = home.add(neighbour(i)).toVar();
      const centre = cell.add(hash(cell.add(origin))).toVar();
      const offset = centre.sub(point).toVar();
      If(dot(offset, offset).lessThan(1), () => {
        const traits = hash(cell.add(origin).add(517)).toVar();
        // A crater whose centre lies above or below the surface cuts a smaller circle in it, which varies the sizes.
        const altitude = centre.length().sub(frequency).toVar();
        const radius = sqrt(max(altitude.pow2().oneMinus(), 1e-4))
          .mul(traits.y.pow2().mul(0.58).add(0.34))
          .div(EJECTA_REACH)
          .toVar();
        const distance = centre.normalize().mul(frequency).sub(point).length().div(radius).toVar();
        If(traits.x.lessThan(density).and(distance.lessThan(EJECTA_REACH)), () => {
          const youth = traits.z.pow2().toVar();
          const complex = smoothstep(0.015, 0.05, radius.div(frequency));
          const height = craterProfile(distance, complex).mul(radius).mul(youth.mul(0.72).add(0.28));
          const rim = exp(distance.sub(0.9).pow2().mul(-14))
            .mul(0.3)
            .sub(smoothstep(0.5, 0.8, distance).oneMinus().mul(complex).mul(0.25));
          const splash = smoothstep(0.7, EJECTA_REACH, distance)
            .oneMinus()
            .pow2()
            .mul(youth.pow4())
            .mul(complex.oneMinus());
          sum.addAssign(
            vec2(height, rim.mul(youth.add(0.35)).add(splash.mul(youth.pow4().mul(density).mul(1.6).add(0.7)))),
          );
        });
      });
    });
    return sum;
  },
  { direction: 'vec3', frequency: 'float', density: 'float', origin: 'vec3', return: 'vec2' },
);

/**
 * Round basins flooded by lava, which may overlap. Returns how far inside one the point is, from 0 to about 1 (x), and
 * the tone of the topmost, around 0 (y).
 */
export function basinsAt(direction: Vec3, origin: Vec3): Vec2 {
  const sum = vec2(0).toVar();
  Loop({ type: 'float', start: 0, end: BASINS }, ({ i }) => {
    const traits = hash(floor(origin).add(i.mul(71))).toVar();
    // A golden-angle spiral covers the globe evenly.
    const height = i
      .add(0.5)
      .mul(2 / BASINS)
      .sub(1)
      .toVar();
    const width = height.pow2().oneMinus().sqrt();
    const centre = vec3(i.mul(2.4).sin().mul(width), height, i.mul(2.4).cos().mul(width)).add(traits.sub(0.5).mul(0.3));
    const radius = traits.x.mul(31).fract().pow2().mul(0.2).add(0.07);
    const within = radius.sub(direction.distance(centre.normalize())).toVar();
    // A basin's floor is darkest by its shore, and the remains of its rim are bright.
    const floorTone = traits.y
      .mul(23)
      .fract()
      .sub(0.4)
      .sub(exp(within.max(0).mul(-22)).mul(0.45));
    const rim = exp(within.add(0.008).div(0.011).pow2().negate()).mul(0.5);
    sum.assign(mix(sum, vec2(1, floorTone), smoothstep(-0.008, 0.008, within)).add(vec2(0, rim)));
  });
  return sum;
}

/** Height (x) and brightness (y) from craters of all sizes down to a `texel`. Half the size has four times as many. */
export function craterField(direction: Vec3, density: Float, flooded: Float, origin: Vec3, texel: Float): Vec2 {
  const sum = vec2(0).toVar();
  const frequency = float(2.3).toVar();
  const classes = min(
    float(0.26 / 2.3)
      .div(texel)
      .log2()
      .ceil(),
    11,
  ).toVar();
  Loop({ type: 'float', start: 0, end: classes }, ({ i }) => {
    const field = craterClass(
      direction,
      frequency,
      density.mul(i.mul(0.07).add(0.4)),
      floor(origin).add(i.mul(211)),
    ).toVar();
    // Lava drowned the large old craters of the plains; fewer and smaller ones came after.
    const kept = mix(1, i.mul(0.09).add(0.1), flooded);
    // Large craters are shallow for their width.
    sum.addAssign(
      vec2(
        field.x.mul(frequency.pow(-0.72)).mul(2.3).mul(kept),
        field.y.mul(mix(kept, mix(1, 0.75, flooded), smoothstep(1, 3, i))),
      ),
    );
    frequency.mulAssign(2);
  });
  return sum;
}

/** Height and brightness from a few young craters, whose rays cross a good part of the globe. */
export function rayedCraters(direction: Vec3, density: Float, origin: Vec3): Vec2 {
  const sum = vec2(0).toVar();
  const mottle = fractal(direction.mul(22).add(origin), 3, 0.6).mul(0.45).add(0.75).toVar();
  Loop({ type: 'float', start: 0, end: density.pow2().mul(RAYED_CRATERS).round() }, ({ i }) => {
    const traits = hash(floor(origin).add(i.mul(37))).toVar();
    // Golden-angle steps spread the craters around the planet, starting with one that faces the viewer.
    const longitude = i.mul(2.4).add(traits.x).sub(0.7);
    const centre = vec3(longitude.sin(), traits.y.mul(1.8).sub(0.9), longitude.cos()).normalize().toVar();
    const radius = traits.z.mul(0.024).add(0.022).toVar();
    const distance = direction.sub(centre).length().div(radius).toVar();
    const bearing = direction
      .sub(centre.mul(dot(direction, centre)))
      .add(1e-6)
      .normalize()
      .toVar();
    const spokes = fractal(bearing.mul(5).add(direction.mul(2.5)).add(traits.mul(50)), 2, 0.8).toVar();
    const rays = smoothstep(-0.1, 0.7, spokes).mul(exp(distance.div(spokes.max(0).mul(13).add(4)).negate()));
    // A few thin rays run on across the plains.
    const streaks = smoothstep(0.3, 0.75, noise(bearing.mul(9).add(direction.mul(1.5)).add(traits.mul(70)))).mul(
      exp(distance.div(-22)),
    );
    const blanket = exp(distance.mul(-0.45));
    const brightness = rays
      .add(streaks.mul(0.34))
      .mul(smoothstep(1, 2.5, distance))
      .mul(1.1)
      .add(blanket.mul(1.4))
      .mul(mottle);
    sum.addAssign(vec2(craterProfile(distance, 0.8).mul(radius).mul(4), brightness));
  });
  return sum;
}
