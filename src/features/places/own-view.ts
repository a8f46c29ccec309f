import { cameraOn, type Box } from '../../geo/viewport.ts';
import { direction } from '../../core/math.ts';
import { memoize } from '../../core/memoize.ts';
import type { Place } from '../../core/place.ts';
import { Resource, type ResourceListener } from '../../io/resource.ts';
import { bodyOf } from '../../spec/real-worlds.ts';
import { aimAt, viewportFor, type Aim } from './aim.ts';
import { namesFailed } from './errors.ts';
import { groundOfCountries, lookUp } from './lookup.ts';
import { groundOfLayers } from '../../data/ground.ts';
import { isEqual } from '../../core/equal.ts';
import type { FeatureHost } from '../host.ts';

const CAMERA_NAMES = ['latitude', 'longitude', 'zoom'] as const;
type CameraName = (typeof CAMERA_NAMES)[number];

let count = 0;
const idOf = memoize(() => ++count);

/** What `place` and `span` do: they set the planet's `latitude`, `longitude` and `zoom`. */
export class OwnView {
  readonly resource: Resource<Aim>;
  readonly #host: FeatureHost;
  /** What it last set, and how often the camera had turned and the author had spoken by then. */
  #applied: { rounded: unknown[]; inputs: unknown[]; turns: number; aims: number; names: CameraName[] } | undefined;
  /** Whether `fit` waits for the layers and markers. */
  #waits = false;
  #seenAims = 0;

  constructor(host: FeatureHost, listener: ResourceListener) {
    this.resource = new Resource(listener);
    this.#host = host;
  }

  get isPending(): boolean {
    return this.#waits || this.resource.pending !== undefined;
  }

  /** A planet that is far away has not yet looked at what it was last given. */
  get isStale(): boolean {
    return this.#seenAims !== this.#host.model.rig.aims;
  }

  /** `areMarkersPlaced` is false while some of their names are being looked up. */
  update(areMarkersPlaced: boolean): void {
    const { model, features } = this.#host;
    const { settings } = model;
    const { place, span, preset, assets } = settings.values;
    const { aims } = model.rig;
    this.#seenAims = aims;
    const fitsAll = span === 'fit' && !place;
    this.#waits = fitsAll && !(areMarkersPlaced && !this.#host.isLoadingCode() && features.data?.isComplete !== false);
    if (this.#waits) return;
    const { drawings = [], highlighted = [] } = (fitsAll && model.data) || {};
    const markers = fitsAll ? (features.markers?.stops.map((stop) => stop.place) ?? []) : [];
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
    const { element, model } = this.#host;
    const { rig } = model;
    const before = this.#applied;
    const inputs: [Aim | undefined, Box, unknown] = [this.resource.value, model.conditions.box, model.sceneSettings];
    const isAsked = before?.aims !== rig.aims || (before.inputs[0] !== inputs[0] && Boolean(model.values.place));
    if (
      before &&
      !isAsked &&
      (rig.turns !== before.turns || inputs.every((each, index) => each === before.inputs[index]))
    )
      return;

    if (rig.isSteered) return;

    const { place, zoom } = aimAt(aim, model.values.span, model);
    const camera: Partial<Place> = place ? cameraOn(place, viewportFor(model, zoom)) : {};
    const values = { latitude: camera.latitude, longitude: camera.longitude, zoom };
    const rounded = CAMERA_NAMES.map((name) => values[name]?.toPrecision(9));
    const names = CAMERA_NAMES.filter((name) => values[name] !== undefined);
    if (isAsked || !isEqual(rounded, before?.rounded)) {
      // What it has let go of is the author's attribute again.
      for (const name of before?.names ?? []) if (!names.includes(name)) model.set(name, element.getAttribute(name));
      for (const name of names) model.set(name, values[name]);
    }
    this.#applied = { rounded, inputs, turns: rig.turns, aims: rig.aims, names };
  }
}
