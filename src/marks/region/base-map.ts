import { RADIANS_PER_DEGREE } from '../../core/math.ts';
import { memoize } from '../../core/memoize.ts';
import type { GlobeData } from '../../data/drawing.ts';
import { countryFeature, type Feature } from '../../data/feature.ts';
import { drapedEnds, type Drape } from '../../data/geometry/drape.ts';
import { piecesOfGraticule, type Graticule } from '../../data/geometry/graticule.ts';
import { middleOf } from '../../data/geometry/shapes.ts';
import type { Region } from '../../data/regions/region.ts';
import { paintOf, WHITE_PAINT } from '../../data/style/paint.ts';
import { rgbaOf } from '../../io/css-color.ts';
import type { FrameState } from '../../render/planet/frame-state.ts';
import { hasPicture, isAtlas } from '../../spec/settings.ts';
import type { MeshGroup } from '../mesh-group.ts';
import { areaBatches } from '../primitives/areas.ts';
import { PLAIN_LINE } from '../primitives/lines.ts';
import type { Ray } from '../ray.ts';
import { DOT_RADIUS, dottedBatches, spacingOf } from './dots.ts';
import { countryAt, dotAtRay, type Fill } from './fill.ts';
import { graticuleStrokesOf } from './graticule-strokes.ts';
import { BORDER_WIDTH, COAST_WIDTH } from './measures.ts';

// The base map: the land, highlights, borders, coasts and graticule that a planet's own attributes ask for.

/** The opacity of the land on the far side of a globe whose sea is transparent. */
const FAR_OPACITY = 0.11;

export function landGroup({ outlines, area, drape }: GlobeData, frame: FrameState): MeshGroup {
  const { values } = frame;
  const spacing = spacingOf(frame);
  const color = rgbaOf(values.landColor);
  // States overlap their country's neighbours, which would show as darker wedges in translucent land.
  const land = (color[3] < 1 && outlines?.ownCountries) || outlines?.countries;
  const countries = isAtlas(frame) ? (land ?? []) : [];
  const areas = countries.map(({ shapes }) => ({ shapes, paint: WHITE_PAINT }));
  return {
    inputs: [outlines, land, spacing, area, isAtlas(frame), !spacing && drape],
    build: () => (spacing ? dottedBatches(areas, spacing, false, area) : areaBatches(areas, 'plain', drape)),
    isEssential: true,
    isGround: true,
    tint: color,
    look: { isLit: 1, dotRadius: DOT_RADIUS.land * spacing * RADIANS_PER_DEGREE },
    farSide:
      hasPicture(frame) || !frame.viewport.projection.isGlobe ? 0 : FAR_OPACITY * (1 - rgbaOf(values.seaColor)[3]),
  };
}

const widthsOf = memoize((regions: readonly Region[]) => new Map(regions.map((_, index) => [index, 0])));

export const highlightOf = ({ highlighted }: GlobeData, { values }: FrameState): Fill => ({
  regions: highlighted,
  outlineWidths: widthsOf(highlighted),
  fills: new Uint32Array(highlighted.length).fill(paintOf(values.highlightColor)),
  opacity: 1,
});

const linesOf = (ends: Float32Array | undefined, drape: Drape | undefined) =>
  PLAIN_LINE.batchesOfRuns(ends ? [{ floats: drapedEnds(ends, drape), paint: WHITE_PAINT }] : []);

export const graticuleGroups = (graticule: Graticule, frame: FrameState): MeshGroup[] =>
  graticuleStrokesOf(frame).map(({ width, color }) => ({
    inputs: [graticule, frame.data?.drape],
    build: () => linesOf(piecesOfGraticule(graticule), frame.data?.drape),
    look: { lineWidth: width, lineGap: graticule.step * RADIANS_PER_DEGREE },
    tint: rgbaOf(color),
  }));

export const coastGroup = ({ outlines, drape }: GlobeData, { values }: FrameState): MeshGroup => ({
  inputs: [outlines?.coasts, drape],
  build: () => linesOf(outlines?.coasts, drape),
  look: { lineWidth: COAST_WIDTH },
  tint: rgbaOf(values.coastColor),
});

export function borderGroup({ outlines, drape }: GlobeData, { values, given }: FrameState): MeshGroup {
  const color = rgbaOf(values.borderColor);
  const borders = color[3] > 0 ? outlines?.borders : undefined;
  return {
    inputs: [borders, drape],
    build: () => linesOf(borders, drape),
    look: { lineWidth: BORDER_WIDTH },
    // Map tiles draw their own, finer borders, so they replace these unless the author has set `border-color`.
    isGround: given.borderColor === undefined,
    tint: color,
  };
}

/** Picks a country of the base map. It is the fallback when no layer has a feature under the pointer. */
export function pickCountry(ray: Ray, data: GlobeData, frame: FrameState): Feature[] {
  const small = data.highlighted[dotAtRay(ray, highlightOf(data, frame), frame)];
  if (small) return [countryFeature(small, () => small.middle)];
  const country = countryAt(ray, data.outlines);
  return country ? [countryFeature(country, () => middleOf(country.shapes))] : [];
}
