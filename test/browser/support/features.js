import { expect } from 'chai';
import { ellipsoidAt } from './formulas.js';
import { add, set, UNLIT } from './page.js';
import { plainMap } from './pixels.js';

/** Small planets with data, and where on them a place has to be. */

export const SIZE = 160;
/** An unseen halo leaves room for arcs, so that the radius is the same with and without them. */
export const RADIUS = 64;
export const GROUND = [40, 40, 40];
export const FRAMED = { ...UNLIT, size: SIZE, 'halo-size': 0.25, 'halo-intensity': 0, latitude: 0, longitude: 0 };
export const PLAIN = { ...FRAMED, texture: await plainMap(GROUND), spin: 0, 'arc-flow': 0 };

const feature = (type) => (coordinates, properties) => ({
  type: 'Feature',
  geometry: { type, coordinates },
  properties,
});
export const [point, line, polygon] = ['Point', 'LineString', 'Polygon'].map(feature);
export const collection = (...features) => ({ type: 'FeatureCollection', features });

/** Positions from longitudes and latitudes in turn. */
export const positions = (...degrees) => degrees.flatMap((east, at) => (at % 2 ? [] : [[east, degrees[at + 1]]]));
export const box = (west, south, east, north) =>
  positions(west, south, east, south, east, north, west, north, west, south);

export async function showData(attributes, data) {
  const planet = Object.assign(add(attributes), { data });
  await planet.rendered();
  expect(planet.activeBackend).to.equal(attributes.backend ?? 'webgpu');
  return planet;
}

const radians = (degrees) => (degrees * Math.PI) / 180;

/** The pixel of a position on an upright, round planet whose centre is `view`. `altitude` is in radii. */
export function pixelOf([longitude, latitude], view = {}, altitude = 0) {
  const [east, north, tip] = [longitude - (view.longitude ?? 0), latitude, view.latitude ?? 0].map(radians);
  const right = Math.sin(east) * Math.cos(north);
  const up = Math.sin(north) * Math.cos(tip) - Math.cos(east) * Math.cos(north) * Math.sin(tip);
  return [right, -up].map((part) => SIZE / 2 + RADIUS * (1 + altitude) * part);
}

/** The place in the middle of a pixel, with a longitude from -180 to 180, or `null` off the globe. */
export function placeOf(x, y, view = {}) {
  const place = ellipsoidAt((x + 0.5 - SIZE / 2) / RADIUS, (SIZE / 2 - y - 0.5) / RADIUS, { flattening: 0, ...view });
  return place && { latitude: place.latitude, longitude: ((place.longitude + 540) % 360) - 180 };
}

/** A planet with a layer for each set of attributes. `data` among them is set as the property. */
export function addLayers(attributes, ...layers) {
  const planet = add(attributes);
  planet.layers = layers.map(({ data, ...own }) =>
    planet.appendChild(Object.assign(set(document.createElement('flat-planet-layer'), own), { data })),
  );
  return planet;
}

export async function showLayers(attributes, ...layers) {
  const planet = addLayers(attributes, ...layers);
  await planet.rendered();

  expect(planet.activeBackend).to.equal(attributes.backend ?? 'webgpu');
  return planet;
}

/** As `showData`, in a layer that lifts each line of two positions into an arc. */
export const showArcs = (attributes, data) => showLayers(attributes, { data, mark: 'arc', 'color-by': 'none' });

/** A table of one arc. */
export const arc = ([from_lon, from_lat], [to_lon, to_lat], more) => [{ from_lon, from_lat, to_lon, to_lat, ...more }];

/** Where a place is in a screenshot of its planet, and in the viewport. */
export function spotOf(planet, [longitude, latitude], altitude) {
  const { x, y } = planet.project(latitude, longitude, altitude);
  const { left, top } = planet.getBoundingClientRect();
  return { pixel: [x, y], client: [left + x, top + y] };
}

/** The list through which the keyboard and screen readers reach a planet's features, and its texts. */
export const listOf = (planet) => planet.shadowRoot.querySelector('[role=listbox]');
export const optionsOf = (planet) => [...listOf(planet).children].map(({ textContent }) => textContent);
