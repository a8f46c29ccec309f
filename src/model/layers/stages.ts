import type { Pacing } from '../../core/jobs.ts';
import { LongText } from '../../core/long-text.ts';
import { ProblemError, type Problem } from '../../core/problems.ts';
import { slicer } from '../../core/tasks.ts';
import type { Dataset } from '../../data/dataset.ts';
import type { Collections, Content, FormatOptions } from '../../data/formats/formats.ts';
import { tessellate } from '../../data/geometry/tessellation.ts';
import type { AddedRows, LiveReader } from '../../data/read/live-reader.ts';
import type { ReadOptions, ReadValues } from '../../data/read/options.ts';
import { shapesIn } from '../../data/regions/region.ts';
import type { StyleOptions } from '../../data/style/options.ts';
import type { Styled } from '../../data/style/style.ts';
import type { Table } from '../../data/table.ts';
import { withTimeout } from '../../io/code.ts';
import type { Body } from '../../spec/real-worlds.ts';
import type { FileReference, PlanetSettings } from '../../spec/settings.ts';
import { openCountries } from './assets.ts';
import { openText, type TextOptions } from './files.ts';
import { openGazetteer } from './gazetteer.ts';
import { NOT_DECODED } from './layer-messages.ts';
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
const contentOf = (file: FileReference, settings: PlanetSettings, until: AbortSignal, options?: TextOptions): Content =>
  file.content ?? (/^(\{|\[\s*[{[\]])/.test(file.text) ? file.text : openText(file, settings, until, options));

const pacingOf = (until: AbortSignal): Pacing => ({
  pause: slicer(until),
  workers: (name, input) => workerPool.run(name, input, until),
});

const formatOptions = ({ text }: FileReference, until: AbortSignal): FormatOptions => ({
  object: /^[^{[]*#([^#=]+)$/.exec(text)?.[1],
  ...pacingOf(until),
});

export interface Opened {
  readonly table: Table;
  readonly text: LongText | undefined;
  readonly columns: string;
  readonly notes: readonly Problem[];
  /** When a fetch last gave this content, by `Date.now()`. */
  fetchedAt: number;
}

/** Opens a layer's file. `before` is what the same file gave last time, and is kept if its content is the same. */
export async function openTable(
  file: FileReference,
  { columns, encoding, decimalMark, isRefreshed = false }: LayerRequest,
  { isFresh, before }: { isFresh: boolean; before: Opened | undefined },
  settings: PlanetSettings,
  until: AbortSignal,
): Promise<Opened> {
  const content = contentOf(file, settings, until, { encoding, isFresh, revalidates: isRefreshed });
  const text = content instanceof LongText ? content : undefined;
  const { tableOf } = await loadReader();
  if (columns === before?.columns) {
    await text?.whole;
    if (!text || text.equals(before.text)) return Object.assign(before, { fetchedAt: Date.now() });
  }
  const table = await tableOf(content, { ...formatOptions(file, until), columns, decimalMark });
  return { table, text, columns, notes: text?.has('\ufffd') ? [NOT_DECODED] : [], fetchedAt: Date.now() };
}

export async function openShapes(
  file: FileReference,
  settings: PlanetSettings,
  until: AbortSignal,
): Promise<Collections> {
  const content = contentOf(file, settings, until);
  const collections = await (await loadReader()).collectionsOf(content, formatOptions(file, until));
  if (!collections?.features) throw new ProblemError('unknown-format', 'it is neither GeoJSON nor TopoJSON.');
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
  more: Pick<ReadOptions, 'at' | 'onGeometries'>,
  settings: PlanetSettings,
  until: AbortSignal,
): Promise<Dataset> {
  const { file, shapes, values, body } = reading;
  const reader = await loadReader();
  const options: ReadOptions = {
    ...values,
    ...more,
    ...pacingOf(until),
    body,
    shapes,
    countries: () => openCountries(settings, until),
    gazetteer: async () => openGazetteer(settings, until),
  };
  const dataset = await (added
    ? (reading.live ??= new reader.LiveReader(file?.table)).read(added, options)
    : reader.readTable((file as Opened).table, options));
  await tessellate(dataset.fillsRegions ? shapesIn(dataset.regions) : [], options);
  return { ...dataset, notes: [...(file?.notes ?? []), ...dataset.notes] };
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
