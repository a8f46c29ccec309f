import { dot, mix, sqrt, vec2, vec3 } from 'three/tsl';
import { cos, sin } from '../../core/math.ts';
import { curlOf, type UnrollingProjection } from '../../geo/flat/unrolling.ts';
import type { Vec2, Vec3 } from '../nodes.ts';
import { turn } from '../turn.ts';
import { flat, fromLocal, shareWhere, UP, type FlatMap } from './flat-map.ts';

// The steps between the globe and a flat map: the twin of `geo/flat/unrolling.ts`, which explains them.

const { xy: magnification, z: curl, w: flatness } = flat.flatCurl;

/** Rotates a point of the picture plane by the planet's tilt, which is clockwise. */
const rolled = (point: Vec2): Vec2 => turn(point, flat.flatRoll.mul(vec2(1, -1)));

export function unrollingMap(projection: UnrollingProjection, map: FlatMap): FlatMap {
  /** The view-space direction of the globe on which a direction of the ground lies, once the map is shrunk. */
  const onGlobe = (direction: Vec3, near?: Vec3): Vec3 =>
    map.inverse(map.forward(direction, near).mul(curl)).step.add(UP);

  return {
    ...map,

    write(uniforms, viewport) {
      const { across, up, curl: shrinking } = curlOf(projection.flat, viewport);
      map.write?.(uniforms, viewport);
      uniforms.flatCurl.set(across, up, shrinking, viewport.flatness);
      uniforms.flatRoll.set(cos(viewport.tilt), sin(viewport.tilt));
    },

    forward: (direction, near) => rolled(onGlobe(direction, near).xy.mul(magnification)),
    // A vertex's offset is in screen space, which is not the map's while it is curled, so the cut ignores it.
    cut: (direction, near) => map.cut(direction, near),
    facing: (direction) => onGlobe(direction).z,
    vertical: (direction) => rolled(mix(onGlobe(direction).xy, vec2(0, 1), flatness)),

    inverse(point) {
      const onDisc = turn(point, flat.flatRoll).div(magnification);
      const inside = dot(onDisc, onDisc).oneMinus();
      const direction = fromLocal(vec3(onDisc, sqrt(inside.max(0))).normalize());
      const { step, coverage } = map.inverse(map.forward(direction).div(curl));
      return { step, coverage: coverage.mul(shareWhere(inside)) };
    },
  };
}
