import { Matrix3 } from 'three/webgpu';
import { direction, dot, mix, wrapDegrees, type Vector } from '../../core/math.ts';
import { memoize, memoizeLast } from '../../core/memoize.ts';
import { axesOf, type Axes } from '../../geo/pose.ts';
import { moonsOf, orbitPositionOf, underParent, type OrbitPosition } from '../../model/moons.ts';
import { ParameterStore } from '../../model/parameter-store.ts';
import type { FrameState } from '../../render/planet/frame-state.ts';
import { writeRotation } from '../../shaders/camera-uniforms.ts';
import { astronomy } from '../../spec/dated.ts';
import type { Name, Values } from '../../spec/parameters.ts';
import { radiusOf } from '../../spec/radius.ts';
import { hasAltitude, hasEarthInSky, type PlanetSettings } from '../../spec/settings.ts';
import { anglesOf, turnedBody } from './turned.ts';

// Under a camera, the real Earth stands in the sky of `luna`. It is drawn as one more moon.

/** The mean distance between the centres of the Earth and the Moon, in kilometres. */
const MEAN_DISTANCE = 384_400;
const RADIUS = radiusOf('earth') / radiusOf('luna');

/** With no `date`, the Atlantic faces the Moon. From so far away no mountains show, and the haze pales the colours. */
const EARTH = {
  preset: 'earth',
  heightMap: 'none',
  cloudSpin: 0,
  spin: 0,
  haloIntensity: 2.4,
  latitude: -8,
  longitude: -32,
};
/** The Moon's map is far lighter than its dust, so beside it the Earth needs more light to look as bright as it is. */
const EARTH_BRIGHTNESS = 2.3;

const earthSettings = memoizeLast((): PlanetSettings => {
  const store = new ParameterStore();
  for (const [name, value] of Object.entries(EARTH)) store.set(name as Name, value);
  return store.settings;
});

/** The Earth as it looks beside the sunlit Moon: bright, and with no lights of towns unless the author names a map. */
function seenFromMoon(earth: PlanetSettings): PlanetSettings {
  const { values, given, files } = earth;
  const bright = { ...values, lightIntensity: EARTH_BRIGHTNESS * values.lightIntensity };
  if (given.nightMap) return { ...earth, values: bright };
  return { ...earth, values: { ...bright, nightMap: null }, files: { ...files, nightMap: undefined } };
}

const ORBIT_NAMES = ['orbit', 'radius', 'period', 'phase', 'inclination'] as const;

/** A body in a planet's sky. */
export interface Companion {
  readonly settings: PlanetSettings;
  /** True for an Earth that the author has not asked for. It casts no shadow, and loads only when it nears the box. */
  readonly isUnasked?: boolean;
  positionIn(frame: FrameState): OrbitPosition;
}

/** The Earth as it is at the Moon's `date`, in the Moon's ground space. */
const datedEarthOf = memoize((values: Values): OrbitPosition | undefined => {
  const [moon, earth] = (['luna', 'earth'] as const).map((preset) =>
    astronomy()?.skyFor({ preset, date: values.date }, Date.now()),
  );
  if (!moon?.earth || !earth) return undefined;
  const toward = direction(moon.earth.longitude, moon.earth.latitude);
  return {
    ...anglesOf(moon.axes.map((axis) => earth.axes.map((own) => dot(own, axis))) as unknown as Axes),
    centre: toward.map((part) => (part * moon.distance) / radiusOf('luna')) as unknown as Vector,
    radius: RADIUS,
    flattening: 0,
  };
});

/** The Earth over 0°N 0°E, in the Moon's ground space. It turns its own `latitude` and `longitude` to the Moon. */
function usualEarthOf({ values: { latitude, longitude }, given: { tilt = 0 } }: PlanetSettings): OrbitPosition {
  const centre = [0, 0, -MEAN_DISTANCE / radiusOf('luna')] as const;
  const fromMoon = { centre, radius: RADIUS, flattening: 0, tilt, latitude, longitude };
  return turnedBody(fromMoon, writeRotation(new Matrix3(), axesOf(0, 0, 180)));
}

function truePositionOf(earth: PlanetSettings, { values, viewport }: FrameState): OrbitPosition {
  const toOverhead = writeRotation(new Matrix3(), axesOf(viewport.tilt, viewport.latitude, viewport.longitude));
  const position = turnedBody(datedEarthOf(values) ?? usualEarthOf(earth), toOverhead.transpose());
  return { ...position, flattening: earth.values.flattening };
}

function between(from: OrbitPosition, to: OrbitPosition, share: number): OrbitPosition {
  const angle = (name: 'tilt' | 'latitude' | 'longitude') => from[name] + share * wrapDegrees(to[name] - from[name]);
  return {
    centre: from.centre.map((part, axis) => mix(part, to.centre[axis] as number, share)) as unknown as Vector,
    radius: mix(from.radius, to.radius, share),
    flattening: to.flattening,
    tilt: angle('tilt'),
    latitude: angle('latitude'),
    longitude: angle('longitude'),
  };
}

/** A planet's moons, and the Earth if the planet is the Moon. Each moves to its place as a flight gains perspective. */
export function companionsOf(parent: PlanetSettings): Companion[] {
  const isEarth = ({ values }: PlanetSettings) => values.preset === 'earth';
  const all = moonsOf(parent).map((settings): Companion => {
    const inOrbit = ({ viewport, times }: FrameState) => orbitPositionOf(settings, viewport, times.time);
    const hasOrbit = ORBIT_NAMES.some((name) => name in settings.given);
    if (!isEarth(settings) || hasOrbit || parent.values.preset !== 'luna' || !hasAltitude(parent))
      return { settings, positionIn: inOrbit };
    return {
      settings: seenFromMoon(settings),
      positionIn: (frame) => between(inOrbit(frame), truePositionOf(settings, frame), frame.viewport.perspective),
    };
  });
  if (!hasEarthInSky(parent) || parent.children?.some(isEarth)) return all;
  const settings = seenFromMoon(underParent(earthSettings(), parent, 0));
  const positionIn = (frame: FrameState) => ({
    ...truePositionOf(settings, frame),
    radius: RADIUS * frame.viewport.perspective,
  });
  return [...all, { settings, isUnasked: true, positionIn }];
}
