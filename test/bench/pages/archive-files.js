// Writes the files inside a zipped shapefile or a workbook, for the benchmark and the tests. The caller zips them.

const encoder = new TextEncoder();
const bytesOf = (content) => (typeof content === 'string' ? encoder.encode(content) : content);

/** Each of `shapes` is a point, a polygon as a list of rings whose outer ones run clockwise, or `null`. */
function shpOf(shapes) {
  const isPoint = (shape) => typeof shape[0] === 'number';
  const sizeOf = (shape) => (!shape ? 4 : isPoint(shape) ? 20 : 44 + 4 * shape.length + 16 * shape.flat().length);
  const view = new DataView(new ArrayBuffer(shapes.reduce((sum, shape) => sum + 8 + sizeOf(shape), 100)));
  const type = isPoint(shapes.find(Boolean)) ? 1 : 5;
  const bounds = [Infinity, Infinity, -Infinity, -Infinity];
  let at = 100;
  const integer = (value, isLittleEndian = true) => view.setInt32((at += 4) - 4, value, isLittleEndian);
  const position = (pair) =>
    pair.forEach((value, axis) => {
      view.setFloat64((at += 8) - 8, value, true);
      bounds[axis] = Math.min(bounds[axis], value);
      bounds[axis + 2] = Math.max(bounds[axis + 2], value);
    });
  shapes.forEach((shape, index) => {
    integer(index + 1, false);
    integer(sizeOf(shape) / 2, false);
    integer(shape ? type : 0);
    if (!shape || type === 1) return shape && position(shape);
    at += 32;
    integer(shape.length);
    integer(shape.flat().length);
    shape.reduce((first, ring) => (integer(first), first + ring.length), 0);
    shape.flat().forEach(position);
  });
  view.setInt32(0, 9994);
  view.setInt32(24, at / 2);
  view.setInt32(28, 1000, true);
  view.setInt32(32, type, true);
  bounds.forEach((value, index) => view.setFloat64(36 + 8 * index, value, true));
  return new Uint8Array(view.buffer);
}

/** `columns` has each heading's type letter. A row has texts or bytes, and may have `isDeleted`. */
function dbfOf(columns, rows, driver) {
  const WIDTH = 16;
  const entries = Object.entries(columns);
  const [headerBytes, rowBytes] = [32 * entries.length + 33, WIDTH * entries.length + 1];
  const bytes = new Uint8Array(headerBytes + rows.length * rowBytes).fill(32, headerBytes);
  const view = new DataView(bytes.buffer);
  view.setUint32(4, rows.length, true);
  view.setUint16(8, headerBytes, true);
  view.setUint16(10, rowBytes, true);
  [bytes[0], bytes[29], bytes[headerBytes - 1]] = [3, driver, 13];
  entries.forEach(([heading, type], index) => {
    bytes.set(bytesOf(heading), 32 * index + 32);
    [bytes[32 * index + 43], bytes[32 * index + 48]] = [type.charCodeAt(0), WIDTH];
  });
  rows.forEach((row, index) => {
    const start = headerBytes + index * rowBytes;
    if (row.isDeleted) bytes[start] = 42;
    row.forEach((cell, column) => bytes.set(bytesOf(cell), start + 1 + WIDTH * column));
  });
  return bytes;
}

export const WGS_84 =
  'GEOGCS["GCS_WGS_1984",DATUM["D_WGS_1984",SPHEROID["WGS_1984",6378137.0,298.257223563]],PRIMEM["Greenwich",0.0],UNIT["Degree",0.0174532925199433]]';

/** The text of a `.prj` file for a projection of WGS 84, in metres. */
export function projected(projection, parameters) {
  const list = Object.entries(parameters).map(([name, value]) => `PARAMETER["${name}",${value}],`);
  return `PROJCS["${projection}",${WGS_84},PROJECTION["${projection}"],${list.join('')}UNIT["Meter",1.0]]`;
}

export const shapefile = (name, { shapes, columns = { name: 'C' }, rows, prj = WGS_84, cpg, driver = 0 }) => ({
  [`${name}.shp`]: shpOf(shapes),
  [`${name}.dbf`]: dbfOf(columns, rows ?? shapes.map((_, index) => [`Shape ${index + 1}`]), driver),
  ...(prj && { [`${name}.prj`]: prj }),
  ...(cpg && { [`${name}.cpg`]: cpg }),
});

/**
 * `sheets` has each sheet's rows, or its XML, by its name. A cell is a number, a text, or a number with its format, as
 * in `[0.5, '0%']`.
 */
export function workbook(sheets) {
  const [texts, formats] = [new Map(), new Map()];
  const indexIn = (list, item) => list.get(item) ?? list.set(item, list.size).size - 1;
  function cellOf(cell, reference) {
    if (typeof cell === 'string') return `<c r="${reference}" t="s"><v>${indexIn(texts, cell)}</v></c>`;
    const [number, format] = [cell].flat();
    return `<c r="${reference}" s="${format ? 1 + indexIn(formats, format) : 0}"><v>${number}</v></c>`;
  }
  const rowOf = (cells, row) =>
    `<row r="${row + 1}">${cells.map((cell, column) => cellOf(cell, String.fromCharCode(65 + column) + (row + 1))).join('')}</row>`;
  const parts = Object.values(sheets).map((rows, index) => [
    'worksheet',
    `worksheets/sheet${index + 1}.xml`,
    typeof rows === 'string' ? rows : `<worksheet><sheetData>${rows.map(rowOf).join('')}</sheetData></worksheet>`,
  ]);
  const each = (list, write) => [...list].map(write).join('');
  const numFmts = each(formats, ([code, id]) => `<numFmt numFmtId="${164 + id}" formatCode='${code}'/>`);
  const cellXfs = each(formats, ([, id]) => `<xf numFmtId="${164 + id}"/>`);
  parts.push(
    ['sharedStrings', 'sharedStrings.xml', `<sst>${each(texts, ([text]) => `<si><t>${text}</t></si>`)}</sst>`],
    [
      'styles',
      'styles.xml',
      `<styleSheet><numFmts>${numFmts}</numFmts><cellXfs><xf numFmtId="0"/>${cellXfs}</cellXfs></styleSheet>`,
    ],
  );
  const tabs = each(Object.keys(sheets), (name, id) => `<sheet name="${name}" r:id="${id}"/>`);
  const links = each(
    parts,
    ([type, path], id) => `<Relationship Id="${id}" Type="relationships/${type}" Target="${path}"/>`,
  );
  return {
    'xl/workbook.xml': `<workbook xmlns:r="relationships"><sheets>${tabs}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${links}</Relationships>`,
    ...Object.fromEntries(parts.map(([, path, xml]) => [`xl/${path}`, xml])),
  };
}

/** The files as a zip library takes them. */
export const asBytes = (files) =>
  Object.fromEntries(Object.entries(files).map(([path, content]) => [path, bytesOf(content)]));
