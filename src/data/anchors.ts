import type { PlanetSettings } from '../spec/settings.ts';
import type { Feature, GlobeData, Position } from './features.ts';
import { arcFramesOf, between } from './geometry/lines.ts';
import { middleOf } from './geometry/shapes.ts';

/** Where to point at a feature. `altitude` is in radii. */
export function anchorOf(feature: Feature, data: GlobeData, { values }: PlanetSettings) {
  const { kind, positions, code } = feature;
  const [from, to] = positions as [Position, Position];
  const shapes = feature.shapes ?? data.outlines?.countries.find((country) => country.code === code)?.shapes;
  const position =
    kind === 'arc' ? between(from, to, 0.5) : shapes ? middleOf(shapes) : positions[positions.length >> 1];
  const altitude = kind === 'arc' ? values.arcHeight * (arcFramesOf([feature])[7] as number) : 0;
  return position && { latitude: position[1], longitude: position[0], altitude };
}
