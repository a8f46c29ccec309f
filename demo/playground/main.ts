import type { FlatPlanet } from 'flat-planet';
import 'flat-planet';
import { render } from 'lit';
import { attributesFromQuery } from '../../src/embed/query.ts';
import { messageOf } from '../../src/model/failure.ts';
import { find, randomSeed } from '../site/dom.ts';
import { attributeNames, fieldsFor, mapNames, type Editor } from './fields.ts';
import { isDirectX, roleOf } from './file-roles.ts';
import './playground.css';
import { asHtml, asIframe, asShortcode, withQuery, type Attributes } from './snippets.ts';

const PNG_SIDE = 1024;
/** A view that has not changed for this long has come to rest. */
const REST_MS = 300;

const planet = find<FlatPlanet>('flat-planet');
const format = find<HTMLSelectElement>('#format');
const snippet = find<HTMLTextAreaElement>('#snippet');
const attributes = new Map<string, string>();
/** The names of the visitor's own files, by the addresses under which only this tab can read them. */
const fileNames = new Map<string, string>();
const hint = find('#message').textContent;
let addressTimer = 0;
let restTimer = 0;
let isTurnedByHand = false;
/** The attribute whose error is on show. */
let faulted: string | undefined;

function say(message: string, about?: string): void {
  find('#message').textContent = message;
  faulted = about;
}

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
  isTurnedByHand = false;
  if (name === faulted) say(hint);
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
  fileNames,
  set(name, value) {
    assign(name, value);
    show();
  },
  useFile(name, file) {
    const address = URL.createObjectURL(file);
    fileNames.set(address, file.name);
    if (name === 'normal-map') assign('normal-convention', isDirectX(file.name) ? 'directx' : null);
    editor.set(name, address);
    say(
      `${file.name} is the ${name}. It stays on this device: a link leaves it out, and a snippet needs the address where you upload it.`,
    );
  },
};

/** What was dragged into view is what the snippet should start with. */
function keepView(): void {
  if (!isTurnedByHand) return;
  const { view, zoom } = planet;
  for (const [name, degrees] of Object.entries(view)) assign(name, degrees.toFixed(1));
  if (zoom !== 1 || attributes.has('zoom')) assign('zoom', zoom.toFixed(2));
  show();
}

async function download(): Promise<void> {
  // A poster should show the embed's first frame.
  planet.time = attributes.get('time');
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
onClick('#earth', () => replaceAll([['preset', 'earth']]));
onClick('#reset', () => replaceAll([]));
onClick('#download', () => download().catch((cause) => say(messageOf(cause))));
onClick('#copy', () => copy().catch(() => say('The browser would not copy it. It is selected, so copy it by hand.')));
format.addEventListener('change', show);
planet.addEventListener('error', ({ detail: { message, attribute, url = '' } }) =>
  say(url ? message.replace(url, () => fileNames.get(url) ?? url) : message, attribute),
);
for (const type of ['pointermove', 'keydown'] as const) {
  planet.addEventListener(type, (event) => (isTurnedByHand ||= !('buttons' in event) || event.buttons > 0));
}
planet.addEventListener('view-change', () => {
  clearTimeout(restTimer);
  restTimer = setTimeout(keepView, REST_MS);
});
document.addEventListener('dragover', (event) => event.preventDefault());
document.addEventListener('drop', (event) => {
  for (const file of event.dataTransfer?.files ?? []) {
    event.preventDefault();
    editor.useFile(roleOf(file.name), file);
  }
});

replaceAll(attributesFromQuery(location, attributeNames));
