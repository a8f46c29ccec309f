import { positionGeometry, varying } from 'three/tsl';
import { BufferAttribute, BufferGeometry, type NodeMaterial } from 'three/webgpu';
import { inGroups } from '../../core/collections.ts';
import { drapedShape, type Drape } from '../../data/geometry/drape.ts';
import type { Shape, Tessellation } from '../../data/geometry/shapes.ts';
import { tessellationOf } from '../../data/geometry/tessellation.ts';
import { pointAt } from '../../shaders/ball.ts';
import { camera } from '../../shaders/camera-uniforms.ts';
import type { ProjectionShader } from '../../shaders/projection.ts';
import { BATCH_SIZE, bytesOf, primitiveOf, type Batch, type Batches, type Run } from './batch.ts';
import { fringesOf } from './fringes.ts';
import { LINE, PLAIN_LINE } from './lines.ts';
import { scratchArrays } from './scratch.ts';
import { colorAt, limitedBy, markMaterial, markMaterialInDepth, ownColor, towardSide } from './shading.ts';

/**
 * Draws triangles on the ground. Their edges are aliased, so `areaBatches` adds a one-pixel line along each outline.
 */
function areaMaterial(projection: ProjectionShader): NodeMaterial {
  const corner = pointAt(positionGeometry);
  const cut = projection.cut?.(positionGeometry, positionGeometry);
  const color = varying(colorAt(projection, corner, ownColor));
  const coverage = limitedBy(projection.pastOutline(varying(corner)).oneMinus(), cut?.coverage);
  const side = towardSide(projection, corner, cut);
  const { lens } = projection;
  if (!lens)
    return markMaterial(projection.project(positionGeometry, undefined, positionGeometry), color, coverage, side);
  // Multiplied by the distance from the eye, `side` is the height over the horizon's plane, which changes evenly.
  const range = lens.eye.sub(corner.mul(lens.convergence)).mul(camera.toBall).length();
  return markMaterialInDepth(lens.clip(positionGeometry), color, coverage, side.mul(range));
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

export interface FilledShapes {
  readonly shapes: readonly Shape[];
  readonly paint: number;
  /** A line along their edges, with its width in CSS pixels. */
  readonly outline?: { readonly paint: number; readonly size: number } | undefined;
}

/**
 * Batches that fill shapes, and then outline them. `edges` chooses the fringe that antialiases them; leave it out if
 * outlines cover their edges. `plain` is for shapes that all have their mesh's tint and no outline, and so need no fringe
 * where they meet.
 */
export function* areaBatches(
  areas: Iterable<FilledShapes>,
  edges?: 'opaque' | 'translucent' | 'plain',
  drape?: Drape,
  isExact = false,
): Batches {
  const parts: (Area & Tessellation)[] = [];
  const outlines: Run[] = [];
  for (const { shapes, paint, outline } of areas) {
    for (const shape of shapes) {
      const straight = tessellationOf(shape, isExact);
      const { vertices, triangles, edges: floats } = drape ? yield* drapedShape(straight, drape) : straight;
      parts.push({ vertices, triangles, edges: floats, paint });
      if (outline) outlines.push({ floats, paint: outline.paint, size: outline.size });
    }
    yield;
  }
  const filled = parts.filter(({ triangles }) => triangles.length > 0);
  for (const some of inGroups(filled, ({ vertices }) => vertices.length / 3, BATCH_SIZE))
    yield { primitive: AREA, geometry: geometryOf(some) };
  const lines = edges === 'plain' ? PLAIN_LINE : LINE;
  yield* lines.batchesOfRuns(edges ? yield* fringesOf(parts, edges === 'opaque') : [], outlines);
}

/**
 * A mesh with a colour for each vertex. Each vertex takes the entry of the group's `palette` that has its own index.
 */
export function meshBatches(vertices: Float32Array, triangles: Uint32Array): Batch[] {
  const paints = new Uint32Array(vertices.length / 3).map((_, index) => index);
  return triangles.length > 0 ? [{ primitive: AREA, geometry: meshOf(vertices, triangles, paints) }] : [];
}
