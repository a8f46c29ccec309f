import { cross, dotAt, type Vector } from '../../core/math.ts';
import type { Drawing } from '../../data/drawing.ts';
import { pointFeature, type Feature } from '../../data/feature.ts';
import { isDrawn, type Ray } from '../ray.ts';
import { heightOfBar } from './height.ts';
import { BAR_WIDTH } from './measures.ts';

export function barAt(ray: Ray, drawing: Drawing): Feature[] {
  const { points } = drawing;
  const { floats, sizes } = points;
  // A bar points away from the planet's centre, so a hit lies in the plane through that centre and the line of sight.
  const sideways: Vector = ray.line ? cross(ray.line.origin, ray.line.toViewer) : [0, 0, 0];
  // No bar is as high as the planet's radius.
  const deepest = ray.deepestAt(1);
  let [nearest, least] = [-1, ray.reachOf(BAR_WIDTH)];
  // The search starts with the topmost bar, and stops at the first bar that is directly under the pointer.
  for (let index = sizes.length - 1; index >= 0 && least > (ray.pixel * BAR_WIDTH) / 2; index--) {
    if (Math.abs(dotAt(sideways, floats, 3 * index)) > least * deepest) continue;
    const foot = ray.project(floats, 3 * index);
    const { x, y, facing, depth = 1 } = foot;
    if (depth <= 0 || (facing < 0 && (ray.position || !ray.line))) continue;
    const height = heightOfBar(ray.project, floats, 3 * index, (sizes[index] as number) * ray.pixel, foot);
    const top = ray.project(floats, 3 * index, height);
    const distance = ray.distanceTo(x, y, top.x, top.y);
    if (distance < least && isDrawn(drawing, points, index)) [nearest, least] = [index, distance];
  }
  return nearest < 0 ? [] : [pointFeature(drawing, points, nearest)];
}
