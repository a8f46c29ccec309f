import { ProblemError } from '../../core/problems.ts';
import type { Tile } from '../../core/tile.ts';
import { statusError } from '../request.ts';

/** Where tiles come from: a server that has a file for each, or one archive. */
export interface TileSource {
  /** The first and the last level that it has, if it says so. */
  readonly levels?: readonly [first: number, last: number] | undefined;
  /** It lists its tiles, so that a view with none is no sign of a wrong address. */
  readonly isArchive?: boolean;
  /** Aborts when the source turns out to have been replaced on its server. It then has to be opened again. */
  readonly replaced?: AbortSignal;
  /** `undefined` where it has no such tile. */
  read(tile: Tile, until: AbortSignal): Promise<Blob | undefined>;
}

/** For an answer other than a tile, or than "there is none". */
export const refusalOf = (response: Response): ProblemError =>
  statusError(response, 'Does it need a key, or allow only some sites?');

export const vectorTilesError = (): ProblemError =>
  new ProblemError('vector-tiles', 'those are vector tiles, and it takes images: PNG, JPEG, WebP or AVIF.');
