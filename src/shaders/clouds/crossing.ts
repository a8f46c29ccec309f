import { float, max, min, mix, select, smoothstep, vec2 } from 'three/tsl';
import { While } from '../loop.ts';
import type { Float, Vec2 } from '../nodes.ts';
import { topAt, type Deck } from './deck.ts';
import { lowestOf, onPlane, pointOn, RADIUS_KM, riseTo, type Line } from './line.ts';

/** A step down through the deck moves about this many pixels on the screen. */
const PIXELS_PER_STEP = 2;
/** A cloud of this optical depth hides everything behind it. */
const OPAQUE = 12;

/** What a line meets on its way down through a deck. */
export interface Crossing {
  opacity: Float;
  /** Where it enters the cloud: on the plane of the patterns, and as a height in km. */
  place: Vec2;
  height: Float;
  /** The size in km that the patterns were blurred to. */
  footprint: Float;
}

/** A cloud that is twice as deep is less than twice as bright. */
const opacityOf = (depth: Float): Float =>
  depth
    .div(depth.add(0.9))
    .mul(1 + 0.9 / OPAQUE)
    .min(1);

/**
 * Steps along a line from the top of a deck to its base. A cloud gets denser with the depth below its top, so its
 * outline is soft. There are only as many steps as the deck is thick on the screen. `pixel` is in km.
 */
export function cross(line: Line, deck: Deck, pixel: Float, mostSteps: number): Crossing {
  const { base, thickness } = deck;
  const [entry, exit] = [riseTo(line, base.add(thickness)).toVar(), riseTo(line, base).toVar()];
  const [from, to] = [onPlane(pointOn(line, entry)).toVar(), onPlane(pointOn(line, exit)).toVar()];
  const sine = line.steepness.oneMinus().sqrt().toVar();
  // The count is fractional, so that the picture has no seam where it changes.
  const steps = thickness.mul(sine).div(pixel.mul(PIXELS_PER_STEP)).clamp(1, mostSteps).toVar();
  const stride = steps.reciprocal().toVar();
  const run = entry.sub(exit).mul(sine).mul(RADIUS_KM);
  const footprint = run.mul(stride).mul(0.25).clamp(pixel.mul(0.85), pixel.mul(4)).toVar();
  // With few steps, each samples nearer to its middle than to its end.
  const fewness = smoothstep(1, 4, steps).oneMinus().toVar();
  const lag = fewness.mul(stride).mul(0.3).toVar();
  // Beyond the horizon, a line gets only part of the way down.
  const descent = base.add(thickness).sub(lowestOf(line)).div(thickness).saturate().toVar();
  const slant = entry.max(0.25).reciprocal().toVar();

  const [done, depth, below] = [float(0).toVar(), float(0).toVar(), float(0).toVar()];
  /** The sum of the shares of the way at which cloud was met, each times its weight (x), and of those weights (y). */
  const met = vec2(1e-6).toVar();
  While(done.lessThan(1).and(depth.lessThan(OPAQUE)), () => {
    const next = min(done.add(stride), 1).toVar();
    const top = topAt(deck, mix(from, to, next.sub(lag)).toVar(), footprint);
    const before = select(done.equal(0), top.sub(1), below).toVar();
    below.assign(top.sub(1).add(next.mul(descent)));
    const inside = max(before, 0).add(max(below, 0)).toVar();
    const share = inside.div(before.abs().add(below.abs()).add(1e-5)).toVar();
    const added = inside.mul(share).mul(next.sub(done)).mul(deck.density).mul(slant).toVar();
    const weight = added.div(added.add(1).mul(depth.add(1).pow2()));
    met.addAssign(vec2(select(below.greaterThan(before), mix(next, done, share), done), 1).mul(weight));
    depth.addAssign(added);
    done.assign(next);
  });

  // Clouds that are too small to tell apart form a fringe around the larger ones.
  const fringe = smoothstep(0, 2, footprint).mul(0.3).add(0.06).add(below).max(0).pow2().mul(0.45);
  const mist = below.add(1.4).max(0).pow2().mul(deck.mist).mul(0.04);
  depth.addAssign(fringe.add(mist).mul(slant.sqrt()).mul(descent));
  // Where the patterns are blurred away, only the map is left.
  const mapped = deck.mapped.mul(-0.99).add(1).pow(entry.max(0.05).pow(-0.4).mul(descent.pow4())).oneMinus();
  const way = met.x.div(met.y).toVar();
  return {
    opacity: mix(opacityOf(depth), mapped, smoothstep(2, 14, footprint)).toVar(),
    place: mix(from, to, mix(way, 0.7, fewness)).toVar(),
    height: way.mul(descent).oneMinus().mul(thickness).add(base),
    footprint,
  };
}
