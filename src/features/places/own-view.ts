import type { Camera } from '../../geo/camera.ts';
import { cameraOn, type Box } from '../../geo/viewport.ts';
import { direction } from '../../core/math.ts';
import { memoizeLast } from '../../core/memoize.ts';
import type { Place } from '../../core/place.ts';
import { nextTask } from '../../core/tasks.ts';
import { Resource, type ResourceListener } from '../../io/resource.ts';
import { namedWorldOf } from '../../spec/named-world.ts';
import { aimAt, viewportFor, type Aim } from './aim.ts';
import { namesFailed } from './errors.ts';
import { idOf, patience, type LayerNames } from './layer-names.ts';
import { groundOfCountries, lookUp } from './lookup.ts';
import { groundOfLayers } from '../../data/ground.ts';
import { isEqual } from '../../core/equal.ts';
import type { FeatureHost, OtherFeatures } from '../host.ts';

const CAMERA_NAMES = ['latitude', 'longitude', 'zoom'] as const;
type CameraName = (typeof CAMERA_NAMES)[number];

const NO_AIM: Aim = {};
/** The result for a name that the gazetteer lacks, while layers that may have it are still loading. */
const NOT_YET: Aim = {};

/** Implements `place` and `span`, by setting the planet's `latitude`, `longitude` and `zoom`. */
export class OwnView {
  readonly resource: Resource<Aim>;
  readonly #host: FeatureHost;
  readonly #layerNames: LayerNames;
  /** The view that was last set, what it was derived from, and the rig's last turn and count of aims at that time. */
  #applied:
    | { rounded: unknown[]; inputs: unknown[]; turn: Camera; aims: number; subject: string; names: CameraName[] }
    | undefined;
  /** True while `span="fit"` waits for the layers and markers, or `place` for a layer that may have its name. */
  #waits = false;
  #seenAims = 0;
  readonly #frame = memoizeLast((projection: OtherFeatures['projection'], ground: Aim['ground'], hasTiles: boolean) =>
    // Tiles are for looking closely, so with them every place stays where it is.
    projection?.frame(ground ?? [], !hasTiles),
  );

  constructor(host: FeatureHost, layerNames: LayerNames, listener: ResourceListener) {
    this.resource = new Resource(listener);
    this.#host = host;
    this.#layerNames = layerNames;
  }

  get isPending(): boolean {
    return this.#waits || this.resource.pending !== undefined;
  }

  /** True if `place` or `span` has been set since the last update. A planet far from the screen is not updated. */
  get isStale(): boolean {
    return this.#seenAims !== this.#host.model.rig.aims;
  }

  /** `areMarkersPlaced` is false while some markers' names are being looked up. */
  update(areMarkersPlaced: boolean): void {
    const { model, features } = this.#host;
    const { settings } = model;
    const { place, span, assets } = settings.values;
    const { aims } = model.rig;
    this.#seenAims = aims;
    const fitsAll = span === 'fit' && !place;
    this.#waits = fitsAll && !(areMarkersPlaced && !this.#host.isLoadingCode() && features.data?.isComplete !== false);
    this.#waits ||= model.awaitsProjection && this.#host.isLoadingCode();
    if (this.#waits) return;
    const { drawings = [], highlighted = [] } = (fitsAll && model.data) || {};
    const markers = fitsAll ? (features.markers?.stops.map((stop) => stop.place) ?? []) : [];
    const contents = [
      ...drawings.map(({ dataset }) => idOf(dataset)),
      ...highlighted.map(({ code }) => code),
      ...markers.map(Object.values),
    ];
    const [own, isEarly] = place ? [this.#layerNames.get(place), !this.#layerNames.hasAnswer(place)] : [];
    const subject = `${assets} ${namedWorldOf(settings)} ${place}`;
    this.resource.want(
      place || span
        ? {
            identity: `${aims} ${subject} ${own ? idOf(own) : isEarly} ${contents}`,
            async load(until) {
              if (place) {
                const search = { isFitted: span === 'fit', own, isEarly: Boolean(isEarly), attribute: 'place' };
                const aim = lookUp(place, search, settings, until).then(({ entry, ground }) => ({
                  place: entry,
                  ground,
                }));
                return isEarly ? (await Promise.all([aim.catch(() => NOT_YET), patience()]))[0] : aim;
              }
              if (!fitsAll) return {};
              // The task that brings new data also makes its legends, so the framing gets a task of its own.
              if (drawings.length > 0) await nextTask();
              const marked = markers.flatMap(({ longitude, latitude }) => direction(longitude, latitude));
              const { vectors, countries } =
                drawings.length > 0 ? groundOfLayers(drawings, marked) : { vectors: marked, countries: [] };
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
    if (this.resource.pending || this.resource.failure) return;
    const aim = this.resource.value ?? NO_AIM;
    if ((this.#waits = aim === NOT_YET)) return;
    this.#frame(features.projection, span === 'fit' ? aim.ground : undefined, settings.values.tiles !== null);
    this.#apply(aim, subject);
  }

  /** Sets the view. After a resize or new data it does so again only if nothing else has moved the camera meanwhile. */
  #apply(aim: Aim, subject: string): void {
    const { element, model } = this.#host;
    const { rig } = model;
    const before = this.#applied;
    const inputs: [Aim | undefined, Box, unknown] = [this.resource.value, model.conditions.box, model.sceneSettings];
    const isAsked = before?.aims !== rig.aims || (before.subject !== subject && Boolean(model.values.place));
    if (
      before &&
      !isAsked &&
      (rig.lastTurn !== before.turn || inputs.every((each, index) => each === before.inputs[index]))
    )
      return;

    if (rig.isSteered) return;

    const { place, zoom } = aimAt(aim, model.values.span, model);
    const camera: Partial<Place> = place ? cameraOn(place, viewportFor(model, { zoom })) : {};
    const values = { latitude: camera.latitude, longitude: camera.longitude, zoom };
    const rounded = CAMERA_NAMES.map((name) => values[name]?.toPrecision(9));
    const names = CAMERA_NAMES.filter((name) => values[name] !== undefined);
    if (isAsked || !isEqual(rounded, before?.rounded)) {
      // A value that `place` or `span` no longer decides goes back to the author's attribute.
      for (const name of before?.names ?? []) if (!names.includes(name)) model.set(name, element.getAttribute(name));
      for (const name of names) model.set(name, values[name]);
    }
    this.#applied = { rounded, inputs, turn: rig.lastTurn, aims: rig.aims, subject, names };
  }
}
