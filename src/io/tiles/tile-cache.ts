import { lineageOf, ROOT, type Tile } from '../../core/tile.ts';

export interface TileImage {
  /** In texels. */
  readonly side: number;
  readonly bytes: number;
  dispose(): void;
}

export interface HeldTile<Image> {
  readonly tile: Tile;
  readonly image: Image;
  /** On the clock of `performance.now()`. */
  readonly cameAt: number;
}

/** The tiles that have come, within a budget. Those that were wanted longest ago go first. */
export class TileCache<Image extends TileImage> {
  bytes = 0;
  /** Counts its changes. */
  revision = 0;
  /** The one that came last, which tells how large this source's tiles are. */
  newest: HeldTile<Image> | undefined;
  /** In the order of their last use. */
  readonly #held = new Map<string, HeldTile<Image>>();
  /** How many it holds under each tile. */
  readonly #below = new Map<string, number>();

  get({ key }: Tile): HeldTile<Image> | undefined {
    return this.#held.get(key);
  }

  /** Those that it holds of a tile and its parents, the finest last. */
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

  /** What shows for the `wanted` tiles stays, whatever the budget. */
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
