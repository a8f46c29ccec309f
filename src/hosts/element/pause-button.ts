import type { ReactiveController, ReactiveElement } from 'lit';
import type { Box } from '../../geo/viewport.ts';
import { controlsOf } from '../../spec/controls.ts';
import type { Values } from '../../spec/parameters.ts';
import { ancestorsOf, create, createSvg, onPressOutside } from '../../features/common/dom.ts';
import { PAUSE_ICON, PLAY_ICON } from '../../features/common/icons.ts';

export interface PauseOptions {
  readonly frame: HTMLElement;
  /** The corner that holds the planet's buttons. */
  readonly box: HTMLElement;
  readonly values: () => Values;
  readonly size: () => Box;
  readonly prefersStill: () => boolean;
  /** True if there is anything to pause. */
  readonly moves: () => boolean;
}

type Host = ReactiveElement & { paused: boolean };

/** In CSS pixels. A smaller planet is an icon or an avatar, and the button would cover it. */
const SMALLEST_SIDE = 100;
/** HTML allows no button inside these, and a click on the planet belongs to them. */
const INTERACTIVE = 'a[href], button, label, summary, [role=button], [role=link], [role=option], [role=tab]';
/** Screen readers skip what is inside these, so the focus must not stop there. */
const UNANNOUNCED = '[aria-hidden=true], [role=img]';

/**
 * Lets a visitor stop a planet that moves (WCAG 2.2.2). A visitor who prefers reduced motion finds the button pressed,
 * and may still ask for motion.
 *
 * Without `controls` the button is made only when a pointer or the focus comes, so a page of hundreds of planets has
 * none. Until then its empty box holds its place in the tab order, and hands the focus on.
 */
export class PauseButton implements ReactiveController {
  readonly #host: Host;
  readonly #options: PauseOptions;
  #button: HTMLButtonElement | undefined;
  #isCalledFor = false;
  #wasPlayed = false;
  #isPausedByVisitor = false;
  /** Lasts from a tap on the planet until a press elsewhere. */
  #tap: AbortController | undefined;

  constructor(host: Host, options: PauseOptions) {
    const { frame, box } = options;
    this.#host = host;
    this.#options = options;
    frame.addEventListener('pointerenter', ({ pointerType }) => pointerType !== 'touch' && this.#callFor());
    // A finger that scrolls the page ends with `pointercancel` instead.
    frame.addEventListener('pointerup', ({ pointerType }) => pointerType === 'touch' && this.#onTap());
    frame.addEventListener('focusin', ({ target }) => {
      this.#callFor();
      if (target === box) this.#button?.focus();
      this.hostUpdated();
    });
    // A screen reader may press the box without giving it the focus.
    box.addEventListener('click', (event) => event.target === box && box.role && this.#toggle(event));
    host.addController(this);
  }

  /** True if the visitor's preference stops the clock. */
  get reducesMotion(): boolean {
    return this.#options.prefersStill() && !this.#wasPlayed;
  }

  hostDisconnected(): void {
    this.#endTap();
  }

  hostUpdated(): void {
    const { box, values, moves } = this.#options;
    const { pauseButton } = controlsOf(values());
    this.#isPausedByVisitor &&= this.#host.paused;
    const isOnDemand = pauseButton === 'on-demand';
    const ancestors = isOnDemand && this.#suitsPlanet && moves() ? ancestorsOf(this.#host) : undefined;
    const isInside = (selector: string) => ancestors?.some((each) => each.matches(selector));
    const isOffered = pauseButton === 'always' ? moves() : isInside(INTERACTIVE) === false;
    const isTabStop = !isOnDemand || !(isInside(UNANNOUNCED) || this.#host.matches(UNANNOUNCED));

    if (isOffered && (!isOnDemand || this.#isCalledFor)) this.#show(isOnDemand, isTabStop);
    else this.#button?.remove();
    // The box stays focusable for as long as it has the focus, or the focus would be lost.
    this.#standIn(isOffered && isTabStop && (!this.#button?.parentNode || box.matches(':focus')));
  }

  /** A planet that its author has paused is a still picture, and needs no button. */
  get #suitsPlanet(): boolean {
    const { width, height } = this.#options.size();
    return Math.min(width, height) >= SMALLEST_SIDE && (!this.#host.paused || this.#isPausedByVisitor);
  }

  get #isPressed(): boolean {
    return this.#host.paused || this.reducesMotion;
  }

  get #label(): string {
    return this.#options.values().pauseLabel || 'Pause';
  }

  #standIn(isNeeded: boolean): void {
    const { box } = this.#options;
    if (!isNeeded && !box.role) return;
    box.role = isNeeded ? 'button' : null;
    box.ariaLabel = isNeeded ? this.#label : null;
    box.ariaPressed = isNeeded ? String(this.#isPressed) : null;
    if (isNeeded) box.tabIndex = 0;
    else box.removeAttribute('tabindex');
  }

  #show(isOnDemand: boolean, isTabStop: boolean): void {
    const button = (this.#button ??= this.#create());
    const pressed = String(this.#isPressed);
    if (button.ariaPressed !== pressed)
      button.querySelector('path')?.setAttribute('d', this.#isPressed ? PLAY_ICON : PAUSE_ICON);
    Object.assign(button, { ariaLabel: this.#label, ariaPressed: pressed, tabIndex: isTabStop ? 0 : -1 });
    // A visitor who has paused the planet should see why it stands still.
    button.classList.toggle('on-demand', isOnDemand && !this.#tap && !this.#isPausedByVisitor);
    if (!button.parentNode) this.#options.box.append(button);
  }

  #create(): HTMLButtonElement {
    const button = create('button', { type: 'button' });
    button.part.add('pause-button');
    button.appendChild(createSvg('svg', { viewBox: '0 0 12 12', 'aria-hidden': 'true' })).append(createSvg('path'));
    button.addEventListener('click', (event) => this.#toggle(event));
    return button;
  }

  #callFor(): void {
    this.#isCalledFor = true;
    this.hostUpdated();
  }

  #onTap(): void {
    if (!this.#tap) onPressOutside(this.#host, (this.#tap = new AbortController()).signal, () => this.#endTap());
    this.#callFor();
  }

  #endTap(): void {
    if (!this.#tap) return;
    this.#tap.abort();
    this.#tap = undefined;
    this.#host.requestUpdate();
  }

  #toggle(click: Event): void {
    // A page that asked for no controls takes every click for one on the planet.
    if (controlsOf(this.#options.values()).pauseButton === 'on-demand') click.stopPropagation();
    const plays = this.#isPressed;
    this.#wasPlayed = plays && this.#options.prefersStill();
    this.#isPausedByVisitor = this.#host.paused = !plays;
  }
}
