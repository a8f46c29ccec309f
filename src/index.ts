import { FlatPlanet, FlatPlanetLayer } from './hosts/element/index.ts';
import { loadEngine } from './hosts/element/load-engine.ts';
import { isOnScreen } from './hosts/element/page/visibility.ts';

export * from './hosts/element/index.ts';

// The engine is the longest wait, so its download starts before the tags are set up. They report any failure.
const firstPlanet = globalThis.document?.querySelector?.('flat-planet:not(:defined)');
if (firstPlanet && isOnScreen(firstPlanet)) loadEngine().catch(() => {});

// A snippet may be pasted twice. On a server, Lit provides a registry of its own.
if (!customElements.get('flat-planet-layer')) customElements.define('flat-planet-layer', FlatPlanetLayer);
if (!customElements.get('flat-planet')) customElements.define('flat-planet', FlatPlanet);
