import type { Feature, Geometry } from 'geojson';
import { problem, ProblemError, type Problem } from '../../../core/problems.ts';
import type { Pause } from '../../../core/tasks.ts';
import { looseKey } from '../../columns/headings.ts';
import { listed, quoted } from '../../errors.ts';
import type { Table } from '../../table.ts';

/** What the readers of zipped formats are given, and what they give back. */

/** A file in a zip archive. */
export interface Member {
  /** Its path in the archive, with forward slashes. */
  readonly path: string;
  /** Its size when it is unpacked, in bytes. */
  readonly size: number;
  /**
   * Unpacks it a piece at a time, and pauses between pieces. With `mayStop` it ends once `visit` returns true, and only
   * what was unpacked counts toward the limit.
   */
  read(visit: (piece: Uint8Array) => boolean | void, options?: { mayStop?: boolean }): Promise<void>;
  bytes(): Promise<Uint8Array>;
}

/** An archive's files, by their paths in lower case. */
export type Members = ReadonlyMap<string, Member>;

export interface ArchiveOptions {
  readonly pause: Pause;
  /** The name of the layer or the sheet to read, from the URL's fragment. */
  readonly object?: string | undefined;
  /** The `encoding` attribute, which overrides what the archive says. */
  readonly encoding?: string | undefined;
  /** The headings from the `columns` attribute. */
  readonly headings?: readonly string[] | undefined;
  /** True to read each of several shapefiles, and not only the largest. */
  readonly readsAllLayers?: boolean;
  /** Tells whether the first rows of a sheet have places. Without it, the first sheet with rows is read. */
  readonly hasPlaces?: ((top: Table) => Promise<boolean>) | undefined;
}

/** Lists of features, by the names of their layers. */
export interface Layers {
  readonly lists: ReadonlyMap<string, readonly Feature<Geometry | null>[]>;
  readonly notes: readonly Problem[];
  /** The names of the layers that were not read. */
  readonly otherParts?: readonly string[];
}

export const damaged = (why: string): ProblemError =>
  new ProblemError('damaged-file', `it is damaged or cut off: ${why}. Save or download it again.`);

export const encrypted = (): ProblemError =>
  new ProblemError('encrypted-file', 'it is protected by a password. Save a copy without one.');

type PartKind = 'layer' | 'sheet';

/** Decodes a URL's escapes, such as `%20`. A text with a stray `%` stays as it is. */
export function unescaped(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** Finds the layer or the sheet that a URL's fragment names, whatever its letter case. */
export function partNamed<Part extends { name: string }>(parts: readonly Part[], wanted: string, kind: PartKind): Part {
  const key = looseKey(unescaped(wanted));
  const found = parts.find(({ name }) => name === wanted) ?? parts.find(({ name }) => looseKey(name) === key);
  if (found) return found;
  const objects = parts.map(({ name }) => name);
  throw new ProblemError('unknown-object', `it has no ${kind} ${quoted(unescaped(wanted))}, only ${listed(objects)}.`, {
    values: { objects },
  });
}

/** The note that says which of several layers or sheets is drawn. `other` is one that could be drawn instead. */
export const choiceNote = (kind: PartKind, objects: readonly string[], chosen: string, other: string): Problem =>
  problem(
    'several-objects',
    `It has the ${kind}s ${listed(objects)}, and ${quoted(chosen)} is drawn. For another, end the URL with its name, as in #${other}.`,
    { values: { objects, chosen, kind } },
  );
