import { clamp } from '../../core/math.ts';
import type { Timeline } from '../../data/timeline.ts';
import type { LayerModel } from './layer-model.ts';

/** How long the last time stays on screen before playback starts again. */
const HOLD_MS = 1200;

/** Plays a layer's times in order, by setting its `at`. */
export class Playback {
  readonly #layer: LayerModel;
  #timeline: Timeline | undefined;
  #reducesMotion = false;
  /** True if the user has pressed play, which overrides a preference for reduced motion. */
  #wasAsked = false;
  #timer = 0;
  #isRunning = false;

  constructor(layer: LayerModel) {
    this.#layer = layer;
  }

  get isPlaying(): boolean {
    return this.#layer.values.playing && (!this.#reducesMotion || this.#wasAsked);
  }

  get #step(): number {
    return this.#timeline?.momentAt(this.#layer.values.at).step ?? 0;
  }

  update(timeline: Timeline | undefined, isWatched: boolean, reducesMotion: boolean): void {
    this.#timeline = timeline;
    this.#reducesMotion = reducesMotion;
    const runs = this.isPlaying && isWatched && (timeline?.steps.length ?? 0) > 1;
    if (runs === this.#isRunning) return;
    this.#isRunning = runs;
    clearTimeout(this.#timer);
    if (runs) this.#wait(performance.now());
  }

  readonly toggle = (): void => {
    const plays = !this.isPlaying;
    this.#wasAsked = plays;
    if (plays && this.#step === (this.#timeline as Timeline).steps.length - 1) this.#go(0);
    this.#layer.set('playing', plays);
  };

  /** Goes to a step and stops playback, for when the user moves the slider. */
  seek(step: number): void {
    this.#layer.set('playing', false);
    this.#go(step);
  }

  #go(step: number): void {
    this.#layer.set('at', this.#timeline?.steps[step]?.label);
  }

  /**
   * Schedules the next step. `since` is when the current step was due. Steps are skipped if they come faster than
   * frames.
   */
  #wait(since: number): void {
    const { length } = (this.#timeline as Timeline).steps;
    const each = (1000 * (this.#layer.values.duration || clamp(0.5 * length, 3, 15))) / length;
    const stay = this.#step === length - 1 && !this.#layer.values.duration ? Math.max(each, HOLD_MS) : each;
    this.#timer = setTimeout(
      () => {
        const late = Math.max(Math.floor((performance.now() - since - stay) / each), 0);
        const [step, last] = [this.#step, (this.#timeline as Timeline).steps.length - 1];
        this.#go(step >= last ? 0 : Math.min(step + 1 + late, last));
        this.#wait(since + stay + late * each);
      },
      Math.max(since + stay - performance.now(), 16),
    );
  }
}
