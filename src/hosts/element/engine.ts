// The element's only way to three.js. This chunk is downloaded when the first planet nears the screen.

// oxlint-disable-next-line no-restricted-imports
export { PlanetRenderer } from '../../render/planet-renderer.ts';
