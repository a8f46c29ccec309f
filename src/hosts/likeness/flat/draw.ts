import { mix, RADIANS_PER_DEGREE, sin } from '../../../core/math.ts';
import type { Camera } from '../../../geo/camera.ts';
import type { CylindricalProjection } from '../../../geo/flat/cylindrical.ts';
import { flatMapOf } from '../../../geo/flat/index.ts';
import { mapSizeOf, viewportOf, type Viewport } from '../../../geo/viewport.ts';
import { readPosition, type BoxPosition } from '../../../spec/position.ts';
import { flatNameOf, type FlatName } from '../../../spec/projections.ts';
import type { PlanetSettings } from '../../../spec/settings.ts';
import { framed } from '../draw.ts';
import { blurredGround, hasLand, withCaps } from '../ground.ts';
import { climateAt, COAST_RINGS, dotPattern } from '../land.ts';
import { withFallback, type SvgNode } from '../svg.ts';
import { pathsOf } from '../tracer.ts';
import { nightOf } from './night.ts';
import { circleAt, clipsOf, sheetsOf, traceOn, type Layout, type Sheet } from './sheets.ts';
import { polygonsOf } from './spherical.ts';

// Draws the likeness of a flat map: its outline, blurred ground and continents.

/** The width of the whole map at a zoom of 1, in the SVG's units. */
const UNITS = 4000;
/** Paths are cut this many widths from the point that `position` names, which is outside any likely box. */
const REACH = 4;
const DOT_SPACING = UNITS / 120;
/** Ground is coloured in this many bands of latitude. */
const BANDS = 45;
/** The longest edge of a coast, in degrees. */
const LONGEST_EDGE = 4;
const SPHERE = { type: 'Sphere' } as const;

interface MapView {
  readonly view: Viewport;
  readonly layout: Layout;
  readonly sheets: readonly Sheet[];
}

/** Paints the whole map by the sine of latitude. */
function bands(id: string, { view, layout, sheets }: MapView, colorAt: (height: number) => string): SvgNode[] {
  const latitudeOf = (band: number) => mix(-90, 90, band / BANDS);
  const colors = Array.from({ length: BANDS }, (_, band) => withFallback(colorAt(sin(latitudeOf(band + 0.5)))));
  const whole = (fill: string) => pathsOf(traceOn(sheets, SPHERE), { fill });
  if (new Set(colors).size === 1) return whole(colors[0] as string);
  // Where parallels are curved, each band is a circle around the north pole that covers the middle of the last.
  if (!('parallels' in view.projection))
    return colors.flatMap((fill, band) => {
      if (fill === colors[band - 1]) return [];
      return band ? pathsOf(traceOn(sheets, circleAt(0, 90, 90 - latitudeOf(band))), { fill }) : whole(fill);
    });

  const { parallels, top } = view.projection as CylindricalProjection;
  const bounds = view.projection.bounds(view);
  const toSvg = (y: number) => layout.origin[1] - layout.radius * y;
  const ends = { x1: 0, x2: 0, y1: toSvg(bounds.bottom), y2: toSvg(bounds.top) };
  const stops = colors.map((color, band): SvgNode => {
    const height = parallels.height(latitudeOf(band + 0.5) * RADIANS_PER_DEGREE);
    return ['stop', { offset: 0.5 + height / top / 2, 'stop-color': color }];
  });
  return [['linearGradient', { id, gradientUnits: 'userSpaceOnUse', ...ends }, ...stops], ...whole(`url(#${id})`)];
}

function ground(id: string, settings: PlanetSettings, map: MapView): SvgNode[] {
  const { colorAt, spotColor = '#000', spots = [] } = blurredGround(settings);
  const nodes = bands(id, map, withCaps(settings, colorAt));
  const look = { fill: withFallback(spotColor), 'fill-opacity': 0.2 };
  for (let index = 0; index < spots.length; index += 3) {
    const [latitude = 0, longitude = 0, degrees = 0] = spots.slice(index);
    for (const share of [1.05, 0.9, 0.75, 0.6])
      nodes.push(...pathsOf(traceOn(map.sheets, circleAt(longitude, latitude, share * degrees)), look));
  }
  return nodes;
}

function land(id: string, { values: { surface, landColor } }: PlanetSettings, map: MapView): SvgNode[] {
  const coasts = traceOn(map.sheets, polygonsOf(COAST_RINGS, LONGEST_EDGE, map.view));
  const filled = (fill: string) => pathsOf(coasts, { fill, 'fill-rule': 'evenodd' });
  if (surface === 'atlas') return filled(withFallback(landColor));
  if (surface === 'dots') return [dotPattern(id, DOT_SPACING, withFallback(landColor)), ...filled(`url(#${id})`)];
  return [
    ['clipPath', { id }, ...pathsOf(coasts, { 'clip-rule': 'evenodd' })],
    ['g', { 'clip-path': `url(#${id})` }, ...bands(`${id}p`, map, climateAt)],
  ];
}

/** The view in a box that has the map's own shape, for when the real box is not known. */
function usualView(settings: PlanetSettings, camera: Camera): Viewport {
  const projection = flatMapOf(flatNameOf(settings) as FlatName);
  const [width, height] = mapSizeOf(projection);
  return viewportOf(settings, camera, { width: UNITS * width, height: UNITS * height, pixelRatio: 1 }, projection);
}

/**
 * Like the globe's likeness, this fills any box. The real box, which `measured` has if it is known, decides only how far
 * north or south a zoomed map can go. `id` prefixes the SVG's ids.
 */
export function drawFlatLikeness(settings: PlanetSettings, camera: Camera, id: string, measured?: Viewport): SvgNode {
  const view = measured?.radius ? measured : usualView(settings, camera);
  const [width, height] = mapSizeOf(view.projection);
  const [across, down, far] = [UNITS, (UNITS * height) / width, REACH * UNITS];
  const [x, y] = readPosition(settings.values.position) as BoxPosition;
  const layout: Layout = {
    origin: [(0.5 - x.share) * view.zoom * across, (0.5 - y.share) * view.zoom * down],
    radius: (view.zoom * UNITS) / width,
    extent: [
      [-far, -far],
      [far, far],
    ],
    precision: 1,
  };
  const map = { view, layout, sheets: sheetsOf(view.projection, view, layout, id) };
  const continents = hasLand(settings) ? land(`${id}c`, settings, map) : [];
  const night = nightOf(settings, map.sheets);
  return framed(settings, `0 0 ${across} ${down}`, [
    'g',
    {},
    ...clipsOf(map.sheets),
    ...ground(`${id}g`, settings, map),
    // Finer outlines replace this group, and bring their own night.
    ['g', { class: 'land' }, ...continents, ...night],
  ]);
}
