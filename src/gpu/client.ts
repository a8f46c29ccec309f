import type { Backend } from '../spec/parameters.ts';
import type { CanvasSlot } from './canvas-slot.ts';

export type BackendChoice = Backend | 'auto';

/** What a planet tells the GPU code about itself, so that the page's contexts go where they help most. */
export interface GpuClient {
  readonly slot: CanvasSlot;
  /** The pixels that the planet draws in each frame now: 0 while it is still. */
  workload(): number;
  /** The pixels that the planet will probably draw in each frame once it is visible. */
  expectedWorkload(): number;
  /** False if starting again on another context would be noticed. `hasDrawn` is about the current context. */
  canRestart(hasDrawn: boolean): boolean;
  /** An object that stands for the planet's picture, and is replaced whenever the picture should change. */
  picture(): object;
}

/** A client on a context, as the pool of contexts sees it. */
export interface Tenant {
  readonly client: GpuClient;
  readonly hasFailed: boolean;
  /** Reconnects to WebGL2, so that the pool can choose a context again. */
  move(hasDrawn: boolean): void;
  /** The pool may set this, to be called after each of the client's frames. */
  onShown?: () => void;
}
