import { createStore, delMany, entries, get, set } from 'idb-keyval';
import { randomSeed } from '../../../src/embed/worlds.ts';
import type { OwnFile, Tag } from '../design.ts';
import { pack, SMALL_BYTES, unpack, type Small } from './packing.ts';
import { encodePath } from './paths.ts';

/** The contents of the visitor's files. IndexedDB keeps them over a reload, and they never leave the device. */

interface Stored {
  readonly file: File;
  readonly usedAt: number;
}

const KEPT_DAYS = 30;

const store = createStore('flat-planet-playground', 'files');
const open = new Map<string, { file: File; url: string; small?: Small }>();

export const contentOf = ({ id }: OwnFile): File | undefined => open.get(id)?.file;
/** An address that only this tab can read. */
export const urlOf = ({ id }: OwnFile): string | undefined => open.get(id)?.url;

export const smallOf = ({ id }: OwnFile): Small | undefined => open.get(id)?.small;

/** Readies a table for `smallOf()`. */
export async function packIfSmall({ id }: OwnFile): Promise<void> {
  const held = open.get(id);
  if (held && held.file.size <= SMALL_BYTES) held.small ??= await pack(held.file);
}

/** Opens one that a link has brought. */
export async function takePacked(own: OwnFile, packed: string): Promise<void> {
  if (!open.has(own.id)) hold(own.id, new File([await unpack(packed)], own.name));
}

const hold = (id: string, file: File) => open.set(id, { file, url: URL.createObjectURL(file) });
const write = (id: string, file: File) => set(id, { file, usedAt: Date.now() } satisfies Stored, store);

const isSame = (a: File, b?: File): boolean =>
  a.name === b?.name && a.size === b.size && a.lastModified === b.lastModified;

/** All files go to one folder, so one whose name is taken by another of `others` gets a number. */
export function add(file: File, others: readonly OwnFile[]): { own: OwnFile; kept: Promise<void> } {
  const isTaken = (name: string) => others.some((other) => other.name === name && !isSame(file, contentOf(other)));
  const own = { id: randomSeed() + randomSeed(), name: file.name };
  for (let number = 2; isTaken(own.name); number++) own.name = file.name.replace(/(\.\w+)?$/, `-${number}$&`);
  hold(own.id, file);
  return { own, kept: write(own.id, file) };
}

/** Opens those that an earlier visit has kept. */
export async function restore(files: Iterable<OwnFile>): Promise<void> {
  for (const { id } of files) {
    const stored = open.has(id) ? undefined : await get<Stored>(id, store);
    if (!stored) continue;
    hold(id, stored.file);
    await write(id, stored.file);
  }
}

export async function forgetOld(): Promise<void> {
  const oldest = Date.now() - KEPT_DAYS * 86_400_000;
  const old = (await entries<string, Stored>(store)).filter(([, { usedAt }]) => usedAt < oldest);
  await delMany(
    old.map(([id]) => id),
    store,
  );
}

/** Where the preview finds the file of an attribute, be it the visitor's own or a typed address. */
export function addressOf({ attributes, files }: Tag, attribute: string): string | undefined {
  const [file, text] = [files.get(attribute), attributes.get(attribute)];
  return file ? urlOf(file) : text && encodePath(text);
}
