import type { FlatPlanet } from 'flat-planet';
import { circleAround } from '../../src/geo/framing.ts';
import { cameraOn, mapSizeOf, toBox, viewportOf, type Viewport } from '../../src/geo/viewport.ts';
import { placeOfVector, type Place } from '../../src/core/place.ts';
import { direction } from '../../src/core/math.ts';
import type { Dataset } from '../../src/data/dataset.ts';
import type { Drawing } from '../../src/data/drawing.ts';
import { groundOfLayers } from '../../src/data/ground.ts';
import { settingsOf } from '../../src/spec/complete.ts';
import { readPosition } from '../../src/spec/position.ts';
import { rounded, unset, valuesOfDesign, withAttributes, type Design } from './design.ts';
import { measuredAt } from './map-shape.ts';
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
export function isCropped({ fit, position }: Pick<FlatPlanet, 'fit' | 'position'>): boolean {
  return fit === 'cover' || !isSamePosition(position, 'center');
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

/** Turns the design that the preview shows so that as much of its data as possible is in the box, at the same zoom. */
export function facingData(design: Design, { planet, layers }: Preview): Design {
  const places = placesOf(design.layers.flatMap((_, index) => layers.stateOf(index).dataset ?? []));
  const values = valuesOfDesign(design);
  if (places.length === 0 || values.projection !== 'globe') return design;
  const { width, height } = pictureBoxOf(planet);
  const viewport = viewportOf(settingsOf(values), values, { width, height, pixelRatio: 1 });
  const middle = circleAround(places.flatMap(({ longitude, latitude }) => direction(longitude, latitude)));
  const views = [middle, ...places].map((place) => {
    const facings = facingsOf(places, { ...viewport, ...cameraOn(place, viewport) });
    return { place, showsAll: facings.length === places.length, score: facings.reduce((sum, each) => sum + each, 0) };
  });
  const best = views.find(({ showsAll }) => showsAll) ?? views.reduce((a, b) => (b.score > a.score ? b : a));
  const { latitude, longitude } = best.place;
  // Unlike angles, a place stays in the middle of what shows in a box of any shape.
  const place = `${rounded(latitude)}, ${rounded(longitude)}`;
  return withAttributes(design, { ...unset(['latitude', 'longitude', 'time', 'span']), place });
}
