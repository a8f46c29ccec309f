import { ASSET_SCHEME } from './asset-names.ts';
import { bodyOf, type Body } from './real-worlds.ts';
import { showsCountries, type PlanetSettings } from './settings.ts';

/**
 * The world whose built-in place names apply to a planet. It is `undefined` for an invented world, and for a real one
 * that has no names, such as Jupiter. An author's own map or tiles may well show the Earth, so they get its names.
 */
export function namedWorldOf(settings: PlanetSettings): Body | undefined {
  const { preset, texture, tiles } = settings.values;
  const body = bodyOf(preset);
  const hasOtherMap = texture?.startsWith(ASSET_SCHEME) && !texture.startsWith(`${ASSET_SCHEME}earth`);
  const mayBeEarth = (texture !== null && !hasOtherMap) || tiles !== null || settings.source !== null;
  return body === preset || mayBeEarth || showsCountries(settings) ? body : undefined;
}
