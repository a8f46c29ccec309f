import type { BufferGeometry, Renderer } from 'three/webgpu';
import { privateMember } from './member.ts';

/** three's numbers for the two kinds of buffer. */
const [VERTEX, INDEX] = [1, 2];

interface Geometries {
  has(geometry: BufferGeometry): boolean;
  initGeometry(geometry: BufferGeometry): void;
  updateAttribute(attribute: object, kind: number): void;
}

/**
 * Copies a geometry to the GPU now. three would copy all the geometries of a frame in that frame's task, which for
 * millions of marks would stall the page.
 */
export function uploadGeometry(renderer: Renderer, geometry: BufferGeometry): void {
  const geometries = privateMember<Geometries>(renderer, '_geometries');
  // This makes `geometry.dispose()` free the buffers, even if they are never drawn.
  if (!geometries.has(geometry)) geometries.initGeometry(geometry);
  for (const attribute of Object.values(geometry.attributes)) geometries.updateAttribute(attribute, VERTEX);
  if (geometry.index) geometries.updateAttribute(geometry.index, INDEX);
}
