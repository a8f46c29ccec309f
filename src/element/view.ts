import type { ReactiveController, ReactiveElement } from 'lit';
import type { Design } from '../model/design.ts';
import { wrapDegrees } from '../model/math.ts';
import type { Motion } from '../model/motion.ts';
import { placeAt, pointOf, reachOf, type Place, type Pose } from '../model/pose.ts';
import type { SizeController } from './size.ts';

export interface Projection {
  x: number;
  y: number;
  /** False behind the limb. */
  visible: boolean;
}

/** Where the disc is on screen, in client pixels. */
export interface Disc {
  x: number;
  y: number;
  radius: number;
  tilt: number;
}

/** Between pixels and places, and the `view-change` event. */
export class ViewController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #frame: HTMLElement;
  readonly #size: SizeController;
  readonly #motion: Motion;
  readonly #design: () => Design;
  #reportedTurns: number | undefined;

  constructor(host: ReactiveElement, frame: HTMLElement, size: SizeController, motion: Motion, design: () => Design) {
    this.#host = host;
    this.#frame = frame;
    this.#size = size;
    this.#motion = motion;
    this.#design = design;
    host.addController(this);
  }

  get centre(): Place {
    return { latitude: this.#motion.latitude, longitude: wrapDegrees(this.#motion.longitude) };
  }

  /** In CSS pixels, before any transform. */
  get radius(): number {
    return Math.min(this.#size.width, this.#size.height) / 2 / reachOf(this.#design());
  }

  get #pose(): Pose {
    return { ...this.centre, tilt: this.#design().values.tilt };
  }

  hostUpdated(): void {
    const { turns } = this.#motion;
    const isNews = this.#reportedTurns !== undefined && turns !== this.#reportedTurns;
    this.#reportedTurns = turns;
    if (isNews) this.#host.dispatchEvent(new CustomEvent('view-change', { detail: this.centre }));
  }

  disc(): Disc {
    this.#size.measure();
    const { x, y, width, height } = this.#frame.getBoundingClientRect();
    return {
      x: x + width / 2,
      y: y + height / 2,
      radius: (this.radius * width) / this.#size.width,
      tilt: this.#design().values.tilt,
    };
  }

  locate(clientX: number, clientY: number): Place | null {
    const { x, y, radius } = this.disc();
    return placeAt((clientX - x) / radius, (y - clientY) / radius, this.#pose);
  }

  /** From the content box's top left, with no layout. */
  project(place: Place): Projection {
    const [right, up, front] = pointOf(place, this.#pose);
    const { radius } = this;
    return {
      x: this.#size.width / 2 + right * radius,
      y: this.#size.height / 2 - up * radius,
      visible: front >= 0 && radius > 0,
    };
  }

  /** From the border box's top left. */
  projectOnHost(place: Place): Projection {
    this.#size.measure();
    const { x, y, visible } = this.project(place);
    const { paddingLeft, paddingTop } = getComputedStyle(this.#host);
    return {
      x: x + this.#host.clientLeft + (parseFloat(paddingLeft) || 0),
      y: y + this.#host.clientTop + (parseFloat(paddingTop) || 0),
      visible,
    };
  }
}
