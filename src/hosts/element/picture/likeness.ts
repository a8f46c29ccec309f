import { html, nothing, type TemplateResult } from 'lit';
import { isEqual } from '../../../core/equal.ts';
import type { FeatureHost } from '../../../features/host.ts';
import { lacksProjection } from '../../../geo/projections.ts';
import type { PlanetSettings } from '../../../spec/settings.ts';
import { drawLikeness, needsCamera } from '../../likeness/draw.ts';
import { hasLand } from '../../likeness/ground.ts';
import { engine } from '../load-engine.ts';
import { buildSvg } from './build-svg.ts';
import type { FlatMarks, ViewCode } from './flat-marks.ts';

const FADE_MS = 400;
/** Each fade costs a style pass and two compositor layers, which would delay every picture on a crowded page. */
const MAX_FADES = 24;
const fading = new Set<LikenessController>();

/** The SVG that a server has rendered. It stays until the planet is near enough to be worth drawing. */
const SERVER_LIKENESS = html`<slot name="likeness"></slot>`;

/** The Earth's coasts, once they have loaded. */
let land: typeof import('../../likeness/land.ts') | undefined;

/** The code that draws other views than the plain globe, as far as it has loaded. */
const code: ViewCode = {};

const LOADERS = {
  flat: () => import('../../likeness/flat/index.ts'),
  camera: () => import('../../likeness/camera/index.ts'),
};

/** If this fails the fallback is a plain sea. The renderer reports the failure, since its own code fails too. */
export const loadLand = () => import('../../likeness/land.ts').catch(() => undefined);

/** Shows the likeness, an SVG fallback of the planet, for as long as there is no picture and no poster. */
export class LikenessController {
  readonly #host: FeatureHost;
  #content: unknown = SERVER_LIKENESS;
  /** What the SVG on screen was drawn from. */
  #shown: { settings: PlanetSettings; pose: unknown[] } | undefined;
  #fades: Animation[] = [];
  #marks: FlatMarks | undefined;
  #isLoadingCode = false;

  constructor(host: FeatureHost) {
    this.#host = host;
  }

  /** A moon has no fallback of its own. */
  update(canvas: HTMLCanvasElement, isMoon: boolean): void {
    const { conditions, hasPoster, isFallbackFinal, data, values, settings, rig } = this.#host.model;
    const { presence, hasPicture, prefersReducedMotion, isPrinting } = conditions;
    // Once the renderer has loaded, most planets are drawn before they are scrolled into view.
    const isDue = presence === 'on-screen' || (presence === 'near' && !engine) || isFallbackFinal;
    const fades = hasPicture && presence === 'on-screen' && !prefersReducedMotion;
    const kind = needsCamera(settings, rig.camera) ? 'camera' : values.projection === 'globe' ? undefined : 'flat';
    if (hasPicture || hasPoster || isMoon) this.#hide(fades ? canvas : undefined);
    else {
      // Printing cannot wait for code, and a visitor who presses the button for a flat map should not have to.
      if (kind) void this.#load(kind);
      if (isFallbackFinal && this.#host.features.projection) void this.#load('flat');
      if (isDue) this.#show(kind);
    }
    if (isPrinting) this.endFade();
    if (data && isFallbackFinal && !hasPicture && !this.#marks) void this.#loadMarks();
  }

  render(): TemplateResult {
    return html`<div class="likeness" aria-hidden="true">${this.#content}</div>
      ${this.#marks?.render(code)}`;
  }

  endFade(): void {
    for (const fade of this.#fades.splice(0)) fade.cancel();
    if (!fading.delete(this)) return;
    this.#content = nothing;
    this.#host.model.changed();
  }

  #show(kind: keyof ViewCode | undefined): void {
    const { element, model } = this.#host;
    const [settings, { camera }] = [this.#host.themedSettings(), model.rig];
    const lacksLand = kind !== 'flat' && hasLand(settings) && !land;
    const lacksCode = kind && !code[kind];
    const view = kind === 'flat' && !lacksCode && !lacksProjection(settings) && model.viewport({ zoom: camera.zoom });
    const pose = [camera, lacksLand, lacksCode, view && [view.projection.name, view.latitude]];
    if (settings === this.#shown?.settings && isEqual(pose, this.#shown.pose)) return;
    this.endFade();
    this.#shown = { settings, pose };
    if (lacksLand) {
      void loadLand().then((loaded) => (land = loaded) && model.changed());
      // A server's SVG has its coasts already, so it stays until ours has them too.
      if (element.shadowRoot?.querySelector<HTMLSlotElement>('slot[name=likeness]')?.assignedElements()[0]) return;
    }
    const svg = !kind
      ? drawLikeness(settings, camera, '', land?.drawLand)
      : kind === 'camera'
        ? code.camera?.drawCameraLikeness(settings, camera, '', land)
        : view && code.flat?.drawFlatLikeness(settings, camera, '', view);
    // Until the code for a view has loaded, only a server's SVG can show it.
    if (svg) this.#content = buildSvg(svg);
    else if (this.#content !== SERVER_LIKENESS) this.#content = nothing;
  }

  /** Given a `picture`, the fallback fades into it. */
  #hide(picture: HTMLElement | undefined): void {
    const isFading = this.#shown && picture && fading.size < MAX_FADES;
    this.#shown = undefined;
    if (isFading) this.#fadeTo(picture);
    else if (!fading.has(this)) this.#content = nothing;
  }

  #fadeTo(picture: HTMLElement): void {
    fading.add(this);
    const box = this.#host.frame().querySelector('.likeness') as HTMLElement;
    // The picture becomes opaque well before the fallback over it has faded, or the page would show through both.
    const fadeOut = box.animate({ opacity: 0 }, { duration: FADE_MS, easing: 'ease-in-out' });
    this.#fades = [fadeOut, picture.animate({ opacity: [0, 1] }, FADE_MS / 4)];
    fadeOut.onfinish = () => this.endFade();
  }

  /** If this fails the planet has no likeness. The renderer reports the failure, since its own code fails too. */
  async #load(kind: keyof ViewCode): Promise<void> {
    if (code[kind] || this.#isLoadingCode) return;
    this.#isLoadingCode = true;
    Object.assign(code, { [kind]: await LOADERS[kind]().catch(() => code[kind]) });
    this.#isLoadingCode = false;
    if (code[kind]) this.#host.model.changed();
  }

  /** A failure is not reported, because the planet has already said that it cannot draw. */
  async #loadMarks(): Promise<void> {
    const marks = await import('./flat-marks.ts').catch(() => {});
    if (!marks || this.#marks) return;
    this.#marks = new marks.FlatMarks(this.#host);
    this.#host.model.changed();
  }
}
