import { clamp, RADIANS_PER_DEGREE } from '../../core/math.ts';
import { countryFeature } from '../../data/country-features.ts';
import type { Country, GlobeData } from '../../data/features.ts';
import { piecesOfLine } from '../../data/geometry/lines.ts';
import type { FrameState } from '../../planet/frame-state.ts';
import { hasPicture, isAtlas, type PlanetSettings } from '../../spec/settings.ts';
import type { Mark, MeshGroup } from '../mark.ts';
import { areaBatches } from '../primitives/areas.ts';
import { pack } from '../primitives/batch.ts';
import { dotBatches } from '../primitives/dots.ts';
import { lineBatches } from '../primitives/lines.ts';
import { rgbaOf, WHITE_PAINT } from '../primitives/paint.ts';
import { dotsOf } from './dots.ts';
import { countryPaints } from './paint.ts';

const FAR_OPACITY = 0.11;
/** A dot's radius, as a share of the spacing. Those of a coloured country are larger. */
const DOT_RADIUS = { land: 0.29, coloured: 0.36 };
const BORDER_WIDTH = 0.75;

/** Dots come a little further apart on screen as the globe grows, in steps that a resize seldom crosses. */
function spacingFor({ values }: PlanetSettings, radius: number): number {
  const degrees = 1.5 * (radius / 250) ** -0.62;
  return values.dotSpacing ?? clamp(1.5 * 1.2 ** Math.round(Math.log(degrees / 1.5) / Math.log(1.2)), 0.75, 7);
}

function groupsOf(data: GlobeData, frame: FrameState): MeshGroup[] {
  const { values, given, viewport } = frame;
  // In CSS pixels, before a visitor's zoom.
  const radius = (viewport.radius / viewport.pixelRatio / viewport.zoom) * values.zoom;
  const { outlines, features, highlighted } = data;
  const { countries = [], borders = [] } = outlines ?? {};
  const spacing = values.surface === 'dots' ? spacingFor(frame, radius) : 0;
  const draw = (some: readonly (Country & { paint: number })[], needsOne: boolean, opacity = 1) =>
    spacing
      ? dotBatches(
          pack(
            some.map((country) => ({ floats: dotsOf(country, spacing, needsOne), paint: country.paint })),
            3,
          ),
        )
      : areaBatches(some, true, opacity);
  const [border, seaAlpha] = [rgbaOf(values.borderColor), rgbaOf(values.seaColor)[3]];
  const landColor = rgbaOf(values.landColor);
  const land: MeshGroup = {
    inputs: [outlines, spacing, isAtlas(frame), !spacing && landColor[3] < 1],
    build: () =>
      isAtlas(frame)
        ? draw(
            countries.map((country) => ({ ...country, paint: WHITE_PAINT })),
            false,
            landColor[3],
          )
        : [],
    isEssential: true,
    tint: landColor,
    look: { isLit: 1, dotRadius: DOT_RADIUS.land * spacing * RADIANS_PER_DEGREE },
    farSide: hasPicture(frame) ? 0 : FAR_OPACITY * (1 - seaAlpha),
  };
  const coloured: MeshGroup = {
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
      const paints = countryPaints(data, frame);
      return draw(
        countries.flatMap((country) =>
          paints.has(country.code) ? { ...country, paint: paints.get(country.code) as number } : [],
        ),
        true,
      );
    },
    look: { dotRadius: DOT_RADIUS.coloured * spacing * RADIANS_PER_DEGREE },
  };
  const lines: MeshGroup = {
    inputs: [outlines, border[3] > 0],
    build: () =>
      lineBatches(
        border[3] > 0
          ? borders.map((line) => ({ floats: piecesOfLine(line), paint: WHITE_PAINT, size: BORDER_WIDTH }))
          : [],
      ),
    tint: border,
  };
  return [land, coloured, lines];
}

/** The land of `atlas` and `dots`, the countries that have a colour, and the borders. */
export const countryMark: Mark = {
  groups: groupsOf,
  pick: (ray, data) => countryFeature(data, ({ shapes }) => ray.meets(shapes)),
};
