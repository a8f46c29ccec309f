import type { Drawing } from '../../data/drawing.ts';
import { regionFeature, stateFeature } from '../../data/feature.ts';
import type { FrameState } from '../../render/planet/frame-state.ts';
import type { MarkMeshes } from '../mesh-group.ts';
import { AREA } from '../primitives/areas.ts';
import { LINE } from '../primitives/lines.ts';
import type { Ray } from '../ray.ts';
import { countryAt, dotAtRay, fillGroup, fillOf } from './fill.ts';

function regionAt(ray: Ray, drawing: Drawing, frame: FrameState): number {
  const { dataset, regionRecords } = drawing;
  if (dataset.regionKind === 'states')
    return dataset.regions.findLastIndex(({ shapes }, index) => drawing.outlineWidths.has(index) && ray.meets(shapes));
  if (dataset.regionKind !== 'countries')
    return dataset.regions.findLastIndex(
      ({ shapes }, index) => (regionRecords[index] as number) >= 0 && ray.meets(shapes),
    );
  const small = dotAtRay(ray, fillOf(drawing), frame);
  const country = small < 0 ? countryAt(ray, frame.data?.outlines) : undefined;
  return country ? dataset.regions.findIndex(({ code }) => code === country.code) : small;
}

export const regionMeshes: MarkMeshes = {
  primitives: [AREA, LINE],
  groups: (drawing, frame) => (drawing.outlineWidths.size > 0 ? [fillGroup(fillOf(drawing), frame)] : []),
  pick(ray, drawing, frame) {
    const index = drawing.outlineWidths.size > 0 ? regionAt(ray, drawing, frame) : -1;
    const [record = -1, region] = [drawing.regionRecords[index], drawing.dataset.regions[index]];
    return record >= 0 ? [regionFeature(drawing, record)] : region?.state ? [stateFeature(region)] : [];
  },
};
