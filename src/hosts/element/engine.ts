// The renderer, which is downloaded with three.js when the first planet nears the screen.

// oxlint-disable-next-line no-restricted-imports
export { PlanetRenderer } from '../../render/planet-renderer.ts';
