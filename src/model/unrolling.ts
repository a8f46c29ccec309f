import { clamp, mix, smoothstep, wrapDegrees } from '../core/math.ts';
import { zoomBetween, type Camera } from '../geo/camera.ts';
import type { FlatProjection } from '../geo/flat/flat-projection.ts';
import { azimuthal } from '../geo/flat/azimuthal.ts';
import { halfWidthOf, unrollingOf } from '../geo/flat/unrolling.ts';
import { globe } from '../geo/globe.ts';
import type { Projection } from '../geo/projection.ts';
import { viewportOf, type Viewport } from '../geo/viewport.ts';
import type { CameraRig } from './rig.ts';

/** The time in which the globe unrolls, or a map rolls up. */
const UNROLLING_MS = 1200;

/** The view between a globe's and a flat map's. `flatness` goes from 0 to 1. */
function between(round: Viewport, flat: Viewport, flatness: number): Viewport {
  const mixed = (name: 'x' | 'y' | 'latitude' | 'tilt') => mix(round[name], flat[name], flatness);
  const latitude = mixed('latitude');
  // Insets appear only on the finished map.
  const map = 'insets' in flat.projection ? azimuthal : (flat.projection as FlatProjection);
  return {
    ...flat,
    projection: unrollingOf(map),
    flatness,
    x: mixed('x'),
    y: mixed('y'),
    tilt: wrapDegrees(round.tilt) * (1 - flatness),
    latitude,
    longitude: round.longitude + wrapDegrees(flat.longitude - round.longitude) * flatness,
    // The picture's width changes steadily, however the ground spreads, so that a whole map stays in its box.
    radius: zoomBetween(round.radius, flat.radius * halfWidthOf(map, 1), flatness) / halfWidthOf(map, flatness),
  };
}

/** A change of projection in progress. It goes from one flat map to another by way of the globe, and can turn back. */
export class Unrolling {
  /** The flat map that is being unrolled or rolled up. */
  flat: Projection;
  /** From 0 for the globe to 1 for the flat map, at a steady pace. */
  #progress: number;
  /** The camera that each projection was last wanted with. A `span` gives each projection another zoom. */
  readonly #cameras = new Map<Projection, Camera>();

  constructor(from: Projection, camera: Camera, to: Projection) {
    this.flat = from.isGlobe ? to : from;
    this.#progress = from.isGlobe ? 0 : 1;
    this.#cameras.set(from.isGlobe ? globe : from, camera);
  }

  get flatness(): number {
    return smoothstep(0, 1, this.#progress);
  }

  /** The time that is left until a projection is reached. */
  millisecondsTo(wanted: Projection): number {
    const way = wanted === this.flat ? 1 - this.#progress : this.#progress + Number(!wanted.isGlobe);
    return way * UNROLLING_MS;
  }

  /** Moves toward the projection that is wanted now. Returns false once it has arrived. */
  advance(milliseconds: number, wanted: Projection, camera: Camera): boolean {
    this.#cameras.set(wanted.isGlobe ? globe : wanted, camera);
    if (this.#progress === 0 && !wanted.isGlobe) this.flat = wanted;
    const end = wanted === this.flat ? 1 : 0;
    if (this.#progress === end) return false;
    this.#progress = clamp(this.#progress + (end ? milliseconds : -milliseconds) / UNROLLING_MS, 0, 1);
    return true;
  }

  /** The present step, for the rig. */
  get step(): NonNullable<CameraRig['unrolling']> {
    const { flat, flatness } = this;
    const [roundCamera, flatCamera] = [this.#cameras.get(globe), this.#cameras.get(flat)];
    return (settings, camera, box) =>
      between(
        viewportOf(settings, roundCamera ?? camera, box, globe),
        viewportOf(settings, flatCamera ?? camera, box, flat),
        flatness,
      );
  }
}
