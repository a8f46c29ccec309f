import { isLicensedAsset } from './asset-names.ts';
import type { FileName, Values } from './parameters.ts';
import { isRealWorld, realWorlds } from './real-worlds.ts';
import type { Source } from './source.ts';

/** A URL as its author wrote it, and the page's address at that moment. Setting it again makes a new one. */
export interface FileReference {
  readonly text: string;
  readonly base: string | undefined;
  /** Data that was given in place of its URL. */
  readonly content?: object;
}

/** All that an author has said about a planet. */
export interface PlanetSettings {
  /** With the preset and the defaults filled in. */
  readonly values: Values;
  /** The values that the author set. */
  readonly given: Partial<Values>;
  readonly files: { readonly [N in FileName]?: FileReference | undefined };
  readonly source: Source | null;
  /** The code for its `date` or for `preset="any"` has yet to arrive, so it should not be drawn. */
  readonly isIncomplete: boolean;
  /** How far its arcs or bars rise, in radii. The element adds it. */
  readonly dataHeight?: number;
  /** True if the page behind it is light. The element adds it, for the planets whose look depends on that. */
  readonly isPageLight?: boolean;
  /** The moons that the author has described. */
  readonly children?: readonly PlanetSettings[];
  readonly isMoon?: boolean;
}

/** Room for the width of an arc's line. */
const ARC_MARGIN = 0.02;
const BAR_ROOM = 0.3;

export const dataHeightOf = ({ arcHeight }: Values, data?: { hasArcs: boolean; hasBars: boolean }): number =>
  Math.max(data?.hasArcs ? arcHeight + ARC_MARGIN : 0, data?.hasBars ? BAR_ROOM : 0);

export function urlOf({ text, base }: FileReference): string | null {
  try {
    // Nothing resolves against the address of a `blob:` page, such as an editor's preview. Its files are on its origin.
    return new URL(text, base?.replace(/^blob:(?=https?:)/, '')).href;
  } catch {
    return null;
  }
}

export const hasPicture = ({ values, source }: PlanetSettings): boolean => values.texture !== null || source !== null;

export const isRockyWorld = (settings: PlanetSettings): boolean =>
  settings.values.surface === 'rocky' && !hasPicture(settings);

/** Whether it has the Earth's land in a flat colour. */
export const isAtlas = ({ values: { surface } }: PlanetSettings): boolean => surface === 'atlas' || surface === 'dots';

export const showsCountries = (settings: PlanetSettings): boolean =>
  isAtlas(settings) || settings.values.highlight !== null || settings.given.borderColor !== undefined;

export const hasData = (settings: PlanetSettings): boolean => showsCountries(settings) || settings.values.data !== null;

/**
 * The colours of a plain globe that stands in for the author's picture, or `null` where a generated world was asked
 * for. A gas giant should not pose as the Earth.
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

export const hasMoons = ({ values, children }: PlanetSettings): boolean =>
  values.moons > 0 || Boolean(children?.length);

/** The outer edge of the lane of a planet's first moon, its second, and so on. The generated ones come first. */
export const laneOf = ({ rings, haloSize }: Values, index: number): number =>
  Math.max(rings?.[1] ?? 1, 1.25, 1 + haloSize) + 0.3 * (index + 1);

export const orbitOf = (parent: Values, moon: Values, index: number): number =>
  moon.orbit ?? laneOf(parent, parent.moons + index) + moon.radius;

/** How far the picture reaches from the centre, in planet radii. */
export function reachOf(settings: PlanetSettings): number {
  const { values, children } = settings;
  let reach = values.moons > 0 ? laneOf(values, values.moons - 1) : 1;
  children?.forEach((moon, index) => {
    reach = Math.max(reach, orbitOf(values, moon.values, index) + moon.values.radius * ownReachOf(moon));
  });
  return Math.max(reach, ownReachOf(settings));
}

/** The same without its moons. */
export function ownReachOf(settings: PlanetSettings): number {
  const { heightMap, relief, reliefMode, haloSize, rings } = settings.values;
  const peaks = (heightMap || isRockyWorld(settings)) && reliefMode !== 'shadows' ? relief / 2 : 0;
  return Math.max(1 + haloSize, 1 + peaks, 1 + (settings.dataHeight ?? 0), rings?.[1] ?? 1);
}

/** Jupiter's map has bands that slide past one another. */
export const hasDriftingBands = ({ values, source }: PlanetSettings): boolean =>
  values.texture === realWorlds.jupiter.texture && source === null && values.textureScale === 1;

/** Whether it or a moon shows a map whose licence asks for a credit. */
export const owesCredit = ({ values, source, children }: PlanetSettings): boolean =>
  (!source && isLicensedAsset(values.texture)) ||
  (values.rings !== null && isLicensedAsset(values.ringTexture)) ||
  Boolean(children?.some(owesCredit));

export const needsCredit = (settings: PlanetSettings): boolean =>
  settings.values.credit !== '' || settings.values.labels || settings.values.tiles !== null || owesCredit(settings);
