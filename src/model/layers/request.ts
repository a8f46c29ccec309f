import { countryIn, LAYER_DEFAULTS, type LayerValues } from '../../spec/layer-parameters.ts';
import type { FileReference } from '../../spec/settings.ts';
import type { Showing } from '../../data/drawing.ts';
import type { AddedRows } from '../../data/read/live-reader.ts';
import type { ReadValues } from '../../data/read/options.ts';
import type { StyleOptions } from '../../data/style/options.ts';
import type { TimeControl } from '../../data/style/slice.ts';
import type { Surroundings } from './surroundings.ts';

/** Everything that decides how one layer is loaded and drawn, at one moment. */
export interface LayerRequest extends Showing {
  /** Where the author wrote the layer, which decides how it is reported: as an element, in `data`, or as markers. */
  readonly origin: 'layer' | 'data' | 'markers';
  readonly isHidden?: boolean;
  readonly file: FileReference | undefined;
  readonly shapes?: FileReference | undefined;
  readonly columns: string;
  readonly encoding: string;
  /** The decimal mark of a `<table>` in the page, which follows the page's language. */
  readonly decimalMark?: '.' | ',' | undefined;
  /** How many times `refresh` has asked for the file again. */
  readonly refreshes: number;
  /** True if the layer has `refresh`. Even its first fetch must then not use a stale copy from the browser's cache. */
  readonly isRefreshed?: boolean;
  readonly added?: AddedRows | undefined;
  readonly read: ReadValues;
  readonly style: StyleOptions;
  readonly at: string;
  readonly timeControl?: TimeControl;
}

const timeControlOf = ({ slider, playing }: LayerValues): TimeControl => (slider ? 'slider' : playing ? 'playing' : '');

function readValuesOf(values: LayerValues, mark: ReadValues['mark']): ReadValues {
  const { latitudeBy, longitudeBy, placeBy, fromBy, toBy, nameBy, colorBy, sizeBy, timeBy, where, shapesBy } = values;
  const choices = { latitudeBy, longitudeBy, placeBy, fromBy, toBy, nameBy, colorBy, sizeBy, timeBy };
  return {
    ...choices,
    where,
    country: countryIn(values.shapes),
    shapesBy,
    mark,
    decimal: values.decimal,
    isCategorical: values.scale === 'category',
    hasColor: values.color !== null,
  };
}

function styleOptionsOf(values: LayerValues, around: Surroundings): StyleOptions {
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

/** The request for a layer with these attributes. `style` overrides what the attributes say of its looks. */
export function layerRequest(
  layer: Pick<LayerRequest, 'key' | 'origin' | 'file' | 'shapes'>,
  values: LayerValues,
  around: Surroundings,
  style: Partial<StyleOptions> = {},
): LayerRequest {
  const { columns, encoding, at, opacity, lifetime } = values;
  return {
    ...layer,
    shapes: countryIn(values.shapes) ? undefined : layer.shapes,
    columns,
    encoding,
    at,
    opacity,
    lifetime: lifetime ?? 0,
    timeControl: timeControlOf(values),
    read: readValuesOf(values, around.marksFor(values.mark).chosen),
    style: { ...styleOptionsOf(values, around), ...style },
    refreshes: 0,
    isLively: false,
  };
}

/** The colours for the values in a planet's `data`, unless its author has set a `palette`. */
const LIGHT_TO_DARK = ['#fff1b8', '#ffb25c', '#f0594e', '#a3206c'];

/** A planet's `data` and its markers' dots and arcs are shorthand for a layer that takes its looks from the planet. */
export function shorthandRequest(
  origin: 'data' | 'markers',
  key: object,
  file: FileReference,
  around: Surroundings,
): LayerRequest {
  const { values, given } = around.settings;
  const layerValues: LayerValues = {
    ...LAYER_DEFAULTS,
    color: around.color,
    mark: origin === 'markers' ? 'arc' : 'auto',
  };
  // A preset's palette is for its surface, and not for data.
  const palette = given.palette ? values.palette : LIGHT_TO_DARK;
  const style = { palette, pointSize: values.pointSize, hasBorders: true };
  return layerRequest({ key, origin, file }, layerValues, around, style);
}
