import { positionGeometry, varying } from 'three/tsl';
import { BufferAttribute, BufferGeometry, type NodeMaterial } from 'three/webgpu';
import { runsOf } from '../../core/jobs.ts';
import type { Shape } from '../../data/geometry/shapes.ts';
import { tessellationOf } from '../../data/geometry/tessellation.ts';
import type { Tessellation } from '../../data/geometry/triangles.ts';
import { pointAt } from '../../shaders/ball.ts';
import type { ProjectionShader } from '../../shaders/projection.ts';
import { BATCH_SIZE, bytesOf, primitiveOf, type Batch, type Batches } from './batch.ts';
import { fringesOf } from './fringes.ts';
import { LINE } from './lines.ts';
import { scratchArrays } from './scratch.ts';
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
  const [vertices, triangles] = scratchArrays(
    areas.reduce((sum, area) => sum + area.vertices.length, 0),
    areas.reduce((sum, area) => sum + area.triangles.length, 0),
  );
  const paints = new Uint32Array(vertices.length / 3);
  let [at, first] = [0, 0];
  for (const { vertices: own, triangles: corners, paint } of areas) {
    for (let index = 0; index < corners.length; index++) triangles[at++] = first + (corners[index] as number);
    vertices.set(own, 3 * first);
    paints.fill(paint, first, (first += own.length / 3));
  }
  return meshOf(vertices, triangles, paints);
}

function meshOf(vertices: Float32Array, triangles: Uint32Array, paints: Uint32Array): BufferGeometry {
  const geometry = new BufferGeometry().setIndex(new BufferAttribute(triangles, 1));
  geometry.setAttribute('position', new BufferAttribute(vertices, 3));
  geometry.setAttribute('paint', new BufferAttribute(bytesOf(paints), 4, true));
  return geometry;
}

export const AREA = primitiveOf(areaMaterial, () =>
  meshOf(new Float32Array(9), Uint32Array.of(0, 1, 2), new Uint32Array(3)),
);

/**
 * Batches that fill shapes. `edges` chooses the fringe that antialiases them; leave it out if an outline covers their
 * edges.
 */
export function* areaBatches(
  areas: readonly { shapes: readonly Shape[]; paint: number }[],
  edges?: 'opaque' | 'translucent',
  isExact = false,
): Batches {
  const parts: (Area & Tessellation)[] = [];
  for (const { shapes, paint } of areas) {
    for (const shape of shapes) {
      const { vertices, triangles, edges: outline } = tessellationOf(shape, isExact);
      parts.push({ vertices, triangles, edges: outline, paint });
    }
  }
  if (!parts.some(({ triangles }) => triangles.length)) return;
  for (const some of runsOf(parts, ({ vertices }) => vertices.length / 3, BATCH_SIZE))
    yield { primitive: AREA, geometry: geometryOf(some) };
  if (edges) yield* LINE.batchesOfRuns(yield* fringesOf(parts, edges === 'opaque'));
}

/**
 * A mesh with a colour for each vertex. Each vertex takes the entry of the group's `palette` that has its own index.
 */
export function meshBatches(vertices: Float32Array, triangles: Uint32Array): Batch[] {
  const paints = new Uint32Array(vertices.length / 3).map((_, index) => index);
  return triangles.length > 0 ? [{ primitive: AREA, geometry: meshOf(vertices, triangles, paints) }] : [];
}
