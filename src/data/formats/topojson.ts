import type { Feature } from 'geojson';
import { feature } from 'topojson-client';
import type { GeometryObject, Topology } from 'topojson-specification';
import { ProblemError } from '../../core/problems.ts';
import type { Pause } from '../../core/tasks.ts';

/** Converts each of a topology's named objects, such as `counties` and `states`, to GeoJSON features. */
export async function featuresOfTopology(topology: Topology, pause: Pause): Promise<Map<string, Feature[]>> {
  const lists = new Map<string, Feature[]>();
  try {
    for (const [name, object] of Object.entries(topology.objects)) {
      const features: Feature[] = [];
      lists.set(name, features);
      for (const each of object.type === 'GeometryCollection' ? object.geometries : [object]) {
        // The wrapper keeps a nested collection as one feature.
        features.push(
          ...feature(topology, { type: 'GeometryCollection', geometries: [each as GeometryObject] }).features,
        );
        await pause();
      }
    }
  } catch (cause) {
    if (!(cause instanceof TypeError)) throw cause;
    throw new ProblemError('damaged-file', 'it is TopoJSON whose objects or arcs are missing or damaged.');
  }
  return lists;
}
