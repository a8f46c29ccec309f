import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';

export const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((file) => `${folder}/${file}`)
    .sort();

export const hashOf = (files) =>
  files.reduce((hash, file) => hash.update(readFileSync(file)), createHash('sha1')).digest('hex');

/** Cutting assets takes a while, so what `write(folder)` makes is kept for as long as its sources stay the same. */
export async function cached(name, sources, write) {
  const root = `node_modules/.cache/flat-planet-${name}`;
  const folder = `${root}/${hashOf(sources)}`;
  if (!existsSync(folder)) {
    rmSync(root, { recursive: true, force: true });
    mkdirSync(`${folder}.new`, { recursive: true });
    await write(`${folder}.new`);
    renameSync(`${folder}.new`, folder);
  }
  return folder;
}
