import type { Camera } from '../../geo/camera.ts';
import { minorRadius, pointOf } from '../../geo/globe.ts';
import type { Pose } from '../../geo/pose.ts';
import { clamp, direction, RADIANS_PER_DEGREE, smoothstep, type Vector } from '../../core/math.ts';
import type { Values } from '../../spec/parameters.ts';
import { readPosition, type BoxPosition } from '../../spec/position.ts';
import { reachOf, type PlanetSettings } from '../../spec/settings.ts';
import { blurredGround, hasLand, withCaps } from './ground.ts';
import { gradient, type Stop, type SvgNode } from './svg.ts';

// Draws the likeness: an SVG stand-in for the planet, made of a few gradients. Lengths are in radii, and y runs down.

const STOPS = 24;
/** The shade reaches a little past the ground, whose smoothed edge would otherwise shine on the night side. */
const SHADE_RADIUS = 1.007;

const angleOf = (x: number, y: number): number => Math.atan2(x, y) / RADIANS_PER_DEGREE;
const disc = (id: string, more: SvgNode[1] = {}): SvgNode => ['circle', { r: 1, fill: `url(#${id})`, ...more }];

/**
 * Paints the globe by the sine of latitude about any pole, given in view space: bands about the axis, and light about
 * the sun. Circles stand for the parallels' ellipses, and are fitted at the near pole and the equator.
 */
export function parallels(
  id: string,
  pole: Vector,
  radius: number,
  paint: (height: number) => [string, number?],
): SvgNode[] {
  const side = pole[2] < 0 ? -1 : 1;
  const lean = Math.asin(clamp(side * pole[2], 0.03, 1));
  const [sin, cos] = [Math.sin(lean), Math.cos(lean)];
  const equator = (1 + sin * sin) / (2 * sin);
  const scale = (cos + 1) / (cos + sin);
  const stops = Array.from({ length: STOPS + 1 }, (_, index): Stop => {
    // Evenly in angle from the pole to the far limb.
    const fromPole = (index / STOPS) * (Math.PI - lean);
    return [(cos - Math.cos(fromPole + lean)) / (cos + 1), ...paint(side * Math.cos(fromPole))];
  });
  return [
    gradient(id, stops, { fy: -cos, cy: scale * (sin - equator + cos) - cos, r: scale * equator }),
    disc(id, { r: radius, transform: `rotate(${angleOf(side * pole[0], side * pole[1])})` }),
  ];
}

function ground(id: string, settings: PlanetSettings, pose: Pose): SvgNode[] {
  const { colorAt, spotColor = '#000', spots = [] } = blurredGround(settings);
  const cappedAt = withCaps(settings, colorAt);
  const nodes = parallels(`${id}g`, direction(0, 90 - pose.latitude), 1, (height) => [cappedAt(height)]);
  nodes.push(
    gradient(`${id}s`, [
      [0.45, spotColor, 0.75],
      [1, spotColor, 0],
    ]),
  );
  for (let index = 0; index < spots.length; index += 3) {
    const [latitude = 0, longitude = 0, degrees = 0] = spots.slice(index);
    const [x, y, z] = pointOf({ latitude, longitude }, pose);
    const size = 1.2 * degrees * RADIANS_PER_DEGREE;
    const out = Math.min(Math.hypot(x, y), 1 - size * Math.max(z, size));
    const transform = `rotate(${angleOf(x, y)})translate(0 ${-out})scale(${size} ${size * z})`;
    if (z > 0.1) nodes.push(disc(`${id}s`, { transform }));
  }
  return nodes;
}

/** Draws the Earth's continents. `land.ts` implements this, and is a separate download since few planets need it. */
export type DrawLand = (id: string, settings: PlanetSettings, pose: Pose) => SvgNode;

export const haloDensityOf = ({ haloIntensity, haloSize }: Values): number =>
  Math.min(haloIntensity * smoothstep(0, 0.04, haloSize), 1) ** 0.6;

/** The share of its sRGB colour that the ground shows. `height` is the sine of the sun's elevation. */
export function brightnessAt({ ambient, lightIntensity, shading }: Values, height: number): number {
  const lit = shading === 'soft' ? 0.42 + 0.58 * smoothstep(-0.75, 0.95, height) : Math.max(height, 0);
  return Math.min(ambient + lightIntensity * lit, 1) ** 0.5;
}

function globe(id: string, settings: PlanetSettings, pose: Pose, light: Vector, land?: DrawLand): SvgNode[] {
  const { haloSize, haloColor, lightIntensity, shading } = settings.values;
  const isSoft = shading === 'soft';
  const density = haloDensityOf(settings.values);
  // The halo is shifted toward the sun, so that the globe hides it on the night side.
  const shift = isSoft || !lightIntensity ? 0 : 0.4 * haloSize;
  const halo = 1 + haloSize - shift;
  const rim = (from: number, opacity: number, to: number): Stop[] => [
    [from, haloColor, opacity * density],
    [1, haloColor, to * density],
  ];
  return [
    gradient(`${id}h`, rim((1 - shift) / halo, isSoft ? 0.45 : 0.9, 0)),
    disc(`${id}h`, { transform: `translate(${shift * light[0]} ${-shift * light[1]})scale(${halo - 0.1 * haloSize})` }),
    ...ground(id, settings, pose),
    ...(land && hasLand(settings) ? [land(`${id}c`, settings, pose)] : []),
    gradient(`${id}a`, rim(0.85, 0.04, 0.5)),
    disc(`${id}a`),
    ...parallels(`${id}l`, light, SHADE_RADIUS, (height) => ['#000', 1 - brightnessAt(settings.values, height)]),
  ];
}

/** The rings' colour and opacity from the inside outward. Offsets are shares of the outer radius. */
export function ringStopsOf({ rings: radii, ringColor, preset }: Values): Stop[] {
  if (!radii) return [];
  const [inner, outer] = radii;
  const density = preset === 'uranus' ? 0.15 : 1;
  const color = preset === 'saturn' ? '#cdbb9f' : ringColor;
  return [0, 0.2, 0.3, 0.75, 0.8, 0.85, 0.25, 0.6, 0.55, 0.5].map((opacity, index): Stop => [
    (inner + ((outer - inner) * index) / 9) / outer,
    color,
    opacity * density,
  ]);
}

/** The rings as two lists of nodes: those to draw behind the globe, and those to draw in front of it. */
function rings(id: string, { values }: PlanetSettings, { latitude }: Pose): SvgNode[][] {
  if (!values.rings) return [];
  const outer = values.rings[1];
  const half = (side: number): SvgNode => {
    const transform = `scale(${outer} ${side * outer * Math.sin(latitude * RADIANS_PER_DEGREE)})`;
    return ['path', { d: 'M1 0A1 1 0 0 1-1 0', fill: `url(#${id})`, transform }];
  };
  return [[gradient(id, ringStopsOf(values)), half(-1)], [half(1)]];
}

/**
 * An SVG that fills any box and frames a picture as the canvas would, so it needs no size. The picture's origin is at
 * `position`, and `viewBox` is the rectangle that `fit` fits to the box.
 */
export function framed({ values: { fit, position } }: PlanetSettings, viewBox: string, picture: SvgNode): SvgNode {
  const [x, y] = readPosition(position) as BoxPosition;
  const inner = {
    x: `${100 * x.share}%`,
    y: `${100 * y.share}%`,
    overflow: 'visible',
    viewBox,
    preserveAspectRatio: `xMinYMin ${fit === 'cover' ? 'slice' : 'meet'}`,
  };
  return [
    'svg',
    { width: '100%', height: '100%', 'aria-hidden': 'true' },
    ['g', { transform: `translate(${x.pixels} ${y.pixels})` }, ['svg', inner, picture]],
  ];
}

/** True if the view is not that of the plain globe, and so needs the likeness in `camera/`. */
export const needsCamera = ({ values, given }: PlanetSettings, { pitch, heading, perspective }: Camera): boolean =>
  values.projection === 'globe' && Boolean(pitch || heading || perspective || given.heading === 0);

/** The likeness of a globe. `id` prefixes its gradients' ids. */
export function drawLikeness(
  settings: PlanetSettings,
  { latitude, longitude, zoom }: Camera,
  id: string,
  land?: DrawLand,
): SvgNode {
  const { tilt, flattening, fit, position, sun, lightAzimuth, lightElevation } = settings.values;
  // Everything is drawn on an upright sphere, which transforms then flatten and tilt.
  const pose = { latitude, longitude, tilt: 0, flattening: 0 };
  const light = sun
    ? pointOf({ latitude: sun[0], longitude: sun[1] }, pose)
    : pointOf(
        { latitude: lightElevation, longitude: lightAzimuth },
        { ...pose, latitude: 0, longitude: 0, tilt: -tilt },
      );
  const [behind = [], before = []] = rings(`${id}r`, settings, pose);
  const [x, y] = readPosition(position) as BoxPosition;
  const radius = zoom / 2 / (fit === 'globe' ? 1 : reachOf(settings));
  const placed = `translate(${(0.5 - x.share) * zoom} ${(0.5 - y.share) * zoom})scale(${radius})rotate(${tilt})`;
  const flattened = `scale(1 ${minorRadius({ ...pose, flattening })})`;
  return framed(settings, '0 0 1 1', [
    'g',
    { transform: placed },
    ...behind,
    ['g', { transform: flattened }, ...globe(id, settings, pose, light, land)],
    ...before,
  ]);
}
