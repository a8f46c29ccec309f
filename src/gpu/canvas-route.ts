import type { CanvasTarget, Mesh, Vector4 } from 'three/webgpu';
import type { Cell } from './canvas-atlas.ts';
import type { CanvasSlot } from './canvas-slot.ts';

/** A mesh whose shader places it by `frame`: the centre (xy) and half size (zw) of its planet's box in clip space. */
export type FramedMesh = Mesh & {
  readonly uniforms: { readonly frame: Vector4 };
  /** True for a mesh that is part of the planet's surface, such as a country's land. Tiles are drawn over it. */
  isGround?: boolean;
};

/** What a planet gives the presenter. */
export interface CanvasClient {
  /** The meshes of the queued frame, from back to front. */
  meshes: readonly FramedMesh[];
  readonly slot: CanvasSlot;
  /** Set to false to have frames copied to a 2D canvas, and never drawn to a WebGPU canvas directly. */
  wantsContext: boolean;
  /** True if the planet is being drawn continuously. */
  isLive(): boolean;
  /** Asks for another frame, even though nothing about the planet has changed. */
  requestFrame(): void;
  onShown(): void;
  /** Called if the GPU refuses to draw the planet, even by itself. */
  onRefused(cause: unknown): void;
  /** Called if a frame was lost to an exception that could not be traced to one planet. */
  onFault(cause: unknown): void;
}

/**
 * How one planet's frames reach its canvas: drawn directly, or copied from the atlas, a canvas that all planets share.
 */
export interface CanvasRoute extends Cell {
  width: number;
  height: number;
  readonly client: CanvasClient;
  output: CanvasTarget | CanvasRenderingContext2D | undefined;
  /** True if the next frame has to be drawn by itself, and checked for GPU errors. */
  isSuspect: boolean;
  /** How many frames in a row have been steady, as `Presenter.queue()` explains. */
  steadyFrames: number;
}

/** Renders the routes from index `first` to before `end`, each in its cell of a target of the given size. */
export type DrawRoutes = (
  target: CanvasTarget,
  size: { readonly width: number; readonly height: number },
  routes: readonly CanvasRoute[],
  first: number,
  end: number,
) => void;
