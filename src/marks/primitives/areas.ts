import { positionGeometry, varying } from 'three/tsl';
import { BufferAttribute, BufferGeometry, type NodeMaterial } from 'three/webgpu';
import type { Shape } from '../../data/geometry/shapes.ts';
import { tessellationOf } from '../../data/geometry/tessellation.ts';
import type { Tessellation } from '../../data/geometry/triangles.ts';
import { pointAt } from '../../shaders/ball.ts';
import type { ProjectionShader } from '../../shaders/projection.ts';
import { bytesOf, pack, primitiveOf, type Batch } from './batch.ts';
import { fringesOf } from './fringes.ts';
import { lineBatches } from './lines.ts';
import { colorAt, isOnSide, markMaterial, ownColor } from './shading.ts';

/**
 * Draws triangles on the ground. Their edges are aliased, so `areaBatches` adds a one-pixel line along each outline.
 */
function areaMaterial(projection: ProjectionShader): NodeMaterial {
  const corner = pointAt(positionGeometry);
  const point = varying(corner);

  return markMaterial(
    projection.project(positionGeometry),
    varying(colorAt(projection, corner, ownColor)),
    isOnSide(projection, point).mul(projection.pastOutline(point).oneMinus()),
  );
}

interface Area extends Pick<Tessellation, 'vertices' | 'triangles'> {
  readonly paint: number;
}

function geometryOf(areas: readonly Area[]): BufferGeometry {
  const triangles = new Uint32Array(areas.reduce((sum, area) => sum + area.triangles.length, 0));
  let [at, first] = [0, 0];
  for (const area of areas) {
    for (let index = 0; index < area.triangles.length; index++)
      triangles[at++] = first + (area.triangles[index] as number);
    first += area.vertices.length / 3;
  }
  const { floats, paints } = pack(
    areas.map(({ vertices, paint }) => ({ floats: vertices, paint })),
    3,
  );
  return meshOf(floats, triangles, paints);
}

function meshOf(vertices: Float32Array, triangles: Uint32Array, paints: Uint32Array): BufferGeometry {
  const geometry = new BufferGeometry().setIndex(new BufferAttribute(triangles, 1));
  geometry.setAttribute('position', new BufferAttribute(vertices, 3));
  geometry.setAttribute('paint', new BufferAttribute(bytesOf(paints), 4, true));
  return geometry;
}

export const AREA = primitiveOf(areaMaterial, () =>
  geometryOf([{ vertices: new Float32Array(9), triangles: Uint32Array.of(0, 1, 2), paint: 0 }]),
);

/**
 * Batches that fill shapes. `edges` chooses the fringe that antialiases them; leave it out if an outline covers their
 * edges.
 */
export function areaBatches(
  areas: readonly { shapes: readonly Shape[]; paint: number }[],
  edges?: 'opaque' | 'translucent',
  isExact = false,
): Batch[] {
  const parts = areas.flatMap(({ shapes, paint }) =>
    shapes.map((shape) => ({ ...tessellationOf(shape, isExact), paint })),
  );
  if (!parts.some(({ triangles }) => triangles.length)) return [];
  return [
    { primitive: AREA, geometry: geometryOf(parts) },
    ...lineBatches(edges ? fringesOf(parts, edges === 'opaque') : []),
  ];
}

/**
 * A mesh with a colour for each vertex. Each vertex takes the entry of the group's `palette` that has its own index.
 */
export function meshBatches(vertices: Float32Array, triangles: Uint32Array): Batch[] {
  const paints = new Uint32Array(vertices.length / 3).map((_, index) => index);
  return triangles.length > 0 ? [{ primitive: AREA, geometry: meshOf(vertices, triangles, paints) }] : [];
}
