import { createStore, delMany, entries, get, set } from 'idb-keyval';
import { randomSeed } from '../../../src/integrations/worlds.ts';
import type { OwnFile, Tag } from '../design.ts';
import { pack, SMALL_BYTES, unpack, type Small } from './packing.ts';
import { encodePath } from './paths.ts';

/** The contents of the visitor's files. IndexedDB keeps them over a reload, and they never leave the device. */

interface Stored {
  readonly file: File;
  readonly usedAt: number;
}

const KEPT_DAYS = 30;

export const database = createStore('flat-planet-playground', 'files');
const opened = new Map<string, { file: File; url: string; small?: Small | undefined }>();

export const contentOf = ({ id }: OwnFile): File | undefined => opened.get(id)?.file;
/** An address that only this tab can read. */
export const urlOf = ({ id }: OwnFile): string | undefined => opened.get(id)?.url;

/** Only a copy that was made to be handed out has this, so a whole table cannot get into a link or a page. */
export const smallOf = ({ id }: OwnFile): Small | undefined => opened.get(id)?.small;

const hold = (id: string, file: File, small?: Small) => opened.set(id, { file, url: URL.createObjectURL(file), small });
const write = (id: string, file: File) => set(id, { file, usedAt: Date.now() } satisfies Stored, database);
const newId = (): string => randomSeed() + randomSeed();

/** Opens a table that a link has brought. */
export async function takePacked(own: OwnFile, packed: string): Promise<void> {
  hold(own.id, new File([await unpack(packed)], own.name));
}

const isSame = (a: File, b?: File): boolean =>
  a.name === b?.name && a.size === b.size && a.lastModified === b.lastModified;

/** All files go to one folder, so a name that is taken gets a number. */
export function freeName(name: string, isTaken: (name: string) => boolean): string {
  let free = name;
  for (let number = 2; isTaken(free); number++) free = name.replace(/(\.\w+)?$/, `-${number}$&`);
  return free;
}

/** Opens a file for this tab, under a name that no other file among `others` has. */
export function open(file: File, others: readonly OwnFile[]): OwnFile {
  const isTaken = (name: string) => others.some((other) => other.name === name && !isSame(file, contentOf(other)));
  const own = { id: newId(), name: freeName(file.name, isTaken) };
  hold(own.id, file);
  return own;
}

/** Opens a file that may be handed out. */
export async function openCopy(file: File): Promise<OwnFile> {
  const own = { id: newId(), name: file.name };
  hold(own.id, file, file.size <= SMALL_BYTES ? await pack(file) : undefined);
  return own;
}

/** Stores an open file, so that it is there after a reload. */
export const keep = async (own: OwnFile): Promise<void> => write(own.id, contentOf(own) as File);

export function release(own: OwnFile): void {
  URL.revokeObjectURL(urlOf(own) ?? '');
  opened.delete(own.id);
}

/** Opens those that an earlier visit has kept. */
export async function restore(files: Iterable<OwnFile>): Promise<void> {
  for (const { id } of files) {
    const stored = opened.has(id) ? undefined : await get<Stored>(id, database);
    if (!stored) continue;
    hold(id, stored.file);
    await write(id, stored.file);
  }
}

export async function forgetOld(): Promise<void> {
  const oldest = Date.now() - KEPT_DAYS * 86_400_000;
  const old = (await entries<string, Stored>(database)).filter(([, { usedAt }]) => usedAt < oldest);
  await delMany(
    old.map(([id]) => id),
    database,
  );
}

/** Where the preview finds the file of an attribute, be it the visitor's own or a typed address. */
export function addressOf({ attributes, files }: Tag, attribute: string): string | undefined {
  const [file, text] = [files.get(attribute), attributes.get(attribute)];
  return file ? urlOf(file) : text && encodePath(text);
}
