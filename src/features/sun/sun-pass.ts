import type { FramedMesh } from '../../gpu/presenter.ts';
import {
  materialFor,
  NOTHING_TO_SHOW,
  type Pass,
  type PassContext,
  type PlanetView,
} from '../../render/passes/pass.ts';
import { exposureOf } from '../../render/planet/exposure.ts';
import type { FrameState } from '../../render/planet/frame-state.ts';
import { airOf, transmittanceOf } from '../sky/air.ts';
import { cameraSunMaterialFor, CameraSunMesh, nearnessOfSun } from './camera-sun.ts';

/** The shader is compiled once the sun is within this many box heights of showing. */
const MARGIN = 1;

const isSunNear = (frame: FrameState): boolean => frame.viewport.perspective > 0 && nearnessOfSun(frame, MARGIN) > 0;

/** Draws the sun as a camera sees it, over everything else. */
export class SunPass implements Pass {
  status = NOTHING_TO_SHOW;
  readonly #context: PassContext;
  readonly #planet: PlanetView;
  #mesh: CameraSunMesh | undefined;
  #hasBeenNear = false;

  constructor(context: PassContext, planet: PlanetView) {
    this.#context = context;
    this.#planet = planet;
  }

  update(frame: FrameState): void {
    this.#hasBeenNear ||= isSunNear(frame);
    const transmittance = transmittanceOf(this.#planet);
    const createMesh = () => new CameraSunMesh(transmittance);
    const material = this.#hasBeenNear && materialFor(this.#context, cameraSunMaterialFor(transmittance), createMesh);
    if (material !== this.#mesh?.material) {
      this.#mesh?.dispose();
      this.#mesh = material ? createMesh() : undefined;
    }
    this.status = { ...NOTHING_TO_SHOW, isPending: material === undefined, followsView: !this.#hasBeenNear };
  }

  isStale(frame: FrameState): boolean {
    return !this.#hasBeenNear && isSunNear(frame);
  }

  draw(frame: FrameState, meshes: FramedMesh[]): void {
    const strength = frame.viewport.perspective * (frame.given.glare ?? 1) * Math.min(exposureOf(frame).gain, 1.5);
    if (strength > 0 && this.#mesh?.write(frame, strength, airOf(this.#planet))) meshes.push(this.#mesh);
  }

  retry(): void {}

  dispose(): void {
    this.#mesh?.dispose();
  }
}
