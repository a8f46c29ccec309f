import type { FlatPlanet, PlanetError } from 'flat-planet';
import { wrapDegrees } from '../../src/core/math.ts';
import { childrenOf, MARKER_RULE } from './children.ts';
import {
  changed,
  FILE_ATTRIBUTES,
  rounded,
  SHAPES,
  valuesOf,
  type Attributes,
  type Changes,
  type Design,
} from './design.ts';
import { urlOf } from './file-store.ts';
import { encodePath } from './paths.ts';

/** A change of one of these on a running clock adds a phase that no attribute holds. */
export const RATES = ['spin', 'flow', 'cloud-spin', 'arc-flow'];
const CLOCKED = [...RATES, 'time', 'longitude', 'preset', 'date'];
/** The preview can always be turned, and has the playground's own assets. */
const OVERRIDES = { controls: 'zoom', loading: 'eager', assets: null, poster: null };
/** Differences below this are left by rounding. */
const EPSILON = 0.011;

const written = new WeakMap<Element, Attributes>();

/** Writes only what has changed, since setting an address again asks for its file again. */
export function setAttributes(element: Element, attributes: Attributes): void {
  const before = written.get(element) ?? new Map<string, string>();
  for (const name of before.keys()) if (!attributes.has(name)) element.removeAttribute(name);
  for (const [name, value] of attributes) if (before.get(name) !== value) element.setAttribute(name, value);
  written.set(element, attributes);
}

function setChildren(planet: FlatPlanet, design: Design): void {
  const children = childrenOf(design);
  children.forEach(({ tag, attributes, text }, index) => {
    const old = planet.children[index];
    const child = old?.localName === tag ? old : planet.insertBefore(document.createElement(tag), old ?? null);
    setAttributes(child, attributes);
    if (child.textContent !== text) child.textContent = text;
  });
  while (planet.children.length > children.length) planet.lastElementChild?.remove();
}

/** A map that does not repeat a whole number of times looks different after each turn. */
export const longitudeText = (degrees: number, textureScale: number): string =>
  rounded(Number.isInteger(textureScale) ? wrapDegrees(degrees) : degrees);

/** Shows a design, and reads back where a hand or the clock has taken it. */
export class Preview {
  readonly planet: FlatPlanet;
  /** Why each address failed. It is left off the planet, which would otherwise keep the map before. */
  readonly #failures = new Map<string, string>();
  #shown: Attributes = new Map();
  #start = { time: 0, zoom: 1 };

  constructor(planet: FlatPlanet) {
    this.planet = planet;
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(MARKER_RULE);
    document.adoptedStyleSheets.push(sheet);
  }

  addressOf({ attributes, files }: Design, attribute: string): string | undefined {
    const [file, text] = [files.get(attribute), attributes.get(attribute)];
    return file ? urlOf(file) : text && encodePath(text);
  }

  failureOf(design: Design, attribute: string): string | undefined {
    return this.#failures.get(this.addressOf(design, attribute) ?? '');
  }

  /** Gives the cause, in words that follow a colon. */
  noteFailure({ url = '', message }: PlanetError): string {
    const cause = message.replace(/^.*?": /s, '');
    this.#failures.set(url, cause);
    return cause;
  }

  retry(text: string): void {
    this.#failures.delete(encodePath(text));
  }

  /** The clock runs on unless the design moves its start, or `restarts` asks for that. */
  show(design: Design, restarts = false): void {
    const { planet } = this;
    const addresses = FILE_ATTRIBUTES.map((name) => [
      name,
      this.failureOf(design, name) ? null : (this.addressOf(design, name) ?? null),
    ]);
    const attributes = changed(design.attributes, { ...Object.fromEntries(addresses), ...OVERRIDES });
    const seeks =
      restarts ||
      planet.time === this.#start.time ||
      CLOCKED.some((name) => attributes.get(name) !== this.#shown.get(name));
    const { time, zoom, controls } = valuesOf(design.attributes);

    setAttributes(planet, attributes);
    setChildren(planet, design);
    planet.dataset.controls = String(controls);
    planet.style.setProperty('--ratio', String(SHAPES[design.shape]));
    if (seeks) planet.time = time;
    this.#shown = attributes;
    this.#start = { time, zoom };
  }

  /** Whether a hand has moved the view, or held it back, from where the design and the clock put it. */
  get isTurned(): boolean {
    return Object.keys(this.#turn).length > 0;
  }

  get #turn(): Changes {
    const { view, latitude, longitude, spin, time, zoom, textureScale } = this.planet;
    const east = wrapDegrees(view.longitude - (longitude - spin * time));
    return {
      ...(Math.abs(view.latitude - latitude) > EPSILON && { latitude: rounded(view.latitude) }),
      ...(Math.abs(east) > EPSILON && { longitude: longitudeText(longitude + east, textureScale) }),
      ...(Math.abs(zoom - this.#start.zoom) > EPSILON && { zoom: rounded(zoom) === '1' ? null : rounded(zoom) }),
    };
  }

  /** The attributes with which a planet starts at the view that is on screen now. */
  get moment(): Changes {
    const { time } = this.planet;
    return { ...this.#turn, ...(time !== this.#start.time && { time: rounded(time) }) };
  }
}
