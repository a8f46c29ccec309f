import { dot, float, floor, Fn, fract, Loop, max, min, mix, smoothstep, uv, vec2, vec3, vec4 } from 'three/tsl';
import type { Float, Vec2, Vec4 } from '../nodes.ts';
import { hash } from '../noise.ts';

// Bakes the patterns that clouds have below the resolution of their map, into one square texture that tiles.

export const PATTERN_SIDE = 1024;
/** A stored pattern runs from 0 to 1 over this many standard deviations, around a mean of 0.5. */
export const PATTERN_RANGE = 7;

/** The measured means and standard deviations of the four patterns. */
const MEANS = vec4(-0.231, -0.212, -0.065, 0.008);
const DEVIATIONS = vec4(0.617, 0.521, 0.419, 0.373);

/** Random numbers for a cell of a lattice that repeats after `count` cells. Each `salt` gives other numbers. */
const hashOfCell = (cell: Vec2, count: Vec2, salt: Float) =>
  hash(vec3(cell.sub(floor(cell.add(0.5).div(count)).mul(count)), salt));

/** Gradient noise with `count` cells along each side of the tile. */
const waves = Fn(
  ([point, count, salt]: [Vec2, Vec2, Float]) => {
    const [home, inside] = [floor(point.mul(count)).toVar(), fract(point.mul(count)).toVar()];
    const ease = inside
      .pow3()
      .mul(inside.mul(inside.mul(6).sub(15)).add(10))
      .toVar();
    const corner = (step: Vec2) => dot(hashOfCell(home.add(step), count, salt).xy.sub(0.5), inside.sub(step));
    const edge = (y: number) => mix(corner(vec2(0, y)), corner(vec2(1, y)), ease.x);
    return mix(edge(0), edge(1), ease.y).mul(3);
  },
  { point: 'vec2', count: 'vec2', salt: 'float', return: 'float' },
);

/** Cellular noise: the height of a dome over each cell (x), and how far the point is from the next cell (y). */
const cells = Fn(
  ([point, count, salt]: [Vec2, Vec2, Float]) => {
    const [home, inside] = [floor(point.mul(count)).toVar(), fract(point.mul(count)).toVar()];
    const nearest = vec2(4).toVar();
    Loop({ type: 'float', start: 0, end: 9 }, ({ i }) => {
      const row = floor(i.add(0.5).div(3));
      const step = vec2(i.sub(row.mul(3)), row)
        .sub(1)
        .toVar();
      const random = hashOfCell(home.add(step), count, salt).toVar();
      const toCentre = step.add(random.xy).sub(inside).toVar();
      const distance = dot(toCentre, toCentre).add(random.z.mul(0.35)).toVar();
      nearest.assign(vec2(min(nearest.x, distance), min(nearest.y, max(nearest.x, distance))));
    });
    return vec2(float(0.34).sub(nearest.x), nearest.y.sub(nearest.x));
  },
  { point: 'vec2', count: 'vec2', salt: 'float', return: 'vec2' },
);

/** Makes a function that sums octaves of a noise, each about twice as fine as the last and `gain` times as strong. */
const octavesOf = (noise: (point: Vec2, count: Vec2, salt: Float) => Float) =>
  Fn(
    ([point, first, octaves, gain, salt]: [Vec2, Vec2, Float, Float, Float]) => {
      const [count, sum, weight] = [vec2(first).toVar(), float(0).toVar(), float(1).toVar()];
      Loop({ type: 'float', start: 0, end: octaves }, ({ i }) => {
        sum.addAssign(noise(point, count, salt.add(i)).mul(weight));
        weight.mulAssign(gain);
        count.assign(count.mul(2).add(1));
      });
      return sum;
    },
    { point: 'vec2', first: 'vec2', octaves: 'float', gain: 'float', salt: 'float', return: 'float' },
  );

const fractal = octavesOf(waves);
const billows = octavesOf((...lattice) => cells(...lattice).x.mul(2));

/** A texel's place, and two displacements of it: in wide curves, and in small rags. */
interface Spot {
  at: Vec2;
  curve: Vec2;
  rag: Vec2;
  /** The place, displaced just enough that no dome is round. */
  ragged: Vec2;
}

/** Goes from 0 to 1 in patches, of which `count` fit across the tile. */
const patches = ({ at }: Spot, count: number, from: number, to: number, salt: number): Float =>
  smoothstep(from, to, waves(at, vec2(count), salt));

/** Parallel rolls of air, `count` across the tile, which run diagonally and bend with the wind. */
function rolls({ at, curve }: Spot, count: number, slant: 1 | -1, salt: number): Float {
  const bent = at.add(curve.mul(0.022)).toVar();
  return waves(vec2(bent.x, bent.y.add(bent.x.mul(slant))), vec2(Math.round(count / 9), count), salt);
}

/** Fair-weather cumulus: specks that stand in rings or in streets, and here and there have grown together. */
function puffs(spot: Spot): Float {
  const { at, curve, rag, ragged } = spot;
  const rings = float(0.6).sub(smoothstep(0, 0.4, cells(at.add(rag.mul(0.016)).add(curve.mul(0.02)), vec2(11), 50).y));
  const order = mix(rings.mul(0.47), rolls(spot, 61, 1, 60).mul(0.94), patches(spot, 3, -0.05, 0.3, 61));
  const grown = patches(spot, 7, -0.4, 0.4, 62).toVar();
  return billows(ragged, vec2(151), 2, 0.9, 70)
    .mul(mix(1.15, 0.7, grown))
    .add(billows(ragged, vec2(31), 2, 1.2, 75).mul(mix(0.25, 0.65, grown)))
    .add(fractal(at, vec2(9), 2, 0.9, 78).mul(0.35))
    .add(order);
}

/** Towering cumulus: domes upon domes. */
const heaps = ({ at, ragged }: Spot): Float =>
  billows(ragged, vec2(7), 6, 0.64, 80).add(fractal(at, vec2(3), 2, 1, 90).mul(0.7));

/** Stratocumulus: a sheet that is parted into cells, or rippled by waves. */
function sheets(spot: Spot): Float {
  const { at, rag, ragged } = spot;
  const closedCells = smoothstep(0, 0.45, cells(at.add(rag.mul(0.009)), vec2(29), 100).y).sub(0.45);
  const ripples = rolls(spot, 97, -1, 109).mul(patches(spot, 5, 0, 0.4, 110));
  return closedCells
    .mul(mix(0.15, 0.75, patches(spot, 4, -0.3, 0.4, 101)))
    .add(billows(ragged, vec2(63), 3, 0.75, 102).mul(0.55))
    .add(fractal(at, vec2(5), 3, 0.8, 106).add(ripples).mul(0.6));
}

/** Cirrus: fibres that the wind has combed out. */
const fibres = ({ at, curve, rag, ragged }: Spot): Float =>
  fractal(at.add(curve.mul(0.07)).add(rag.mul(0.0035)), vec2(4, 17), 5, 0.72, 120)
    .mul(0.8)
    .add(fractal(ragged, vec2(5), 6, 0.68, 130).mul(0.7));

/** The four patterns: puffs (r), heaps (g), sheets (b) and fibres (a). */
export const cloudPatternsTexel = (): Vec4 =>
  Fn(() => {
    const at = uv().toVar();
    const displacement = (count: number, gain: number, salt: number) =>
      vec2(fractal(at, vec2(count), 3, gain, salt), fractal(at, vec2(count), 3, gain, salt + 10)).toVar();
    const rag = displacement(23, 0.6, 30);
    const spot = { at, rag, curve: displacement(3, 0.4, 10), ragged: at.add(rag.mul(0.004)).toVar() };
    const patterns = vec4(puffs(spot), heaps(spot), sheets(spot), fibres(spot));
    return patterns.sub(MEANS).div(DEVIATIONS.mul(PATTERN_RANGE)).add(0.5);
  })();
