import type { Renderer, Vector2 } from 'three/webgpu';
import { linearFromOklab, oklabFromLinear } from '../model/color.ts';
import { clamp, mix, powerOfTwoAbove, RADIANS_PER_DEGREE, wrap, type Vector } from '../model/math.ts';
import type { Values } from '../model/parameters.ts';
import { randomFor } from '../model/random.ts';
import { stormsOf } from '../model/weather.ts';
import { createGasUniforms, gasTexel } from '../shader/generate/gas.ts';
import { linearColor } from './css-color.ts';
import { eddyVolume, holdEddyVolume } from './eddies.ts';
import { checked } from './gpu.ts';
import type { Ground, Moment } from './ground.ts';
import { Pass } from './pass.ts';
import type { MapTexture } from './sampling.ts';
import { disposedWith } from './shared.ts';
import { climateStrip, paletteStrip } from './strips.ts';

const TURN = 2 * Math.PI;
// For each second of flow. No two share a period, so the picture never repeats.
const EASTWARD_RADIANS = 0.0171;
const WESTWARD_RADIANS = 0.0133;
const STORM_RADIANS = 0.23;
const CHURN: Vector = [0.00311, 0.00173, 0.00241];

const MAX_AUTO_WIDTH = 4096;

const pass = new Pass('color', createGasUniforms, () => gasTexel(eddyVolume()));

/** Nearly one texel to a pixel at the disc's centre, in eight steps to the octave so that a resize seldom makes a new map. */
function gasWidth(radius: number): number {
  const texels = clamp(0.85 * TURN * radius, 64, MAX_AUTO_WIDTH);
  const step = powerOfTwoAbove(texels) / 16;
  return step * Math.ceil(texels / step);
}

/** The great storm takes the palette's richest colour, a little richer still. */
function stormColorOf(palette: readonly string[]): Vector {
  const chroma = ([, a, b]: Vector) => Math.hypot(a, b);
  const stops = palette.map((color) => oklabFromLinear(linearColor(color)));
  const [lightness, a, b] = stops.reduce((richest, stop) => (chroma(stop) > chroma(richest) ? stop : richest));
  return linearFromOklab([lightness * 0.98, a * 1.4, b * 1.1]);
}

/** Haze has the hue of the palette's lowest colour, thinned with grey. */
function hazeColorOf([lowest = '']: readonly string[]): Vector {
  const [red, green, blue] = linearColor(lowest);
  const luminance = Math.max(0.2126 * red + 0.7152 * green + 0.0722 * blue, 1e-3);
  // A deep, pure colour would turn garish at the clouds' brightness.
  const thinned = (channel: number) => mix(1, Math.min(channel / luminance, 1.8), 0.6);
  return [thinned(red), thinned(green), thinned(blue)];
}

const setAngle = (unit: Vector2, angle: number): Vector2 => unit.set(Math.cos(angle), Math.sin(angle));

/** Redraws its map whenever the flow, the view or a value has changed. */
class GasGround implements Ground {
  readonly kind = 'gas';
  readonly #renderer: Renderer;
  readonly #quad = pass.createQuad();
  #target = pass.createTarget(2, 1, false);
  #strips = new AbortController();
  #values: Values | undefined;
  #recipe = '';
  #drawnTime = NaN;
  #drawnLatitude = NaN;
  #drawnLongitude = NaN;

  readonly #onRefused: (cause: unknown) => void;

  constructor(renderer: Renderer, onRefused: (cause: unknown) => void) {
    this.#renderer = renderer;
    this.#onRefused = onRefused;
  }

  get color(): MapTexture {
    return this.#target.texture;
  }

  refresh({ values, motion, radius, detail }: Moment): boolean {
    if (values !== this.#values) this.#adopt(values);
    this.fit(values, radius, detail)?.catch(this.#onRefused);
    // A frozen map is drawn whole, once. At another scale, or with mountains, more than a hemisphere shows.
    const isWhole = values.flow === 0 || values.textureScale !== 1 || values.heightMap !== null;
    const latitude = isWhole ? Infinity : motion.latitude * RADIANS_PER_DEGREE;
    const longitude = isWhole ? Infinity : motion.longitude * RADIANS_PER_DEGREE;
    const time = motion.flowTime;
    if (time === this.#drawnTime && latitude === this.#drawnLatitude && longitude === this.#drawnLongitude)
      return false;
    this.#drawnTime = time;
    this.#drawnLatitude = latitude;
    this.#drawnLongitude = longitude;

    const { uniforms } = this.#quad;
    setAngle(uniforms.eastward, -EASTWARD_RADIANS * time);
    setAngle(uniforms.westward, WESTWARD_RADIANS * time);
    uniforms.churn.set(wrap(CHURN[0] * time, 1), wrap(CHURN[1] * time, 1), wrap(CHURN[2] * time, 1));
    uniforms.stormTurn = wrap(STORM_RADIANS * time, TURN);
    if (isWhole) uniforms.facing.setScalar(0);
    else uniforms.facing.setFromSphericalCoords(1, Math.PI / 2 - latitude, longitude);
    pass.draw(this.#renderer, this.#quad, this.#target);
    return true;
  }

  #adopt(values: Values): void {
    this.#values = values;
    const { seed, bands, palette, storms, turbulence } = values;
    const recipe = JSON.stringify([seed, bands, palette, storms, turbulence]);
    if (recipe === this.#recipe) return;
    this.#recipe = recipe;
    this.#drawnTime = NaN;

    const { uniforms } = this.#quad;
    const previous = this.#strips;
    this.#strips = new AbortController();
    uniforms.climate = climateStrip(seed, bands, this.#strips.signal);
    uniforms.palette = paletteStrip(palette, this.#strips.signal);
    previous.abort();
    const random = randomFor(seed, 'gas');
    uniforms.origin.set(random(), random(), random());
    uniforms.stormColor.set(...stormColorOf(palette));
    uniforms.hazeColor.set(...hazeColorOf(palette));
    uniforms.turbulence = turbulence;
    uniforms.stormCount = storms;
    stormsOf(seed, storms).forEach(({ longitude, latitude, radius, isGreat }, index) =>
      uniforms.storms[index]?.set(longitude, latitude, radius, Number(isGreat)),
    );
  }

  /** Where the map has to be made anew, a promise that the GPU takes it. */
  fit({ surfaceResolution, textureScale }: Values, radius: number, detail: number): Promise<void> | undefined {
    const shown = gasWidth((radius * detail) / textureScale);
    const width = surfaceResolution === 'auto' ? shown : surfaceResolution;
    // Mip levels cost a pass each, every frame, and a map that matches the screen does without them.
    const needsMipmaps = width > shown || (TURN * radius) / textureScale < width / 2;
    if (width === this.#target.width && needsMipmaps === this.color.generateMipmaps) return undefined;
    this.#target.dispose();
    this.#target = pass.createTarget(width, width / 2, needsMipmaps);
    this.#quad.uniforms.texel = TURN / width;
    this.#drawnTime = NaN;
    return checked(this.#renderer, () => this.#renderer.initRenderTarget(this.#target));
  }

  dispose(): void {
    this.#quad.dispose();
    this.#target.dispose();
    this.#strips.abort();
  }
}

export async function openGas(
  renderer: Renderer,
  { values, radius }: Pick<Moment, 'values' | 'radius'>,
  onRefused: (cause: unknown) => void,
  until: AbortSignal,
): Promise<Ground> {
  holdEddyVolume(until);
  const ground = disposedWith(until, new GasGround(renderer, onRefused));
  await Promise.all([pass.compile(renderer), until.aborted || ground.fit(values, radius, 1)]);
  return ground;
}
