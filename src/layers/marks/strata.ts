import { clamp, RADIANS_PER_DEGREE } from '../../core/math.ts';
import type { Country, DataLayer, Feature, Shape } from '../../data/features.ts';
import { dotsOf } from '../../data/geometry/dots.ts';
import { arcFramesOf, piecesOfLine, pointVectorsOf } from '../../data/geometry/lines.ts';
import { tessellationOf } from '../../data/geometry/triangles.ts';
import { FILL_OPACITY, LINE_WIDTH } from '../../data/look.ts';
import { isAtlas, type PlanetSettings } from '../../spec/settings.ts';
import { fringesOf } from './fringes.ts';
import { arcBatch, areaBatch, dotBatch, lineBatch, pointBatch, type Batch, type Packed } from './geometry.ts';
import { countryPaints, painter, rgbaOf, WHITE } from './paint.ts';
import type { MeshUniforms } from './uniforms.ts';

/** What is drawn over a planet, from the bottom up. The land is first. */

export interface Stratum {
  /** It is built again when one of these is another. */
  readonly inputs: readonly unknown[];
  build(): Batch[];
  /** Changes with no new build. */
  readonly look?: Partial<Omit<MeshUniforms, 'tint'>> & { tint?: readonly [number, number, number, number] };
  /** The opacity of its first batch on the far side. */
  readonly farSide?: number;
}

const FAR_OPACITY = 0.11;
/** A dot's radius, as a share of the spacing. Those of a coloured country are larger. */
const DOT_RADIUS = { land: 0.29, coloured: 0.36 };
const BORDER_WIDTH = 0.75;
/** Glows would merge into a haze beyond this many points. */
const MOST_GLOWING = 500;

/** Dots come a little further apart on screen as the globe grows, in steps that a resize seldom crosses. */
function spacingFor({ values }: PlanetSettings, radius: number): number {
  const degrees = 1.5 * (radius / 250) ** -0.62;
  return values.dotSpacing ?? clamp(1.5 * 1.2 ** Math.round(Math.log(degrees / 1.5) / Math.log(1.2)), 0.75, 7);
}

function filled(
  areas: readonly { shapes: readonly Shape[]; paint: number }[],
  hasFringe: boolean,
  opacity = 1,
): Batch[] {
  const parts = areas.flatMap(({ shapes, paint }) => shapes.map((shape) => ({ ...tessellationOf(shape), paint })));
  return [...areaBatch(parts), ...lineBatch(hasFringe ? fringesOf(parts, opacity) : [])];
}

function countryStrata(layer: DataLayer, settings: PlanetSettings, radius: number): Stratum[] {
  const { values, given } = settings;
  const { outlines, features, highlighted } = layer;
  const { countries = [], borders = [] } = outlines ?? {};
  const spacing = values.surface === 'dots' ? spacingFor(settings, radius) : 0;
  const draw = (some: readonly (Country & { paint: number })[], needsOne: boolean, opacity = 1) =>
    spacing
      ? dotBatch(some.map((country) => ({ floats: dotsOf(country, spacing, needsOne), paint: country.paint })))
      : filled(some, true, opacity);
  const [border, seaAlpha] = [rgbaOf(values.borderColor), rgbaOf(values.seaColor)[3]];
  const landColor = rgbaOf(values.landColor);
  const land: Stratum = {
    inputs: [outlines, spacing, isAtlas(settings), !spacing && landColor[3] < 1],
    build: () =>
      isAtlas(settings)
        ? draw(
            countries.map((country) => ({ ...country, paint: WHITE })),
            false,
            landColor[3],
          )
        : [],
    look: { tint: landColor, isLit: 1, dotRadius: DOT_RADIUS.land * spacing * RADIANS_PER_DEGREE },
    farSide: values.texture ? 0 : FAR_OPACITY * (1 - seaAlpha),
  };
  const coloured: Stratum = {
    inputs: [
      outlines,
      spacing,
      features.country,
      highlighted,
      values.highlightColor,
      values.dataColor,
      given.palette && values.palette.join(),
    ],
    build() {
      const paints = countryPaints(layer, settings);
      return draw(
        countries.flatMap((country) =>
          paints.has(country.code) ? { ...country, paint: paints.get(country.code) as number } : [],
        ),
        true,
      );
    },
    look: { dotRadius: DOT_RADIUS.coloured * spacing * RADIANS_PER_DEGREE },
  };
  const lines: Stratum = {
    inputs: [outlines, border[3] > 0],
    build: () =>
      lineBatch(
        border[3] > 0 ? borders.map((line) => ({ floats: piecesOfLine(line), paint: WHITE, size: BORDER_WIDTH })) : [],
      ),
    look: { tint: border },
  };
  return [land, coloured, lines];
}

function featureStrata({ features }: DataLayer, { values: { dataColor, pointSize } }: PlanetSettings): Stratum[] {
  const { polygon: polygons, path: paths, arc: arcs, point: points } = features;
  const paint = painter(dataColor);
  const styled = (some: readonly Feature[], floats: Float32Array, usualSize: number): Packed => {
    const [paints, sizes] = [new Uint32Array(some.length), new Float32Array(some.length)];
    some.forEach(({ color, opacity, size = usualSize }, index) => {
      paints[index] = paint(color, opacity);
      sizes[index] = Math.min(size, 200);
    });
    return { floats, paints, sizes };
  };
  const stroke = (floats: Float32Array, { color, fill, opacity, size = LINE_WIDTH }: Feature) =>
    size > 0 ? { floats, paint: paint(color ?? fill, opacity), size: Math.min(size, 200) } : [];
  const fills = () =>
    polygons.map(({ shapes = [], fill, fillOpacity = FILL_OPACITY, size }) => ({
      shapes,
      paint: paint(fill, fillOpacity),
      size,
    }));
  return [
    // Where no outline hides their hard edges, polygons get a fringe.
    {
      inputs: [polygons, dataColor],
      build: () =>
        filled(
          fills(),
          polygons.some(({ size, opacity }) => size === 0 || opacity === 0),
        ),
    },
    {
      inputs: [polygons, paths, dataColor],
      build: () =>
        lineBatch([
          ...polygons.flatMap(
            (polygon) => polygon.shapes?.flatMap((shape) => stroke(tessellationOf(shape).edges, polygon)) ?? [],
          ),
          ...paths.flatMap((path) => stroke(piecesOfLine(path.positions), path)),
        ]),
    },
    { inputs: [arcs, dataColor], build: () => arcBatch(styled(arcs, arcFramesOf(arcs), LINE_WIDTH)) },
    {
      inputs: [points, dataColor, pointSize],
      build: () => pointBatch(styled(points, pointVectorsOf(points), pointSize)),
      look: { glow: points.length <= MOST_GLOWING ? 0.55 : 0 },
    },
  ];
}

/** `radius` is the disc's in CSS pixels, before a visitor's zoom. */
export const strataOf = (layer: DataLayer, settings: PlanetSettings, radius: number): Stratum[] => [
  ...countryStrata(layer, settings, radius),
  ...featureStrata(layer, settings),
];
