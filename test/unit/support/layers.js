import { once, setMaxListeners } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { basename, join } from 'node:path';
import { DOMParser } from '@xmldom/xmldom';
import { expect } from 'chai';

import { countryNames } from '../../../src/assets/countries/cut.ts';
import { cut } from '../../../.config/assets.js';

import { ProblemError } from '../../../src/core/problems.ts';
import { nameOf, propertiesOf, valueOf } from '../../../src/data/feature.ts';
import { featuresOf } from '../../../src/marks/features.ts';
import { marksFor } from '../../../src/marks/marks.ts';
import { LayerLoader } from '../../../src/model/layers/layer-loader.ts';
import { layerRequest } from '../../../src/model/layers/request.ts';
import { Gazetteer } from '../../../src/data/places/gazetteer.ts';
import { Countries } from '../../../src/data/regions/countries.ts';
import { reportOf } from '../../../src/data/report.ts';
// It tells colours from other words where there is no CSS to ask.
import '../../../src/hosts/likeness/index.ts';
import { settingsOf } from '../../../src/spec/complete.ts';
import { LAYER_DEFAULTS } from '../../../src/spec/layer-parameters.ts';

// A layer with no browser: `LayerLoader` takes a file's text to what would be drawn.

globalThis.DOMParser = DOMParser;
globalThis.addEventListener ??= () => {};
// Each file of names that a layer holds listens to the layer's signal.
setMaxListeners(0);

export const pause = async () => {};

export const namesFolder = await cut('names');
export const statesFolder = await cut('states');
const openNames = (file) => JSON.parse(readFileSync(join(namesFolder, file), 'utf8'));

export const countries = new Countries(countryNames(), async () => openNames('country-names.json'));

/** `opened` gets the name of each file that it reads. */
export const gazetteerOf = (body = 'earth', opened = []) =>
  new Gazetteer({
    body,
    pause,
    countries: async () => countries,
    open: async (file) => (opened.push(file), openNames(file)),
  });

/** The path of each of the package's files that a layer has fetched. */
export const requested = [];

/** Serves the package's countries, states and names of places, which a layer fetches. */
const assets = createServer(({ url }, response) => {
  const file = join(url.startsWith('/states/') ? statesFolder : namesFolder, basename(url));
  requested.push(url);
  response.setHeader('connection', 'close');
  if (url === '/countries.json') response.end(JSON.stringify(countryNames()));
  else if (existsSync(file)) response.end(readFileSync(file));
  else response.writeHead(404).end();
}).unref();
await once(assets.listen(0, '127.0.0.1'), 'listening');

const planetOn = (body = 'earth') => ({
  ...settingsOf({ preset: body }),
  files: { assets: { text: `http://127.0.0.1:${assets.address().port}/` } },
});

const GROUND = { color: '#ffb454', room: 600, pixelDegrees: 0.25, isGroundLight: true, hasBorders: false };

/** A file that is given as its content, and not by a URL. */
export const inline = (content) => ({ text: '', content });

/** `given` are the layer's properties, but `shapes` is a file's content, and `marks` replaces the list of all marks. */
export function requestFor(file, given = {}) {
  const around = { ...GROUND, settings: planetOn(given.body), marksFor: (word) => marksFor(word, given.marks) };
  const layer = { key: GROUND, origin: 'layer', file, shapes: given.shapes && inline(given.shapes) };
  return layerRequest(layer, { ...LAYER_DEFAULTS, ...given }, around);
}

/** Updates a loader until none of its stages is at work. */
export async function settle(loader, request, body) {
  const settings = planetOn(body);
  loader.update(request, settings);
  while (loader.resources.some(({ pending }) => pending)) {
    await Promise.all(loader.resources.map((stage) => stage.settled()));
    loader.update(request, settings);
  }
}

/** Resolves to a file's drawing, or rejects with the cause of its failure. */
export async function draw(content, given = {}) {
  const errors = [];
  const loader = new LayerLoader({ changed() {}, failed: (error) => errors.push(error) }, () => {});
  await settle(loader, requestFor(inline(content), given), given.body);
  // A loader that has succeeded is not released, so the names that it has fetched serve the next test too.
  if (errors.length === 0) return loader.drawing;
  loader.release();
  throw errors[0].cause;
}

const rounded = (degrees) => Number(degrees.toFixed(4)) + 0;

/** With its report, its features as plain objects, and each feature's value by its code or name. */
export async function read(content, given) {
  const drawing = await draw(content, given);
  const features = [...featuresOf(drawing)].map((feature) => {
    const { longitude, latitude } = feature.anchor();
    const [name, value, properties] = [nameOf(feature), valueOf(feature), propertiesOf(feature)];
    return { kind: feature.kind, name, value, properties, place: [longitude, latitude].map(rounded) };
  });
  return {
    ...reportOf(drawing),
    drawing,
    features,
    at: drawing.moment?.period.label,
    places: features.map(({ name, place }) => [name, ...place]),
    values: Object.fromEntries(
      features.map(({ kind, properties, name, value }) => [
        /country|region/.test(kind) ? properties.code : name,
        value,
      ]),
    ),
    warning: [drawing.dataset.skipSummary, ...reportOf(drawing).notes].filter(Boolean).join(' '),
  };
}

/** The error that a file is refused with. */
export const errorOf = (content, given) =>
  read(content, given).then(
    () => expect.fail('it should have been refused'),
    (error) => (error instanceof ProblemError ? error : Promise.reject(error)),
  );

export const refusal = async (content, given) => (await errorOf(content, given)).message;

export const codesOf = ({ problems }) => problems.map(({ code }) => code);

export const csv = (rows, delimiter = ',', end = '\n') => rows.map((row) => row.join(delimiter) + end).join('');

export const feature = (type, coordinates, properties = {}) => ({
  type: 'Feature',
  properties,
  geometry: { type, coordinates },
});
export const collection = (...features) => ({ type: 'FeatureCollection', features });
export const box = (west, south, east, north) => [
  [west, south],
  [east, south],
  [east, north],
  [west, north],
  [west, south],
];
