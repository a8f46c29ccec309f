import { missingChunk, type PlanetError } from '../core/errors.ts';
import type { Presenter } from '../gpu/presenter.ts';
import type { FrameState } from '../planet/ground.ts';
import { hasData, isAtlas } from '../spec/settings.ts';
import type { Overlay } from './marks/overlay.ts';

export interface DataListener {
  arrived(): void;
  failed(error: PlanetError): void;
  refused(cause: unknown): void;
}

/** The part of a `Scene` that is data. It fetches the code and the shaders for that when there first is some. */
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

  prepare(frame: FrameState, pixelRatio: number): void {
    const { layer } = frame;
    if (!layer && !hasData(frame)) return this.dispose();
    if (!this.#loaded && !this.failure) this.#await(this.#awaited ?? this.#load());
    const compiling = layer && this.#loaded?.prepare(layer, frame, pixelRatio, this.#presenter);
    if (compiling) this.#await(compiling);
    this.overlay = layer && this.#loaded;
    this.isPending = !this.failure && (!this.overlay || Boolean(compiling) || layer?.isPending === true);
    this.#hasShownLand =
      isAtlas(frame) &&
      !this.overlay?.lacksLand &&
      (this.#hasShownLand || !this.isPending || Boolean(this.overlay && layer?.outlines));
  }

  /** An atlas should not first appear as a bare sea. */
  lacksLand(frame: FrameState): boolean {
    return isAtlas(frame) && !this.#hasShownLand;
  }

  dispose(): void {
    this.#loaded?.dispose();
    this.overlay = undefined;
    this.isPending = this.#hasShownLand = false;
  }

  async #load(): Promise<void> {
    try {
      this.#loaded = new (await import('./marks/overlay.ts')).Overlay();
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
