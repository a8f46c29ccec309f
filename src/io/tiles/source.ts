import { ProblemError } from '../../core/problems.ts';
import type { Tile } from '../../core/tile.ts';
import { statusError } from '../request.ts';

/** A source of map tiles: a server with a URL for each tile, or a single archive. */
export interface TileSource {
  /** The source's lowest and highest zoom levels, if it declares them. */
  readonly levels?: readonly [first: number, last: number] | undefined;
  /** True for an archive. It has an index of its tiles, so a view without tiles does not suggest a wrong URL. */
  readonly isArchive?: boolean;
  /** Aborts when the source is found to have been replaced on its server. It must then be opened again. */
  readonly replaced?: AbortSignal;
  /** Fetches a tile. Resolves to `undefined` if the source does not have it. */
  read(tile: Tile, until: AbortSignal): Promise<Blob | undefined>;
}

/** The error for a tile response that is neither a success nor "not found". */
export const refusalOf = (response: Response): ProblemError =>
  statusError(response, 'Does it need a key, or allow only some sites?');

export const vectorTilesError = (): ProblemError =>
  new ProblemError('vector-tiles', 'those are vector tiles, and it takes images: PNG, JPEG, WebP or AVIF.');
