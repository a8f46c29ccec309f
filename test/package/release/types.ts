// Every type that the release exports. It is only compiled, against the built declarations.

export type {
  Backend,
  BlobOptions,
  FlatPlanet,
  FlatPlanetEventMap,
  Place,
  PlanetError,
  PlanetValues,
  Projection,
  Source,
  Stats,
} from 'flat-planet';
export type {
  Backend as ElementBackend,
  BlobOptions as ElementBlobOptions,
  FlatPlanet as ElementFlatPlanet,
  FlatPlanetEventMap as ElementEventMap,
  Place as ElementPlace,
  PlanetError as ElementError,
  PlanetValues as ElementValues,
  Projection as ElementProjection,
  Source as ElementSource,
  Stats as ElementStats,
} from 'flat-planet/element';
export type { FlatPlanetProps } from 'flat-planet/jsx';
export type {
  Parallax,
  ParallaxOptions,
  Planet,
  PlanetError as ThreeError,
  PlanetEventMap,
  PlanetOptions,
} from 'flat-planet/three';
