import { positionGeometry, varying, vec4 } from 'three/tsl';
import { CustomBlending, OneFactor, type Renderer, type Texture, type Vector3 } from 'three/webgpu';
import { globe } from '../../geo/globe.ts';
import type { Projection } from '../../geo/projection.ts';
import { TILE_MARGIN, type TileInView } from '../../geo/tiles-in-view.ts';
import type { Viewport } from '../../geo/viewport.ts';
import { smoothstep } from '../../core/math.ts';
import { memoize } from '../../core/memoize.ts';
import { ROOT } from '../../core/tile.ts';
import { TextureShader, type Quad } from '../../gpu/texture-shader.ts';
import type { HeldTile, TileCache } from '../../io/tiles/tile-cache.ts';
import { QUAD } from '../../render/planet/planet-mesh.ts';
import { flatMaterial } from '../../shaders/material.ts';
import { WHITE } from '../../shaders/nodes.ts';
import { shaderOf } from '../../shaders/projections.ts';
import { createTileUniforms, createViewUniforms, tile, tileColor, type TileUniforms } from '../../shaders/tiles.ts';
import { writeAnchor, type Anchor } from './anchor.ts';
import type { TileTexture } from './tile-texture.ts';

export const FADE_MS = 250;
/** A distance beyond any point of the map, which is 1 wide. */
const FAR = 100;

function tileMaterial(projection: Projection) {
  const corner = positionGeometry.xy.mul(tile.part.zw).add(tile.part.xy);
  const added = { blending: CustomBlending, blendSrc: OneFactor, blendDst: OneFactor };
  return Object.assign(flatMaterial(vec4(corner, 0, 1), tileColor(varying(corner), shaderOf(projection))), added);
}

export const tileShaderFor = memoize(
  (projection: Projection) => new TextureShader('color', createTileUniforms, () => tileMaterial(projection), QUAD),
);

function writeFrame(frame: Vector3, { tile: { z, x, y } }: HeldTile<TileTexture>, across: number, down: number): void {
  frame.set(across * 2 ** z - x, down * 2 ** z - y, 2 ** z);
}

/** Draws the visible tiles into one texture the size of the box, which the planet's shader reads as its ground. */
export class Composite {
  readonly #renderer: Renderer;
  /** Every projection's shader draws to the same kind of target. */
  readonly #target = tileShaderFor(globe).createTarget(1, 1, false);
  readonly #view = createViewUniforms();
  readonly #quads: Quad<TileUniforms>[] = [];
  /** The shader that the quads were made for. */
  #shader: object | undefined;

  constructor(renderer: Renderer) {
    this.#renderer = renderer;
  }

  get texture(): Texture {
    return this.#target.texture;
  }

  /**
   * `leaves` cover the visible ground without overlap. Each shows its own tile, or its part of the nearest loaded
   * parent.
   */
  draw(viewport: Viewport, leaves: readonly TileInView[], cache: TileCache<TileTexture>): void {
    const shader = tileShaderFor(viewport.projection);
    if (shader !== this.#shader) for (const quad of this.#quads.splice(0)) quad.dispose();
    this.#shader = shader;
    const anchor = writeAnchor(this.#view, viewport);
    const root = cache.get(ROOT);
    let [count, finest] = [0, Infinity];
    for (const leaf of leaves) {
      const lineage = cache.heldFor(leaf);
      const [fine, coarse] = [lineage.at(-1), lineage.at(-2)];
      if (!fine) continue;
      const { uniforms } = (this.#quads[count++] ??= shader.createQuad(this.#view));
      const across = this.#place(uniforms, leaf, anchor, viewport);
      const fade = smoothstep(0, FADE_MS, performance.now() - fine.cameAt);
      uniforms.shares.set(fade, coarse ? 1 - fade : 0);
      uniforms.fine = fine.image.texture;
      uniforms.coarse = (coarse ?? fine).image.texture;
      uniforms.root = root?.image.texture ?? WHITE;
      writeFrame(uniforms.fineFrame, fine, across, anchor.down);
      writeFrame(uniforms.coarseFrame, coarse ?? fine, across, anchor.down);
      finest = Math.min(finest, 2 ** -fine.tile.z / fine.image.side);
    }
    // Neighbouring tiles blend over one texel, just as the texels inside a tile do.
    this.#view.map.set(-anchor.down, Math.min(finest, 2 * TILE_MARGIN * anchor.pixel), Number(root !== undefined));
    this.#target.setSize(viewport.width, viewport.height);
    shader.drawAll(this.#renderer, this.#quads.slice(0, count), this.#target);
  }

  dispose(): void {
    this.#target.dispose();
    for (const quad of this.#quads) quad.dispose();
  }

  /** Places a leaf's quad. Returns the anchor's x on the repeat of the map that is nearest to the leaf. */
  #place({ part, edges }: TileUniforms, leaf: TileInView, anchor: Anchor, { width, height }: Viewport): number {
    const { left, right, top, bottom, x, y } = leaf;
    const size = 2 ** -leaf.z;
    const across = anchor.across - Math.round(anchor.across - (x + 0.5) * size);
    const [north, south] = [y * size, (y + 1) * size];
    part.set((left + right) / width - 1, 1 - (top + bottom) / height, (right - left) / width, (bottom - top) / height);
    edges.set(
      x * size - across,
      north > 0 ? north - anchor.down : -FAR,
      (x + 1) * size - across,
      south < 1 ? south - anchor.down : FAR,
    );
    return across;
  }
}
