import { FlatPlanet } from './element/index.ts';

export * from './element/index.ts';

// A snippet may be pasted twice. On a server, Lit provides a registry of its own.
if (!customElements.get('flat-planet')) customElements.define('flat-planet', FlatPlanet);
