import type { Topology } from 'topojson-specification';
import { messageOf, problem, ProblemError } from '../../core/problems.ts';
import type { Pause } from '../../core/tasks.ts';
import { unquote } from '../../core/text.ts';
import { listed, quoted } from '../errors.ts';
import type { Table, TableFacts } from '../table.ts';
import { tableOfCsv } from './csv.ts';
import { isFeature, isGeometry } from './geojson.ts';

/** Tells the formats apart, and reads each into a table. Each library is downloaded only for its own format. */

/** A file's text, or what a script gave. */
export type Content = string | object;

export interface FormatOptions {
  /** Headings for a table that has none, as the attribute has them. */
  readonly columns?: string | undefined;
  /** Which of a TopoJSON file's objects: the fragment of its URL. */
  readonly object?: string | undefined;
  /** For cells that were text in a page, where its language says how numbers are written. */
  readonly decimalMark?: '.' | ',' | undefined;

  readonly pause: Pause;
}

const UNREADABLE = [
  ['empty-file', /^\s*$/, 'the file is empty.'],
  [
    'html-page',
    /^\s*<(!doctype html|html|head|body)/i,
    'it is an HTML page, and not a table. From Google Sheets, publish it as CSV.',
  ],
  // oxlint-disable-next-line no-control-regex
  [
    'binary-file',
    /^PK\x03|^%PDF|\0/,
    'it is a workbook, an archive or some other binary file. Save it as CSV or GeoJSON, and unzip a KMZ.',
  ],
] as const;

/** GeoJSON under a comment counts too, so that the message is about JSON and not about columns. */
const isJson = (text: string): boolean =>
  /^\s*(\{|\[\s*[{[\]])|^\s*\/[/*].*"type":\s*"Feature/s.test(text.slice(0, 2000));

function parseJson(text: string): object {
  try {
    // Some services write one object on each line.
    return /^\s*\{.*\}\r?\n\s*\{/.test(text.slice(0, 20_000))
      ? JSON.parse(`[${text.trim().replace(/\}\s*\n\s*\{/g, '},{')}]`)
      : JSON.parse(text);
  } catch (cause) {
    throw new ProblemError('invalid-json', `it is not valid JSON (${messageOf(cause)}).`);
  }
}

/** Lists of features or rows by their names. Only TopoJSON has several. */
export interface Collections {
  readonly lists: ReadonlyMap<string, readonly unknown[]>;
  readonly features: TableFacts['features'];
}

const single = (list: readonly unknown[], features?: TableFacts['features']): Collections => ({
  lists: new Map([['', list]]),
  features,
});

async function collectionsOfJson(root: object, wanted: string | undefined): Promise<Collections> {
  if (Array.isArray(root)) return single(root, isFeature(root[0]) || isGeometry(root[0]) ? 'with-arcs' : undefined);
  const { type, features } = root as { type?: unknown; features?: unknown };
  if (type === 'Topology') {
    const lists = (await import('./topojson.ts')).featuresOfTopology(root as Topology);
    const chosen = wanted && lists.get(wanted);
    if (wanted && !chosen)
      throw new ProblemError(
        'unknown-object',
        `it has no object ${quoted(wanted)}, only ${listed([...lists.keys()])}.`,
        { values: { objects: [...lists.keys()] } },
      );
    return chosen ? single(chosen, 'on-ground') : { lists, features: 'on-ground' };
  }
  if (type === 'FeatureCollection') {
    if (!Array.isArray(features))
      throw new ProblemError('unknown-format', 'its FeatureCollection has no list of features.');
    return single(features, 'with-arcs');
  }
  if (isFeature(root) || (type && ('coordinates' in root || 'geometries' in root))) return single([root], 'with-arcs');
  // A service wraps its rows: {"data": [...]}.
  const [rows, ...others] = Object.values(root).filter((value) => Array.isArray(value) && typeof value[0] === 'object');
  if (!rows || others.length > 0)
    throw new ProblemError('unknown-format', 'it is neither GeoJSON nor an array of rows.');
  return collectionsOfJson(rows, undefined);
}

/** `undefined` for text that can only be CSV. */
export async function collectionsOf(content: Content, { object }: FormatOptions): Promise<Collections | undefined> {
  if (typeof content !== 'string') return collectionsOfJson(content, object);
  const top = content.slice(0, 2000);
  for (const [code, pattern, why] of UNREADABLE) if (pattern.test(top)) throw new ProblemError(code, why);
  if (/^\s*<[?!a-z]/i.test(top)) return single((await import('./xml.ts')).featuresOfXml(content), 'on-ground');
  return isJson(top) ? collectionsOfJson(parseJson(content), object) : undefined;
}

export async function tableOf(content: Content, options: FormatOptions): Promise<Table> {
  const collections = await collectionsOf(content, options);
  const headings = options.columns ? options.columns.split(/[,;\t]/).map((heading) => unquote(heading)) : undefined;
  if (!collections) return tableOfCsv(content as string, headings);
  const { lists, features } = collections;
  const { tableOfArrays, tableOfObjects } = await import('./rows.ts');
  const [name = '', items = []] = [...lists].sort((a, b) => b[1].length - a[1].length)[0] ?? [];
  if (!features && Array.isArray(items[0]))
    return tableOfArrays(items, headings, options.decimalMark && { mark: options.decimalMark, isSure: false });
  const choice = `It has the objects ${listed([...lists.keys()])}. The largest is drawn: for another, end the URL with its name, as in #${name}.`;
  return tableOfObjects(items, options.pause, {
    features,
    notes: lists.size > 1 ? [problem('several-objects', choice, { values: { objects: [...lists.keys()] } })] : [],
  });
}
