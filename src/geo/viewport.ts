import { clamp, direction, mix, smoothstep, wrapDegrees } from '../core/math.ts';
import { memoize } from '../core/memoize.ts';
import type { Place } from '../core/place.ts';
import { readPosition, type BoxPosition, type Offset } from '../spec/position.ts';
import { reachOf, type PlanetSettings } from '../spec/settings.ts';
import { spreadOf, turned, type Camera } from './camera.ts';
import type { Pose } from './pose.ts';
import type { Projection } from './projection.ts';
import { projectionOf } from './projections.ts';

/** The box that a planet is drawn in. */
export interface Box {
  readonly width: number;
  readonly height: number;
  /** The box's pixels per CSS pixel. */
  readonly pixelRatio: number;
}

export interface Point {
  x: number;
  y: number;
}

/** The point of the box that the user points at. */
export interface Probe extends Point {
  /** How far outside a feature's edge still counts as a hit, in CSS pixels. The default suits a mouse. */
  readonly slack?: number;
}

/** Where a place appears in the box. */
export interface ScreenPoint extends Point {
  /** False if the planet hides the place. */
  visible: boolean;
}

/**
 * A camera and a projection in a box: an immutable value from which drawing, picking and markers all work. Lengths are
 * in the box's pixels. `x` and `y` are where the place that the camera looks at appears, from the box's top left.
 */
export interface Viewport extends Box, Camera, Pose, Readonly<Point> {
  readonly projection: Projection;
  /** The planet's radius at the place looked at, which is the unit of the projection's picture plane. */
  readonly radius: number;
  /** The size of the whole picture, with atmosphere, rings and moons, as a multiple of the planet's own size. */
  readonly reach: number;
  readonly flatness: number;
  readonly pitch: number;
  readonly heading: number;
  readonly perspective: number;
  readonly convergence: number;
  /** The latitudes that can be looked at. A world map stops where its top or bottom edge would come into the box. */
  readonly latitudes: readonly [south: number, north: number];
}

/** The width and height of a projection's whole map, in radii. */
export const mapSizeOf = memoize((projection: Projection): readonly [width: number, height: number] => {
  const { left, right, bottom, top } = projection.bounds({ latitude: 0, longitude: 0, tilt: 0, flattening: 0 });
  return [right - left, top - bottom];
});

export const ALL_LATITUDES = [-90, 90] as const;

const layoutOf = memoize((settings: PlanetSettings) => ({
  position: readPosition(settings.values.position) as BoxPosition,
  reach: reachOf(settings),
}));

/** The degrees of pitch or heading at which a globe that began without them has become a camera's view. */
const TAKEOVER_DEGREES = 15;

/** From 0 to 1: how far a camera has taken over from a globe's layout, and from its preset's tilt. */
function takeoverOf({ given }: PlanetSettings, { pitch, heading, perspective }: Required<Camera>) {
  const shareOf = (degrees: number, isGiven: unknown) =>
    isGiven === undefined ? smoothstep(0, TAKEOVER_DEGREES, Math.abs(wrapDegrees(degrees))) : 1;
  const layout = Math.max(perspective, shareOf(pitch, given.pitch || undefined));
  return { layout, tilt: Math.max(layout, shareOf(heading, given.heading)) };
}

export function viewportOf(
  settings: PlanetSettings,
  camera: Camera,
  { width, height, pixelRatio }: Box,
  projection = projectionOf(settings),
): Viewport {
  const [{ isGlobe, isOblique }, { values }] = [projection, settings];
  const [{ fit }, layout, size] = [values, layoutOf(settings), mapSizeOf(projection)];
  const { latitude, longitude, zoom } = camera;
  const shot = turned(isOblique ? camera : { latitude, longitude, zoom }, [0, 0]);
  const { pitch, heading, perspective } = shot;
  const takeover = isOblique ? takeoverOf(settings, shot) : { layout: 0, tilt: 0 };
  const tilt = isGlobe ? mix(values.tilt, settings.given.tilt ?? 0, takeover.tilt) : 0;
  const flattening = isGlobe ? values.flattening : 0;
  const reach = isGlobe ? layout.reach : 1;
  const scale = zoom * (fit === 'cover' ? Math.max : Math.min)(width / size[0], height / size[1]);
  // Under a camera, `position` places the point that is looked at, and not the planet's edges.
  const centreIn = (room: number, side: number, { share, pixels }: Offset) =>
    share * (room - side) + pixels * pixelRatio + side / 2;
  const x = centreIn(width, scale * size[0] * (1 - takeover.layout), layout.position[0]);
  const y = centreIn(height, scale * size[1] * (1 - takeover.layout), layout.position[1]);
  const radius = mix(scale / (fit === 'globe' ? 1 : reach), (zoom * height) / 2, perspective);
  const convergence = perspective && (perspective * spreadOf(values) * radius) / (height / 2 || 1);
  const latitudes = projection.latitudesFor?.(y / radius, (height - y) / radius) ?? ALL_LATITUDES;
  return {
    projection,
    width,
    height,
    pixelRatio,
    x,
    y,
    radius,
    reach,
    tilt,
    flattening,
    flatness: isGlobe ? 0 : 1,
    latitudes,
    latitude: clamp(latitude, ...latitudes),
    longitude,
    zoom,
    pitch,
    heading,
    perspective,
    convergence,
  };
}

/** The same viewport with another place to look at. */
export const lookingAt = (viewport: Viewport, { latitude, longitude }: Place): Viewport => ({
  ...viewport,
  latitude: clamp(latitude, ...viewport.latitudes),
  longitude,
});

/** True if the view has a pitch or perspective, so that the planet is not a disc around the place looked at. */
export const isSlanted = ({ pitch, convergence }: Pose): boolean => Boolean(pitch || convergence);

export const isInBox = ({ width, height }: Box, { x, y }: Point): boolean =>
  x >= 0 && x <= width && y >= 0 && y <= height;

/** Converts a point of the box to the projection's picture plane: radii from the place looked at, with y up. */
export const toPlane = (viewport: Viewport, { x, y }: Point): [x: number, y: number] => [
  (x - viewport.x) / viewport.radius,
  (viewport.y - y) / viewport.radius,
];

/** Converts a point of the projection's picture plane to the box's pixels. */
export const toBox = (viewport: Viewport, { x, y }: Point): Point => ({
  x: viewport.x + x * viewport.radius,
  y: viewport.y - y * viewport.radius,
});

/** Where a place appears in the box. `altitude` is in radii above the ground. */
export function project(viewport: Viewport, { latitude, longitude }: Place, altitude = 0): ScreenPoint {
  const projected = viewport.projection.projector(viewport)(direction(longitude, latitude), 0, altitude);
  const { x, y } = toBox(viewport, projected);
  return { x, y, visible: viewport.radius > 0 && !projected.isOccluded };
}

/** The place at a point of the box, or `null` if there is no ground there. */
export const unproject = (viewport: Viewport, point: Point): Place | null =>
  viewport.projection.unproject(viewport, ...toPlane(viewport, point));

/**
 * The rectangle around the ground that shows in the box, or `null` if none does. The ground is taken to be the ellipse
 * that fills the projection's bounds, or all of those bounds if a camera sees it at a slant.
 */
export function shownBounds(viewport: Viewport) {
  const { radius, width, height } = viewport;
  const bounds = viewport.projection.bounds(viewport);
  const [across, down] = [(bounds.right - bounds.left) / 2, (bounds.top - bounds.bottom) / 2];
  const { x, y } = toBox(viewport, { x: bounds.left + across, y: bounds.bottom + down });
  const halfChord = (offCentre: number, along: number, other: number) =>
    along * (isSlanted(viewport) ? radius : Math.sqrt(radius ** 2 - (offCentre / other) ** 2));
  const halfWidth = halfChord(clamp(y, 0, height) - y, across, down);
  const halfHeight = halfChord(clamp(x, 0, width) - x, down, across);
  const [left, right] = [Math.max(x - halfWidth, 0), Math.min(x + halfWidth, width)];
  const [top, bottom] = [Math.max(y - halfHeight, 0), Math.min(y + halfHeight, height)];
  return left < right && top < bottom ? { left, right, top, bottom } : null;
}

/** True if an inset of the map shows in the box. */
export function showsInset(viewport: Viewport): boolean {
  const [[left, top], [right, bottom]] = [
    toPlane(viewport, { x: 0, y: 0 }),
    toPlane(viewport, { x: viewport.width, y: viewport.height }),
  ];
  const insets = viewport.projection.insetBounds?.(viewport) ?? [];
  return insets.some((inset) => inset.left < right && inset.right > left && inset.bottom < top && inset.top > bottom);
}

/** The middle of the part of the planet that shows in the box. For a camera, it is the place looked at. */
export function shownMiddle(viewport: Viewport): Point {
  const { x, y } = viewport;
  const shown = !isSlanted(viewport) && shownBounds(viewport);
  return shown ? { x: (shown.left + shown.right) / 2, y: (shown.top + shown.bottom) / 2 } : { x, y };
}

/** The camera that brings a place to a point of the box, or as near as possible. The default is the visible middle. */
export const cameraOn = (place: Place, viewport: Viewport, point = shownMiddle(viewport)): Camera => ({
  ...turned(viewport, [0, 0]),
  ...viewport.projection.centreFor(viewport, place, ...toPlane(viewport, point)),
});
