import type { Pacing } from '../../core/jobs.ts';
import { LongText } from '../../core/long-text.ts';
import { ProblemError, type Problem } from '../../core/problems.ts';
import { inSlices, slicer, type Pause } from '../../core/tasks.ts';
import type { Dataset } from '../../data/dataset.ts';
import { NOT_DECODED } from '../../data/errors.ts';
import type { Collections, Content, FormatOptions } from '../../data/formats/formats.ts';
import { tessellate } from '../../data/geometry/tessellation.ts';
import type { AddedRows, LiveReader } from '../../data/read/live-reader.ts';
import type { ReadOptions, ReadValues } from '../../data/read/options.ts';
import { marginsIn, shapesIn } from '../../data/regions/region.ts';
import type { StyleOptions } from '../../data/style/options.ts';
import type { Styled } from '../../data/style/style.ts';
import type { Table } from '../../data/table.ts';
import { withTimeout } from '../../io/code.ts';
import { checkedEncoding } from '../../io/fetch-text.ts';
import { bodyOf, type Body } from '../../spec/real-worlds.ts';
import type { FileReference, PlanetSettings } from '../../spec/settings.ts';
import { openCountries, openStateFile } from './assets.ts';
import { openFile, type TextOptions } from './files.ts';
import { openGazetteer } from './gazetteer.ts';
import type { LayerRequest } from './request.ts';
import { workerPool } from './workers.ts';

// The work of each stage in loading a layer. `LayerLoader` decides when each one runs.

export type Reader = typeof import('../../data/reader.ts');

const loadReader = (): Promise<Reader> => withTimeout(import('../../data/reader.ts'));

/** Fetches the code that nearly every layer needs, even before it has a file. If that fails, the later import reports it. */
export const prefetchCode = (): void => void Promise.allSettled([loadReader(), import('../../data/style/scales.ts')]);

/**
 * A file's content: given as an object, written as JSON in the attribute (the only way for a server to inline rows), or
 * fetched.
 */
const contentOf = async (
  file: FileReference,
  settings: PlanetSettings,
  until: AbortSignal,
  options?: TextOptions,
): Promise<Content> =>
  file.content ?? (/^(\{|\[\s*[{[\]])/.test(file.text) ? file.text : openFile(file, settings, until, options));

const pacingOf = (until: AbortSignal): Pacing => ({
  pause: slicer(until),
  workers: (name, input) => workerPool.run(name, input, until),
});

const formatOptions = ({ text }: FileReference, until: AbortSignal): FormatOptions => ({
  object: /^[^{[]*#([^#=]+)$/.exec(text)?.[1],
  ...pacingOf(until),
});

/** What reading a table needs besides the layer's attributes. */
const readingAids = (reader: Reader, settings: PlanetSettings, until: AbortSignal) => ({
  ...pacingOf(until),
  countries: () => openCountries(settings, until),
  states: reader.stateSourceOf((file, read) => openStateFile(file, settings, until, read)),
  gazetteer: async () => openGazetteer(settings, until),
});

export interface Opened {
  readonly table: Table;
  readonly content: Content;
  readonly columns: string;
  readonly encoding: string | undefined;
  /** What may explain why the table cannot be drawn, such as its encoding or the choice of its sheet. */
  readonly notes: readonly Problem[];
  /** When a fetch last gave this content, by `Date.now()`. */
  fetchedAt: number;
}

/** True if a file has been fetched again, and has not changed. Content that was never fetched cannot have. */
async function isUnchanged(content: Content, before: Content, pause: Pause): Promise<boolean> {
  if (content instanceof LongText)
    return content.whole.then(() => before instanceof LongText && content.equals(before));
  if (!(content instanceof Uint8Array)) return true;
  if (!(before instanceof Uint8Array) || before.length !== content.length) return false;
  let isSame = true;
  await inSlices(content.length, pause, (from, to) => {
    for (let at = from; isSame && at < to; at++) isSame = content[at] === before[at];
  });
  return isSame;
}

/** Opens a layer's file. `before` is what the same file gave last time, and is kept if its content is the same. */
export async function openTable(
  file: FileReference,
  request: LayerRequest,
  { isFresh, before }: { isFresh: boolean; before: Opened | undefined },
  settings: PlanetSettings,
  until: AbortSignal,
): Promise<Opened> {
  const { columns, encoding, decimalMark, isRefreshed = false } = request;
  const [content, reader] = await Promise.all([
    contentOf(file, settings, until, { encoding, isFresh, revalidates: isRefreshed }),
    loadReader(),
  ]);
  const options = formatOptions(file, until);
  // An archive's text is decoded as it is read, so the same bytes may give another table.
  const isReadAlike = columns === before?.columns && encoding === before.encoding;
  if (isReadAlike && (await isUnchanged(content, before.content, options.pause)))
    return Object.assign(before, { fetchedAt: Date.now() });

  let shapes: Promise<Collections> | undefined;
  const hasPlaces = async (top: Table) =>
    reader.hasPlaces(top, {
      ...request.read,
      ...readingAids(reader, settings, until),
      body: bodyOf(settings.values.preset),
      shapes: request.shapes && (await (shapes ??= openShapes(request.shapes, settings, until))),
    });
  const label = encoding && content instanceof Uint8Array ? checkedEncoding(encoding) : undefined;
  const table = await reader.tableOf(content, { ...options, columns, decimalMark, hasPlaces, encoding: label });
  const isGarbled = content instanceof LongText && content.has('\ufffd');
  const notes = isGarbled ? [NOT_DECODED] : content instanceof Uint8Array ? table.facts.notes : [];
  return { table, content, columns, encoding, notes, fetchedAt: Date.now() };
}

export async function openShapes(
  file: FileReference,
  settings: PlanetSettings,
  until: AbortSignal,
): Promise<Collections> {
  const [content, { collectionsOf }] = await Promise.all([contentOf(file, settings, until), loadReader()]);
  const collections = await collectionsOf(content, formatOptions(file, until));
  if (!collections?.features)
    throw new ProblemError('unknown-format', 'it is neither GeoJSON nor TopoJSON, nor a zipped shapefile or a KMZ.');
  return collections;
}

/** One way of reading one file. */
export interface Reading {
  readonly file: Opened | undefined;
  readonly shapes: Collections | undefined;
  readonly values: ReadValues;
  readonly body: Body;
  /** The reader of the rows that are added to the file, once there are some. */
  live?: LiveReader;
}

export async function readDataset(
  reading: Reading,
  added: AddedRows | undefined,
  more: Pick<ReadOptions, 'at' | 'onGeometries' | 'onStates'>,
  settings: PlanetSettings,
  until: AbortSignal,
): Promise<Dataset> {
  const { file, shapes, values, body } = reading;
  const reader = await loadReader();
  const options: ReadOptions = { ...values, ...more, ...readingAids(reader, settings, until), body, shapes };
  const dataset = await (added
    ? (reading.live ??= new reader.LiveReader(file?.table)).read(added, options)
    : reader.readTable((file as Opened).table, options));
  await tessellate(dataset.fillsRegions ? [...shapesIn(dataset.regions), ...marginsIn(dataset.regions)] : [], options);
  const shapeNotes = (shapes?.notes ?? []).map((note) => ({
    ...note,
    attribute: 'shapes',
    message: `About its shapes: ${note.message}`,
  }));
  return { ...dataset, notes: [...new Set([...(file?.notes ?? []), ...shapeNotes, ...dataset.notes])] };
}

/** Styles a dataset. If it only adds rows to that of `before`, those may be all that need it. */
export async function styleAfter(
  before: Styled | undefined,
  dataset: Dataset,
  style: StyleOptions,
  until: AbortSignal,
) {
  const { styleDataset, extendedStyle, sliceOf } = await loadReader();
  const extended = before?.options === style && dataset.records.born && extendedStyle(before, dataset);
  if (extended) return { styled: extended, sliceOf };
  const styled = await styleDataset(dataset, style, slicer(until));
  // Yield first, so that the legends and the meshes are made in a fresh task.
  await slicer(until, 2)();
  return { styled, sliceOf };
}
