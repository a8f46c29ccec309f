import { clamp } from '../../core/math.ts';
import type { Timeline } from '../../data/timeline.ts';
import type { LayerModel } from './layer-model.ts';
import { staysOf } from './time-track.ts';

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

  /** The index of the timeline's step that shows. */
  get step(): number {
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
    if (plays && this.step === (this.#timeline as Timeline).steps.length - 1) this.#go(0);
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
    const end = since + this.#stayAt(this.step);
    this.#timer = setTimeout(
      () => {
        const last = (this.#timeline as Timeline).steps.length - 1;
        let [step, due] = [this.step >= last ? 0 : this.step + 1, end];
        while (step > 0 && step < last && due + this.#stayAt(step) <= performance.now()) due += this.#stayAt(step++);
        this.#go(step);
        // After a long stall, the next pass should not rush to make up the lost time.
        this.#wait(Math.max(due, performance.now() - this.#stayAt(step)));
      },
      Math.max(end - performance.now(), 16),
    );
  }

  /** How long a step shows, in milliseconds. */
  #stayAt(step: number): number {
    const [stays, { duration }] = [staysOf(this.#timeline as Timeline), this.#layer.values];
    const stay = 1000 * (duration || clamp(0.5 * stays.length, 3, 15)) * (stays[step] ?? 0);
    return step === stays.length - 1 && !duration ? Math.max(stay, HOLD_MS) : stay;
  }
}
