import { cross, dFdx, dFdy, dot, float, vec2, vec3 } from 'three/tsl';
import { cos, direction, sin } from '../../core/math.ts';
import { memoize } from '../../core/memoize.ts';
import type { CylindricalProjection } from '../../geo/flat/cylindrical.ts';
import type { InsetProjection } from '../../geo/flat/insets.ts';
import type { UnrollingProjection } from '../../geo/flat/unrolling.ts';
import type { Projection } from '../../geo/projection.ts';
import { toPlane, type Viewport } from '../../geo/viewport.ts';
import { anchor, camera, type FlatUniforms } from '../camera-uniforms.ts';
import type { Vec2, Vec3 } from '../nodes.ts';
import type { ProjectionShader, ViewRay } from '../projection.ts';
import { turnEast } from '../turn.ts';
import { planet } from '../uniforms.ts';
import { azimuthalMap } from './azimuthal.ts';
import { cylindricalMap } from './cylindrical.ts';
import { flat, fromLocal, UP, type FlatMap } from './flat-map.ts';
import { insetMap } from './insets.ts';
import { daylightAt, mapLight } from './light.ts';
import { unrollingMap } from './unrolling.ts';

function mapOf(projection: Projection | CylindricalProjection | InsetProjection | UnrollingProjection): FlatMap {
  if ('flat' in projection) return unrollingMap(projection, mapOf(projection.flat));
  if ('insets' in projection) return insetMap(projection);
  return 'parallels' in projection ? cylindricalMap(projection) : azimuthalMap;
}

/** Converts a direction from ground space to body space. The same node comes back for the same node. */
const inBody = memoize((toward: Vec3): Vec3 => turnEast(toward, flat.flatTurn.xy.mul(vec2(1, -1))));

/** The ray that looks straight down at the ground of a point. Its footprint comes from the neighbouring pixels. */
function rayThrough(map: FlatMap, point: Vec2): ViewRay {
  const { step, coverage } = map.inverse(point);
  const up = fromLocal(step.add(UP)).normalize().toVar();
  const east = vec3(up.z.add(1e-9), 0, up.x.negate()).normalize().toVar();
  const north = cross(up, east).toVar();
  const onGround = (change: Vec3) => vec2(dot(change, east), dot(change, north)).div(planet.pixel).toVar();
  const [rightward, upward] = [onGround(dFdx(up)), onGround(dFdy(up))];
  return {
    offset: vec2(0),
    pixel: planet.pixel,
    eye: up,
    coverage: coverage.toVar(),
    toBody: ({ x, y, z }) => east.mul(x).add(north.mul(y)).add(up.mul(z)),
    shift: ({ x, y }) => rightward.mul(x).add(upward.mul(y)),
  };
}

/** The GPU twin of any projection but the globe. */
export const flatShaderOf = memoize((projection: Projection): ProjectionShader => {
  const map = mapOf(projection);
  const { shows, facing = () => float(1), vertical = () => vec2(0, 1) } = map;
  const boxCentre = flat.flatTurn.zw;

  function write(uniforms: FlatUniforms, viewport: Viewport): void {
    const { latitude, longitude, width, height } = viewport;
    uniforms.flatCentre.set(sin(latitude), cos(latitude), 0, 1);
    uniforms.flatTurn.set(cos(longitude), sin(longitude), ...toPlane(viewport, { x: width / 2, y: height / 2 }));
    map.write?.(uniforms, viewport);
  }

  return {
    writePlanet(uniforms, viewport) {
      write(uniforms, viewport);
      uniforms.polarRadius = 1;
    },
    ray: (point) => rayThrough(map, point),
    // An equirectangular picture serves as a texture elsewhere, so it has no shading in it.
    mapLight: (ray, variant, tiles) => mapLight(ray, variant, tiles, projection.name !== 'equirectangular'),

    writeMarks: write,
    project(toward, altitude, near) {
      const onGround = map.forward(inBody(toward), near && inBody(near));
      const point = altitude ? onGround.add(vertical(inBody(toward)).mul(altitude)) : onGround;
      return point.sub(boxCentre).div(camera.pixel.x);
    },
    facing: (point) => facing(inBody(point.normalize())),
    vertical: (point) => vertical(inBody(point.normalize())),
    pastOutline: () => float(0),
    daylightAt,
    sheets: map.sheets,
    cut: (toward, near, offset) => map.cut(inBody(toward), inBody(near), offset?.mul(camera.pixel.x)),
    ...(shows && { shows: (toward) => shows(inBody(toward)) }),

    writeAnchor(uniforms, viewport) {
      const { width, height, radius, latitude } = viewport;
      write(uniforms, viewport);
      uniforms.halfBox.set(width / 2 / radius, 0, 0, height / 2 / radius);
      uniforms.ground.set(...direction(0, latitude));
      return viewport;
    },
    fromAnchor: (point) => fromLocal(map.inverse(point.mul(anchor.halfBox.xw).add(boxCentre)).step),
  };
});
