import { css } from 'lit';

const FADE_MS = 300;

export const crossFadeStyles = css`
  /* Adding the two pictures keeps whatever they both show at its full strength. */
  .last-picture {
    position: absolute;
    inset: 0;
    mix-blend-mode: plus-lighter;
    pointer-events: none;
  }
`;

/** Keeps a copy of a planet's picture, to fade from when the next picture looks different. */
export class CrossFade {
  /** The copy, for as long as it is fading. The element's template shows it over the canvas. */
  shown: HTMLCanvasElement | undefined;
  /** Resolves when the last fade has ended. */
  finished: Promise<void> | undefined;
  #kept: HTMLCanvasElement | undefined;
  readonly #onChange: () => void;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  /** Call this in the task that drew the picture, since a GPU's canvas cannot be read later. */
  keep(picture: HTMLCanvasElement): void {
    const { width, height } = picture;
    this.#kept = Object.assign(document.createElement('canvas'), { width, height, className: 'last-picture' });
    this.#kept.ariaHidden = 'true';
    this.#kept.getContext('2d')?.drawImage(picture, 0, 0);
  }

  /** Fades from the kept copy, if there is one, to a picture that has just been drawn. */
  fadeTo(picture: HTMLCanvasElement): void {
    const copy = this.#kept;
    if (!copy) return;
    [this.shown, this.#kept] = [copy, undefined];
    this.#onChange();
    picture.animate({ opacity: [0, 1] }, FADE_MS);
    const fading = copy.animate({ opacity: [1, 0] }, { duration: FADE_MS, fill: 'forwards' });
    this.finished = Promise.allSettled([fading.finished]).then(() => {
      if (this.shown === copy) this.shown = undefined;
      this.#onChange();
    });
  }

  forget(): void {
    this.shown = this.#kept = undefined;
  }
}
