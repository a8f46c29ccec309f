import type { Tile } from '../../core/tile.ts';
import type { Address } from '../address.ts';
import { whyUnreachable } from '../fetch-file.ts';
import { TileRefusal, VECTOR_TILES, type TileSource } from './source.ts';

/** A URL's parser writes braces as %7B. Some libraries put a dollar before them. */
const PLACEHOLDER = /\$?(?:\{|%7B)(.*?)(?:\}|%7D)/gi;

/** As Leaflet, MapLibre, OpenLayers, JOSM and WMTS servers write them. */
function valueOf(name: string, { z, x, y }: Tile): number | string | undefined {
  if (/^(z|zoom|level|tilematrix)$/i.test(name)) return z;
  if (/^(x|col|tilecol)$/i.test(name)) return x;
  if (/^(y|row|tilerow)$/i.test(name)) return y;
  if (/^[-!]y$/i.test(name)) return 2 ** z - 1 - y;
  if (/^(r|ratio)$/i.test(name)) return globalThis.devicePixelRatio > 1 ? '@2x' : '';
  // Of several servers it takes the first, since one connection now carries all.
  return /^s$/i.test(name) ? 'a' : /^(?:switch:(\w+),.*|(\w)-\w)$/i.exec(name)?.slice(1).join('');
}

export function urlOfTile(template: string, tile: Tile): string {
  return template.replace(PLACEHOLDER, (_, name: string) => {
    const value = valueOf(name.replaceAll('%20', '').trim(), tile);
    if (value === undefined) throw new Error(`it has {${name}}, which has to be filled in.`);
    return String(value);
  });
}

function checkTemplate(template: string): void {
  const urls = [
    [3, 1, 1],
    [3, 2, 1],
    [3, 1, 2],
  ].map(([z = 0, x = 0, y = 0]) => urlOfTile(template, { z, x, y, key: '' }));
  if (new Set(urls).size < 3 || !/(\{|%7B)(%20| )*(z|level|tilematrix)/i.test(template))
    throw new Error('it takes a template with {z}, {x} and {y}, or a .pmtiles file.');
  if (/\.(pbf|mvt)($|[?#])/i.test(template)) throw new Error(VECTOR_TILES);
}

/** It is a number of seconds, or a date. */
function secondsOf(retryAfter: string | null): number {
  return Math.max(Number(retryAfter) || (Date.parse(retryAfter ?? '') - Date.now()) / 1000 || 0, 0);
}

/** Each tile is one plain request. Public servers ask that the browser's cache is used, and that the Referer is sent. */
export function templateSource({ url: template, sendsCookies }: Address): TileSource {
  checkTemplate(template);
  return {
    async read(tile, signal) {
      const url = new URL(urlOfTile(template, tile));
      const response = await fetch(url, { signal, credentials: sendsCookies ? 'include' : 'same-origin' }).catch(() =>
        Promise.reject(new Error(whyUnreachable(url))),
      );
      if (response.status === 404) return undefined;
      if (!response.ok) throw new TileRefusal(response.status, secondsOf(response.headers.get('retry-after')));
      const blob = await response.blob();
      return blob.size > 0 ? blob : undefined;
    },
  };
}
