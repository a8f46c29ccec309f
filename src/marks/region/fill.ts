import { clamp, direction, RADIANS_PER_DEGREE } from '../../core/math.ts';
import type { Drawing } from '../../data/drawing.ts';
import { shapesOf, type Country, type Outlines } from '../../data/regions/outlines.ts';
import type { Region } from '../../data/regions/region.ts';
import { isOpaque } from '../../data/style/paint.ts';
import type { FrameState } from '../../render/planet/frame-state.ts';
import type { MeshGroup } from '../mesh-group.ts';
import { areaBatches } from '../primitives/areas.ts';
import { DOT } from '../primitives/dots.ts';
import type { Ray } from '../ray.ts';
import { DOT_RADIUS, dottedBatches, spacingOf } from './dots.ts';
import { SMALLEST_COUNTRY } from './measures.ts';
import { thinningOf } from './thinning.ts';

/** Regions with a colour each. Their meshes are built once, and a change of time only repaints them. */
export interface Fill extends Pick<Drawing, 'fills' | 'outlineWidths' | 'opacity'> {
  readonly regions: readonly Region[];
  readonly outlines?: Uint32Array;
}

export const fillOf = (drawing: Drawing): Fill => ({ ...drawing, regions: drawing.dataset.regions });

const cssRadiusOf = ({ viewport }: FrameState): number => viewport.radius / viewport.pixelRatio;
/** A small world map has many more dots than a globe of its width, so they are smaller there. */
const dotSizeOf = (frame: FrameState): number =>
  clamp(Math.round(3 + cssRadiusOf(frame) / 70), frame.viewport.projection.isGlobe ? 5 : 4, 8);

/** True if a country is too small to be seen, or is missing from the loaded outlines, and so is drawn as a dot. */
function needsDot(region: Region, frame: FrameState): boolean {
  const outlines = frame.data?.outlines;
  const least = Math.max(SMALLEST_COUNTRY / cssRadiusOf(frame) / RADIANS_PER_DEGREE, spacingOf(frame) / 2);
  return (
    region.code !== undefined &&
    outlines !== undefined &&
    (region.extent < least || shapesOf(region, outlines).length === 0)
  );
}

const dottedIn = ({ regions, fills, outlineWidths }: Fill, frame: FrameState): number[] =>
  regions[0]?.code
    ? [...outlineWidths.keys()].filter((index) => fills[index] && needsDot(regions[index] as Region, frame))
    : [];

/** The regions' fills, and over them their outlines. */
export function fillGroup(fill: Fill, frame: FrameState): MeshGroup {
  const { regions, fills, outlineWidths, opacity } = fill;
  const outlines = regions[0]?.code ? frame.data?.outlines : undefined;
  const spacing = outlines ? spacingOf(frame) : 0;
  const edges = opacity === 1 && fills.every((paint) => !paint || isOpaque(paint)) ? 'opaque' : 'translucent';
  // The palette has the fills' paints, and then the outlines'.
  function* areas() {
    for (const [index, size] of outlineWidths)
      yield {
        shapes: shapesOf(regions[index] as Region, outlines),
        paint: index,
        outline: size > 0 ? { paint: fills.length + index, size } : undefined,
      };
  }
  const palette = new Uint32Array(2 * fills.length);
  palette.set(fills);
  palette.set(fill.outlines ?? [], fills.length);
  // Only outlines that differ from their fill are thinned. One in the fill's colour keeps a tiny region visible.
  const contrasts = fills.some((paint, index) => paint && (paint ^ (fill.outlines?.[index] ?? paint)) & 0xffffff);
  const thinning = contrasts ? thinningOf(regions, outlineWidths, cssRadiusOf(frame)) : 1;
  // Where no outline covers a region's jagged edge, a one-pixel fringe antialiases it.
  const needsFringe =
    thinning < 1 ||
    regions.some((_, index) => {
      const size = outlineWidths.get(index);
      return size !== undefined && (size < 1 || (fills[index] && !((fill.outlines?.[index] as number) >>> 24)));
    });
  const exact = outlines ? undefined : frame.data?.exact;
  const drape = spacing ? undefined : frame.data?.drape;
  return {
    inputs: [outlineWidths, outlines, spacing, edges, outlines && frame.data?.area, exact, needsFringe, drape],
    build: () =>
      spacing
        ? dottedBatches([...areas()], spacing, true, frame.data?.area)
        : areaBatches(areas(), needsFringe ? edges : undefined, drape, exact !== undefined),
    palette,
    tint: [1, 1, 1, opacity],
    look: { dotRadius: DOT_RADIUS.coloured * spacing * RADIANS_PER_DEGREE, thinning },
  };
}

/** The dots of countries that are too small to be seen. */
export function smallGroup(fill: Fill, frame: FrameState): MeshGroup {
  const { regions, fills, outlineWidths, opacity } = fill;
  const size = dotSizeOf(frame);
  const countries = regions[0]?.code ? [...outlineWidths.keys()] : [];
  const palette = new Uint32Array(countries.length > 0 ? fills.length : 0);
  for (const index of dottedIn(fill, frame)) palette[index] = fills[index] as number;
  // Most globes have no such countries, and then need not wait for the dots' shader to compile.
  const hasAny = countries.some((index) => needsDot(regions[index] as Region, frame));
  return {
    inputs: [outlineWidths, size, hasAny],
    build: () =>
      DOT.batchesOfRuns(
        (hasAny ? countries : []).map((index) => ({
          floats: Float32Array.from(direction(...(regions[index] as Region).middle)),
          paint: index,
          size,
        })),
      ),
    palette,
    tint: [1, 1, 1, opacity],
    look: { rim: 1 },
  };
}

/** The index of the small country whose dot the ray meets, or -1. */
export function dotAtRay(ray: Ray, fill: Fill, frame: FrameState): number {
  // The slack is kept small, or pointing at much of the French coast would pick Monaco.
  let [nearest, least] = [-1, (dotSizeOf(frame) / 2 + ray.slack / 3) * ray.pixel];
  for (const index of dottedIn(fill, frame)) {
    const { x, y, facing } = ray.project(direction(...(fill.regions[index] as Region).middle));
    const distance = Math.hypot(x - ray.x, y - ray.y);
    if (facing > 0 && distance < least) [nearest, least] = [index, distance];
  }
  return nearest;
}

export const countryAt = (ray: Ray, outlines: Outlines | undefined): Country | undefined =>
  outlines?.countries.find(({ shapes }) => ray.meets(shapes));
