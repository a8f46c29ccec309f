import type { Backend, PlanetHost, PlanetState } from '../model/contract.ts';
import { messageOf, PlanetError, ShaderRejected } from '../model/failure.ts';
import { attributeOf, MAP_NAMES } from '../model/parameters.ts';
import { onAbort } from '../surface/shared.ts';
import { Cadence } from './cadence.ts';
import { Drawing } from './drawing.ts';
import { flushNow, reschedule, type Animated } from './frame-loop.ts';
import { pace, SHARP, type Rung } from './pace.ts';
import { forgiveLosses, GivenUp, stageFor } from './stages.ts';

interface Waiter {
  resolve(isShown: boolean): void;
  reject(cause: unknown): void;
}

const looksAlike = (a: PlanetState, b: PlanetState | undefined): boolean =>
  a.design === b?.design && a.width === b.width && a.height === b.height && a.hasPoster === b.hasPoster;

const hasSameFiles = (a: PlanetState, b: PlanetState | undefined): boolean =>
  a.design.source === b?.design.source && MAP_NAMES.every((name) => a.design.values[name] === b.design.values[name]);

/** One element's renderer: it finds a stage, runs the clock, decides when a frame is due, and recovers from a lost GPU. */
export class PlanetRenderer implements Animated {
  readonly #host: PlanetHost;
  #state: PlanetState;
  /** The state that the drawing has been prepared for. It lags while the planet is far from the screen. */
  #prepared: PlanetState | undefined;
  /** A map, a shader or a live source has something new since. */
  #hasNews = false;
  /** The identity of the maps that were last all on screen. */
  #loadedMaps: string | undefined;
  #drawing: Drawing | undefined;
  /** A drawing on a stage that was left. It holds the downloads until its successor has taken them over. */
  #retired: Drawing | undefined;
  #connection = new AbortController();
  /** Why nothing can draw. */
  #failure: PlanetError | undefined;
  /** From a loss until the next frame. Further losses in that time are no news to the page. */
  #isRecovering = false;
  /** No map is on its way, and the last to come has been drawn. */
  #isComplete = false;
  /** What `loading="eager"` promises, wherever the planet is. */
  #owesFirstPicture = true;
  #waiters: Waiter[] = [];
  readonly #cadence = new Cadence();

  constructor(host: PlanetHost, state: PlanetState) {
    this.#host = host;
    this.#state = state;
    void this.#connect();
  }

  get backend(): Backend | null {
    return this.#drawing?.stage.backend ?? null;
  }

  /** Whether the maps that are asked for now are on screen. */
  get isLoaded(): boolean {
    const maps = this.#drawing?.maps;
    return (
      maps !== undefined &&
      maps.identity === this.#loadedMaps &&
      !maps.failure &&
      hasSameFiles(this.#state, this.#prepared)
    );
  }

  update(state: PlanetState): void {
    const changesBackend = state.design.values.backend !== this.#state.design.values.backend;
    // What the GPU refused was this design at this size.
    const mayBeCured = this.#failure && this.#retired && !looksAlike(state, this.#state);
    this.#state = state;
    if (changesBackend || mayBeCured) void this.#connect();
    this.#sync();
  }

  /** Resolves once the current state is on the canvas, wherever the element is; to false if disposed before. */
  whenRendered(): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.#waiters.push({ resolve, reject });
      if (this.#drawing?.maps.ground.value?.isStale) this.#hasNews = true;
      // A script that asks is worth another try, with a map that failed and with a GPU that was given up.
      this.#drawing?.maps.retry();
      if (this.#failure instanceof GivenUp) {
        forgiveLosses();
        void this.#connect();
      }
      this.#sync();
    });
  }

  /** Whether the last frame reached the canvas. If the GPU was lost before it did, another is on its way. */
  async confirmDrawn(): Promise<boolean> {
    return (await this.#drawing?.stage.confirmAlive()) ?? false;
  }

  /** Chromium prints a WebGPU canvas blank, so the picture moves to a 2D one, in this very task. */
  drawForPrint(): void {
    if (!this.#drawing?.isReady) return;
    this.#drawing.giveUpContext();
    this.#draw(SHARP);
    flushNow();
  }

  dispose(): void {
    this.#connection.abort();
    this.#retire();
    this.#dropRetired();
    reschedule(this);
    for (const waiter of this.#waiters.splice(0)) waiter.resolve(false);
  }

  dueAt(): number {
    const drawing = this.#drawing;
    if (!drawing?.isReady || !this.#isActive) return Infinity;
    if (drawing.isOutdated && (this.#waiters.length > 0 || !this.#isComplete)) return 0;
    const wantsFrame = drawing.isOutdated || this.#isLive || (drawing.isCoarse && this.#isWatched);
    return wantsFrame ? this.#cadence.nextFrameAt : Infinity;
  }

  step(now: number): void {
    this.#host.motion.advance(this.#cadence.tick(now, this.#clockRuns));
    const mayBeCoarse = this.#isLive && this.#state.design.values.quality === 'auto' && this.#waiters.length === 0;
    this.#draw(mayBeCoarse ? pace.rung : SHARP);
  }

  #draw(rung: Rung): void {
    try {
      if (!this.#drawing?.draw(rung)) this.#host.ticked(false);
    } catch (cause) {
      // One planet's fault must not cost the others their frame.
      void this.#onRefused(cause);
    }
  }

  async #onRefused(cause: unknown): Promise<void> {
    const stage = this.#drawing?.stage;
    const { signal } = this.#connection;
    if (!stage) return;
    this.#retire();
    // A GPU that was lost a moment ago refuses everything, and that has its own cure.
    if (!(await stage.confirmAlive()) || signal.aborted) return;
    const hasFallback = this.#state.design.values.backend === 'auto' && stage.backend === 'webgpu';
    if (cause instanceof ShaderRejected && hasFallback) return this.#connect('webgl2');
    this.#giveUp(new PlanetError('backend', `<flat-planet> could not draw: ${messageOf(cause)}`));
  }

  /** Whether frames are of use to anybody. */
  get #isWatched(): boolean {
    const {
      presence,
      isPageHidden,
      design: { values },
    } = this.#state;
    return !isPageHidden && (presence === 'on-screen' || values.offscreenFps > 0);
  }

  /** Whether to load and to draw changes, which a planet also does just before it is seen. */
  get #isActive(): boolean {
    const {
      presence,
      isPageHidden,
      design: { values },
      width,
      height,
    } = this.#state;
    if (width === 0 || height === 0) return false;
    const isExpected = presence === 'near' || (values.loading === 'eager' && this.#owesFirstPicture);
    return this.#waiters.length > 0 || this.#isWatched || (isExpected && !isPageHidden);
  }

  get #isPrepared(): boolean {
    return !this.#hasNews && looksAlike(this.#state, this.#prepared);
  }

  get #mayMove(): boolean {
    return this.#isWatched && !this.#state.design.values.paused && !this.#state.reducesMotion;
  }

  get #clockRuns(): boolean {
    return this.#mayMove && this.#drawing?.moves === true;
  }

  get #isLive(): boolean {
    return this.#clockRuns || (this.#isWatched && this.#drawing?.maps.ground.value?.isStale === true);
  }

  async #connect(choice = this.#state.design.values.backend): Promise<void> {
    this.#connection.abort();
    this.#retire();
    this.#failure = undefined;
    const { signal } = (this.#connection = new AbortController());
    try {
      const stage = await stageFor(choice, signal);
      if (signal.aborted) return;
      if (stage.lost.aborted) return await this.#connect(choice);
      stage.lost.addEventListener('abort', this.#onLost);
      onAbort(signal, () => stage.lost.removeEventListener('abort', this.#onLost));
      this.#drawing = new Drawing(stage, this.#host, {
        arrived: this.#onArrived,
        woke: () => reschedule(this),
        shown: this.#onShown,
        progressed: () => this.#host.progressed(this.#drawing?.maps.progress ?? 1),
        failed: (error, cause) =>
          void (
            signal.aborted || (cause instanceof ShaderRejected ? this.#onRefused(cause) : this.#onMapFailed(error))
          ),
        refused: (cause) => signal.aborted || this.#onRefused(cause),
      });
      this.#sync();
    } catch (cause) {
      if (signal.aborted) return;
      this.#dropRetired();
      this.#giveUp(cause as PlanetError);
    }
  }

  #retire(): void {
    if (!this.#drawing) return;
    this.#dropRetired();
    this.#retired = this.#drawing;
    this.#drawing = this.#prepared = this.#loadedMaps = undefined;
    this.#isComplete = false;
    this.#owesFirstPicture = true;
  }

  #dropRetired(): void {
    this.#retired?.dispose();
    this.#retired = undefined;
  }

  readonly #onLost = (): void => {
    const isNews = !this.#isRecovering;
    this.#isRecovering = true;
    void this.#connect();
    this.#sync();
    if (isNews) this.#host.failed(new PlanetError('lost', '<flat-planet> lost its GPU, and is starting again.'));
  };

  #giveUp(error: PlanetError): void {
    this.#failure = error;
    this.#settle();
    this.#host.failed(error);
  }

  #onMapFailed(error: PlanetError): void {
    // Far from the screen, a planet goes on with a download that its attribute may no longer name.
    const name = MAP_NAMES.find((each) => attributeOf(each) === error.attribute);
    if (!name || this.#state.design.values[name] === error.url) this.#host.failed(error);
  }

  readonly #onArrived = (): void => {
    this.#hasNews = true;
    this.#sync();
  };

  readonly #onShown = (): void => {
    const drawing = this.#drawing;
    if (!drawing) return;
    this.#isRecovering = false;
    if (this.#retired) this.#dropRetired();
    this.#host.ticked(true);
    if (!this.#isComplete || this.#waiters.length > 0) this.#settle(true);
  };

  #sync(): void {
    if (this.#drawing && this.#isActive && !this.#isPrepared) {
      this.#hasNews = false;
      this.#prepared = this.#state;
      this.#drawing.prepare(this.#state);
      if (this.#drawing.maps.isPending) this.#isComplete = false;
    }
    const {
      design: { values },
      presence,
    } = this.#state;
    this.#drawing?.maps.ground.value?.play?.(this.#mayMove);
    this.#cadence.capAt(presence === 'on-screen' ? values.maxFps : values.offscreenFps);
    if (!this.#clockRuns || this.dueAt() === Infinity) this.#cadence.stand();
    reschedule(this);
    this.#settle();
  }

  /**
   * Tells the host and the waiting callers once nothing is left to come. A frame that was just drawn counts as current,
   * or a planet that a script turns in every frame would never be done.
   */
  #settle(wasJustDrawn = false): void {
    let failure = this.#failure;
    if (!failure) {
      const drawing = this.#drawing;
      if (!drawing || !this.#isPrepared || drawing.maps.isPending) return;
      const hasNothingToDraw = drawing.maps.ground.value === null;
      if (!hasNothingToDraw && (!drawing.isReady || (drawing.isOutdated && !wasJustDrawn))) return;
      failure = drawing.maps.failure ?? undefined;
      this.#isComplete = true;
      this.#loadedMaps = failure ? undefined : drawing.maps.identity;
      this.#owesFirstPicture = false;
    }
    for (const waiter of this.#waiters.splice(0)) {
      if (failure) waiter.reject(failure);
      else waiter.resolve(true);
    }
    if (this.#drawing && !failure) this.#host.loaded(this.#drawing.maps.identity);
  }
}
