import type { Renderer, Vector2 } from 'three/webgpu';
import { disposedWith } from '../../../core/abort.ts';
import { linearFromOklab, oklabFromLinear } from '../../../core/color.ts';
import { clamp, mix, powerOfTwoAbove, RADIANS_PER_DEGREE, wrap, type Vector } from '../../../core/math.ts';
import { memoizeLast } from '../../../core/memoize.ts';
import { randomFor } from '../../../core/random.ts';
import { checked } from '../../../gpu/checks.ts';
import { TextureShader } from '../../../gpu/texture-shader.ts';
import type { MapTexture } from '../../../gpu/sampling.ts';
import { linearColor } from '../../../io/css-color.ts';
import { createGasUniforms } from '../../../shaders/generate/gas-inputs.ts';
import { gasTexel } from '../../../shaders/generate/gas.ts';
import { stormsOf } from '../../../worlds/storms.ts';
import type { FrameState } from '../frame-state.ts';
import type { Ground } from '../ground.ts';
import { eddyVolume, holdEddyVolume } from './eddies.ts';
import { aim, patchAround, wholeGlobe, type MapPatch } from './patch.ts';
import { climateStrip, paletteStrip } from './strips.ts';

const TURN = 2 * Math.PI;
// Rates for each second of flow. No two share a period, so the picture never repeats.
const EASTWARD_RADIANS = 0.0171;
const WESTWARD_RADIANS = 0.0133;
const STORM_RADIANS = 0.23;
const CHURN: Vector = [0.00311, 0.00173, 0.00241];

const MAX_AUTO_WIDTH = 4096;
const TEXELS_PER_PIXEL = 0.85;

const shader = new TextureShader('color', createGasUniforms, () => gasTexel(eddyVolume));

/**
 * The map's width for nearly one texel to a pixel. It has eight steps to an octave, so a resize seldom needs a new map.
 */
function gasWidth(radius: number): number {
  const texels = clamp(TEXELS_PER_PIXEL * TURN * radius, 64, MAX_AUTO_WIDTH);
  const step = powerOfTwoAbove(texels) / 16;
  return step * Math.ceil(texels / step);
}

/** The great storm has the palette's most saturated colour, with its saturation raised a little. */
function stormColorOf(palette: readonly string[]): Vector {
  const chroma = ([, a, b]: Vector) => Math.hypot(a, b);
  const stops = palette.map((color) => oklabFromLinear(linearColor(color)));
  const [lightness, a, b] = stops.reduce((richest, stop) => (chroma(stop) > chroma(richest) ? stop : richest));
  return linearFromOklab([lightness * 0.98, a * 1.4, b * 1.1]);
}

/** The haze has the hue of the palette's first colour, mixed with grey. */
function hazeColorOf([lowest = '']: readonly string[]): Vector {
  const [red, green, blue] = linearColor(lowest);
  const luminance = Math.max(0.2126 * red + 0.7152 * green + 0.0722 * blue, 1e-3);
  // A deep, pure colour would turn garish at the clouds' brightness.
  const thinned = (channel: number) => mix(1, Math.min(channel / luminance, 1.8), 0.6);
  return [thinned(red), thinned(green), thinned(blue)];
}

/** True if two frames need a gas map of the same size and with the same look. */
const isSameSetup = (a: FrameState, b: FrameState | undefined): boolean =>
  a.values === b?.values &&
  a.crop === b.crop &&
  a.mapRadius === b.mapRadius &&
  a.gasResolution === b.gasResolution &&
  a.viewport.radius === b.viewport.radius;

// Adding zero turns -0 into 0. Some GPUs return half a turn for the arctangent of -0.
const setAngle = (unit: Vector2, angle: number): Vector2 => unit.set(Math.cos(angle), Math.sin(angle) + 0);

/** The surface of a gas giant. Its map is redrawn whenever the flow, the view or a value has changed. */
class GasGround implements Ground {
  readonly kind = 'gas';
  patch: MapPatch | undefined;
  readonly #renderer: Renderer;
  readonly #quad = shader.createQuad();
  #target = shader.createTarget(2, 1, false);
  #strips = new AbortController();
  #adopted: FrameState | undefined;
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

  refresh(frame: FrameState): boolean {
    const { values, times, crop, viewport } = frame;
    if (!isSameSetup(frame, this.#adopted)) this.adopt(frame)?.catch(this.#onRefused);
    // Usually only the visible hemisphere is drawn. A map that does not flow is drawn whole, once. So is one of which
    // more than a hemisphere shows: on a flat map, with a texture scale, or with mountains.
    const showsHalf = viewport.projection.isGlobe && values.textureScale === 1 && values.heightMap === null;
    const isWhole = !crop && (values.flow === 0 || !showsHalf);
    const latitude = isWhole ? Infinity : viewport.latitude * RADIANS_PER_DEGREE;
    const longitude = isWhole ? Infinity : viewport.longitude * RADIANS_PER_DEGREE;
    const time = times.flowTime;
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
    if (crop && this.patch) aim(this.patch, crop, viewport);
    if (isWhole || crop) uniforms.facing.setScalar(0);
    // A flattened planet shows the half whose normals face the viewer.
    else
      uniforms.facing
        .setFromSphericalCoords(1, Math.PI / 2 - latitude, longitude)
        .setY(Math.sin(latitude) / (1 - viewport.flattening) ** 2)
        .normalize();
    shader.draw(this.#renderer, this.#quad, this.#target);
    return true;
  }

  /** Adapts the map to a frame. If that takes a new texture, the returned promise rejects when the GPU refuses it. */
  adopt(frame: FrameState): Promise<void> | undefined {
    const { seed, bands, storms, turbulence, palette } = frame.values;
    this.#adopted = frame;
    this.#writeLook(seed, bands, storms, turbulence, ...palette);
    return this.#fit(frame);
  }

  readonly #writeLook = memoizeLast(
    (seed: string, bands: number, storms: number, turbulence: number, ...palette: string[]) => {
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
    },
  );

  #fit({
    values: { surfaceResolution, textureScale, heightMap, relief },
    viewport,
    crop,
    mapRadius,
    gasResolution,
  }: FrameState) {
    const radius = (mapRadius * gasResolution) / textureScale;
    const shown = gasWidth(radius);
    // With a height map, ground from just outside the box can be seen.
    const margin = 0.01 * (crop?.bounds.w ?? 0) + (heightMap ? Math.sqrt(relief) : 0);
    const wasCropped = this.patch !== undefined;
    this.patch = crop ? patchAround(crop, margin, 1 / TEXELS_PER_PIXEL / radius) : undefined;
    const { width, height, ...place } =
      this.patch ?? wholeGlobe(surfaceResolution === 'auto' ? shown : surfaceResolution);
    Object.assign(this.#quad.uniforms, place);
    // Each mip level costs a draw in every frame, and a map that matches the screen needs none.
    const needsMipmaps = !crop && (width > shown || (TURN * viewport.radius) / textureScale < width / 2);
    const fits =
      width === this.#target.width && height === this.#target.height && needsMipmaps === this.color.generateMipmaps;
    if (crop || wasCropped || !fits || viewport.flattening > 0) this.#drawnTime = NaN;
    if (fits) return undefined;
    this.#target.dispose();
    this.#target = shader.createTarget(width, height, needsMipmaps);
    return checked(this.#renderer, () => this.#renderer.initRenderTarget(this.#target));
  }

  dispose(): void {
    this.#quad.dispose();
    this.#target.dispose();
    this.#strips.abort();
  }
}

export async function openGas(
  frame: FrameState,
  onRefused: (cause: unknown) => void,
  until: AbortSignal,
): Promise<Ground> {
  await holdEddyVolume(until);
  const ground = disposedWith(until, new GasGround(frame.renderer, onRefused));
  await Promise.all([shader.compile(frame.renderer), ground.adopt(frame)]);
  return ground;
}
