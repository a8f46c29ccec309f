import type { Topology } from 'topojson-specification';
import type { Pacing } from '../../core/jobs.ts';
import { LongText } from '../../core/long-text.ts';
import { problem, ProblemError, type Problem } from '../../core/problems.ts';
import { HTML_PAGE, unquote } from '../../core/text.ts';
import { withTimeout } from '../../io/code.ts';
import { listed, quoted } from '../errors.ts';
import { Table, type TableFacts } from '../table.ts';
import type { ArchiveOptions } from './archives/contents.ts';
import { tableOfCsv } from './csv.ts';
import { isFeature, isGeometry } from './geojson.ts';
import { tableOfJsonBlocks } from './json-blocks.ts';
import { parseJson } from './json.ts';
import { tableOfArrays, tableOfObjects } from './rows.ts';
import { lazyTopologyOf } from './topojson-arcs.ts';
import { featuresOfTopology, readPolygonsAhead } from './topojson.ts';

/** Detects a file's format and reads it into a `Table`. Each format's library is loaded on demand. */

/** A file's text, an archive's bytes, or an object that a script assigned. */
export type Content = string | LongText | Uint8Array | object;

export interface FormatOptions extends Pacing, Pick<ArchiveOptions, 'encoding' | 'hasPlaces'> {
  /** The `columns` attribute: headings for a table that has none. */
  readonly columns?: string | undefined;
  /** The name of the TopoJSON object, the shapefile or the sheet to read, from the URL's fragment. */
  readonly object?: string | undefined;
  /** The decimal separator of the page's language, for cells that come from an HTML table. */
  readonly decimalMark?: '.' | ',' | undefined;
}

const UNREADABLE = [
  ['empty-file', /^\s*$/, 'the file is empty.'],
  ['html-page', HTML_PAGE, 'it is an HTML page, and not a table. From Google Sheets, publish it as CSV.'],
  // oxlint-disable-next-line no-control-regex
  ['binary-file', /^\0\0'\n/, 'it is only one part of a shapefile. Zip the .shp, .dbf and .prj files together.'],
  [
    'binary-file',
    // oxlint-disable-next-line no-control-regex
    /^PK\x03|^%PDF|\0/,
    'it is a binary file of a kind that is not read. Save it as CSV, GeoJSON or .xlsx.',
  ],
] as const;

/** Below this length, parsing JSON here is faster than starting workers. */
const LEAST_FOR_BLOCKS = 1_000_000;

const JSON_START = String.raw`(?:\{\s*["'}\w]|\[\s*[{[\]])`;
const IS_JSON = new RegExp(String.raw`^\s*(?:\{|${JSON_START})`);
/** Text that people accidentally leave around JSON when they copy it from a chat, a tutorial or a script. */
const WRAPPERS = {
  'a Markdown code fence': /^(?:[^\n,;\t]*\n){0,5}\s*(?:```|~~~)\w*\s*[{[]/,
  'a comment': new RegExp(String.raw`^\s*(?:(?://|#)[^\n]*\n\s*|/\*(?:(?!\*/)[^])*\*/\s*)+${JSON_START}`),
  'a line of JavaScript': /^\s*(?:(?:var|let|const|export const) [\w$]+ ?=|export default)\s*[{[]/,
};

/** Lists of features or rows, by name. Only TopoJSON and zipped shapefiles have more than one list. */
export interface Collections {
  readonly lists: ReadonlyMap<string, readonly unknown[]>;
  readonly features: TableFacts['features'];
  readonly notes?: readonly Problem[];
  /** True if the lists come from an archive, which may hold other files too. */
  readonly isZipped?: boolean;
  readonly otherParts?: TableFacts['otherParts'];
}

const single = (list: readonly unknown[], features?: TableFacts['features']): Collections => ({
  lists: new Map([['', list]]),
  features,
});

async function collectionsOfJson(root: object, options: FormatOptions): Promise<Collections> {
  const wanted = options.object;
  if (Array.isArray(root)) return single(root, isFeature(root[0]) || isGeometry(root[0]));
  const { type, features } = root as { type?: unknown; features?: unknown };
  if (type === 'Topology') {
    const lists = await featuresOfTopology(root as Topology, options.pause);
    const chosen = wanted && lists.get(wanted);
    if (wanted && !chosen)
      throw new ProblemError(
        'unknown-object',
        `it has no object ${quoted(wanted)}, only ${listed([...lists.keys()])}.`,
        { values: { objects: [...lists.keys()] } },
      );
    return chosen ? single(chosen, true) : { lists, features: true };
  }
  if (type === 'FeatureCollection') {
    if (!Array.isArray(features))
      throw new ProblemError('unknown-format', 'its FeatureCollection has no list of features.');
    return single(features, true);
  }
  if (isFeature(root) || (type && ('coordinates' in root || 'geometries' in root))) return single([root], true);
  // APIs often wrap their rows in an object, as in {"data": [...]}.
  const [rows, ...others] = Object.values(root).filter((value) => Array.isArray(value) && typeof value[0] === 'object');
  if (!rows || others.length > 0)
    throw new ProblemError('unknown-format', 'it is neither GeoJSON nor an array of rows.');
  return collectionsOfJson(rows, options);
}

/** Tells a text's format from its beginning, and throws for a text that is none of them. */
function formatOf(text: LongText): 'xml' | 'json' | 'csv' {
  const top = text.slice(0, 2000);
  for (const [code, pattern, why] of UNREADABLE) if (pattern.test(top)) throw new ProblemError(code, why);
  if (/^\s*<[?!a-z]/i.test(top)) return 'xml';
  const [wrapper] = Object.entries(WRAPPERS).find(([, pattern]) => pattern.test(top)) ?? [];
  if (wrapper)
    throw new ProblemError(
      'invalid-json',
      `it is not valid JSON, because it begins with ${wrapper}. Keep only the JSON.`,
    );
  return IS_JSON.test(top) ? 'json' : 'csv';
}

const textIn = (content: Content): LongText | undefined =>
  typeof content === 'string' ? new LongText(content) : content instanceof LongText ? content : undefined;

/** Reads a workbook into a table, and a zipped shapefile or a KMZ into lists of features. */
async function unpacked(bytes: Uint8Array, options: ArchiveOptions): Promise<Table | Collections> {
  const read = await (await withTimeout(import('./archives/read-archive.ts'))).readArchive(bytes, options);
  return read instanceof Table ? read : { ...read, features: true, isZipped: true };
}

/** Parses a file into lists of features or rows. Returns `undefined` for CSV and workbooks, which are only tables. */
export async function collectionsOf(content: Content, options: FormatOptions): Promise<Collections | undefined> {
  if (content instanceof Uint8Array) {
    const read = await unpacked(content, { ...options, readsAllLayers: true });
    return read instanceof Table ? undefined : read;
  }
  const text = textIn(content);
  if (!text) return collectionsOfJson(content as object, options);
  await text.whole;
  const format = formatOf(text);
  if (format === 'json') {
    const root = (await lazyTopologyOf(text, options.pause)) ?? (await parseJson(text, options.pause));
    return collectionsOfJson(root, options);
  }
  if (format === 'csv') return undefined;
  const { features, notes } = await (await withTimeout(import('./xml.ts'))).readXml(text, options.pause);
  return { ...single(features, true), notes };
}

export async function tableOf(content: Content, options: FormatOptions): Promise<Table> {
  const text = textIn(content);
  const isLong = await text?.reaches(LEAST_FOR_BLOCKS);
  const inBlocks = text && isLong && formatOf(text) === 'json' && (await tableOfJsonBlocks(text, options));
  if (inBlocks) return inBlocks;
  const headings = options.columns ? options.columns.split(/[,;\t]/).map((heading) => unquote(heading)) : undefined;
  const collections = await (content instanceof Uint8Array
    ? unpacked(content, { ...options, headings })
    : collectionsOf(content, options));
  if (collections instanceof Table) return collections;
  if (!collections) return tableOfCsv(text as LongText, options.pause, headings);
  const { lists, features, notes = [], otherParts } = collections;
  const [name = '', items = []] = [...lists].sort((a, b) => b[1].length - a[1].length)[0] ?? [];
  if (!features && Array.isArray(items[0]))
    return tableOfArrays(items, headings, options.decimalMark && { mark: options.decimalMark, isSure: false });
  const choice = `It has the objects ${listed([...lists.keys()])}. The largest is drawn: for another, end the URL with its name, as in #${name}.`;
  const { table } = await tableOfObjects(items, options.pause, {
    features,
    otherParts,
    polygonsRead: features ? readPolygonsAhead(items, options) : undefined,
    notes: lists.size > 1 ? [problem('several-objects', choice, { values: { objects: [...lists.keys()] } })] : notes,
  });
  return table;
}
