export type { PlanetError } from '../../core/errors.ts';
export { presets } from '../../spec/presets.ts';
export { parallax, type Parallax, type ParallaxOptions } from './parallax.ts';
export { Planet, type PlanetEventMap, type PlanetOptions } from './planet.ts';
