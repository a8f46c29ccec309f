import { mix, sin, smoothstep } from '../../../core/math.ts';
import type { PlanetSettings } from '../../../spec/settings.ts';
import type { SvgNode } from '../svg.ts';
import { pathsOf } from '../tracer.ts';
import { circleAt, traceOn, type Sheet } from './sheets.ts';

/** The sun's elevations, in degrees, at which the twilight gets a step darker. */
const TWILIGHT = [2, 0.1, -2, -4, -6, -8];

/** The shade of a map that has a `sun`, as circles inside one another. It follows `shaders/flat/light.ts`. */
export function nightOf({ values: { sun, shading, ambient } }: PlanetSettings, sheets: readonly Sheet[]): SvgNode[] {
  const least = Math.max(shading === 'soft' ? 0.25 : 0.035, ambient);
  if (!sun || least >= 1) return [];
  let above = 1;
  return TWILIGHT.flatMap((elevation, index) => {
    const day = index < TWILIGHT.length - 1 ? smoothstep(-0.2, 0.08, sin(elevation - 1)) ** 2 : 0;
    const brightness = mix(least, 1, day) ** (1 / 2.2);
    const opacity = 1 - brightness / above;
    above = brightness;
    return pathsOf(traceOn(sheets, circleAt(sun[1] + 180, -sun[0], 90 + elevation)), { 'fill-opacity': opacity });
  });
}
