import type { Projection } from '../geo/projection.ts';
import type { Viewport } from '../geo/viewport.ts';
import type { CameraUniforms } from './camera-uniforms.ts';
import { globeShader } from './globe.ts';
import type { ProjectionShader } from './projection.ts';

/** The GPU twin of each projection, by its name. */
export const PROJECTION_SHADERS: Record<string, ProjectionShader> = { globe: globeShader };

export const shaderOf = ({ name }: Projection): ProjectionShader => PROJECTION_SHADERS[name] as ProjectionShader;

export function writeMarkCamera(uniforms: CameraUniforms, viewport: Viewport): void {
  const { projection, flattening, radius, pixelRatio, width, height } = viewport;
  uniforms.extent.set(width / 2 / radius, height / 2 / radius);
  uniforms.pixel.set(1 / radius, pixelRatio);
  uniforms.toBall.y = 1 / (1 - flattening);
  shaderOf(projection).writeMarks(uniforms, viewport);
}
