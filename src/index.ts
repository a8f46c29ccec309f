import { FlatPlanet, FlatPlanetLayer } from './hosts/element/index.ts';

export * from './hosts/element/index.ts';

// A snippet may be pasted twice. On a server, Lit provides a registry of its own.
if (!customElements.get('flat-planet-layer')) customElements.define('flat-planet-layer', FlatPlanetLayer);
if (!customElements.get('flat-planet')) customElements.define('flat-planet', FlatPlanet);
