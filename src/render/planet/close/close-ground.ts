import { DataTexture, SRGBColorSpace, type Renderer, type Texture } from 'three/webgpu';
import { disposedWith } from '../../../core/abort.ts';
import { slicer, type Pause } from '../../../core/tasks.ts';
import { upload } from '../../../gpu/checks.ts';
import { sampleOnGlobe } from '../../../gpu/sampling.ts';
import { Resource, type ResourceListener } from '../../../io/resource.ts';
import { Shared } from '../../../io/shared.ts';
import { earthShader } from '../../../shaders/close/earth.ts';
import { airlessShader, cloudyShader, dustyShader, rainyShader } from '../../../shaders/close/rock.ts';
import { writeScales, type Repeats } from '../../../shaders/close/scales.ts';
import { closeShaders, type CloseShader } from '../../../shaders/disc/close-ground.ts';
import { WHITE } from '../../../shaders/nodes.ts';
import type { Uniforms } from '../../../shaders/uniforms.ts';
import { billowSwatch } from '../../../worlds/swatches/billows.ts';
import { craterSwatch, desertSwatch } from '../../../worlds/swatches/craters.ts';
import { SWATCH_SIZE } from '../../../worlds/swatches/field.ts';
import { townSwatch } from '../../../worlds/swatches/towns.ts';
import { valleySwatch } from '../../../worlds/swatches/valleys.ts';
import type { FrameState } from '../frame-state.ts';
import type { Coasts } from './coasts.ts';
import { detailError } from './errors.ts';
import type { CloseStyle } from './style.ts';

const SWATCHES = {
  valleys: valleySwatch,
  towns: townSwatch,
  craters: craterSwatch,
  desert: desertSwatch,
  billows: billowSwatch,
} satisfies Record<string, (pause: Pause) => Promise<Uint8Array>>;

type SwatchName = keyof typeof SWATCHES;

interface Recipe {
  readonly shader: CloseShader;
  readonly swatches: readonly SwatchName[];
  /** Sets the swatches' scale, so that their largest features are about as large as the smallest in the maps. */
  readonly repeats: Repeats;
}

const RECIPES: Record<CloseStyle, Recipe> = {
  earth: { shader: earthShader, swatches: ['valleys', 'towns'], repeats: [1, 1] },
  luna: { shader: airlessShader, swatches: ['craters'], repeats: [2, 1] },
  mercury: { shader: airlessShader, swatches: ['craters'], repeats: [1, 0] },
  mars: { shader: dustyShader, swatches: ['desert', 'valleys'], repeats: [1, 1] },
  airless: { shader: airlessShader, swatches: ['craters'], repeats: [3, 2] },
  dusty: { shader: dustyShader, swatches: ['desert', 'valleys'], repeats: [2, 1] },
  cloudy: { shader: cloudyShader, swatches: ['billows'], repeats: [1, 0] },
  rainy: { shader: rainyShader, swatches: ['valleys'], repeats: [2, 1] },
};

const textures = new Shared<Promise<Texture>>();

async function openSwatch(name: SwatchName, renderer: Renderer, until: AbortSignal): Promise<Texture> {
  const texture = await textures.use(name, until, async (life) => {
    const bytes = await SWATCHES[name](slicer(life));
    const made = sampleOnGlobe(disposedWith(life, new DataTexture(bytes, SWATCH_SIZE, SWATCH_SIZE)), 1);
    // More anisotropy would sharpen only the ground near the horizon, which the haze hides.
    if (name === 'valleys') made.anisotropy = 4;
    if (name === 'towns') made.colorSpace = SRGBColorSpace;
    return Object.assign(made, { generateMipmaps: true, needsUpdate: true });
  });
  until.throwIfAborted();
  await upload(renderer, texture);
  return texture;
}

/** The textures that one planet's close view reads: its swatches, and on the Earth a mask of the coasts in view. */
export class CloseGround {
  readonly shader: string;
  readonly #recipe: Recipe;
  readonly #swatches: Resource<Texture[]>;
  readonly #coasts: Coasts | undefined;

  constructor(style: CloseStyle, listener: ResourceListener, coasts?: Coasts) {
    this.#recipe = RECIPES[style];
    this.shader = this.#recipe.shader.name;
    closeShaders.set(this.shader, this.#recipe.shader);
    this.#swatches = new Resource(listener);
    this.#coasts = coasts;
  }

  get isPending(): boolean {
    return this.#swatches.pending !== undefined || Boolean(this.#coasts?.isPending);
  }

  /** The coasts are those in view, so they wait until the view `isClose`. */
  update(frame: FrameState, isClose: boolean): void {
    this.#swatches.want({
      identity: 'swatches',
      load: (until) => Promise.all(this.#recipe.swatches.map((name) => openSwatch(name, frame.renderer, until))),
      describe: detailError,
    });
    if (isClose) this.#coasts?.update(frame);
  }

  isStale(frame: FrameState): boolean {
    return Boolean(this.#coasts?.isStale(frame));
  }

  /** Returns false while the swatches are being made. */
  write(uniforms: Uniforms, { viewport, values }: FrameState): boolean {
    [uniforms.swatch = WHITE, uniforms.secondSwatch = WHITE] = this.#swatches.value ?? [];
    uniforms.swatchRelief = values.relief > 0 ? Math.min(Math.abs(values.normalScale), 1) : 0;
    writeScales(uniforms, viewport, this.#recipe.repeats);
    this.#coasts?.write(uniforms, viewport);
    return this.#swatches.value !== undefined;
  }

  retry(): void {
    this.#swatches.retry();
    this.#coasts?.retry();
  }

  dispose(): void {
    this.#swatches.want(undefined);
    this.#coasts?.dispose();
  }
}
