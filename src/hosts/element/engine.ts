/** What only a planet that draws needs, three included. It is downloaded when the first planet nears the screen. */

// oxlint-disable-next-line no-restricted-imports
export { PlanetRenderer } from '../../render/planet-renderer.ts';
export { createDiskNotice } from './notice.ts';
export { cache, uncache } from './picture/offscreen-cache.ts';
export { ThemeController } from './page/theme.ts';
export { watchTransforms } from './page/transforms.ts';
export { flight } from '../../geo/flight.ts';
