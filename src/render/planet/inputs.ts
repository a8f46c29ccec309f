import type { Texture } from 'three/webgpu';
import type { Viewport } from '../../geo/viewport.ts';
import type { Lighting } from './lighting.ts';

/** A picture that lies on the ground, already projected to the pixels of the viewport. It replaces the colour map. */
export interface GroundOverlay {
  /** Linear colour, premultiplied by alpha. */
  readonly texture: Texture;
  /** From 0 to 1: how far the overlay keeps its own colours, without lighting, clouds or atmosphere. */
  readonly closeUp: number;
}

/** What other passes, or a host, contribute to one frame of a planet. */
export interface PlanetInputs {
  readonly overlay?: GroundOverlay | undefined;
  /** Replaces the light of the planet's own attributes, and adds the shadows of other bodies. */
  readonly lighting?: Lighting | undefined;
  /** Where the planet is drawn, if that differs from the viewport that its maps were sized for. */
  readonly placement?: Viewport | undefined;
}
