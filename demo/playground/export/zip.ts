import { strToU8, unzipSync, zipSync, type Zippable } from 'fflate';
import { childrenOf } from '../children.ts';
import { changed, SHAPES, type Design } from '../design.ts';
import { contentOf } from '../file-store.ts';
import { attributesFor, pathsIn } from '../handover.ts';
import { encodePath, hasHost, isRelative } from '../paths.ts';
import { asPage } from '../snippets.ts';
import type { Progress } from './job.ts';

const bytesOf = async (source: Blob | Response) => new Uint8Array(await source.arrayBuffer());

/** `dist/`, out of the site's own download. */
async function fetchLibrary(signal: AbortSignal) {
  const response = await fetch('flat-planet.zip', { signal });
  if (!response.ok) throw new Error(`The server answered ${response.status} for flat-planet.zip.`);
  return unzipSync(await bytesOf(response), { filter: ({ name }) => name.startsWith('dist/') });
}

/** A page with the planet, the library and the visitor's files. `absent` has the typed addresses that it cannot hold. */
export async function makeZip(design: Design, background: string, { signal }: Progress) {
  const attributes = changed(attributesFor(design, ''), { assets: null });
  const page = asPage(attributes, 'dist/', { children: childrenOf(design), ratio: SHAPES[design.shape] }, background);
  const entries: Zippable = { 'index.html': strToU8(page) };
  // Images are compressed already.
  const put = (path: string, bytes: Uint8Array) =>
    (entries[path] = [bytes, { level: /\.(js|json|csv|geojson)$/.test(path) ? 6 : 0 }]);

  for (const own of design.files.values()) {
    const content = contentOf(own);
    if (!content) throw new Error(`${own.name} is not in this browser. Choose it again.`);
    put(own.name, await bytesOf(content));
  }

  const absent: string[] = [];
  for (const [, path] of pathsIn(changed(design.attributes, { assets: null }))) {
    if (hasHost(path)) continue;
    const address = encodePath(path);
    const response = isRelative(path) && !path.includes('..') && (await fetch(address, { signal }));
    if (response && response.ok) put(decodeURIComponent(address.replace(/^\.\/|[?#].*/g, '')), await bytesOf(response));
    else absent.push(path);
  }

  for (const [path, bytes] of Object.entries(await fetchLibrary(signal))) put(path, bytes);
  const zip = zipSync(entries) as Uint8Array<ArrayBuffer>;
  return { file: new File([zip], 'planet.zip', { type: 'application/zip' }), absent };
}
