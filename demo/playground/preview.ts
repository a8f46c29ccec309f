import type { FlatPlanet, PlanetError } from 'flat-planet';
import { wrapDegrees } from '../../src/core/math.ts';
import { setAttributes } from '../../src/integrations/editing/attribute-writer.ts';
import { altitudeText } from '../../src/integrations/editing/camera.ts';
import { withoutAim } from '../../src/integrations/editing/flat-maps.ts';
import { LayerPreview } from '../../src/integrations/editing/layer-preview.ts';
import { causeOf } from '../../src/integrations/editing/watched-layer.ts';
import { controlsOf } from '../../src/spec/controls.ts';
import { childrenOf } from './children.ts';
import {
  changed,
  FILE_ATTRIBUTES,
  hasOwnShape,
  leastHeightOf,
  rounded,
  SHAPES,
  sized,
  valuesOf,
  withAttributes,
  type Attributes,
  type Changes,
  type Design,
} from './design.ts';
import { encodePath } from './files/paths.ts';
import { addressOf } from './files/store.ts';
import { addressed } from './layers/addresses.ts';

/** A change of one of these on a running clock adds a phase that no attribute holds. */
export const RATES = ['spin', 'flow', 'cloud-spin', 'arc-flow'];
const CLOCKED = [...RATES, 'time', 'longitude', 'preset', 'date', 'projection'];
const AIMING = ['place', 'span'];
/** The preview has the playground's own assets. */
const OVERRIDES = { loading: 'eager', assets: null, poster: null };
/** Differences below this are left by rounding. */
const EPSILON = 0.011;
/** The same for the degrees of a pitch or a heading, and for a share of an altitude. */
const [CAMERA_EPSILON, ALTITUDE_EPSILON] = [0.06, 0.001];

function setChildren(planet: FlatPlanet, design: Design): void {
  const children = childrenOf(design);
  const slotted = () => planet.querySelectorAll(':scope > [slot]');
  children.forEach(({ tag, attributes, text }, index) => {
    const old = slotted()[index];
    const child = old?.localName === tag ? old : planet.insertBefore(document.createElement(tag), old ?? null);
    setAttributes(child, attributes);
    if (child.textContent !== text) child.textContent = text;
  });
  for (const child of [...slotted()].slice(children.length)) child.remove();
}

/** Enough for a hundredth of a degree on the whole planet, and as fine on screen close up. */
export const digitsAt = (zoom: number): number => 2 + Math.max(Math.round(Math.log10(zoom)), 0);

/** A map that does not repeat a whole number of times looks different after each turn. */
export const longitudeText = (degrees: number, textureScale: number, zoom = 1): string =>
  rounded(Number.isInteger(textureScale) ? wrapDegrees(degrees) : degrees, digitsAt(zoom));

const zoomText = (zoom: number): string | null => (rounded(zoom) === '1' ? null : rounded(zoom));

const angleText = (degrees: number): string | null => (rounded(degrees, 1) === '0' ? null : rounded(degrees, 1));

/** Shows a design, and reads back where a hand or the clock has taken it. */
export class Preview {
  readonly planet: FlatPlanet;
  readonly layers: LayerPreview;
  /** Why each address failed. It is left off the planet, which would otherwise keep the map before. */
  readonly #failures = new Map<string, string>();
  #shown: Attributes = new Map();
  #start = valuesOf(new Map());
  /** Whether a hand has moved the view since a `place` or a `span` set it. */
  #hasLeftAim = false;

  constructor(planet: FlatPlanet) {
    this.planet = planet;
    this.layers = new LayerPreview(planet);
    let isHandled = false;
    for (const type of ['pointerdown', 'keydown', 'wheel', 'click'])
      document.addEventListener(type, ({ target }) => (isHandled = target === planet), {
        capture: true,
        passive: true,
      });
    planet.addEventListener('view-change', () => (this.#hasLeftAim ||= isHandled));
  }

  failureOf(design: Design, attribute: string): string | undefined {
    return this.#failures.get(addressOf(design, attribute) ?? '');
  }

  /** Gives the cause, in words that follow a colon. */
  noteFailure(error: PlanetError): string {
    const cause = causeOf(error).message;
    this.#failures.set(error.url ?? '', cause);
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
      this.failureOf(design, name) ? null : (addressOf(design, name) ?? null),
    ]);
    const values = valuesOf(design.attributes);
    const attributes = changed(sized(design).attributes, {
      ...Object.fromEntries(addresses),
      ...OVERRIDES,
      // The preview can always be turned, zoomed and pitched.
      controls: controlsOf(values).flattens ? 'zoom pitch projection' : 'zoom pitch',
    });
    const seeks =
      restarts ||
      planet.time === this.#start.time ||
      CLOCKED.some((name) => attributes.get(name) !== this.#shown.get(name));
    const { time, controls } = values;

    const isAimedAnew = AIMING.some((name) => attributes.get(name) !== this.#shown.get(name));
    if (isAimedAnew) this.#hasLeftAim = false;
    setAttributes(planet, attributes);
    setChildren(planet, design);
    this.layers.show(design.layers.map(addressed));
    planet.dataset.controls = String(controls);
    planet.classList.toggle('own-shape', hasOwnShape(design));
    planet.style.setProperty('--ratio', String(SHAPES[design.shape]));
    planet.style.setProperty('--least-height', `${leastHeightOf(design)}px`);
    if (seeks) planet.time = time;
    this.#shown = attributes;
    this.#start = values;
  }

  /** Whether a hand has moved the view or a slider, or held the view back, from where the design and the clock put it. */
  get isTurned(): boolean {
    return Object.keys(this.#turn).length > 0 || this.layers.hasOtherTimes;
  }

  get #isAimed(): boolean {
    return this.planet.model.framesData || AIMING.some((name) => this.#shown.has(name));
  }

  /** The view on screen as angles and a zoom, in place of a `place` and a `span` if it has those. */
  get aim(): Changes {
    if (!this.#isAimed) return {};
    const { view, spin, time, textureScale, classList } = this.planet;
    const { zoom, projection } = withoutAim(this.planet, classList.contains('own-shape'));
    return {
      ...(projection && { projection }),
      place: null,
      span: null,
      ...(spin === 0 && { spin: '0' }),
      latitude: rounded(view.latitude, digitsAt(zoom)),
      longitude: longitudeText(view.longitude + spin * time, textureScale, zoom),
      ...(this.#start.altitude === null && { zoom: zoomText(zoom) }),
      ...this.#cameraMoves,
    };
  }

  /** The altitude, pitch and heading that a hand has changed. */
  get #cameraMoves(): Changes {
    const [{ altitude, pitch, heading }, start] = [this.planet, this.#start];
    const hasClimbed = altitude && start.altitude && Math.abs(altitude / start.altitude - 1) > ALTITUDE_EPSILON;
    return {
      ...(hasClimbed && { altitude: altitudeText(altitude, 4) }),
      ...(Math.abs(pitch - start.pitch) > CAMERA_EPSILON && { pitch: angleText(pitch) }),
      ...(Math.abs(wrapDegrees(heading - start.heading)) > CAMERA_EPSILON && {
        heading: angleText(wrapDegrees(heading - 180) + 180),
      }),
    };
  }

  get #turn(): Changes {
    if (this.#isAimed) return this.#hasLeftAim ? this.aim : {};
    const { view, latitude, longitude, spin, time, zoom, textureScale } = this.planet;
    const east = wrapDegrees(view.longitude - (longitude - spin * time));
    const least = EPSILON * 10 ** (2 - digitsAt(zoom));
    return {
      ...(Math.abs(view.latitude - latitude) > least && { latitude: rounded(view.latitude, digitsAt(zoom)) }),
      ...(Math.abs(east) > least && { longitude: longitudeText(longitude + east, textureScale, zoom) }),
      ...(this.#start.altitude === null && Math.abs(zoom - this.#start.zoom) > EPSILON && { zoom: zoomText(zoom) }),
      ...this.#cameraMoves,
    };
  }

  /** The design that starts at what is on screen now. */
  atMoment(design: Design): Design {
    const { time, spin, surface } = this.planet;
    // On a map that stands still the clock changes nothing.
    const isTimeless = spin === 0 && design.layers.length > 0 && (surface === 'atlas' || surface === 'dots');
    const moment = { ...this.#turn, ...(time !== this.#start.time && !isTimeless && { time: rounded(time) }) };
    const layers = design.layers.map((layer, index) => {
      const at = this.layers.timeOf(index);
      return at ? withAttributes(layer, { at }) : layer;
    });
    return { ...withAttributes(design, moment), layers };
  }
}
