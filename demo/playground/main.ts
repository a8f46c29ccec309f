import type { FlatPlanet } from 'flat-planet';
import 'flat-planet';
import { render } from 'lit';
import { attributesFromQuery } from '../../src/embed/query.ts';
import { messageOf } from '../../src/model/failure.ts';
import { find, randomSeed } from '../site/dom.ts';
import { attributeNames, fieldsFor, mapNames, type Editor } from './fields.ts';
import './playground.css';
import { asHtml, asIframe, asShortcode, withQuery, type Attributes } from './snippets.ts';

const EARTH = {
  texture: 'maps/earth-day.jpg',
  'normal-map': 'maps/earth-normal.jpg',
  'night-map': 'maps/earth-night.jpg',
  'specular-map': 'maps/earth-ocean.png',
  clouds: '0.35',
  tilt: '23.4',
  'halo-color': '#6ab0ff',
};

/** What a dropped file is for, by its name. Any other is the colour map. */
const ROLES: [RegExp, string][] = [
  [/normal|(?<![a-z])nor?m?(?![a-z])|nrm/i, 'normal-map'],
  [/height|bump|disp|elev/i, 'height-map'],
  [/night|lights/i, 'night-map'],
  [/cloud/i, 'cloud-map'],
  [/spec|gloss|ocean|water/i, 'specular-map'],
  [/(?<![a-z])rings?(?![a-z])/i, 'ring-texture'],
];
const PNG_SIDE = 1024;

const planet = find<FlatPlanet>('flat-planet');
const format = find<HTMLSelectElement>('#format');
const snippet = find<HTMLTextAreaElement>('#snippet');
const attributes = new Map<string, string>();
/** The names of the visitor's own files, by the addresses under which only this tab can read them. */
const fileNames = new Map<string, string>();
let addressTimer = 0;

const say = (message: string) => (find('#message').textContent = message);
const absolute = (address: string): string =>
  URL.canParse(address, document.baseURI) ? new URL(address, document.baseURI).href : address;

/** For another page: whole addresses, and the visitor's files by name. */
const portable = (): Attributes =>
  new Map(
    [...attributes].map(([name, value]) => [
      name,
      fileNames.get(value) ?? (mapNames.includes(name) && value !== 'none' ? absolute(value) : value),
    ]),
  );

const link = (): string =>
  withQuery(location.origin + location.pathname, new Map([...attributes].filter(([, value]) => !fileNames.has(value))));

const FORMATS: Record<string, () => string> = {
  html: () => asHtml(portable(), absolute('dist/')),
  iframe: () => asIframe(portable(), absolute('dist/')),
  shortcode: () => asShortcode(portable()),
  link,
};

function show(): void {
  render(fieldsFor(editor), find('#fields'));
  snippet.value = FORMATS[format.value]?.() ?? '';
  // Browsers limit how often the address may change, and a slider would pass that.
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => history.replaceState(null, '', link()), 200);
}

function assign(name: string, value: string | null): void {
  const old = attributes.get(name) ?? '';
  if (fileNames.delete(old)) URL.revokeObjectURL(old);
  if (value === null) attributes.delete(name);
  else attributes.set(name, value);
  if (value === null) planet.removeAttribute(name);
  else planet.setAttribute(name, value);
}

function replaceAll(next: Iterable<[string, string]>): void {
  for (const name of attributeNames) assign(name, null);
  for (const [name, value] of next) assign(name, value);
  planet.time = attributes.get('time');
  show();
}

const editor: Editor = {
  planet,
  attributes,
  set(name, value) {
    assign(name, value);
    show();
  },
  useFile(name, file) {
    const address = URL.createObjectURL(file);
    fileNames.set(address, file.name);
    editor.set(name, address);
    say(
      `${file.name} is the ${name}. It stays on this device: a link leaves it out, and a snippet needs the address where you upload it.`,
    );
  },
};

async function download(): Promise<void> {
  const href = URL.createObjectURL(await planet.toBlob({ width: PNG_SIDE, height: PNG_SIDE }));
  Object.assign(document.createElement('a'), { href, download: 'planet.png' }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
  say('Saved as planet.png. Upload it, and put its address in poster, under Page.');
}

async function copy(): Promise<void> {
  snippet.select();
  await navigator.clipboard.writeText(snippet.value);
  say('Copied.');
}

const onClick = (selector: string, action: () => unknown) => find(selector).addEventListener('click', action);
onClick('#shuffle', () => editor.set('seed', randomSeed()));
onClick('#earth', () => replaceAll(Object.entries(EARTH)));
onClick('#reset', () => replaceAll([]));
onClick('#download', () => download().catch((cause) => say(messageOf(cause))));
onClick('#copy', () => copy().catch(() => say('The browser would not copy it. It is selected, so copy it by hand.')));
format.addEventListener('change', show);
planet.addEventListener('error', ({ detail: { message, url = '' } }) =>
  say(url ? message.replace(url, () => fileNames.get(url) ?? url) : message),
);
document.addEventListener('dragover', (event) => event.preventDefault());
document.addEventListener('drop', (event) => {
  for (const file of event.dataTransfer?.files ?? []) {
    event.preventDefault();
    editor.useFile(ROLES.find(([pattern]) => pattern.test(file.name))?.[1] ?? 'texture', file);
  }
});

replaceAll(attributesFromQuery(location, attributeNames));
