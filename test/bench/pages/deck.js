import { addScript } from './libraries.js';

// deck.gl on each input of inputs.js, with the readers that its users pair it with.

const PIXELS = { radiusUnits: 'pixels', pointRadiusUnits: 'pixels', lineWidthMinPixels: 1, stroked: false };
const colorOf = (value) => [255, 2.55 * value, 80];
const byValue = ({ properties }) => colorOf(properties.value ?? 0);
const layer = (kind, data, options) => new window.deck[kind]({ data, pickable: true, ...PIXELS, ...options });

const points = (rows) =>
  layer('ScatterplotLayer', rows, {
    getPosition: ({ longitude, latitude }) => [longitude, latitude],
    getFillColor: ({ value }) => colorOf(value),
  });
const geoJson = (data, options) =>
  layer('GeoJsonLayer', data, { getFillColor: byValue, getLineColor: byValue, ...options });
const featuresOf = (topology) => window.topojson.feature(topology, topology.objects.counties);

/** Each makes a layer from a file's parsed content, and from that of `shapes`. */
const LAYERS = {
  points,
  years: points,
  named: points,
  arcs: (rows) =>
    layer('ArcLayer', rows, {
      greatCircle: true,
      getSourcePosition: (row) => [row.from_longitude, row.from_latitude],
      getTargetPosition: (row) => [row.to_longitude, row.to_latitude],
    }),
  geopoints: geoJson,
  lines: geoJson,
  polygons: geoJson,
  coast: geoJson,
  gpx: geoJson,
  kml: geoJson,
  topojson: (topology) => geoJson(featuresOf(topology)),
  counties(rows, topology) {
    const rates = new Map(rows.map(({ fips, rate }) => [String(fips), rate]));
    return geoJson(featuresOf(topology), { getFillColor: ({ id }) => colorOf(5 * rates.get(id)) });
  },
};

export const loadReaders = () => Promise.all(['d3-dsv.js', 'topojson-client.js', 'togeojson.js'].map(addScript));

/** Fetches and parses a file. A table of plain points gets the quickest conversion, and other tables the usual one. */
export async function parsed(url, input) {
  const { d3, toGeoJSON } = window;
  const text = await (await fetch(url)).text();
  if (text[0] === '{') return JSON.parse(text);
  if (text[0] === '<') return toGeoJSON[input](new DOMParser().parseFromString(text, 'text/xml'));
  const plain = ({ latitude, longitude, value }) => ({ latitude: +latitude, longitude: +longitude, value: +value });
  return d3.csvParse(text, input === 'points' ? plain : d3.autoType);
}

/** Draws an empty, turning globe. Gives a function that resolves when some parsed content is drawn on it. */
export async function openDeck(parent, input) {
  await addScript('deck.gl.js');
  const { deck } = window;
  let onDraw;
  const drawn = () => new Promise((resolve) => (onDraw = resolve));
  const view = (now) => ({ longitude: ((now / 50) % 360) - 180, latitude: 0, zoom: 1.8 });
  const globe = new deck.Deck({
    parent,
    views: new (deck.GlobeView ?? deck._GlobeView)(),
    viewState: view(0),
    onAfterRender: () => onDraw?.(),
  });
  requestAnimationFrame(function turn(now) {
    globe.setProps({ viewState: view(now) });
    requestAnimationFrame(turn);
  });
  await drawn();
  return (content, shapes) => (globe.setProps({ layers: [LAYERS[input](content, shapes)] }), drawn());
}
