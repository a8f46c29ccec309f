import { isDark, paintOf } from '../../../data/style/paint.ts';
import { rgbaOf } from '../../../io/css-color.ts';
import { hasPicture, isAtlas, type PlanetSettings } from '../../../spec/settings.ts';

const isLight = (css: string, under: boolean): boolean => (rgbaOf(css)[3] < 0.5 ? under : !isDark(paintOf(css)));

/** True if the sea of an atlas is light. The page shows through a transparent sea, and a texture replaces the sea. */
export const hasLightSea = (settings: PlanetSettings): boolean =>
  isAtlas(settings) && !hasPicture(settings) && isLight(settings.values.seaColor, settings.isPageLight ?? false);

/** True if labels should be dark in a white halo, because the map under them is light. It takes absolute colours. */
export function hasLightGround(settings: PlanetSettings): boolean {
  const { surface, landColor } = settings.values;
  // With `surface="dots"`, the land covers too little of the sea to count.
  return hasLightSea(settings) || (surface === 'atlas' && isLight(landColor, false));
}
