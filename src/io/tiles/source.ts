import type { Tile } from '../../core/tile.ts';

/** Where tiles come from: a server that has a file for each, or one archive. */
export interface TileSource {
  /** The first and the last level that it has, if it says so. */
  readonly levels?: readonly [first: number, last: number] | undefined;
  /** It lists its tiles, so that a view with none is no sign of a wrong address. */
  readonly isArchive?: boolean;
  /** `undefined` where it has no such tile. */
  read(tile: Tile, until: AbortSignal): Promise<Blob | undefined>;
}

/** An answer other than a tile, or than "there is none". */
export class TileRefusal extends Error {
  readonly status: number;
  /** How long the server asks to be left alone, or 0. */
  readonly seconds: number;

  constructor(status: number, seconds = 0) {
    const advice = status === 401 || status === 403 ? ' Does it need a key, or allow only some sites?' : '';
    super(`the server answered ${status}.${advice}`);
    this.status = status;
    this.seconds = seconds;
  }
}

export const VECTOR_TILES = 'those are vector tiles, and it takes images: PNG, JPEG, WebP or AVIF.';
