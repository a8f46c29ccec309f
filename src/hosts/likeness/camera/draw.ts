import { direction, mix, sin, type Vector } from '../../../core/math.ts';
import type { Camera } from '../../../geo/camera.ts';
import { along, eyeOf, scaled } from '../../../geo/perspective/eye.ts';
import { perspective } from '../../../geo/perspective/projection.ts';
import { viewportOf, type Viewport } from '../../../geo/viewport.ts';
import { readPosition, type BoxPosition } from '../../../spec/position.ts';
import type { PlanetSettings } from '../../../spec/settings.ts';
import { brightnessAt, framed, haloDensityOf, ringStopsOf } from '../draw.ts';
import { blurredGround, hasLand, withCaps } from '../ground.ts';
import type { Point } from '../ring-path.ts';
import { withFallback, type SvgNode } from '../svg.ts';
import { aboveHorizon, capAround, circle, rangeAlong } from './circles.ts';
import { sightOf, type Sight } from './sight.ts';

// Draws the likeness of a planet under a camera. Perspective bends gradients, so they are drawn as steps.

/** The code and data of the Earth's coasts, which only the Earth downloads. */
type LandCode = typeof import('../land.ts');

/** The height of the box, in the SVG's units. */
const UNITS = 4000;
/** Paths are cut this many heights from the place looked at, which is outside any likely box. */
const REACH = 4;
const DOT_SPACING = UNITS / 60;
const STEPS = { color: 24, shade: 20, halo: 8, haze: 8, horizon: 360, ring: 120 };
/** In radii: the height to which physical air shows on the limb. */
const AIR_HEIGHT = 0.009;
const NORTH: Vector = [0, 1, 0];

const sharesOf = (steps: number): number[] => Array.from({ length: steps }, (_, step) => step / steps);

const pathOf = (d: string, look: SvgNode[1]): SvgNode[] => (d ? [['path', { d, ...look }]] : []);

const filled = (sight: Sight, outlines: Point[][], color: string, opacity = 1): SvgNode[] =>
  opacity > 0.002 ? pathOf(sight.pathOf(outlines), { fill: withFallback(color), 'fill-opacity': opacity }) : [];

/** Paints the ground by the sine of latitude. Each change of colour takes three steps, which softens it. */
function bands(sight: Sight, colorAt: (height: number) => string): SvgNode[] {
  const [least, most] = rangeAlong(sight, NORTH);
  const heights = sharesOf(STEPS.color).map((share) => mix(least, most, share));
  const colors = heights.map((height) => colorAt(height + (most - least) / STEPS.color));
  return colors.flatMap((color, step) => {
    const age = colors.slice(0, step).findLastIndex((earlier) => earlier !== color);
    if (step > 0 && (age < 0 || step - age > 3)) return [];
    const cap = capAround(sight, NORTH, step ? (heights[step] as number) : -1);
    return filled(sight, cap, color, step && step - age < 3 ? 0.5 : 1);
  });
}

function ground(sight: Sight, settings: PlanetSettings): SvgNode[] {
  const { colorAt, spotColor = '#000', spots = [] } = blurredGround(settings);
  const nodes = bands(sight, withCaps(settings, colorAt));
  for (let index = 0; index < spots.length; index += 3) {
    const [latitude = 0, longitude = 0, degrees = 0] = spots.slice(index);
    for (const share of [1.05, 0.9, 0.75, 0.6]) {
      const spot = capAround(sight, direction(longitude, latitude), sin(90 - share * degrees));
      nodes.push(...filled(sight, spot, spotColor, 0.2));
    }
  }
  return nodes;
}

function continents(id: string, sight: Sight, { values }: PlanetSettings, land: LandCode): SvgNode[] {
  const outlines = land.coastOutlines(sight.onDisc, sight.refined);
  if (values.surface === 'atlas') return filled(sight, outlines, values.landColor);
  if (values.surface === 'dots')
    return [
      land.dotPattern(id, DOT_SPACING, withFallback(values.landColor)),
      ...filled(sight, outlines, `url(#${id})`),
    ];
  return [
    ['clipPath', { id }, ...pathOf(sight.pathOf(outlines), { 'clip-rule': 'evenodd' })],
    ['g', { 'clip-path': `url(#${id})` }, ...bands(sight, land.climateAt)],
  ];
}

/** Darkens the ground in steps, as circles inside one another around the point that is farthest from the sun. */
function shade(sight: Sight, { values }: PlanetSettings, toSun: Vector): SvgNode[] {
  const away = scaled(toSun, -1);
  const [least, most] = rangeAlong(sight, away);
  let above = 1;
  return sharesOf(STEPS.shade).flatMap((share) => {
    const brightness = brightnessAt(values, -mix(least, most, share + 0.5 / STEPS.shade));
    const opacity = 1 - brightness / above;
    if (!(opacity > 0.002)) return [];
    above = brightness;
    return filled(sight, capAround(sight, away, share ? mix(least, most, share) : -1), '#000', opacity);
  });
}

/** The atmosphere as two lists of nodes: the glow above the horizon, and the haze over the ground below it. */
function air(sight: Sight, { values, given }: PlanetSettings, view: Viewport, toSun: Vector): SvgNode[][] {
  const isThin = view.perspective && given.haloSize === undefined && values.atmosphere !== 'halo';
  const height = isThin && values.surface !== 'star' ? AIR_HEIGHT : values.haloSize;
  const density = haloDensityOf(values);
  // The limb is lit while any ground within the horizon is.
  const lit = brightnessAt(values, rangeAlong(sight, toSun)[1] + 0.2);
  const glow = sharesOf(STEPS.halo).flatMap((share) =>
    filled(sight, [aboveHorizon(sight, height, 1 - share)], values.haloColor, 0.4 * density * lit * (share + 0.1)),
  );
  const haze = sharesOf(STEPS.haze).flatMap((share) =>
    filled(sight, [circle(2, 8), circle(1 - 0.3 * 0.55 ** (share * STEPS.haze), 96)], values.haloColor, 0.07 * density),
  );
  return [glow, haze];
}

/** The parts of the rings that are before (1) or behind (-1) the planet. */
function rings(sight: Sight, { values }: PlanetSettings, side: 1 | -1): SvgNode[] {
  const stops = ringStopsOf(values);
  const edges = stops.map(([share]) => {
    const edge = circle(share * (values.rings?.[1] ?? 0), STEPS.ring).map(([x, z]): Vector => [x, 0, z]);
    return sight.pathInSpace(edge, side);
  });
  return stops.slice(1).flatMap(([, color, opacity = 1], inner) => {
    const look = { fill: withFallback(color), 'fill-opacity': mix(stops[inner]?.[2] ?? 1, opacity, 0.5) };
    return pathOf(`${edges[inner]}${edges[inner + 1]}`, look);
  });
}

/** The direction to the sun in ground space. */
function sunOf({ values: { sun, lightAzimuth, lightElevation } }: PlanetSettings, view: Viewport): Vector {
  if (sun) return direction(sun[1], sun[0]);
  const [{ axes }, [right, up, front]] = [eyeOf(view), direction(lightAzimuth, lightElevation)];
  return along(along(scaled(axes[0], right), axes[1], up), axes[2], front);
}

/** Like the globe's likeness, this fills any box. `id` prefixes the SVG's ids. */
export function drawCameraLikeness(settings: PlanetSettings, camera: Camera, id: string, land?: LandCode): SvgNode {
  const inSquare = viewportOf(settings, camera, { width: UNITS, height: UNITS, pixelRatio: 0 }, perspective);
  const [x, y] = readPosition(settings.values.position) as BoxPosition;
  const view = { ...inSquare, x: inSquare.x - x.share * UNITS, y: inSquare.y - y.share * UNITS };
  const [right, up, far] = [-view.x / view.radius, view.y / view.radius, (REACH * UNITS) / view.radius];
  const sight = sightOf(view, { left: right - far, right: right + far, bottom: up - far, top: up + far });
  const toSun = sunOf(settings, view);
  const [glow = [], haze = []] = air(sight, settings, view, toSun);
  const picture: SvgNode = [
    'g',
    { 'fill-rule': 'evenodd' },
    ['clipPath', { id: `${id}h` }, ...pathOf(sight.pathOf([circle(1, STEPS.horizon)]), {})],
    ...rings(sight, settings, -1),
    ...glow,
    [
      'g',
      { 'clip-path': `url(#${id}h)` },
      ...ground(sight, settings),
      // Finer outlines replace this group.
      ['g', { class: 'land' }, ...(land && hasLand(settings) ? continents(`${id}c`, sight, settings, land) : [])],
      ...haze,
      ...shade(sight, settings, toSun),
    ],
    ...rings(sight, settings, 1),
  ];
  // In perspective the box's height alone sets the scale, so the rectangle that is fitted has almost no width.
  return view.perspective
    ? framed({ ...settings, values: { ...settings.values, fit: 'contain' } }, `0 0 1 ${UNITS}`, picture)
    : framed(settings, `0 0 ${UNITS} ${UNITS}`, picture);
}
