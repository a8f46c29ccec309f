import type { FlatPlanet } from 'flat-planet';
import { cameraOf } from '../../src/geo/camera.ts';
import { circleAround } from '../../src/geo/framing.ts';
import { perspective } from '../../src/geo/perspective/projection.ts';
import { cameraOn, isSlanted, mapSizeOf, toBox, viewportOf, type Viewport } from '../../src/geo/viewport.ts';
import { placeOfVector, type Place } from '../../src/core/place.ts';
import { direction, wrapDegrees } from '../../src/core/math.ts';
import type { Dataset } from '../../src/data/dataset.ts';
import type { Drawing } from '../../src/data/drawing.ts';
import { groundOfLayers } from '../../src/data/ground.ts';
import { readPosition } from '../../src/spec/position.ts';
import { rounded, unset, valuesOfDesign, withAttributes, type Design } from './design.ts';
import { climbOf } from './horizon.ts';
import { measuredAt, PHONE_WIDTH } from './map-shape.ts';
import type { Preview } from './preview.ts';

/** Keeps what matters in view when the planet's box changes. */

/** The part of the planet's box that its legends leave for the picture. */
export const pictureBoxOf = (planet: FlatPlanet): DOMRect =>
  (planet.shadowRoot?.querySelector('[part=canvas]') ?? planet).getBoundingClientRect();

/**
 * The zoom at which the box `to` shows all that the planet does in its own. At zoom 1 the whole globe or map just fits a
 * box, so when zoomed in, a box that is narrower for its height would lose the ground at its sides.
 */
export function zoomToShowAll(planet: FlatPlanet, zoom: number, box: DOMRect): number {
  const [across, down] = mapSizeOf(planet.model.viewport().projection);
  const inMaps = ({ width, height }: DOMRect) => ({ width: width / across, height: height / down });
  const [from, to] = [inMaps(pictureBoxOf(planet)), inMaps(box)];
  const [shown, room] = [zoom * Math.min(from.width, from.height), Math.min(to.width, to.height)];
  const mostFor = (side: 'width' | 'height') => to[side] / room / Math.min(from[side] / shown, 1);
  return Math.min(zoom, mostFor('width'), mostFor('height'));
}

export const isSamePosition = (a: string, b: string): boolean =>
  JSON.stringify(readPosition(a)) === JSON.stringify(readPosition(b));

/** True if the globe is meant to be cut by its box, as a horizon is. */
export function isCropped({ fit, position, altitude }: Pick<FlatPlanet, 'fit' | 'position' | 'altitude'>): boolean {
  return altitude !== null || fit === 'cover' || !isSamePosition(position, 'center');
}

/** Stands for the width of a page that the planet spans. */
const WIDE_PAGE = 1280;

/** In a small window a legend squeezes the preview. This zooms a design out so that a full-sized planet shows as much. */
export function forFullSize(design: Design, { planet }: Preview): Design {
  const values = valuesOfDesign(design);
  if (design.layers.length === 0 || values.span || isCropped(values)) return design;
  const width = values.size?.endsWith('px') ? values.size : `${WIDE_PAGE}px`;
  const fullSized = measuredAt(planet, width, () => pictureBoxOf(planet));
  const zoom = zoomToShowAll(planet, values.zoom, fullSized);
  return zoom < 0.99 * values.zoom ? withAttributes(design, { zoom: rounded(zoom) }) : design;
}

const MOST_PLACES = 200;
/** A place nearer than this to the edge of the box, in pixels, does not count as in view. */
const MARGIN = 8;

function placesOf(datasets: readonly Dataset[]): Place[] {
  const drawings = datasets.map((dataset) => ({ dataset }) as Drawing);
  const { vectors, countries } = groundOfLayers(drawings, []);
  const step = Math.ceil(vectors.length / 3 / MOST_PLACES);
  const filled = datasets.flatMap(({ regions }) => regions.filter(({ code }) => code && countries.includes(code)));
  return [
    ...Array.from({ length: vectors.length / 3 / step }, (_, index) => placeOfVector(vectors, 3 * step * index)),
    ...filled.map(({ middle: [longitude, latitude] }) => ({ latitude, longitude })),
  ];
}

/** For each place that is in the box, how squarely it faces the viewer: 1 in the middle of the disc, and 0 at its rim. */
function facingsOf(places: readonly Place[], viewport: Viewport): number[] {
  const isWithin = (at: number, length: number) => at > MARGIN && at < length - MARGIN;
  const project = viewport.projection.projector(viewport);
  return places.flatMap(({ longitude, latitude }) => {
    const projected = project(direction(longitude, latitude));
    const { x, y } = toBox(viewport, projected);
    return !projected.isOccluded && isWithin(x, viewport.width) && isWithin(y, viewport.height) ? projected.facing : [];
  });
}

/** Ground that faces the viewer less than this is too near a camera's horizon to be made out. */
const LEAST_FACING = 0.15;
/** Under a pitched camera, data is centred this share of the way down the box, which leaves the sky above it. */
const GROUND_MIDDLE = 0.68;

/** A camera's angle is across the height, so it loses its sides in a narrow box, such as a banner's on a phone. */
function narrowestBoxOf(planet: FlatPlanet): { width: number; height: number } {
  const own = pictureBoxOf(planet);
  const onPhone = measuredAt(planet, `${PHONE_WIDTH}px`, () => pictureBoxOf(planet));
  return { width: own.height * Math.min(own.width / own.height, onPhone.width / onPhone.height), height: own.height };
}

/** The views that centre the data, and each of its places in turn, with how much of the data each of them shows. */
function viewsOf(places: readonly Place[], middle: Place, viewport: Viewport) {
  const isCamera = isSlanted(viewport);
  const point = isCamera ? { x: viewport.width / 2, y: GROUND_MIDDLE * viewport.height } : undefined;
  return [middle, ...places].map((place) => {
    const camera = cameraOn(place, viewport, point);
    const facings = facingsOf(places, { ...viewport, ...camera }).filter((each) => !isCamera || each > LEAST_FACING);
    return {
      // Unlike angles, a place stays in the middle of what shows in a box of any shape.
      place: isCamera ? camera : place,
      showsAll: facings.length === places.length,
      score: facings.reduce((sum, each) => sum + each, 0),
    };
  });
}

/**
 * Turns the design that the preview shows so that as much of its data as possible is in the box, at the same zoom. A
 * camera with an altitude also climbs, as far as it must.
 */
export function facingData(design: Design, { planet, layers }: Preview): Design {
  const places = placesOf(design.layers.flatMap((_, index) => layers.stateOf(index).dataset ?? []));
  const values = valuesOfDesign(design);
  if (places.length === 0 || values.projection !== 'globe') return design;
  const { width, height } = values.altitude === null ? pictureBoxOf(planet) : narrowestBoxOf(planet);
  const middle = circleAround(places.flatMap(({ longitude, latitude }) => direction(longitude, latitude)));
  const views = climbOf(values).flatMap((shot) => {
    const camera = cameraOf({ ...values, ...shot });
    const viewport = viewportOf(planet.model.settings, camera, { width, height, pixelRatio: 1 }, perspective);
    return viewsOf(places, middle, viewport).map((view) => ({ ...view, ...shot }));
  });
  const best = views.find(({ showsAll }) => showsAll) ?? views.reduce((a, b) => (b.score > a.score ? b : a));
  const { place, altitude, pitch } = best;
  return withAttributes(design, {
    ...unset(['latitude', 'longitude', 'time', 'span']),
    place: `${rounded(place.latitude)}, ${rounded(wrapDegrees(place.longitude))}`,
    ...(altitude !== values.altitude && { altitude: `${altitude} km`, pitch: String(pitch) }),
  });
}
