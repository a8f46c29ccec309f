import { clamp, RADIANS_PER_DEGREE } from '../../core/math.ts';
import { readValuesOf, type LayerRequest } from './request.ts';
import type { MarkStyling, StyleOptions } from '../../data/style/options.ts';
import { isDark, isOpaque, paintOf } from '../../data/style/paint.ts';
import { LAYER_DEFAULTS, type LayerValues } from '../../spec/layer-parameters.ts';
import type { FileReference, PlanetSettings } from '../../spec/settings.ts';

/** For the values of the planet's own `data`. */
const LIGHT_TO_DARK = ['#fff1b8', '#ffb25c', '#f0594e', '#a3206c'];

/** What a layer has from the planet that it lies on. */
export interface Surroundings extends Pick<
  StyleOptions,
  'color' | 'room' | 'pixelDegrees' | 'isGroundLight' | 'hasBorders'
> {
  /** With absolute colours. */
  readonly settings: PlanetSettings;
  /** Whether somebody can see it. */
  readonly isWatched: boolean;
  readonly reducesMotion: boolean;
  /** Looks up the marks for a value of the `mark` attribute. It is passed in, since src/marks lies above the model. */
  marksFor(word: string): { chosen: MarkStyling | undefined; marks: readonly MarkStyling[] };
}

/** In steps, so that a resize or a zoom seldom has every mark styled again. */
const coarse = (amount: number, step: number): number => step ** Math.floor(Math.log(amount) / Math.log(step) + 1e-9);

function isPale({ values: { surface, landColor } }: PlanetSettings): boolean {
  const land = paintOf(landColor);
  return surface === 'atlas' && isOpaque(land) && !isDark(land);
}

/** `side` is the shorter of the planet's box, and `radius` that of its disc, in CSS pixels. */
export function groundOf(
  settings: PlanetSettings,
  side: number,
  radius: number,
): Omit<Surroundings, 'isWatched' | 'reducesMotion' | 'marksFor'> {
  return {
    settings,
    color: settings.values.dataColor,
    room: Math.round(300 * coarse(clamp(side || 300, 100, 1000) / 300, 1.15)),
    pixelDegrees: 1 / coarse(1.25 * (radius || 150), 1.6) / RADIANS_PER_DEGREE,
    isGroundLight: isPale(settings),
    hasBorders: settings.given.borderColor !== undefined,
  };
}

export function styleOptionsOf(values: LayerValues, around: Surroundings): StyleOptions {
  const { missingColor, scale, domain, steps, sizeRange, palette } = values;
  const { color, room, pixelDegrees, isGroundLight, hasBorders, settings } = around;
  const { marks } = around.marksFor(values.mark);
  const dependsOnZoom = marks.some((mark) => mark.dependsOnZoom);
  const ground = { room, pixelDegrees: dependsOnZoom ? pixelDegrees : 0, isGroundLight, hasBorders };
  return {
    marks,
    missingColor,
    scale,
    domain,
    steps,
    sizeRange,
    palette,
    asked: (['palette', 'scale', 'domain', 'steps'] as const).filter((name) => values[name] !== LAYER_DEFAULTS[name]),
    color,
    pointSize: settings.given.pointSize,
    ...ground,
  };
}

/** The planet's own `data`, or its markers' dots and arcs: a layer that takes its looks from the planet's attributes. */
export function plainRequest(
  origin: 'data' | 'markers',
  key: object,
  file: FileReference,
  around: Surroundings,
): LayerRequest {
  const { values, given } = around.settings;
  // An invented world's palette is its own.
  const palette = given.palette ? values.palette : LIGHT_TO_DARK;
  // The lines between markers are read as links.
  const { chosen } = around.marksFor(origin === 'markers' ? 'arc' : 'auto');
  return {
    key,
    origin,
    file,
    columns: '',
    encoding: '',
    refreshes: 0,
    at: '',
    opacity: 1,
    lifetime: 0,
    isLively: false,
    read: { ...readValuesOf(LAYER_DEFAULTS, chosen), hasColor: true },
    style: { ...styleOptionsOf(LAYER_DEFAULTS, around), palette, pointSize: values.pointSize, hasBorders: true },
  };
}
