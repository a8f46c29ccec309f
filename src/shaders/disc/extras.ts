// The parts of the planet's shader that a smooth globe with plain maps does without. `load-extras.ts` downloads them.

export { closeness } from '../noise.ts';
export { sunlitShare, throughParentRings } from './eclipse.ts';
export { heapedClouds } from './heaped-clouds.ts';
export { aboveHorizon, hasLongShadows } from './horizon.ts';
export { iceCap } from './ice.ts';
export { paintRock } from './paint.ts';
export { polarAlbedo, polarCover, polarRelief } from './polar.ts';
export { mayLieInShadow, meetRelief, reliefShadow, shiftOnce } from './relief.ts';
export { ringShadow, ringshine, ringsThrough } from './rings.ts';
export { corona, starLight } from './star.ts';
