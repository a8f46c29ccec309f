import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DOMParser } from '@xmldom/xmldom';
import { expect } from 'chai';

import { countryNames } from '../../../.config/countries.js';
import { cutNames } from '../../../.config/names.js';

import { ProblemError } from '../../../src/core/problems.ts';
import { nameOf, propertiesOf, valueOf } from '../../../src/data/feature.ts';
import { collectionsOf, readTable, sliceOf, styleDataset, tableOf } from '../../../src/data/reader.ts';
import { featuresOf } from '../../../src/marks/features.ts';
import { marksFor } from '../../../src/marks/marks.ts';
import { readValuesOf, timeControlOf } from '../../../src/model/layers/request.ts';
import { Gazetteer } from '../../../src/data/places/gazetteer.ts';
import { Countries } from '../../../src/data/regions/countries.ts';
import { reportOf } from '../../../src/data/report.ts';
// It tells colours from other words where there is no CSS to ask.
import '../../../src/hosts/likeness/index.ts';
import { LAYER_DEFAULTS } from '../../../src/spec/layer-parameters.ts';

// A layer with no browser: from a file's text to what would be drawn.

globalThis.DOMParser = DOMParser;

export const pause = async () => {};

export const namesFolder = await cutNames();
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

const GROUND = { color: '#ffb454', room: 600, pixelDegrees: 0.25, isGroundLight: true, hasBorders: false };

/** `given` are the layer's properties, but `shapes` is the file itself, and `marks` replaces the list of all marks. */
export async function draw(content, given = {}) {
  const values = { ...LAYER_DEFAULTS, ...given };
  const { chosen, marks } = marksFor(values.mark, given.marks);
  const table = await tableOf(content, { pause, columns: given.columns });
  const shapes = given.shapes && (await collectionsOf(given.shapes, { pause }));
  const dataset = await readTable(table, {
    ...readValuesOf(values, chosen),
    at: values.at,
    shapes,
    countries: async () => countries,
    body: given.body ?? 'earth',
    gazetteer: async () => gazetteerOf(given.body),
    pause,
  });
  const styled = await styleDataset(
    dataset,
    {
      ...values,
      ...GROUND,
      marks,
      asked: ['palette', 'scale', 'domain', 'steps'].filter((name) => name in given),
    },
    pause,
  );
  return { ...styled, ...sliceOf(styled, values.at, timeControlOf(values)) };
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
      features.map(({ kind, properties, name, value }) => [kind === 'country' ? properties.code : name, value]),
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
