import type { Feature } from 'geojson';
import { feature } from 'topojson-client';
import type { Topology } from 'topojson-specification';
import { ProblemError } from '../../core/problems.ts';

/** Converts each of a topology's named objects, such as `counties` and `states`, to GeoJSON features. */
export function featuresOfTopology(topology: Topology): Map<string, Feature[]> {
  try {
    return new Map(
      Object.entries(topology.objects).map(([name, object]) => {
        const read = feature(topology, object);
        return [name, 'features' in read ? read.features : [read]];
      }),
    );
  } catch {
    throw new ProblemError('damaged-file', 'it is TopoJSON whose objects or arcs are missing or damaged.');
  }
}
