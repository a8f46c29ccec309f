import { clamp } from '../../core/math.ts';
import type { Place } from '../../core/place.ts';
import type { FeatureHost, FlightOptions, TurnOptions } from '../../features/host.ts';
import type { PlaceController } from '../../features/places/place-controller.ts';
import { Steering } from '../../model/steering.ts';
import { usesCamera, type PlanetSettings } from '../../spec/settings.ts';
import { readValue } from '../../spec/complete.ts';
import { MAX_ZOOM, MIN_ZOOM, parameters } from '../../spec/parameters.ts';
import type { StartedFeatures } from './feature-loader.ts';

const NUMBERS_NEEDED =
  '<flat-planet> turnTo() takes a name, or a latitude and a longitude in degrees, a duration in milliseconds and a zoom factor.';

/** Reads an option as its attribute would be read. `null` is kept, since for `altitude` it turns perspective off. */
function read<Name extends 'span' | 'altitude' | 'pitch' | 'heading'>(options: TurnOptions, name: Name) {
  const given = options[name];
  if (given === undefined || given === null) return given as undefined | null;
  const value = readValue(name, String(given));
  if (value === undefined)
    throw new TypeError(`<flat-planet> turnTo() takes as its ${name} ${parameters[name].accepts}.`);
  return value;
}

function readOptions(options: TurnOptions): FlightOptions {
  const [zoom, duration] = [options.zoom, options.duration].map((given) => (given ?? undefined) && Number(given));
  if (!Number.isFinite((zoom ?? 0) + (duration ?? 0))) throw new TypeError(NUMBERS_NEEDED);
  return {
    duration,
    zoom: zoom === undefined ? zoom : clamp(zoom, MIN_ZOOM, MAX_ZOOM),
    span: read(options, 'span'),
    altitude: read(options, 'altitude'),
    pitch: read(options, 'pitch') ?? undefined,
    heading: read(options, 'heading') ?? undefined,
  };
}

type Host = FeatureHost & { readonly features: StartedFeatures };

interface Loaders {
  places(): Promise<PlaceController>;
  loadFeatures(): Promise<void>;
}

/** Implements `turnTo()`: checks its arguments, loads the code that the flight needs, and starts it. */
export class Flights {
  readonly #host: Host;
  readonly #loaders: Loaders;
  readonly #steering: Steering;
  /** Stands for the latest flight, so that an earlier one which is still loading code gives up. */
  #latest: object | undefined;
  /** Set while the camera's code and shaders load for a flight. */
  #cameraLoad: Promise<void> | undefined;

  constructor(host: Host, loaders: Loaders) {
    this.#host = host;
    this.#loaders = loaders;
    this.#steering = new Steering(host.model);
  }

  async turnTo(first: number | string, second: number | TurnOptions | undefined, third: TurnOptions): Promise<void> {
    const flight = (this.#latest = {});
    const isNamed = typeof first === 'string' && typeof (second ??= {}) === 'object';
    const options = readOptions(isNamed ? (second as TurnOptions) : third);
    const place = { latitude: clamp(Number(first), -90, 90), longitude: Number(second) };
    if (!isNamed && !Number.isFinite(Number(first) + place.longitude)) throw new TypeError(NUMBERS_NEEDED);
    if (!isNamed && !options.span) return this.flyTo(place, options);
    const [camera, { place: started }] = [this.#cameraFor(options), this.#host.features];
    const [places, isWanted = true] =
      started && !camera ? [started] : await Promise.all([this.#loaders.places(), camera]);
    if (isWanted && flight === this.#latest) await places.turnTo(isNamed ? first : place, options);
  }

  async flyTo(place: Place, options: FlightOptions): Promise<void> {
    const flight = (this.#latest = {});
    const camera = this.#cameraFor(options);
    if (camera && !((await camera) && flight === this.#latest)) return;
    if (this.#host.element.isConnected) this.#host.measure();
    await this.#steering.turnTo(place, options, options.duration);
  }

  /** Returns `undefined` if the flight can start at once. Otherwise it resolves to false if another movement came first. */
  #cameraFor(options: FlightOptions): Promise<boolean> | undefined {
    const { model } = this.#host;
    const isNeeded = Boolean(options.altitude || options.pitch || options.heading) || usesCamera(model.settings);
    if (!isNeeded || model.values.projection !== 'globe') return undefined;
    const before = model.flownCamera;
    if (model.expectFlight(options) || model.awaitsProjection) this.#cameraLoad ??= this.#loadCamera(before);
    if (!this.#cameraLoad) return undefined;
    const turn = model.rig.reserve();
    return this.#cameraLoad.then(() => !turn.isOvertaken()).finally(turn.cancel);
  }

  /** If the code cannot be loaded, the planet goes on as it was before the flight. */
  async #loadCamera(before: PlanetSettings['flownCamera']): Promise<void> {
    const { model, features } = this.#host;
    try {
      await (model.awaitsProjection && this.#loaders.loadFeatures());
      await features.altitude?.shown();
    } catch (error) {
      model.flownCamera = before;
      model.changed();
      throw error;
    } finally {
      this.#cameraLoad = undefined;
    }
  }
}
