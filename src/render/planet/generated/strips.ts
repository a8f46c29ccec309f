import { DataTexture, DataUtils, HalfFloatType, LinearFilter, LinearMipmapLinearFilter } from 'three/webgpu';
import { disposedWith } from '../../../core/abort.ts';
import { blendStops, linearFromOklab, oklabFromLinear } from '../../../core/color.ts';
import { linearColor } from '../../../io/css-color.ts';
import { Shared } from '../../../io/shared.ts';
import { ringProfileOf } from '../../../worlds/ring-profile.ts';
import { climateOf } from '../../../worlds/weather.ts';

// One-dimensional maps that are computed on the CPU: palettes, a gas giant's climate, and rings.

type Texel = readonly [number, number, number, number];

const strips = new Shared<DataTexture>();

function strip(key: string, width: number, until: AbortSignal, describe: () => (at: number) => Texel): DataTexture {
  return strips.use(key, until, (life) => {
    const texelAt = describe();
    const data = new Uint16Array(4 * width);
    for (let x = 0; x < width; x++) data.set(texelAt((x + 0.5) / width).map(DataUtils.toHalfFloat), 4 * x);
    const texture = disposedWith(life, new DataTexture(data, width, 1));
    texture.type = HalfFloatType;
    texture.magFilter = LinearFilter;
    texture.minFilter = LinearMipmapLinearFilter;
    texture.needsUpdate = true;
    return texture;
  });
}

export const paletteStrip = (colors: readonly string[], until: AbortSignal, width = 128): DataTexture =>
  strip(`palette ${width} ${colors.join()}`, width, until, () => {
    const stops = colors.map((color) => oklabFromLinear(linearColor(color)));
    return (at) => [...linearFromOklab(blendStops(stops, at)), 1];
  });

/** A map of one texel, with the colour from the middle of a palette. */
export const plainStrip = (colors: readonly string[], until: AbortSignal): DataTexture =>
  paletteStrip(colors, until, 1);

export const climateStrip = (seed: string, bands: number, until: AbortSignal): DataTexture =>
  strip(`climate ${bands} ${seed}`, 1024, until, () => {
    const climateAt = climateOf(seed, bands);
    return (at) => {
      const { tone, jet, unrest, haze } = climateAt(at);
      return [tone, jet, unrest, haze];
    };
  });

export function ringStrip(seed: string, until: AbortSignal): DataTexture {
  const texture = strip(`rings ${seed}`, 1024, until, () => {
    const ringletAt = ringProfileOf(seed);
    return (at) => {
      const { opacity, brightness, warmth } = ringletAt(at);
      const light = brightness ** 2.2;
      return [light, light * (1.02 - 0.2 * warmth), light * (1.12 - 0.55 * warmth), opacity];
    };
  });
  texture.generateMipmaps = true;
  return texture;
}
