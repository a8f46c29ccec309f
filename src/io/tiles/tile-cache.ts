import { lineageOf, ROOT, type Tile } from '../../core/tile.ts';

export interface TileImage {
  /** The image's width and height, in pixels. */
  readonly side: number;
  readonly bytes: number;
  dispose(): void;
}

export interface HeldTile<Image> {
  readonly tile: Tile;
  readonly image: Image;
  /** When the tile loaded, as a `performance.now()` timestamp. */
  readonly cameAt: number;
}

/** A cache of loaded tiles with a memory budget. The least recently wanted tiles are evicted first. */
export class TileCache<Image extends TileImage> {
  bytes = 0;
  /** Increases whenever a tile is added or removed. */
  revision = 0;
  /** The most recently loaded tile, which shows the pixel size of this source's tiles. */
  newest: HeldTile<Image> | undefined;
  /** The cached tiles by key, least recently used first. */
  readonly #held = new Map<string, HeldTile<Image>>();
  /** The number of cached descendants of each tile, by key. */
  readonly #below = new Map<string, number>();

  get({ key }: Tile): HeldTile<Image> | undefined {
    return this.#held.get(key);
  }

  /** The cached tiles among a tile and its ancestors, from coarsest to finest. */
  heldFor(tile: Tile): HeldTile<Image>[] {
    return lineageOf(tile).flatMap((each) => this.get(each) ?? []);
  }

  hasBelow({ key }: Tile): boolean {
    return this.#below.has(key);
  }

  add(tile: Tile, image: Image): void {
    this.#held.set(tile.key, (this.newest = { tile, image, cameAt: performance.now() }));
    this.#count(this.newest, 1);
  }

  /** Evicts tiles until the cache fits `budget` bytes. The tiles that are drawn for `wanted` are never evicted. */
  trim(budget: number, wanted: readonly Tile[]): void {
    const shown = new Set([this.get(ROOT)]);
    for (const tile of wanted) {
      const lineage = this.heldFor(tile);
      for (const held of lineage) if (this.#held.delete(held.tile.key)) this.#held.set(held.tile.key, held);
      shown.add(lineage.at(-1));
    }
    for (const held of this.#held.values()) if (this.bytes > budget && !shown.has(held)) this.#drop(held);
  }

  clear(): void {
    for (const held of this.#held.values()) this.#drop(held);
  }

  #drop(held: HeldTile<Image>): void {
    this.#held.delete(held.tile.key);
    this.#count(held, -1);
    held.image.dispose();
  }

  #count({ tile, image }: HeldTile<Image>, change: 1 | -1): void {
    this.bytes += change * image.bytes;
    this.revision++;
    for (const { key } of lineageOf(tile).slice(0, -1)) {
      const count = (this.#below.get(key) ?? 0) + change;
      if (count > 0) this.#below.set(key, count);
      else this.#below.delete(key);
    }
  }
}
