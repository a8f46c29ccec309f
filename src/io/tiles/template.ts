import { ProblemError } from '../../core/problems.ts';
import type { Tile } from '../../core/tile.ts';
import type { Address } from '../address.ts';
import { cutOffError, request } from '../request.ts';
import { refusalOf, vectorTilesError, type TileSource } from './source.ts';

/** Matches a placeholder such as {z}, also with percent-encoded braces or a leading $. */
const PLACEHOLDER = /\$?(?:\{|%7B)(.*?)(?:\}|%7D)/gi;

/**
 * The value of a template placeholder. Accepts the names used by Leaflet, MapLibre, OpenLayers, JOSM and WMTS servers.
 */
function placeholderValue(name: string, { z, x, y }: Tile): number | string | undefined {
  if (/^(z|zoom|level|tilematrix)$/i.test(name)) return z;
  if (/^(x|col|tilecol)$/i.test(name)) return x;
  if (/^(y|row|tilerow)$/i.test(name)) return y;
  if (/^[-!]y$/i.test(name)) return 2 ** z - 1 - y;
  if (/^(r|ratio)$/i.test(name)) return globalThis.devicePixelRatio > 1 ? '@2x' : '';
  // For a choice of subdomains, always use the first: with HTTP/2, one connection carries all requests.
  return /^s$/i.test(name) ? 'a' : /^(?:switch:(\w+),.*|(\w)-\w)$/i.exec(name)?.slice(1).join('');
}

export function urlOfTile(template: string, tile: Tile): string {
  return template.replace(PLACEHOLDER, (_, name: string) => {
    const value = placeholderValue(name.replaceAll('%20', '').trim(), tile);
    if (value === undefined)
      throw new ProblemError('invalid-template', `it has {${name}}, which has to be filled in.`, {
        values: { placeholder: name },
      });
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
    throw new ProblemError('invalid-template', 'it takes a template with {z}, {x} and {y}, or a .pmtiles file.');
  if (/\.(pbf|mvt)($|[?#])/i.test(template)) throw vectorTilesError();
}

/**
 * A tile source for a URL template. Requests use the browser's cache and send the Referer, as public tile servers
 * require.
 */
export function templateSource(address: Address): TileSource {
  checkTemplate(address.url);
  return {
    async read(tile, signal) {
      const response = await request({ ...address, url: urlOfTile(address.url, tile) }, { signal });
      if (response.status === 404) return undefined;
      if (!response.ok) throw refusalOf(response);
      const blob = await response.blob().catch(() => Promise.reject(cutOffError()));
      return blob.size > 0 ? blob : undefined;
    },
  };
}
