import { createStore, delMany, entries, get, set } from 'idb-keyval';
import { randomSeed } from '../../src/embed/worlds.ts';
import type { OwnFile } from './design.ts';

/** The contents of the visitor's files. IndexedDB keeps them over a reload, and they never leave the device. */

interface Stored {
  readonly file: File;
  readonly usedAt: number;
}

const KEPT_DAYS = 30;

const store = createStore('flat-planet-playground', 'files');
const open = new Map<string, { file: File; url: string }>();

export const contentOf = ({ id }: OwnFile): File | undefined => open.get(id)?.file;
/** An address that only this tab can read. */
export const urlOf = ({ id }: OwnFile): string | undefined => open.get(id)?.url;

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
