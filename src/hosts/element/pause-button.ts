import { html, nothing, type ReactiveController, type TemplateResult } from 'lit';
import { ancestorsOf, onPressOutside } from '../../features/common/dom.ts';
import { PAUSE_ICON, PLAY_ICON } from '../../features/common/icons.ts';
import type { FeatureHost } from '../../features/host.ts';
import { controlsOf } from '../../spec/controls.ts';

/** In CSS pixels. A smaller planet is an icon or an avatar, and the button would cover it. */
const SMALLEST_SIDE = 100;
/** HTML allows no button inside these elements, and a click on the planet belongs to them. */
const INTERACTIVE = 'a[href], button, label, summary, [role=button], [role=link], [role=option], [role=tab]';
/** Screen readers skip the contents of these elements, so the focus must not stop there. */
const UNANNOUNCED = '[aria-hidden=true], [role=img]';

/**
 * Lets the user stop a planet that moves (WCAG 2.2.2). A user who prefers reduced motion finds the button pressed,
 * and may still ask for motion.
 *
 * Without `controls` the button is rendered only once a pointer or the focus arrives, so a page of hundreds of planets
 * has none. Until then the empty corner that will hold the button stands in for it in the tab order.
 */
export class PauseButton implements ReactiveController {
  readonly #host: FeatureHost;
  readonly #canBePaused: () => boolean;
  #hasBeenApproached = false;
  #isPausedByUser = false;
  /** Lasts from a tap on the planet until a press elsewhere. */
  #tap: AbortController | undefined;

  constructor(host: FeatureHost, canBePaused: () => boolean) {
    this.#host = host;
    this.#canBePaused = canBePaused;
    host.element.addController(this);
  }

  hostUpdate(): void {
    this.#isPausedByUser &&= this.#host.model.values.paused;
  }

  hostDisconnected(): void {
    this.#endTap();
  }

  /** Renders the corner of the picture that holds this button, after any `otherButtons`. */
  render(otherButtons: unknown): TemplateResult {
    const { element, model } = this.#host;
    const { pauseButton } = controlsOf(model.values);
    const isOnDemand = pauseButton === 'on-demand';
    const ancestors = isOnDemand && this.#suitsPlanet && this.#canBePaused() ? ancestorsOf(element) : undefined;
    const isInside = (selector: string) => ancestors?.some((each) => each.matches(selector));
    const isOffered = pauseButton === 'always' ? this.#canBePaused() : isInside(INTERACTIVE) === false;
    const isTabStop = !isOnDemand || !(isInside(UNANNOUNCED) || element.matches(UNANNOUNCED));
    const isShown = isOffered && (!isOnDemand || this.#hasBeenApproached);
    // The corner stays focusable for as long as it has the focus, or the focus would be lost.
    const standsIn = isOffered && isTabStop && (!isShown || element.shadowRoot?.activeElement?.matches('.buttons'));
    return html`<div
      class="buttons"
      role=${standsIn ? 'button' : nothing}
      aria-label=${standsIn ? this.#label : nothing}
      aria-pressed=${standsIn ? this.#isPressed : nothing}
      tabindex=${standsIn ? 0 : nothing}
      @click=${standsIn ? this.#onCornerClick : nothing}
    >
      ${otherButtons}${isShown ? this.#renderButton(isOnDemand, isTabStop) : nothing}
    </div>`;
  }

  readonly onPointerEnter = ({ pointerType }: PointerEvent): void => {
    if (pointerType !== 'touch') this.#approach();
  };

  /** Detects a tap. A finger that scrolls the page ends with `pointercancel` instead. */
  readonly onPointerUp = ({ pointerType }: PointerEvent): void => {
    if (pointerType !== 'touch') return;
    if (!this.#tap)
      onPressOutside(this.#host.element, (this.#tap = new AbortController()).signal, () => this.#endTap());
    this.#approach();
  };

  /** Hands the focus on from the corner to the real button. */
  readonly onFocusIn = async ({ target }: FocusEvent): Promise<void> => {
    this.#approach();
    if (!(target as Element).matches('.buttons:focus')) return;
    await this.#host.element.updateComplete;
    this.#host.frame().querySelector<HTMLElement>('.buttons:focus [part=pause-button]')?.focus();
  };

  #renderButton(isOnDemand: boolean, isTabStop: boolean): TemplateResult {
    // A user who has paused the planet should see why it stands still.
    const showsOnHover = isOnDemand && !this.#tap && !this.#isPausedByUser;
    return html`<button
      part="pause-button"
      type="button"
      class=${showsOnHover ? 'on-demand' : ''}
      aria-label=${this.#label}
      aria-pressed=${this.#isPressed}
      tabindex=${isTabStop ? 0 : -1}
      @click=${this.#toggle}
    >
      <svg viewBox="0 0 12 12" aria-hidden="true"><path d=${this.#isPressed ? PLAY_ICON : PAUSE_ICON} /></svg>
    </button>`;
  }

  /** A planet that its author has paused is a still picture, and needs no button. */
  get #suitsPlanet(): boolean {
    const { conditions, values } = this.#host.model;
    const { width, height } = conditions.box;
    return Math.min(width, height) >= SMALLEST_SIDE && (!values.paused || this.#isPausedByUser);
  }

  get #isPressed(): boolean {
    return this.#host.model.values.paused || this.#host.model.reducesMotion;
  }

  get #label(): string {
    return this.#host.model.values.pauseLabel || 'Pause';
  }

  #approach(): void {
    this.#hasBeenApproached = true;
    this.#host.model.changed();
  }

  #endTap(): void {
    this.#tap?.abort();
    this.#tap = undefined;
    this.#host.model.changed();
  }

  /** A screen reader may press the corner without giving it the focus. */
  readonly #onCornerClick = (click: Event): void => {
    if (click.target === click.currentTarget) this.#toggle(click);
  };

  readonly #toggle = (click: Event): void => {
    const { model } = this.#host;
    // A page that asked for no controls would take this for a click on the planet.
    if (controlsOf(model.values).pauseButton === 'on-demand') click.stopPropagation();
    const plays = this.#isPressed;
    this.#isPausedByUser = !plays;
    model.observe({ hasPressedPlay: plays && model.conditions.prefersReducedMotion });
    model.set('paused', !plays);
  };
}
