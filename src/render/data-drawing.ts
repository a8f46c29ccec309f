import { hasData, isAtlas } from '../model/design.ts';
import { missingChunk, type PlanetError } from '../model/failure.ts';
import type { Overlay } from '../overlay/overlay.ts';
import type { Moment } from '../surface/ground.ts';
import type { Presenter } from './presenter.ts';

export interface DataListener {
  arrived(): void;
  failed(error: PlanetError): void;
  refused(cause: unknown): void;
}

/** The part of a `Drawing` that is data. It fetches the code and the shaders for that when there first is some. */
export class DataDrawing {
  /** Set once its code and a layer are there. */
  overlay: Overlay | undefined;
  failure: PlanetError | undefined;
  isPending = false;
  readonly #presenter: Presenter;
  readonly #listener: DataListener;
  #loaded: Overlay | undefined;
  #awaited: Promise<unknown> | undefined;
  #hasShownLand = false;

  constructor(presenter: Presenter, listener: DataListener) {
    this.#presenter = presenter;
    this.#listener = listener;
  }

  prepare(moment: Moment, pixelRatio: number): void {
    const { layer } = moment;
    if (!layer && !hasData(moment)) return this.dispose();
    if (!this.#loaded && !this.failure) this.#await(this.#awaited ?? this.#load());
    const compiling = layer && this.#loaded?.prepare(layer, moment, pixelRatio, this.#presenter);
    if (compiling) this.#await(compiling);
    this.overlay = layer && this.#loaded;
    this.isPending = !this.failure && (!this.overlay || Boolean(compiling) || layer?.isPending === true);
    this.#hasShownLand =
      isAtlas(moment) &&
      !this.overlay?.lacksLand &&
      (this.#hasShownLand || !this.isPending || Boolean(this.overlay && layer?.outlines));
  }

  /** An atlas should not first appear as a bare sea. */
  lacksLand(moment: Moment): boolean {
    return isAtlas(moment) && !this.#hasShownLand;
  }

  dispose(): void {
    this.#loaded?.dispose();
    this.overlay = undefined;
    this.isPending = this.#hasShownLand = false;
  }

  async #load(): Promise<void> {
    try {
      this.#loaded = new (await import('../overlay/overlay.ts')).Overlay();
    } catch (cause) {
      this.#listener.failed((this.failure = missingChunk('data', cause)));
    }
  }

  #await(work: Promise<unknown>): void {
    if (work === this.#awaited) return;
    this.#awaited = work;
    work.then(this.#listener.arrived, this.#listener.refused);
  }
}
