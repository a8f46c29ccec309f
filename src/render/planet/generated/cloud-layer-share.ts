import { smoothstep } from '../../../core/math.ts';
import type { Uniforms } from '../../../shaders/uniforms.ts';
import type { FrameState } from '../frame-state.ts';

/** Clouds with height, once their code and their patterns have loaded. */
export interface CloudLayer {
  /** Writes the layer's uniforms for a frame. */
  write(uniforms: Uniforms, frame: FrameState): void;
}

/** Between these radii in device pixels, clouds with height take over from the flat ones. */
const TAKEOVER = [700, 1300] as const;

/** From 0 to 1: how far clouds with height have replaced the flat ones. */
export const cloudLayerShare = ({ viewport }: FrameState): number => smoothstep(...TAKEOVER, viewport.radius);
