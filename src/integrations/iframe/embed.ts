import { createNotice } from '../../hosts/element/notice.ts';
import { EMBED_MARK } from '../../io/embed-page.ts';
import { colorLegend } from './legend-colors.ts';
import { showPoster } from './poster.ts';
import { attributesFromQuery } from './query.ts';

// The script of embed.html, which builds a planet from the URL's query. The element is already defined when it runs.

document.documentElement.setAttribute(EMBED_MARK, '');

const LAYER = 'layer-';
/** The query parameter for the colour of the legend's text. */
const TEXT_COLOR = 'text-color';
const attributesOf = (tag: string) =>
  (customElements.get(tag) as unknown as { observedAttributes: string[] }).observedAttributes;
const known = [...attributesOf('flat-planet'), ...attributesOf('flat-planet-layer').map((name) => LAYER + name)];
const [planet, layer] = [document.createElement('flat-planet'), document.createElement('flat-planet-layer')];
// `layer-src` may also be in the fragment: an inline table is too long for a query, and fragments are not sent to
// servers.
const inFragment = { search: location.hash.slice(1), hash: '' };
const given = new Map([
  ...attributesFromQuery(location, [...known, TEXT_COLOR]),
  ...attributesFromQuery(inFragment, [`${LAYER}src`]),
]);
for (const [name, value] of given) {
  if (name === TEXT_COLOR || name === 'poster') continue;
  if (name.startsWith(LAYER)) planet.appendChild(layer).setAttribute(name.slice(LAYER.length), value);
  else planet.setAttribute(name, value);
}

// An iframe is transparent only while its colour scheme matches its parent's. A parent that declares none is light,
// whatever the user's system prefers, so the iframe stays light unless it can see a declaration.
const declaresScheme =
  frameElement &&
  (getComputedStyle(frameElement).colorScheme !== 'normal' ||
    frameElement.ownerDocument.querySelector('meta[name="color-scheme" i]'));
if (declaresScheme) document.documentElement.style.colorScheme = 'light dark';

Object.assign(planet.style, { position: 'fixed', inset: '0', margin: 'auto', fontFamily: 'system-ui, sans-serif' });
if (!planet.size) Object.assign(planet.style, { width: '100%', height: '100%' });
document.title = planet.alt || document.title;
document.body.append(planet);
if (layer.parentNode) colorLegend(planet, given.get(TEXT_COLOR));
// If the poster fails to load, the planet shows its SVG fallback, as on any page.
const poster = given.get('poster');
if (poster) showPoster(planet, poster).catch(() => {});

// Show CORS errors on the page. Authors rarely open an iframe's console, and nothing else would explain the blank
// planet.
planet.addEventListener('error', ({ detail: { code, message } }) => {
  if (code !== 'cross-origin') return;
  const notice = createNotice(message);
  document.body.append(notice);
  planet.addEventListener('load', () => notice.remove(), { once: true });
});
