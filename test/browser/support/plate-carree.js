import { atan, cos, cross, float, fract, sin, vec2, vec3 } from 'three/tsl';
import { direction, RADIANS_PER_DEGREE, wrapDegrees } from '../../../src/core/math.ts';
import { placeOfVector } from '../../../src/core/place.ts';
import { PROJECTIONS, toPlane } from '../../../src/geo/viewport.ts';
import { anchor, camera } from '../../../src/shaders/camera-uniforms.ts';
import { directionOf } from '../../../src/shaders/generate/equirect.ts';
import { PROJECTION_SHADERS } from '../../../src/shaders/projections.ts';
import { planet } from '../../../src/shaders/uniforms.ts';

// A second projection that the source knows nothing about: x is longitude and y is latitude, both in radians from the
// place looked at, and altitude points up the screen. It ignores `tilt` and `flattening`.

/** A planet with these attributes is drawn in plate carrée. */
export const FLAT = { alt: 'A flat map' };

const radians = (degrees) => degrees * RADIANS_PER_DEGREE;
const degrees = (angle) => angle / RADIANS_PER_DEGREE;
const boxCentreOf = (viewport) => toPlane(viewport, { x: viewport.width / 2, y: viewport.height / 2 });

PROJECTIONS.push({
  name: 'plate-carree',
  isGlobe: false,
  isChosen: ({ values }) => values.alt === FLAT.alt,
  bounds: ({ latitude }) => ({
    left: -Math.PI,
    right: Math.PI,
    bottom: radians(-90 - latitude),
    top: radians(90 - latitude),
  }),
  projector:
    (pose) =>
    (vectors, at = 0, altitude = 0) => {
      const { latitude, longitude } = placeOfVector(vectors, at);
      return {
        x: radians(wrapDegrees(longitude - pose.longitude)),
        y: radians(latitude - pose.latitude) + altitude,
        facing: 1,
        isOccluded: false,
        areaScale: 1 / Math.cos(radians(latitude)),
        heightScale: 1,
      };
    },
  unproject(pose, x, y) {
    const latitude = pose.latitude + degrees(y);
    const isOnMap = Math.abs(x) <= Math.PI && Math.abs(latitude) <= 90;
    return isOnMap ? { latitude, longitude: wrapDegrees(pose.longitude + degrees(x)) } : null;
  },
  centreFor: (_pose, place, x, y) => ({
    latitude: place.latitude - degrees(y),
    longitude: place.longitude - degrees(x),
  }),
});

PROJECTION_SHADERS['plate-carree'] = {
  writePlanet: ({ parameters }, { latitude }) => parameters.set(0, radians(latitude), 0, 0),
  ray(point) {
    const angles = point.add(planet.parameters.xy).toVar();
    const up = directionOf(angles).toVar();
    const east = vec3(cos(angles.x), 0, sin(angles.x).negate()).toVar();
    const inside = vec2(Math.PI, Math.PI / 2)
      .sub(angles.abs())
      .div(planet.pixel)
      .add(0.5)
      .saturate();
    return {
      offset: vec2(0),
      eye: up,
      coverage: inside.x.mul(inside.y),
      toBody: ({ x, y, z }) => east.mul(x).add(cross(up, east).mul(y)).add(up.mul(z)),
      shift: (step) => step.mul(vec2(cos(angles.y), 1)),
    };
  },

  writeMarks: ({ parameters }, viewport) =>
    parameters.set(radians(wrapDegrees(viewport.longitude)), radians(viewport.latitude), ...boxCentreOf(viewport)),
  project({ x, y, z }, altitude = 0) {
    const turns = atan(x, z)
      .sub(camera.parameters.x)
      .div(2 * Math.PI);
    const east = fract(turns.add(0.5))
      .sub(0.5)
      .mul(2 * Math.PI);
    const north = atan(y, vec2(x, z).length()).sub(camera.parameters.y).add(altitude);
    return vec2(east, north).sub(camera.parameters.zw).div(camera.pixel.x);
  },
  facing: () => float(1),
  pastOutline: () => float(0),
  vertical: () => vec2(0, 1),

  writeAnchor({ halfBox, toCentre, ground }, viewport) {
    const { width, height, radius, latitude } = viewport;
    const [x, y] = boxCentreOf(viewport);
    halfBox.set(width / 2 / radius, 0, 0, height / 2 / radius);
    toCentre.set(x, y + radians(latitude));
    ground.set(...direction(0, latitude));
    return viewport;
  },
  fromAnchor: (point) => directionOf(point.mul(anchor.halfBox.xw).add(anchor.toCentre)).sub(anchor.ground),
};
