import { PlanetError } from '../../../core/errors.ts';
import { causedBy } from '../../../core/problems.ts';
import { shorten } from '../../../core/text.ts';
import { Resource, type LoadRequest, type ResourceListener } from '../../../io/resource.ts';
import type { FileReference } from '../../../spec/settings.ts';
import type { Region } from '../generated/region.ts';

/** A map that a planet needs, and how to get it. */
export interface MapRequest<T> {
  /** Tells one picture from another. The same picture at another `size` sends no new `load` event. */
  readonly identity: string;
  readonly size: number;
  /** Where the author asked for it; generated maps have neither. */
  readonly attribute?: string;
  readonly file?: FileReference;
  load(until: AbortSignal, onProgress: (fraction: number) => void): Promise<T>;
  /** The same map, small enough to be made between two moves of a slider. */
  readonly draft?: MapRequest<T> | undefined;
  /** The same map as a small file, to show first. */
  readonly preview?: MapRequest<T> | undefined;
  /** Makes a finer map of one region. */
  readonly bakeDetail?: ((region: Region, until: AbortSignal) => Promise<T>) | undefined;
}

export interface MapListener extends ResourceListener {
  progressed(): void;
}

/** One load on the way to a map. */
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

/** A resource for one map. It shows a preview or a draft before the full map, and follows the download. */
export class MapResource<T> extends Resource<T, Step<T>> {
  /** Of the map that is asked for. */
  identity = '';
  /** How much of the requested file has come; `null` when no file is requested. */
  progress: number | null = null;
  readonly #listener: MapListener;

  constructor(listener: MapListener) {
    super(listener);
    this.#listener = listener;
  }

  /** Whether it waits for a bake or a preview, which never take long. */
  get isImminent(): boolean {
    return this.#isBaking || this.pending?.kind === 'preview';
  }

  /** Whether the map is the author's file or source. */
  get holdsFile(): boolean {
    return this.held?.attribute !== undefined;
  }

  get #isBaking(): boolean {
    return this.pending !== undefined && !this.pending.attribute;
  }

  /** `generated` serves where the author has no `file`, and where it failed and left no earlier one to keep. */
  wantMap(file?: MapRequest<T>, generated?: MapRequest<T>): void {
    const request = file ?? generated;
    const fallback = file && !this.holdsFile ? generated : undefined;
    const hadFailed = this.failure !== undefined;
    const isAnother = (request?.identity ?? '') !== this.identity;
    this.identity = request?.identity ?? '';
    this.want(request && this.#stepToward(request), fallback && this.#stepToward(fallback));

    if (isAnother || (hadFailed && !this.failure)) this.progress = request?.file ? 0 : null;
    if (this.failure || !this.pending) this.#advance(1);
    // Only a file is worth keeping in place of what failed.
    if (this.failure && !this.pending && !fallback && !this.holdsFile) this.drop();
  }

  #stepToward(full: MapRequest<T>): Step<T> {
    const { held, pending } = this;
    // A draft is left to finish, or a slider that keeps moving would show nothing.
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
