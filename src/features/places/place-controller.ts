import { cameraOf, turnBetween } from '../../geo/camera.ts';
import { middleFor } from '../../geo/clear-spot.ts';
import { cameraOn, shownMiddle, unproject, viewportOf } from '../../geo/viewport.ts';
import { PlanetError } from '../../core/errors.ts';
import { direction } from '../../core/math.ts';
import type { Place } from '../../core/place.ts';
import { matchOf, type Entry, type PlaceMatch } from '../../data/places/gazetteer.ts';
import { aimAt, viewportFor, type Aim } from './aim.ts';
import { namesFailed, reportPlaceError } from './errors.ts';
import { LayerNames, patience } from './layer-names.ts';
import { builtInPlaces, lookUp, namesOf } from './lookup.ts';
import { MarkerNames } from './marker-names.ts';
import { OwnView } from './own-view.ts';
import { flightTo } from './stop-view.ts';
import { Story, type Stop } from './story.ts';
import { Tour } from './tour.ts';
import type { FeatureHost, FlightOptions, PageFeature } from '../host.ts';

interface NamedAim extends Aim {
  /** Set if the gazetteer's place was taken because the layers were still loading: their features of that name. */
  readonly late?: Promise<Entry[]> | undefined;
}

/**
 * Handles everything that takes a place name or a span: the planet's own view, its markers, flights, stories and tours.
 */
export class PlaceController implements PageFeature {
  /** True until the first view has been found. A picture drawn before then would show the wrong place. */
  isPlacing = true;
  readonly #host: FeatureHost;
  readonly #ownView: OwnView;
  readonly #layerNames: LayerNames;
  readonly #markerNames: MarkerNames;
  readonly #story: Story;
  readonly #tour: Tour;
  /** Keeps the files of names that flights have fetched, until the planet is removed. */
  #life = new AbortController();
  #lookups = 0;
  readonly #onSettled: (() => void)[] = [];

  constructor(host: FeatureHost) {
    const listener = {
      changed: host.model.changed,
      failed: (error: PlanetError) => reportPlaceError(host.element, error),
    };
    this.#host = host;
    this.#layerNames = new LayerNames(host, listener);
    this.#ownView = new OwnView(host, this.#layerNames, listener);
    this.#markerNames = new MarkerNames(host, this.#layerNames, listener);
    this.#story = new Story(host, (stop) => this.#goTo(stop));
    this.#tour = new Tour(host, ({ element: { dataset }, place }) => {
      const { values } = host.model;
      const options = flightTo(dataset, values, values.span);
      const name = options.span === 'fit' && !dataset.latitude && dataset.place;
      return this.#fly(name || place, options, true).catch(() => true);
    });
  }

  get isTouring(): boolean {
    return this.#tour.isRunning;
  }

  /** The work is deferred because it sets the planet's properties, which Lit wants done outside an update. */
  hostUpdated(): void {
    queueMicrotask(() => this.#update());
  }

  #update(): void {
    const { model, features } = this.#host;
    const { place, follow, tour, paused } = model.values;
    const { isConnected } = model.conditions;
    if (model.shouldLoad) {
      // If any stop needs the camera, its code comes before the first picture, so that no flight has to wait.
      const stops = (tour && features.markers?.stops.map(({ element }) => element.dataset)) || [];
      for (const view of [...this.#story.viewsOf(follow), ...stops]) model.expectFlight(flightTo(view, model.values));
      this.#layerNames.update([...(place ? [place] : []), ...(features.markers?.names ?? [])]);
      this.#markerNames.update();
      const areMarkersPlaced =
        !this.#markerNames.resource.pending && (features.markers !== undefined || !this.#host.isLoadingCode());
      this.#ownView.update(areMarkersPlaced && !this.#layerNames.isPending);
      const isSettled = areMarkersPlaced && !this.#ownView.isPending;
      if (isSettled) this.#setOut(follow, tour ?? 0, model.isWatched && !paused && !model.reducesMotion);
      const wasPlacing = this.isPlacing;
      this.isPlacing &&= !isSettled || this.#lookups > 0;
      if (this.isPlacing !== wasPlacing) model.changed();
      if (!isSettled || this.#lookups > 0 || this.#layerNames.isPending) return;
    } else this.#setOut(isConnected && !this.isPlacing ? follow : '', this.isPlacing ? 0 : (tour ?? 0), false);
    for (const resolve of this.#onSettled.splice(0)) resolve();
  }

  #setOut(follow: string, tour: number, isAwake: boolean): void {
    const opening = this.#story.opening;
    this.#story.update(follow);
    this.#tour.update(tour, isAwake);
    if (this.#story.opening === opening) return;
    // Prefetches every chapter's place, so that a reader does not wait for a name in the middle of the story.
    const { signal } = this.#life;
    const gazetteer = namesOf(this.#host.model.settings, signal);
    void this.#story.opening
      ?.then(() => Promise.all(this.#story.names.map((name) => builtInPlaces(name, gazetteer))))
      .catch(() => this.#forget(signal));
  }

  hostDisconnected(): void {
    setTimeout(() => {
      if (this.#host.element.isConnected) return;
      this.#layerNames.release();
      if (this.#lookups === 0) this.#forget(this.#life.signal);
      for (const resource of [this.#markerNames.resource, this.#ownView.resource])
        if (resource.failure ?? resource.pending) resource.want(undefined);
    });
  }

  /** Resolves once all names have been found, and the camera is at its place. Call it inside `model.whileAwaited()`. */
  async ready(): Promise<void> {
    if (!this.#host.element.isConnected) return;
    for (const resource of [this.#markerNames.resource, this.#ownView.resource]) resource.retry();
    void this.#story.read();
    this.#host.model.changed();
    await new Promise<void>((resolve) => this.#onSettled.push(resolve));
  }

  /** True while the place of the planet or of a marker is being looked up. */
  get isBusy(): boolean {
    return (
      this.#ownView.isPending ||
      this.#ownView.isStale ||
      this.#markerNames.resource.pending !== undefined ||
      this.#layerNames.isPending
    );
  }

  get failure(): PlanetError | undefined {
    return this.#ownView.resource.failure ?? this.#markerNames.resource.failure;
  }

  async find(name: string): Promise<PlaceMatch[]> {
    const { signal } = this.#life;
    try {
      const [text, gazetteer] = [String(name ?? ''), namesOf(this.#host.model.settings, signal)];
      return (await Promise.all([this.#layerNames.find(text), builtInPlaces(text, gazetteer)])).flat().map(matchOf);
    } catch (cause) {
      this.#forget(signal);
      throw namesFailed(cause);
    }
  }

  async turnTo(target: string | Place, options: FlightOptions): Promise<void> {
    await this.#fly(target, options);
  }

  /** Releases the fetched files of names, so that one which has failed is requested again. */
  #forget(signal: AbortSignal): void {
    if (signal !== this.#life.signal) return;
    this.#life.abort();
    this.#life = new AbortController();
  }

  /** Flies to a chapter's place, or back to the planet's own. */
  async #goTo({ place, spotIn, ...view }: Stop): Promise<void> {
    const { sceneSettings, values } = this.#host.model;
    const own = viewportOf(sceneSettings, cameraOf({ ...values, spin: 0 }), viewportFor(this.#host.model));
    const target = place ?? unproject(own, shownMiddle(own)) ?? own;
    await this.#fly(target, flightTo(view, values), true, spotIn).catch(() => {});
  }

  /** Resolves to true if the flight arrived, and to false if another movement interrupted it. */
  async #fly(target: string | Place, options: FlightOptions, isOwn = false, spotIn?: Stop['spotIn']): Promise<boolean> {
    const { rig } = this.#host.model;
    const { span = null } = options;
    const aim: NamedAim | undefined =
      typeof target === 'string'
        ? await this.#lookUp(target, span === 'fit', isOwn)
        : { place: target, ground: direction(target.longitude, target.latitude) };
    if (!aim) return false;
    if (this.#host.element.isConnected) this.#host.measure();
    const end = aimAt(aim, span, this.#host.model, options);
    const shot = { ...options, zoom: end.zoom ?? options.zoom };
    const viewport = viewportFor(this.#host.model, shot);
    const middle = spotIn ? middleFor(end.place as Place, spotIn(viewport, shot), viewport) : (end.place as Place);
    await this.#host.flyTo(middle, shot);
    const { latitude: north, longitude: east } = cameraOn(middle, viewportFor(this.#host.model));
    const hasArrived =
      !rig.isHeld && Math.hypot(...turnBetween(rig.camera, { latitude: north, longitude: east })) < 0.01;
    const { lastTurn } = rig;
    // If a slow layer turns out to have the name, the flight goes on to its feature, unless the camera has moved since.
    void aim.late
      ?.then(([own]) => own && hasArrived && rig.lastTurn === lastTurn && this.#fly(target, options, isOwn, spotIn))
      .catch(() => {});
    return hasArrived;
  }

  /** Resolves to `undefined` if another movement began during the lookup. */
  async #lookUp(name: string, isFitted: boolean, isOwn: boolean): Promise<NamedAim | undefined> {
    const { rig, settings } = this.#host.model;
    const { signal } = this.#life;
    const turn = rig.reserve();
    this.#lookups++;
    try {
      const search = { isFitted, attribute: isOwn ? 'data-place' : undefined };
      const inLayers = this.#layerNames.find(name);
      const early = lookUp(name, { ...search, isEarly: true }, settings, signal).catch(() => undefined);
      const found = await Promise.race([
        inLayers.then(() => undefined),
        Promise.all([early, patience()]).then(([each]) => each),
      ]);
      const { entry, ground } =
        found ?? (await lookUp(name, { ...search, own: (await inLayers)[0] }, settings, signal));
      return turn.isOvertaken() ? undefined : { place: entry, ground, late: found && inLayers };
    } catch (cause) {
      if (!(cause instanceof PlanetError)) this.#forget(signal);
      turn.cancel();
      const error = namesFailed(cause);
      reportPlaceError(this.#host.element, error);
      throw error;
    } finally {
      this.#lookups--;
      // By the time the timer fires, the flight has begun or has jumped to its end.
      setTimeout(this.#host.model.changed);
    }
  }
}
