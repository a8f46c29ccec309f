import { ASSET_SCHEME } from './asset-names.ts';
import type { AssetName } from './assets.ts';
import type { Values } from './parameters.ts';

const asset = (name: AssetName): string => ASSET_SCHEME + name;

/** The true height, in radii, from black to white in the Earth's height map. Its preset exaggerates this. */
export const EARTH_RELIEF = 0.002;

const AIRLESS = { shading: 'lunar', haloSize: 0 } as const;
/** Terrain for the Moon and Mars, whose heights are at true scale. */
const SHADOWED = { relief: 0.019, reliefMode: 'shadows', normalScale: 1.6 } as const;
const GIANT = { shading: 'gas', haloSize: 0.03, haloAbsorption: 0.1, lightIntensity: 1.15 } as const;

/**
 * The presets of the real worlds. Flattening and ring radii are measured values. For a world with a texture, the
 * palette only colours the placeholder that shows until the texture has loaded.
 */
export const realWorlds = {
  mercury: {
    ...AIRLESS,
    texture: asset('mercury-color'),
    palette: ['#77746f', '#a09c96'],
    lightAzimuth: -42,
    lightIntensity: 1.2,
    spin: 3,
  },
  venus: {
    ...GIANT,
    palette: ['#d9c8a6', '#dfcba4', '#e8d8b6', '#f0e5cb', '#f7f0de'],
    seed: 'ishtar',
    bands: 3,
    turbulence: 0.2,
    storms: 0,
    flow: -0.6,
    spin: -3,
    shading: 'lambert',
    haloColor: '#fff0cf',
    haloSize: 0.04,
    haloIntensity: 1.6,
  },
  earth: {
    texture: asset('earth-color'),
    cloudMap: asset('earth-clouds'),
    nightMap: asset('earth-night'),
    specularMap: asset('earth-water'),
    heightMap: asset('earth-height'),
    palette: ['#123468', '#2c5d8f', '#3f6b4c'],
    relief: 0.016,
    normalScale: 1.6,
    flattening: 0.00335,
    tilt: 12,
    latitude: 18,
    longitude: 8,
    spin: 4,
    cloudSpin: 0.3,
    lightIntensity: 1.25,
    haloColor: '#6ab0ff',
    haloSize: 0.05,
    haloAbsorption: 0.25,
  },
  luna: {
    ...AIRLESS,
    ...SHADOWED,
    texture: asset('moon-color'),
    heightMap: asset('moon-height'),
    ambient: 0.002,
    palette: ['#7c7b78', '#b0aea9'],
    lightIntensity: 1.15,
    spin: 3,
  },
  mars: {
    ...SHADOWED,
    texture: asset('mars-color'),
    heightMap: asset('mars-height'),
    normalScale: 2.3,
    palette: ['#8a5a40', '#c88454'],
    flattening: 0.0059,
    tilt: 14,
    latitude: 10,
    longitude: -50,
    lightIntensity: 1.2,
    haloColor: '#e8c3a8',
    haloSize: 0.025,
    haloIntensity: 0.8,
    haloAbsorption: 0,
  },
  jupiter: {
    ...GIANT,
    texture: asset('jupiter-color'),
    palette: ['#b89a7c', '#dfd3c4'],
    flattening: 0.0649,
    tilt: -3,
    latitude: -3,
    longitude: -30,
    haloColor: '#c9d3e0',
    haloIntensity: 0.5,
  },
  saturn: {
    ...GIANT,
    texture: asset('saturn-color'),
    ringTexture: asset('saturn-ring'),
    palette: ['#c4ab82', '#ecd7b0'],
    flattening: 0.098,
    rings: [1.24, 2.27],
    tilt: 14,
    latitude: 22,
    lightAzimuth: -32,
    lightElevation: 8,
    haloColor: '#f0dfbd',
    haloIntensity: 0.5,
  },
  uranus: {
    ...GIANT,
    texture: asset('uranus-color'),
    ringTexture: asset('uranus-ring'),
    palette: ['#93bfc8', '#b6e0e6'],
    flattening: 0.0229,
    rings: [1.6, 2.02],
    tilt: -82,
    latitude: 32,
    lightIntensity: 0.95,
    haloColor: '#bfefff',
  },
  neptune: {
    ...GIANT,
    texture: asset('neptune-color'),
    palette: ['#4a7ac4', '#66a4e2'],
    flattening: 0.0171,
    tilt: -20,
    latitude: -18,
    longitude: 25,
    haloColor: '#86bdff',
  },
  titan: {
    texture: asset('titan-color'),
    palette: ['#9c6c2c', '#b88d52'],
    tilt: 8,
    spin: 2,
    lightAzimuth: -48,
    lightIntensity: 1.3,
    haloColor: '#e8b878',
    haloSize: 0.18,
    haloAbsorption: 0.1,
  },
} satisfies Record<string, Partial<Values>>;

export type RealWorld = keyof typeof realWorlds;

export const isRealWorld = (preset: string | null | undefined): preset is RealWorld =>
  Object.hasOwn(realWorlds, preset ?? '');

/** The worlds that have their own place names. Every other world uses the Earth's. */
export type Body = 'earth' | 'luna' | 'mars' | 'mercury';

export const bodyOf = (preset: string | null): Body =>
  preset === 'luna' || preset === 'mars' || preset === 'mercury' ? preset : 'earth';
