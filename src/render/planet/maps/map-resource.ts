import { PlanetError } from '../../../core/errors.ts';
import { causedBy } from '../../../core/problems.ts';
import { shorten } from '../../../core/text.ts';
import { Resource, type LoadRequest, type ResourceListener } from '../../../io/resource.ts';
import type { FileReference } from '../../../spec/settings.ts';
import type { MapPatch } from '../generated/patch.ts';

/** A map that a planet needs, and how to get it. */
export interface MapRequest<T> {
  /** Identifies the picture. Loading the same picture at another `size` sends no new `load` event. */
  readonly identity: string;
  readonly size: number;
  /** The attribute that names the map. Generated maps have neither this nor `file`. */
  readonly attribute?: string;
  readonly file?: FileReference;
  load(until: AbortSignal, onProgress: (fraction: number) => void): Promise<T>;
  /** A smaller bake of the same map, quick enough to keep up with a slider. */
  readonly draft?: MapRequest<T> | undefined;
  /** A smaller file of the same map, to show first. */
  readonly preview?: MapRequest<T> | undefined;
  /** Bakes a finer map of one patch of the globe. */
  readonly bakeDetail?: ((patch: MapPatch, until: AbortSignal) => Promise<T>) | undefined;
}

export interface MapListener extends ResourceListener {
  progressed(): void;
}

/** One of the loads that lead to a map: its preview, its draft, or the full map. */
interface Step<T> extends LoadRequest<T>, Pick<MapRequest<T>, 'attribute' | 'bakeDetail'> {
  readonly kind: 'preview' | 'draft' | 'full';
}

function describe({ attribute, file }: MapRequest<unknown>, cause: unknown): PlanetError {
  if (!attribute)
    return new PlanetError(
      'backend',
      causedBy(cause, '<flat-planet> could not generate its surface:', undefined, 'no-backend'),
    );
  const url = file?.text;
  const subject = url ? `${attribute}="${shorten(url, 200)}"` : `its ${attribute}`;
  return new PlanetError('map', causedBy(cause, `<flat-planet> could not load ${subject}:`, attribute), url);
}

/** A resource for one map. It shows a preview or a draft before the full map, and tracks the download's progress. */
export class MapResource<T> extends Resource<T, Step<T>> {
  /** The identity of the map that was last requested. */
  identity = '';
  /** The download's progress from 0 to 1, or `null` if no file is requested. */
  progress: number | null = null;
  readonly #listener: MapListener;

  constructor(listener: MapListener) {
    super(listener);
    this.#listener = listener;
  }

  /** True while a bake or a preview is pending. Neither takes long. */
  get isImminent(): boolean {
    return this.#isBaking || this.pending?.kind === 'preview';
  }

  /** True if the current map came from the author's file or source, and was not generated. */
  get holdsFile(): boolean {
    return this.held?.attribute !== undefined;
  }

  get #isBaking(): boolean {
    return this.pending !== undefined && !this.pending.attribute;
  }

  /**
   * Requests a map. `generated` is used if there is no `file`, or if the file fails and there is no earlier one to
   * keep.
   */
  wantMap(file?: MapRequest<T>, generated?: MapRequest<T>): void {
    const request = file ?? generated;
    const fallback = file && !this.holdsFile ? generated : undefined;
    const hadFailed = this.failure !== undefined;
    const isAnother = (request?.identity ?? '') !== this.identity;
    this.identity = request?.identity ?? '';
    this.want(request && this.#stepToward(request), fallback && this.#stepToward(fallback));

    if (isAnother || (hadFailed && !this.failure)) this.progress = request?.file ? 0 : null;
    if (this.failure || !this.pending) this.#advance(1);
    // After a failure an earlier file stays on screen, but an earlier generated map does not.
    if (this.failure && !this.pending && !fallback && !this.holdsFile) this.drop();
  }

  #stepToward(full: MapRequest<T>): Step<T> {
    const { held, pending } = this;
    // Let a draft finish. Otherwise nothing would be shown while a slider keeps moving.
    if (full.draft && pending?.kind === 'draft') return pending;
    const isNew = held?.identity !== full.identity;
    const isSliding = isNew && held && this.#isBaking && pending?.identity !== full.identity;
    const kind = full.preview && isNew ? 'preview' : full.draft && isSliding ? 'draft' : 'full';
    const request = (kind !== 'full' && full[kind]) || full;
    return {
      ...request,
      kind,
      load: (until) => request.load(until, (fraction) => kind === 'full' && this.#advance(fraction)),
      describe: (cause) => describe(request, cause),
    };
  }

  #advance(fraction: number): void {
    if (this.progress === null || fraction <= this.progress) return;
    this.progress = fraction;
    this.#listener.progressed();
  }
}
