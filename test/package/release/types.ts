// Every type that a release exports. It is only compiled, against the built declarations.

export type {
  Backend,
  BlobOptions,
  FlatPlanet,
  FlatPlanetEventMap,
  PickedFeature,
  Place,
  PlanetError,
  PlanetValues,
  Projection,
  Source,
  Stats,
  TurnOptions,
} from 'flat-planet';
export type {
  Backend as ElementBackend,
  BlobOptions as ElementBlobOptions,
  FlatPlanet as ElementFlatPlanet,
  FlatPlanetEventMap as ElementEventMap,
  PickedFeature as ElementPickedFeature,
  Place as ElementPlace,
  PlanetError as ElementError,
  PlanetValues as ElementValues,
  Projection as ElementProjection,
  Source as ElementSource,
  Stats as ElementStats,
  TurnOptions as ElementTurnOptions,
} from 'flat-planet/element';
export type { FlatPlanetProps } from 'flat-planet/jsx';
export type { FlatPlanetProps as ServerProps } from 'flat-planet/jsx-ssr';
export type { likeness } from 'flat-planet/likeness';
export type {
  Parallax,
  ParallaxOptions,
  Planet,
  PlanetError as ThreeError,
  PlanetEventMap,
  PlanetOptions,
} from 'flat-planet/three';
