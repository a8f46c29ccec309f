import { smoothstep } from '../core/math.ts';
import { isLicensedAsset } from './asset-names.ts';
import { controlsOf } from './controls.ts';
import type { FileName, Values } from './parameters.ts';
import { isRealWorld, realWorlds } from './real-worlds.ts';
import type { Source } from './source.ts';

/** A URL as the author wrote it, with the page's base URL at that moment. Each assignment creates a new object. */
export interface FileReference {
  readonly text: string;
  readonly base: string | undefined;
  /** Data that a script assigned directly, instead of a URL. */
  readonly content?: object;
}

/** Ground that `span="fit"` shows, and that is smaller than a hemisphere. */
export interface FramedRegion {
  /** The width of its map, divided by the height. */
  readonly aspectRatio: number;
  /** The names of its outlying parts that a flat map shows in boxes. */
  readonly insets: readonly string[];
}

export type MapKind = 'color' | 'height' | 'normal';

/** A planet's complete configuration, as set by the page's author. */
export interface PlanetSettings {
  /** Every parameter's value, with the preset and the defaults filled in. */
  readonly values: Values;
  /** Only the values that the author set explicitly. */
  readonly given: Partial<Values>;
  readonly files: { readonly [N in FileName]?: FileReference | undefined };
  readonly source: Source | null;
  /** True while the code for `date`, `preset="any"` or a flat map is still loading. The planet must not be drawn yet. */
  readonly isIncomplete: boolean;
  /** How high the marks of the planet's layers rise, in planet radii. Added by the element. */
  readonly dataHeight?: number;
  /** True if the page's background is light. Added by the element, only for planets whose look depends on it. */
  readonly isPageLight?: boolean;
  /** The settings of the planets in the `moon` slot. */
  readonly children?: readonly PlanetSettings[];
  readonly isMoon?: boolean;
  /** For `toBlob()`: the one map of the surface that a flat picture shows. */
  readonly exportedMap?: MapKind | undefined;
  /** Added by the element, for flat maps. */
  readonly framedRegion?: FramedRegion | undefined;
  /** What the element's flights or chapters have asked of the camera: only its `angles`, or an `altitude` too. */
  readonly flownCamera?: 'angles' | 'altitude' | undefined;
}

export function urlOf({ text, base }: FileReference): string | null {
  try {
    // Relative URLs do not resolve on a `blob:` page, such as an editor's preview, so use that page's origin.
    return new URL(text, base?.replace(/^blob:(?=https?:)/, '')).href;
  } catch {
    return null;
  }
}

/** True if the planet is seen in perspective, or will be by a flight. */
export const hasAltitude = ({ values, flownCamera, isMoon }: PlanetSettings): boolean =>
  !isMoon && values.projection === 'globe' && (values.altitude !== null || flownCamera === 'altitude');

/** True if the planet is, or may come to be, seen in perspective or with a pitch or a heading. */
export function usesCamera(settings: PlanetSettings): boolean {
  const { values, given, flownCamera, isMoon } = settings;
  const isAsked = (values.altitude ?? given.pitch ?? given.heading ?? flownCamera) !== undefined;
  return !isMoon && values.projection === 'globe' && (isAsked || controlsOf(values).pitches);
}

export const hasPicture = ({ values, source }: PlanetSettings): boolean => values.texture !== null || source !== null;

export const isRockyWorld = (settings: PlanetSettings): boolean =>
  settings.values.surface === 'rocky' && !hasPicture(settings);

/** True if the surface is the Earth's land in a flat colour: `atlas` or `dots`. */
export const isAtlas = ({ values: { surface } }: PlanetSettings): boolean => surface === 'atlas' || surface === 'dots';

export const showsCoasts = ({ given }: PlanetSettings): boolean => given.coastColor !== undefined;

export const showsCountries = (settings: PlanetSettings): boolean =>
  isAtlas(settings) ||
  settings.values.highlight !== null ||
  settings.given.borderColor !== undefined ||
  showsCoasts(settings);

/** True if anything is drawn over the planet's surface, apart from its layers and markers. */
export const hasData = (settings: PlanetSettings): boolean =>
  showsCountries(settings) || settings.values.data !== null || settings.values.graticule !== false;

/**
 * The colours of the plain placeholder globe that shows until the texture or tiles have loaded. Returns `null` if the
 * author asked for a generated world, which is then the placeholder.
 */
export function plainPalette(settings: PlanetSettings): readonly string[] | null {
  const { preset, surface, palette } = settings.given;
  if (isAtlas(settings)) return [settings.values.seaColor, settings.values.seaColor];
  const isReal = isRealWorld(preset);
  if ((preset && !isReal) || surface || !(hasPicture(settings) || settings.values.tiles)) return null;
  return palette || isReal ? settings.values.palette : ['#9a9da3', '#9a9da3'];
}

export const isStar = (settings: PlanetSettings): boolean =>
  settings.values.surface === 'star' && !hasPicture(settings);

/** True for the real worlds whose air has its own constants. */
export const hasOwnAir = (preset: string | null): preset is 'earth' | 'mars' | 'venus' | 'titan' =>
  /^(earth|mars|venus|titan)$/.test(preset ?? '');

/** True if the planet has air, and `atmosphere` is or resolves to `physical`. */
export function hasPhysicalAir(settings: PlanetSettings): boolean {
  const { atmosphere, preset, shading, haloSize, surface, projection } = settings.values;
  const byDefault = hasAltitude(settings) || (hasOwnAir(preset) && shading !== 'soft');
  const hasAir = haloSize > 0 && surface !== 'star' && projection === 'globe';
  return hasAir && (atmosphere === 'auto' ? byDefault : atmosphere === 'physical');
}

/** From 0 to 1: how well the layers of physical air show on a planet whose radius is this many pixels. */
export const layersShown = ({ values: { haloSize } }: PlanetSettings, radius: number): number =>
  Math.max(smoothstep(80, 120, haloSize * radius), smoothstep(0.14, 0.18, haloSize));

/** True if physical air needs the code for its layers. */
export const hasAirLayers = (settings: PlanetSettings, radius: number): boolean =>
  hasPhysicalAir(settings) && (usesCamera(settings) || layersShown(settings, radius) > 0);

export const hasMoons = ({ values, children }: PlanetSettings): boolean =>
  values.moons > 0 || Boolean(children?.length);

/** True for the Moon under a camera, unless the author has set `moons` to 0. */
export const hasEarthInSky = (settings: PlanetSettings): boolean =>
  settings.values.preset === 'luna' && hasAltitude(settings) && settings.given.moons !== 0;

/** True if the sun and the stars show by default, as they do in a photograph. A globe in soft colours is no photograph. */
export const hasOwnSky = (settings: PlanetSettings): boolean =>
  hasAltitude(settings) && settings.values.shading !== 'soft';

/**
 * The outer edge of the band of space reserved for the moon at `index`, in planet radii. Generated moons come first.
 */
export const laneOf = ({ rings, haloSize }: Values, index: number): number =>
  Math.max(rings?.[1] ?? 1, 1.25, 1 + haloSize) + 0.3 * (index + 1);

export const orbitOf = (parent: Values, moon: Values, index: number): number =>
  moon.orbit ?? laneOf(parent, parent.moons + index) + moon.radius;

/** How far the picture extends from the planet's centre, including its moons, in planet radii. */
export function reachOf(settings: PlanetSettings): number {
  const { values, children } = settings;
  let reach = values.moons > 0 ? laneOf(values, values.moons - 1) : 1;
  children?.forEach((moon, index) => {
    reach = Math.max(reach, orbitOf(values, moon.values, index) + moon.values.radius * ownReachOf(moon));
  });
  return Math.max(reach, ownReachOf(settings));
}

/** How far the planet extends from its centre with its atmosphere, terrain, data and rings, but without its moons. */
export function ownReachOf(settings: PlanetSettings): number {
  const { heightMap, relief, reliefMode, haloSize, rings } = settings.values;
  const peaks = (heightMap || isRockyWorld(settings)) && reliefMode !== 'shadows' ? relief / 2 : 0;
  return Math.max(1 + haloSize, 1 + peaks, 1 + (settings.dataHeight ?? 0), rings?.[1] ?? 1);
}

/** True for the built-in map of Jupiter, whose bands are animated to slide past one another. */
export const hasDriftingBands = ({ values, source }: PlanetSettings): boolean =>
  values.texture === realWorlds.jupiter.texture && source === null && values.textureScale === 1;

/** The built-in maps that the planet and its moons show, and whose licence requires a credit. */
export const licensedMapsOf = ({ values, source, children = [] }: PlanetSettings): (string | null)[] => [
  ...[source ? null : values.texture, values.rings && values.ringTexture].filter(isLicensedAsset),
  ...children.flatMap(licensedMapsOf),
];

export const needsCredit = (settings: PlanetSettings): boolean =>
  settings.values.credit !== '' ||
  settings.values.labels ||
  settings.values.tiles !== null ||
  licensedMapsOf(settings).length > 0;
