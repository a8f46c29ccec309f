import { strToU8, unzipSync, zipSync, type Zippable } from 'fflate';
import { ownFilesOf, sized, withAttributes, type Design } from '../design.ts';
import { encodePath, hasHost, isRelative } from '../files/paths.ts';
import { contentOf } from '../files/store.ts';
import type { MapShape } from '../map-shape.ts';
import type { PageColors } from '../preferences.ts';
import { withTablesInside } from '../take/handover.ts';
import { asPage } from '../take/snippets.ts';
import { pathsIn, planetOf } from '../take/uploads.ts';
import type { Progress } from './job.ts';

const bytesOf = async (source: Blob | Response) => new Uint8Array(await source.arrayBuffer());

/** `dist/`, out of the site's own download. */
async function fetchLibrary(signal: AbortSignal) {
  const response = await fetch('flat-planet.zip', { signal });
  if (!response.ok) throw new Error(`The server answered ${response.status} for flat-planet.zip.`);
  return unzipSync(await bytesOf(response), { filter: ({ name }) => name.startsWith('dist/') });
}

interface Layout {
  /** The box's `place-items` in the page. */
  readonly placing: string;
  readonly map: MapShape | undefined;
}

/** A page with the planet, the library and the visitor's files. `absent` has the typed addresses that it cannot hold. */
export async function makeZip(whole: Design, colors: PageColors, { placing, map }: Layout, { signal }: Progress) {
  const design = withTablesInside(withAttributes(sized(whole), { assets: null }));
  const tags = [design, ...design.layers];
  const page = asPage(planetOf(design, '', map), 'dist/', colors, { placing });
  const entries: Zippable = { 'index.html': strToU8(page) };
  // Images are compressed already.
  const put = (path: string, bytes: Uint8Array) =>
    (entries[path] = [bytes, { level: /\.(webp|png|jpe?g|avif|webm|mp4)$/i.test(path) ? 0 : 6 }]);

  for (const own of ownFilesOf(tags)) {
    const content = contentOf(own);
    if (!content) throw new Error(`${own.name} is not in this browser. Choose it again.`);
    put(own.name, await bytesOf(content));
  }

  const absent: string[] = [];
  for (const [, path] of tags.flatMap(pathsIn)) {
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
