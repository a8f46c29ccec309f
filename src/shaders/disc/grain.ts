import { dot, fract, vec2 } from 'three/tsl';
import type { Float, Vec2 } from '../nodes.ts';

/** Dither within ±0.5 for a pixel, which hides banding in faint gradients (Jimenez's interleaved gradient noise). */
export const grain = (pixel: Vec2): Float =>
  fract(fract(dot(pixel.add(0.25).floor(), vec2(0.06711056, 0.00583715))).mul(52.9829189)).sub(0.5);
