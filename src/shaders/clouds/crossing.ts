import { float, If, max, min, select, vec2 } from 'three/tsl';
import { While } from '../loop.ts';
import type { Float, Vec2 } from '../nodes.ts';
import { STRONGEST, topAt, topOf, type Deck } from './deck.ts';

/** A step down through the deck moves about this many pixels on the screen. */
const PIXELS_PER_STEP = 3.5;
const MOST_STEPS = 16;
/** A cloud of this optical depth hides everything behind it. */
const OPAQUE = 12;

/** The height in km at which a line looks up the weather. */
export const WEATHER_HEIGHT = 2.5;

/** A straight line through the clouds, toward the eye or toward the sun. */
export interface Line {
  /** Its point of the plane at `WEATHER_HEIGHT`, and how far that moves for each km of height. */
  at: Vec2;
  lean: Vec2;
}

export const pointOn = ({ at, lean }: Line, height: Float): Vec2 => lean.mul(height.sub(WEATHER_HEIGHT)).add(at);

/** A pixel's line of sight. */
export interface View extends Line {
  /** Roughly the sine, and the secant, of its angle to the vertical. */
  sine: Float;
  secant: Float;
  /** The size in km that one sample stands for, and its logarithm. */
  footprint: Float;
  blur: Float;
  /** The pixel's width in km. */
  pixel: Float;
}

/** What a view meets on its way down through a deck. */
export interface Crossing {
  opacity: Float;
  /** The height in km at which it enters the cloud. */
  height: Float;
}

/** A cloud that is twice as deep is less than twice as bright. */
const opacityOf = (depth: Float): Float =>
  depth
    .div(depth.add(0.9))
    .mul(1 + 0.9 / OPAQUE)
    .min(1);

/**
 * Steps from the top of a deck to its base. A cloud gets denser with the depth below its top, so its outline is soft.
 * There are only as many steps as the deck is thick on the screen. Levels are shares of the deck's thickness.
 */
export function cross(view: View, deck: Deck): Crossing {
  const { base, thickness } = deck;
  const [atBase, toTop] = [pointOn(view, base).toVar(), view.lean.mul(thickness).toVar()];
  const highest = topOf(deck.bias.add(STRONGEST)).max(0.05).toVar();
  // The stride changes smoothly, so that the picture has no seam where the number of steps does.
  const stride = view.pixel
    .mul(PIXELS_PER_STEP)
    .div(thickness.mul(view.sine).add(1e-4))
    .clamp(highest.mul(1 / MOST_STEPS), highest)
    .toVar();
  // A cloud's edge is sharp, but a wide pixel averages it with the gaps beside it.
  const sharpness = view.footprint.mul(-1.6).add(1).saturate().pow2().mul(4).add(1);
  const density = deck.density.mul(sharpness).mul(view.secant.min(4)).toVar();

  const [level, depth, below] = [float(highest).toVar(), float(0).toVar(), float(-1).toVar()];
  /** The sum of the levels at which cloud was met, each times its weight (x), and of those weights (y). */
  const met = vec2(0, 1e-6).toVar();
  While(level.greaterThan(0).and(depth.lessThan(OPAQUE)), () => {
    const step = min(stride, level).toVar();
    const next = level.sub(step).toVar();
    const top = topAt(deck, toTop.mul(next).add(atBase).toVar(), view.blur);
    const before = select(level.equal(highest), top.sub(level).min(0), below).toVar();
    below.assign(top.sub(next));
    const inside = max(before, 0).add(max(below, 0)).toVar();
    const length = inside.div(before.abs().add(below.abs()).add(1e-5)).mul(step).toVar();
    const added = inside.mul(length).mul(density).toVar();
    const weight = min(added, met.y.oneMinus()).toVar();
    met.addAssign(vec2(length.mul(0.7).add(next), 1).mul(weight));
    depth.addAssign(added);
    level.assign(next);
  });

  // Clouds that are too small to tell apart form a fringe around the larger ones.
  const fringe = view.blur.mul(0.09).add(0.2).max(0.06).add(below).max(0).pow2();
  const mist = below.add(1.2).max(0).pow2().mul(deck.faintness);
  depth.addAssign(fringe.mul(0.45).add(mist.mul(0.06)).mul(view.secant.min(5).mul(0.3).add(0.7)));
  return { opacity: opacityOf(depth).toVar(), height: met.x.div(met.y).mul(thickness).add(base).toVar() };
}

/** The share of the sun's beam that a deck blocks. One sample stands for the whole crossing, or two when the sun is low. */
export function blockedOn(line: Line, deck: Deck, blur: Float, sunHeight: Float): Float {
  const inside = (level: number) =>
    topAt(deck, pointOn(line, deck.thickness.mul(level).add(deck.base)).toVar(), blur)
      .sub(level - 0.08)
      .max(0);
  const depth = inside(0).toVar();
  If(sunHeight.lessThan(0.5), () => {
    depth.addAssign(inside(0.3).mul(sunHeight.mul(-5).add(2.5).min(1)));
  });
  return depth.mul(deck.density.mul(depth).mul(0.5).add(1.2)).min(1);
}
