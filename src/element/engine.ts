/** What only a planet that draws needs, three included. It is downloaded when the first planet nears the screen. */

// oxlint-disable-next-line no-restricted-imports
export { PlanetRenderer } from '../render/planet-renderer.ts';
export { createDiskNotice } from './disk-notice.ts';
export { rest, wake } from './resting.ts';
export { ThemeController } from './theme.ts';
export { watchTransforms } from './transforms.ts';
