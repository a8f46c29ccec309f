export type { PlanetError } from '../model/failure.ts';
export { presets } from '../model/presets.ts';
export { parallax, type Parallax, type ParallaxOptions } from './parallax.ts';
export { Planet, type PlanetEventMap, type PlanetOptions } from './planet.ts';
