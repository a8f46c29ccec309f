import type { ReactiveElement } from 'lit';
import type { Camera } from '../../../geo/camera.ts';
import { drawLikeness, type DrawLand } from '../../likeness/draw.ts';
import { hasLand } from '../../likeness/ground.ts';
import type { SvgNode } from '../../likeness/svg.ts';
import type { PlanetState } from '../../../render/contract.ts';
import type { PlanetSettings } from '../../../spec/settings.ts';
import { create, createSvg } from '../../../features/common/dom.ts';
import { engine } from '../load-engine.ts';

const FADE_MS = 400;
/** Each fade costs a style pass and two layers, which in a crowd would hold up every picture. */
const MAX_FADES = 24;
const fading = new Set<LikenessController>();

/** Once it has arrived. */
let drawLand: DrawLand | undefined;

/** Without it the likeness is a plain sea, and the picture reports what has failed. */
export const loadLand = () => import('../../likeness/land.ts').catch(() => {});

export function buildSvg([tag, attributes, ...children]: SvgNode): SVGElement {
  const element = createSvg(tag, attributes);
  element.append(...children.map(buildSvg));
  return element;
}

/** What decides whether it shows. */
export interface Situation {
  readonly presence: PlanetState['presence'];
  readonly reducesMotion: boolean;
  readonly isPrinting: boolean;
  /** The canvas, once the planet is on it. */
  readonly picture: HTMLElement | undefined;
  /** A poster shows instead, or the planet is a moon in another's picture. */
  readonly isReplaced: boolean;
  /** No picture is coming to replace it, or not in time for the paper. */
  readonly isFinal: boolean;
}

/** Shows the planet's likeness for as long as there is no picture and no poster. */
export class LikenessController {
  /** For the host to render. */
  readonly box = create('div', { className: 'likeness', ariaHidden: 'true' });
  #shown: { settings: PlanetSettings; pose: string } | undefined;
  #fades: Animation[] = [];

  readonly #host: ReactiveElement;

  /** One that a server wrote stays until the planet is near enough to be worth drawing. */
  constructor(host: ReactiveElement) {
    this.#host = host;
    this.box.append(create('slot', { name: 'likeness' }));
  }

  update(situation: Situation, settings: () => PlanetSettings, camera: Camera): void {
    const { presence, picture } = situation;
    // Once the engine is there, most planets are drawn before they are scrolled into sight.
    const isDue = presence === 'on-screen' || (presence === 'near' && !engine) || situation.isFinal;
    if (picture || situation.isReplaced)
      this.#hide(presence === 'on-screen' && !situation.reducesMotion ? picture : undefined);
    else if (isDue) this.#show(settings(), camera);
    if (situation.isPrinting) this.endFade();
  }

  #show(settings: PlanetSettings, camera: Camera): void {
    const lacksLand = hasLand(settings) && !drawLand;
    const pose = [camera.latitude, camera.longitude, camera.zoom, lacksLand].join();
    if (settings === this.#shown?.settings && pose === this.#shown.pose) return;
    this.endFade();
    this.#shown = { settings, pose };
    if (lacksLand) {
      void loadLand().then((land) => (drawLand = land?.drawLand) && this.#host.requestUpdate());
      // A server's has its coasts already.
      if (this.box.querySelector('slot')?.assignedElements()[0]) return;
    }
    this.box.replaceChildren(buildSvg(drawLikeness(settings, camera, '', drawLand)));
  }

  /** With a `picture`, that seems to come into focus. */
  #hide(picture?: HTMLElement): void {
    const wasShown = this.#shown;
    this.#shown = undefined;
    if (!wasShown || !picture || fading.size >= MAX_FADES) return void (fading.has(this) || this.box.replaceChildren());
    fading.add(this);
    // The picture is whole before the likeness over it has thinned much, or the page would show through both.
    const fadeOut = this.box.animate({ opacity: 0 }, { duration: FADE_MS, easing: 'ease-in-out' });
    this.#fades = [fadeOut, picture.animate({ opacity: [0, 1] }, FADE_MS / 4)];
    fadeOut.onfinish = () => this.endFade();
  }

  endFade(): void {
    if (fading.delete(this)) this.box.replaceChildren();
    for (const fade of this.#fades.splice(0)) fade.cancel();
  }
}
