import type { Feature, Geometry } from 'geojson';
import { feature } from 'topojson-client';
import type { GeometryObject, MultiPolygon, Polygon, Topology } from 'topojson-specification';
import { inGroups } from '../../core/collections.ts';
import { runAll, type Job, type Pacing } from '../../core/jobs.ts';
import { ProblemError } from '../../core/problems.ts';
import type { Pause } from '../../core/tasks.ts';
import { packShapes, unpackShapes, type PackedShapes } from '../geometry/packed-shapes.ts';
import { GeometryReader, READ_AHEAD, type GeometryTotals, type ReadAhead } from '../geometry/reader.ts';
import type { Shape } from '../geometry/shapes.ts';
import { keepTessellations } from '../geometry/tessellation.ts';
import { triangulate, type Tessellations } from '../geometry/triangles.ts';
import { MAX_POSITIONS } from '../limits.ts';
import type { LazyTopology } from './topojson-arcs.ts';

/** Converts TopoJSON to GeoJSON features. The polygons of a large file are put together and triangulated by workers. */

/** The text of arcs that one job reads. */
const JOB_CHARACTERS = 200_000;

/** The wrapper keeps a nested collection as one feature. */
const featureOf = (topology: Topology, object: GeometryObject): Feature =>
  feature(topology, { type: 'GeometryCollection', geometries: [object] }).features[0] as Feature;

function orDamaged<T>(convert: () => T): T {
  try {
    return convert();
  } catch {
    throw new ProblemError('damaged-file', 'it is TopoJSON whose objects or arcs are missing or damaged.');
  }
}

/** The GeoJSON geometry of a polygon in a `LazyTopology`. Its coordinates are worked out each time that they are asked for. */
export class LazyPolygon {
  readonly type: 'Polygon' | 'MultiPolygon';
  [READ_AHEAD]: ReadAhead | undefined;
  readonly topology: LazyTopology;
  readonly object: Polygon | MultiPolygon;
  /** The indices of its arcs, whichever way each is followed. */
  readonly arcs: number[] = [];

  constructor(topology: LazyTopology, object: Polygon | MultiPolygon) {
    this.type = object.type;
    this.topology = topology;
    this.object = object;
    // `flat()` is much slower than these loops.
    for (const rings of object.type === 'Polygon' ? [object.arcs] : object.arcs)
      for (const ring of rings) for (const index of ring) this.arcs.push(index < 0 ? ~index : index);
    if (!this.arcs.every((index) => topology.arcTexts[index])) throw new RangeError('There is no such arc.');
  }

  get coordinates(): unknown {
    return (this.toJSON() as { coordinates?: unknown }).coordinates;
  }

  toJSON(): Geometry {
    return orDamaged(() => featureOf(this.topology, this.object).geometry);
  }
}

function lazyFeatureOf(topology: Topology | LazyTopology, object: GeometryObject): Feature {
  const isPolygon = (object.type === 'Polygon' || object.type === 'MultiPolygon') && object.arcs.length > 0;
  if (!isPolygon || !('arcTexts' in topology)) return featureOf(topology, object);
  const bare = featureOf(topology, { ...object, type: null } as GeometryObject);
  bare.geometry = new LazyPolygon(topology, object) as unknown as Geometry;
  return bare;
}

/** Converts each of a topology's named objects, such as `counties` and `states`, to GeoJSON features. */
export async function featuresOfTopology(topology: Topology, pause: Pause): Promise<Map<string, Feature[]>> {
  const lists = new Map<string, Feature[]>();
  for (const [name, object] of orDamaged(() => Object.entries(topology.objects))) {
    const features: Feature[] = [];
    lists.set(name, features);
    for (const each of orDamaged(() => (object.type === 'GeometryCollection' ? [...object.geometries] : [object])))
      if (features.push(orDamaged(() => lazyFeatureOf(topology, each as GeometryObject))) % 16 === 0) await pause();
  }
  return lists;
}

/** The text of a topology with only these polygons, and the arcs that they need. */
function textOfPolygons(polygons: readonly LazyPolygon[]): string {
  const { transform = null, arcTexts } = (polygons[0] as LazyPolygon).topology;
  const arcs = [...new Set(polygons.flatMap((each) => each.arcs))].map((index) => `"${index}":${arcTexts[index]}`);
  const objects = polygons.map(({ object }) => ({ type: object.type, arcs: object.arcs }));
  return `{"transform":${JSON.stringify(transform)},"objects":${JSON.stringify(objects)},"arcs":{${arcs.join()}}}`;
}

interface ReadPolygons {
  /** For each polygon, its number of shapes and its totals. One that has a problem is left for the page to read. */
  readonly counts: readonly ({ shapes: number; totals: GeometryTotals } | undefined)[];
  readonly shapes: PackedShapes;
  readonly tessellations: Tessellations;
}

export const topologyJob: Job<string, ReadPolygons> = {
  name: 'topology',
  async run(text, pause) {
    const topology = orDamaged(() => JSON.parse(text));
    const all: Shape[] = [];
    const counts = (topology.objects as GeometryObject[]).map((object) => {
      const reader = new GeometryReader(false);
      try {
        const { shapes } = reader.read(featureOf(topology, object).geometry);
        if (reader.doubts.size > 0) return undefined;
        for (const shape of shapes) all.push(shape);
        return { shapes: shapes.length, totals: reader.totals };
      } catch {
        return undefined;
      }
    });
    return { counts, shapes: packShapes(all), tessellations: await triangulate(all, pause) };
  },
};

async function readPolygons(features: readonly unknown[], pacing: Pacing): Promise<void> {
  const polygons = (features as readonly (Feature | null)[])
    .map((each): unknown => each?.geometry)
    .filter((geometry): geometry is LazyPolygon => geometry instanceof LazyPolygon && !geometry[READ_AHEAD]);
  const lengthOf = ({ arcs, topology }: LazyPolygon) =>
    arcs.reduce((sum, index) => sum + (topology.arcTexts[index] as string).length, 0);
  const groups = inGroups(polygons, lengthOf, JOB_CHARACTERS);
  function* texts() {
    for (const group of groups) yield textOfPolygons(group);
  }
  let positions = 0;
  for await (const { counts, ...packed } of runAll(topologyJob, texts(), pacing)) {
    const shapes = unpackShapes(packed.shapes);
    keepTessellations(shapes, packed.tessellations);
    let first = 0;
    groups.shift()?.forEach((polygon, index) => {
      const count = counts[index];
      polygon[READ_AHEAD] = count && { shapes: shapes.slice(first, (first += count.shapes)), totals: count.totals };
    });
    // A file past the limit is about to be refused.
    if ((positions += packed.shapes.rings.coordinates.length / 2) > MAX_POSITIONS) return;
  }
}

/**
 * Has workers read the features' lazy polygons, so that a `GeometryReader` finds them done. It never rejects: the reader
 * works out any polygons that are left, and then meets their fault itself.
 */
export const readPolygonsAhead = (features: readonly unknown[], pacing: Pacing): Promise<void> =>
  readPolygons(features, pacing).catch(() => {});
