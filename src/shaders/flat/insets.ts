import { dFdx, mix, step, varying, vec2 } from 'three/tsl';
import { cos, sin } from '../../core/math.ts';
import { INSET_GAP, mainlandIn, type Inset, type InsetProjection } from '../../geo/flat/insets.ts';
import { camera } from '../camera-uniforms.ts';
import type { Float, Vec2, Vec3 } from '../nodes.ts';
import { turn, turnEast } from '../turn.ts';
import { azimuthalMap, lambert, lambertStep } from './azimuthal.ts';
import { flat, fromLocal, shifted, toLocal, UP, type FlatMap, type Ground } from './flat-map.ts';

// The map of the United States with insets: the twin of `geo/flat/insets.ts`. Sheet 0 is the main map, and each inset is
// one more sheet.

const centreOf = ({ offset }: Inset): Vec2 => flat.flatMainland.add(vec2(...offset));
const leanOf = ({ pose }: Inset): Vec2 => vec2(sin(pose.latitude), cos(pose.latitude));

/** The cosine and sine of the angle from an inset's meridian east to the one that is looked at. */
const turnOf = ({ pose }: Inset): Vec2 => turn(flat.flatTurn.xy, vec2(cos(pose.longitude), -sin(pose.longitude)));

/** A body-space direction as east, north and up at the centre of an inset. */
const localIn = (inset: Inset, direction: Vec3): Vec3 => toLocal(turnEast(direction, turnOf(inset)), leanOf(inset));

const pointIn = (inset: Inset, direction: Vec3): Vec2 =>
  lambert(localIn(inset, direction)).mul(inset.scale).add(centreOf(inset));

/** How far a point lies inside an inset's box. It is negative outside. */
function depthIn(inset: Inset, point: Vec2): Float {
  const { x, y } = vec2(...inset.halfSize).sub(point.sub(centreOf(inset)).abs());
  return x.min(y);
}

function stepIn(inset: Inset, point: Vec2): Vec3 {
  const own = fromLocal(lambertStep(point.sub(centreOf(inset)).div(inset.scale)).add(UP), leanOf(inset));
  return toLocal(turnEast(own, turnOf(inset).mul(vec2(1, -1)))).sub(UP);
}

export function insetMap({ insets }: InsetProjection): FlatMap {
  /** The main map's value or an inset's, by the present sheet. */
  const bySheet = <Value extends Float | Vec2>(main: Value, ofInset: (inset: Inset) => Value): Value =>
    insets.reduce((value, inset, index) => {
      const isPresent = step(flat.sheet.sub(index + 1).abs(), 0.5);
      return mix(value as Vec2, ofInset(inset) as Vec2, isPresent) as Value;
    }, main);
  const outsideAll = (point: Vec2): Float =>
    insets
      .map((inset): Float => depthIn(inset, point).negate().sub(INSET_GAP))
      .reduce((least, each) => least.min(each));
  const depthOnSheet = (point: Vec2): Float => bySheet(outsideAll(point), (inset) => depthIn(inset, point));
  const forward: FlatMap['forward'] = (direction, near) =>
    bySheet(azimuthalMap.forward(direction, near), (inset) => pointIn(inset, direction));

  return {
    write: ({ flatMainland }, viewport) => flatMainland.set(...mainlandIn(viewport)),
    forward,
    sheets: () => [0, ...insets.map((_, index) => index + 1)],
    shows: (direction) => step(0, depthOnSheet(forward(direction))),

    inverse(point) {
      const main = azimuthalMap.inverse(point);
      const shareOf = (depth: Float) => depth.div(dFdx(point.x).abs()).add(0.5).saturate();
      return insets.reduce(
        (ground, inset): Ground => {
          const depth = depthIn(inset, point);
          return {
            step: mix(ground.step, stepIn(inset, point), step(-INSET_GAP / 2, depth)),
            coverage: ground.coverage.add(shareOf(depth)).min(1),
          };
        },
        { step: main.step, coverage: main.coverage.mul(shareOf(outsideAll(point))) },
      );
    },

    cut(direction, near, offset) {
      const main = azimuthalMap.cut(direction, near);
      // An inset keeps only the ground within 30° of its centre.
      const side = bySheet(main.side, (inset) => localIn(inset, direction).z.sub(cos(30)));
      const inside = depthOnSheet(varying(shifted(forward(direction, near), offset)))
        .div(camera.pixel.x)
        .add(0.5)
        .saturate();
      const isNear: Float = step(0, varying(side));
      const isKept = bySheet(main.coverage, () => isNear);
      return { side, coverage: inside.mul(isKept) };
    },
  };
}
