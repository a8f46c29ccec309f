import { projected, shapefile, workbook } from './archive-files.js';
import { anyPlace, random } from './random.js';

// The files that the benchmark loads. Each function takes a count, and gives the text of `src` and maybe of `shapes`.
// For an archive it gives the files to zip.

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const csv = (headings, count, cellsOf) => `${headings}\n${times(count, cellsOf).join('\n')}\n`;
const degrees = () => anyPlace().map((each) => each.toFixed(4));
/** A longitude and a latitude that leave room for a shape around them. */
const middle = () => [356 * random() - 178, (Math.asin(1.9 * random() - 0.95) * 180) / Math.PI];
const rounded = (position) => position.map((each) => Number(each.toFixed(5)));

const ring = ([x, y], radius, count) =>
  times(count + 1, (index) => {
    const angle = (2 * Math.PI * (index % count)) / count;
    const reach = radius * (1 + 0.2 * Math.sin(7 * angle));
    return rounded([x + reach * Math.cos(angle), y + reach * Math.sin(angle)]);
  });

const features = (count, geometryOf) =>
  JSON.stringify({
    type: 'FeatureCollection',
    features: times(count, (index) => ({
      type: 'Feature',
      properties: { name: `F${index}`, value: index % 97 },
      geometry: geometryOf(index),
    })),
  });

/** A country of `count` counties in a grid, as TopoJSON. Neighbours share wavy borders of 16 steps. */
function counties(count) {
  const columns = Math.ceil(Math.sqrt(2 * count));
  const [side, scale] = [60 / columns, 1e-5];
  const arcOf = (index) => {
    const [corner, axis] = [index >> 1, index % 2];
    const start = [corner % (columns + 1), Math.floor(corner / (columns + 1))];
    const positions = times(17, (step) => {
      const wave = 0.1 * Math.sin((Math.PI * step) / 16) * (random() - 0.5);
      return start.map((at, own) => Math.round(((at + (own === axis ? step / 16 : wave)) * side) / scale));
    });
    return positions.map((position, step) => position.map((at, own) => at - (positions[step - 1]?.[own] ?? 0)));
  };
  const geometries = times(count, (index) => {
    const corner = index + Math.floor(index / columns);
    const arcs = [[2 * corner, 2 * (corner + 1) + 1, ~(2 * (corner + columns + 1)), ~(2 * corner + 1)]];
    return { type: 'Polygon', id: String(10_000 + index), properties: { name: `C${index}`, value: index % 97 }, arcs };
  });
  return JSON.stringify({
    type: 'Topology',
    transform: { scale: [scale, scale], translate: [-30, 10] },
    objects: { counties: { type: 'GeometryCollection', geometries } },
    arcs: times(2 * (columns + 1) * (Math.ceil(count / columns) + 1), arcOf),
  });
}

function track(count) {
  const points = times(count, (index) => {
    const share = index / count;
    const [east, north] = rounded([60 * share - 30 + 1e-4 * random(), 30 + 10 * Math.sin(20 * share)]);
    const time = new Date(1.6e12 + 1000 * index).toISOString();
    return `<trkpt lat="${north}" lon="${east}"><ele>${(500 * random()).toFixed(1)}</ele><time>${time}</time></trkpt>`;
  });
  const head = '<?xml version="1.0"?>\n<gpx version="1.1" xmlns="http://www.topografix.com/GPX/1/1">';
  return `${head}<trk><name>Ride</name><trkseg>\n${points.join('\n')}\n</trkseg></trk></gpx>`;
}

export const INPUTS = {
  points: (count) => ({ src: csv('latitude,longitude,value', count, () => [degrees(), (100 * random()).toFixed(1)]) }),
  years: (count) => ({
    src: csv('latitude,longitude,value,year', count, (index) => [degrees(), index % 97, 2000 + (index % 25)]),
  }),
  named: (count) => ({
    src: csv('name,kind,date,latitude,longitude,value', count, (index) => [
      `"Station ${index}, north"`,
      'abcde'[index % 5],
      new Date(1.6e12 + 6e4 * index).toISOString(),
      degrees(),
      index % 97,
    ]),
  }),
  heat: (count) => ({ src: csv('latitude,longitude', count, degrees) }),
  arcs: (count) => ({
    src: csv('from_latitude,from_longitude,to_latitude,to_longitude', count, () => [degrees(), degrees()]),
  }),
  geopoints: (count) => ({ src: features(count, () => ({ type: 'Point', coordinates: rounded(middle()) })) }),
  lines: (count) => ({
    src: features(count, () => ({ type: 'LineString', coordinates: ring(middle(), 1, 120).slice(21) })),
  }),
  polygons: (count) => ({ src: features(count, () => ({ type: 'Polygon', coordinates: [ring(middle(), 0.6, 60)] })) }),
  coast: (count) => ({ src: features(1, () => ({ type: 'Polygon', coordinates: [ring([0, 20], 30, count)] })) }),
  topojson: (count) => ({ src: counties(count) }),
  counties: (count) => ({
    src: csv('fips,rate', count, (index) => [10_000 + index, (20 * random()).toFixed(1)]),
    shapes: counties(count),
  }),
  gpx: (count) => ({ src: track(count) }),
  kml(count) {
    const placemarkOf = (index) =>
      `<Placemark><name>P${index}</name><Point><coordinates>${rounded(middle())},0</coordinates></Point></Placemark>`;
    const placemarks = times(count, placemarkOf).join('\n');
    return { src: `<kml xmlns="http://www.opengis.net/kml/2.2"><Document>\n${placemarks}\n</Document></kml>` };
  },
  kmz: (count) => ({ src: { 'doc.kml': INPUTS.kml(count).src } }),
  /** Polygons of 60 positions in UTM, so that each position is reprojected. */
  shapefile(count) {
    const centre = () => [3e5 + 4e5 * random(), 1e6 + 5e6 * random()];
    const parameters = { False_Easting: 5e5, False_Northing: 0, Central_Meridian: 3, Scale_Factor: 0.9996 };
    return {
      src: shapefile('areas', {
        shapes: times(count, () => [ring(centre(), 1e4, 60).reverse()]),
        columns: { name: 'C', value: 'N' },
        rows: times(count, (index) => [`F${index}`, String(index % 97)]),
        prj: projected('Transverse_Mercator', parameters),
      }),
    };
  },
  workbook(count) {
    const dateOf = (index) => [44_000 + (index % 365), 'yyyy-mm-dd'];
    const rows = times(count, (index) => [`Station ${index}`, dateOf(index), ...degrees().map(Number), index % 97]);
    return { src: workbook({ Stations: [['name', 'date', 'latitude', 'longitude', 'value'], ...rows] }) };
  },
  /** `towns` are lines of a name and a country's code. */
  towns: (count, towns) => ({
    src: csv('town,country,value', count, (index) => [towns[index % towns.length], index % 97]),
  }),
};
