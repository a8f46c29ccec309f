import type { ReactiveElement } from 'lit';
import { cameraOn, type Box } from '../../geo/viewport.ts';
import { direction } from '../../core/math.ts';
import { memoize } from '../../core/memoize.ts';
import type { Place } from '../../core/place.ts';
import { Resource, type ResourceListener } from '../../io/resource.ts';
import { bodyOf } from '../../spec/real-worlds.ts';
import type { Parts, PartsContext } from '../../hosts/element/parts-context.ts';
import { aimAt, viewportFor, type Aim } from './aim.ts';
import { namesFailed } from './errors.ts';
import { groundOfCountries, lookUp } from './lookup.ts';
import { groundOfLayers } from '../../data/ground.ts';

let count = 0;
const idOf = memoize(() => ++count);

/** What `place` and `span` do: they set the planet's `latitude`, `longitude` and `zoom`. */
export class OwnView {
  readonly resource: Resource<Aim>;
  readonly #host: ReactiveElement;
  readonly #context: PartsContext;
  readonly #parts: Parts;
  /** What it last set, and how often the camera had turned and the author had spoken by then. */
  #applied: { key: string; inputs: unknown[]; turns: number; aims: number; names: string[] } | undefined;
  /** Whether `fit` waits for the layers and markers. */
  #waits = false;
  #seenAims = 0;

  constructor(host: ReactiveElement, context: PartsContext, parts: Parts, listener: ResourceListener) {
    this.resource = new Resource(listener);
    this.#host = host;
    this.#context = context;
    this.#parts = parts;
  }

  get isPending(): boolean {
    return this.#waits || this.resource.pending !== undefined;
  }

  /** A planet that is far away has not yet looked at what it was last given. */
  get isStale(): boolean {
    return this.#seenAims !== this.#context.rig.aims;
  }

  /** `areMarkersPlaced` is false while some of their names are being looked up. */
  update(areMarkersPlaced: boolean): void {
    const settings = this.#context.settings();
    const { place, span, preset, assets } = settings.values;
    const { aims } = this.#context.rig;
    this.#seenAims = aims;
    const fitsAll = span === 'fit' && !place;
    this.#waits = fitsAll && !(areMarkersPlaced && this.#parts.hasAllCode && this.#parts.data?.isComplete !== false);
    if (this.#waits) return;
    const { drawings = [], highlighted = [] } = (fitsAll && this.#parts.data?.data) || {};
    const markers = fitsAll ? (this.#parts.markers?.stops.map((stop) => stop.place) ?? []) : [];
    const contents = [
      ...drawings.map(({ dataset }) => idOf(dataset)),
      ...highlighted.map(({ code }) => code),
      ...markers.map(Object.values),
    ];
    this.resource.want(
      place || span
        ? {
            identity: `${aims} ${assets} ${bodyOf(preset)} ${place} ${contents}`,
            async load(until) {
              if (!fitsAll)
                return place
                  ? lookUp(place, span === 'fit', settings, until, 'place').then(({ entry, ground }) => ({
                      place: entry,
                      ground,
                    }))
                  : {};
              const own = markers.flatMap(({ longitude, latitude }) => direction(longitude, latitude));
              const { vectors, countries } =
                drawings.length > 0 ? groundOfLayers(drawings, own) : { vectors: own, countries: [] };
              const outlines = await groundOfCountries(
                [...countries, ...highlighted.flatMap(({ code }) => code ?? [])],
                settings,
                until,
              );
              return { ground: outlines.length > 0 ? [...outlines, ...vectors] : vectors };
            },
            describe: (cause) => namesFailed(cause, place ? 'place' : 'span'),
          }
        : undefined,
    );
    if (!this.resource.pending && !this.resource.failure) this.#apply(this.resource.value ?? {});
  }

  /** A new box, or new data, frames it again only while nobody else has moved the camera. */
  #apply(aim: Aim): void {
    const { rig, size, wholeSettings, settings } = this.#context;
    const before = this.#applied;
    const inputs: [Aim | undefined, Box, unknown] = [this.resource.value, size.box, wholeSettings()];
    const isAsked = before?.aims !== rig.aims || (before.inputs[0] !== inputs[0] && Boolean(settings().values.place));
    if (
      before &&
      !isAsked &&
      (rig.turns !== before.turns || inputs.every((each, index) => each === before.inputs[index]))
    )
      return;

    if (rig.isSteered) return;

    const { place, zoom } = aimAt(aim, settings().values.span, this.#context);
    const camera: Partial<Place> = place ? cameraOn(place, viewportFor(this.#context, zoom)) : {};
    const values = { latitude: camera.latitude, longitude: camera.longitude, zoom };
    const key = JSON.stringify(Object.values(values).map((value) => value?.toPrecision(9)));
    const names = Object.entries(values).flatMap(([name, value]) => (value === undefined ? [] : name));
    if (isAsked || key !== before?.key) {
      // What it has let go of is the author's attribute again.
      for (const name of before?.names ?? [])
        if (!names.includes(name)) Object.assign(this.#host, { [name]: this.#host.getAttribute(name) });
      for (const name of names) Object.assign(this.#host, { [name]: values[name as keyof typeof values] });
    }
    this.#applied = { key, inputs, turns: rig.turns, aims: rig.aims, names };
  }
}
