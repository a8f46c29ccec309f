export type { Backend, Stats } from '../model/contract.ts';
export type { PlanetError } from '../model/failure.ts';
export type { Values as PlanetValues } from '../model/parameters.ts';
export type { Place } from '../model/pose.ts';
export type { Source } from '../model/source.ts';
export type { Projection } from '../model/view.ts';
export type { FlatPlanetEventMap } from './events.ts';
export { FlatPlanet, type TurnOptions } from './flat-planet.ts';
export type { BlobOptions } from './snapshot.ts';
