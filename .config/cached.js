import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync } from 'node:fs';

/**
 * Returns a folder that `write(folder)` has filled. Cutting assets is slow, so the folder is kept for as long as the
 * contents of `files` and the text `code` stay the same.
 */
export async function cached(name, files, write, code = '') {
  const hash = createHash('sha1').update(code);
  for (const file of files) hash.update(readFileSync(file));
  const root = `node_modules/.cache/flat-planet-${name}`;
  const folder = `${root}/${hash.digest('hex')}`;
  if (!existsSync(folder)) {
    rmSync(root, { recursive: true, force: true });
    mkdirSync(`${folder}.new`, { recursive: true });
    await write(`${folder}.new`);
    renameSync(`${folder}.new`, folder);
  }
  return folder;
}
