import { isDark, paintOf } from '../../../data/style/paint.ts';
import { rgbaOf } from '../../../io/css-color.ts';
import { hasPicture, isAtlas, type PlanetSettings } from '../../../spec/settings.ts';

/** True if labels should be dark in a white halo, because the map under them is light. It takes absolute colours. */
export function hasLightGround(settings: PlanetSettings): boolean {
  const { values, isPageLight = false } = settings;
  const isLight = (css: string, under: boolean) => (rgbaOf(css)[3] < 0.5 ? under : !isDark(paintOf(css)));
  // The page shows through a transparent sea, and a texture replaces the sea.
  const isSeaLight = !hasPicture(settings) && isLight(values.seaColor, isPageLight);
  // With `surface="dots"`, the land covers too little of the sea to count.
  return isAtlas(settings) && (isSeaLight || (values.surface === 'atlas' && isLight(values.landColor, false)));
}
