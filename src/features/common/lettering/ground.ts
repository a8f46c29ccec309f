import { isDark, paintOf, rgbaOf } from '../../../data/style/paint.ts';
import { hasPicture, isAtlas, type PlanetSettings } from '../../../spec/settings.ts';

/** True if labels should be dark in a white halo, because the map under them is light. It takes absolute colours. */
export function hasLightGround(settings: PlanetSettings): boolean {
  const { values, isPageLight = false } = settings;
  const isLight = (css: string, under: boolean) => (rgbaOf(css)[3] < 0.5 ? under : !isDark(paintOf(css)));
  // Where the sea is transparent the page shows. A texture takes the sea's place.
  const isSeaLight = !hasPicture(settings) && isLight(values.seaColor, isPageLight);
  // Dots cover too little of the sea to count.
  return isAtlas(settings) && (isSeaLight || (values.surface === 'atlas' && isLight(values.landColor, false)));
}
