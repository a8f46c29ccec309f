import { createNotice } from '../../hosts/element/notice.ts';
import { EMBED_MARK } from '../../io/embed-page.ts';
import { colorLegend } from '../legend-colors.ts';
import { showPoster } from '../poster.ts';
import { attributesFromQuery } from './query.ts';

// The script of embed.html. The classic build has run before it.

document.documentElement.setAttribute(EMBED_MARK, '');

const LAYER = 'layer-';
/** The colour of the legend's text. */
const TEXT_COLOR = 'text-color';
const attributesOf = (tag: string) =>
  (customElements.get(tag) as unknown as { observedAttributes: string[] }).observedAttributes;
const known = [...attributesOf('flat-planet'), ...attributesOf('flat-planet-layer').map((name) => LAYER + name)];
const [planet, layer] = [document.createElement('flat-planet'), document.createElement('flat-planet-layer')];
// A table is too long for a query, and no server is sent a fragment.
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

// A frame is transparent only while its colour scheme is its parent's. To follow a parent that declares none would be
// to follow the visitor's system, so the frame stays light unless it can see a declaration.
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
// Where a poster fails the planet shows its likeness, as on any page.
const poster = given.get('poster');
if (poster) showPoster(planet, poster).catch(() => {});

// Its author seldom opens a frame's console, and nothing else would say why the planet is a blank ball.
planet.addEventListener('error', ({ detail: { code, message } }) => {
  if (code !== 'cross-origin') return;
  const notice = createNotice(message);
  document.body.append(notice);
  planet.addEventListener('load', () => notice.remove(), { once: true });
});
