import type { Projection } from '../geo/projection.ts';
import type { Viewport } from '../geo/viewport.ts';
import type { CameraUniforms } from './camera-uniforms.ts';
import { globeShader } from './globe.ts';
import type { ProjectionShader } from './projection.ts';

let flatShaderOf: ((projection: Projection) => ProjectionShader) | undefined;
let perspectiveShader: ProjectionShader | undefined;

/** Only a page that shows a flat map, or uses the camera, downloads the shaders for that. */
export const loadShader = async ({ isGlobe }: Projection): Promise<unknown> =>
  isGlobe
    ? ({ perspectiveShader } = await import('./perspective/projection.ts'))
    : ({ flatShaderOf } = await import('./flat/flat-shader.ts'));

const loadedShaderOf = (projection: Projection): ProjectionShader | undefined =>
  projection.isOblique ? perspectiveShader : projection.isGlobe ? globeShader : flatShaderOf?.(projection);

export const lacksShader = (projection: Projection): boolean => !loadedShaderOf(projection);

/** The GPU twin of a projection. It must not be asked for while `lacksShader()` is true. */
export const shaderOf = (projection: Projection) => loadedShaderOf(projection) as ProjectionShader;

export function writeMarkCamera(uniforms: CameraUniforms, viewport: Viewport): void {
  const { projection, flattening, radius, pixelRatio, width, height } = viewport;
  uniforms.extent.set(width / 2 / radius, height / 2 / radius);
  uniforms.pixel.set(1 / radius, pixelRatio);
  uniforms.toBall.y = 1 / (1 - flattening);
  shaderOf(projection).writeMarks(uniforms, viewport);
}
