import { amount, anyText, color, duration, keyword, optional, toggle, url, type Parameter } from './kinds.ts';

/**
 * An attribute that accepts any text, and is validated later, against the data. Its `@takes` tag documents the syntax.
 * An array that is assigned to the property is joined with `separator`.
 */
const freeText = (separator = ' ') => ({ ...anyText(''), separator });

/**
 * The attributes of `<flat-planet-layer>`. The properties, the manifest and the reference are generated from this
 * table.
 */
export const layerParameters = {
  /** Data file to draw. Without it, the layer reads its `data` property or a child `<table>`. @group Reading */
  src: url(
    'the URL of a CSV, TSV, JSON, GeoJSON, TopoJSON, KML, KMZ or GPX file, an Excel workbook or a zipped shapefile',
  ),
  /** Column names for a file that has no header row. @takes comma-separated names */
  columns: freeText(', '),
  /** Character encoding of the file. @default the byte-order mark, then the server's charset, then UTF-8 @takes an encoding, such as windows-1252 or gbk */
  encoding: freeText(),
  /** Decimal separator, for numbers that could be read in two ways, such as `1,234`. @default inferred from the file's other numbers, then from its format or the page's language @takes point or comma */
  decimal: freeText(),
  /** Column that holds the latitudes. @default detected @takes a column or property name, in any letter case; or none, to turn detection off */
  latitudeBy: freeText(),
  /** Column that holds the longitudes. @default detected @takes a column or property name, in any letter case; or none, to turn detection off */
  longitudeBy: freeText(),
  /** Column that says where each row is: a country, a state, a town, a key into `shapes`, a coordinate pair or WKT geometry. @default detected @takes a column or property name, in any letter case; or none, to turn detection off */
  placeBy: freeText(),
  /** Column that says where each arc starts: a country, a town, an airport or a coordinate pair. @default detected @takes a column or property name, in any letter case; or none, to turn detection off */
  fromBy: freeText(),
  /** Column that says where each arc ends: a country, a town, an airport or a coordinate pair. @default detected @takes a column or property name, in any letter case; or none, to turn detection off */
  toBy: freeText(),
  /** Column that holds each feature's name, for tooltips and labels. @default detected @takes a column or property name, in any letter case; or none, to turn detection off */
  nameBy: freeText(),
  /** Column that sets each feature's colour. It may hold numbers, categories or CSS colours. @default `value`; for regions also the only numeric column, or else the only column of categories @takes a column or property name, in any letter case; or none, to turn detection off */
  colorBy: freeText(),
  /** Numeric column that sets the size of points, the length of bars, the width of lines, or each row's weight in a heat map. @default `size` @takes a column or property name, in any letter case; or none, to turn detection off */
  sizeBy: freeText(),
  /** Column that holds each row's year or date. @default detected @takes a column or property name, in any letter case; or none, to turn detection off */
  timeBy: freeText(),
  /** Filter that keeps only the matching rows, such as `Sex = Both; Age >= 15`. If you give several values for one column, a row may match any of them. @takes semicolon-separated conditions with =, !=, <, <=, > or >= */
  where: freeText('; '),
  /** File of your own regions, such as counties. Rows are matched to these regions instead of to countries. A country's code, such as `DE`, says that the rows are that country's built-in states or provinces. */
  shapes: url('a country’s two-letter code, or the URL of a GeoJSON, TopoJSON or KMZ file or a zipped shapefile'),
  /** Property of the features in `shapes` that rows are matched against. @default the property that matches the most rows @takes a property name, or id */
  shapesBy: freeText(),
  /** Time to show, for data that has years or dates. The property returns the time now shown, as a string. @default the latest time with at least half as many places as the most complete one; for events, all of them @takes a year, a month such as 2021-03, or a date */
  at: freeText(),

  /** How rows are drawn. `auto` follows the geometry: points, lines or filled regions. `point` draws a circle on each place or region, and `bar` a bar whose length is set by `size-by`. `heat` draws a heat map. `arc` lifts two-point lines off the ground. @group Marks and scales */
  mark: keyword('auto', 'point', 'bar', 'heat', 'arc'),
  /** Default colour of features that have no colour of their own. @default the planet's `data-color` */
  color: optional(color('')),
  /** Opacity of everything that the layer draws. */
  opacity: amount(1, 0, 1),
  /** Colour of regions and points that have no value. @default none for regions, and grey for points */
  missingColor: optional(color('')),
  /** Colours of the colour scale, from the lowest value to the highest, or one for each category in order. @default chosen to suit the scale and the planet @takes CSS colours, or a d3-scale-chromatic scheme such as viridis or RdBu */
  palette: freeText(', '),
  /** Type of colour scale. `auto` uses `category` for text and `linear` for numbers, or `log` or `quantile` if a linear scale would give most features the same colour. */
  scale: keyword('auto', 'linear', 'log', 'quantile', 'category'),
  /** Values at the ends of the colour scale. Values outside this range get the nearest end's colour. @default the range of the data across all times @takes two numbers, or three with a midpoint; for categories, their names in order, comma-separated */
  domain: freeText(', '),
  /** Divides the colour scale into discrete classes instead of a smooth gradient. @takes the number of classes, or the thresholds between them */
  steps: freeText(),
  /** Smallest and largest diameter of points, length of bars or width of lines. A single number gives them all that size. @default depends on the planet's size and the number of rows @takes one or two numbers, in CSS pixels */
  sizeRange: freeText(),

  /** Title of the legend. @default the column's name @group Legend and tooltip */
  label: anyText(''),
  /** Unit shown after numbers in the legend and the tooltip. @default the % or currency sign in the cells */
  unit: anyText(''),
  /** Title of the size legend, when size and colour show different columns. @default the column's name */
  sizeLabel: anyText(''),
  /** Unit shown after the values of `size-by`, when size and colour show different columns. */
  sizeUnit: anyText(''),
  /** Side of the planet on which the legend is placed. Use `none` to hide it. */
  legend: keyword('bottom', 'top', 'left', 'right', 'none'),
  /** Template for a feature's tooltip and for its entry in the keyboard list, such as `{place}: {depth} km`. @default the feature's name and the values that are drawn @takes text with column names in braces, or none */
  tooltip: freeText(),
  /** Shows the features' names on the globe. Where names would overlap, the larger feature wins, and then the earlier row. */
  labels: toggle(false),
  /** Legend text for features that have no value. */
  missingLabel: anyText('No data'),
  /** Legend text for the remaining categories, when there are more categories than colours. */
  otherLabel: anyText('Other'),
  /** Legend text for the low end of a heat map. */
  lowLabel: anyText('Low'),
  /** Legend text for the high end of a heat map. */
  highLabel: anyText('High'),
  /** Note shown in the legend when some rows could not be placed on the globe. Use an empty string to show nothing. */
  unplacedLabel: anyText('{count} of {total} rows could not be placed'),
  /** Note shown in the legend while `refresh` or `stream` is failing and the data is out of date. */
  staleLabel: anyText('Not updated since {time}'),
  /** Note shown in the legend when the file or the stream has failed and there is no data to draw. */
  failedLabel: anyText('The data could not be loaded'),

  /** Adds a time slider with a play button to the legend. @group Time and live data */
  slider: toggle(false),
  /** Plays through the data's times, and shows the time slider. If the user prefers reduced motion, it waits for the play button. */
  playing: toggle(false),
  /** How long it takes to play through all of the data's times once. @default depends on the number of times */
  duration: optional(duration()),
  /** Accessible name of the time slider. */
  timeLabel: anyText('Time'),
  /** Accessible name of the time slider's play button. */
  playLabel: anyText('Play'),
  /** Fetches `src` again at this interval, which is at least one second. The interval grows while requests fail. */
  refresh: optional(duration()),
  /** Server-sent event stream whose events are added as rows. Each event is a JSON row or an array of rows. Add `#name` to the URL to read only the events of that name. */
  stream: url('the URL of an event stream'),
  /** How long a row from `stream` or `add()` stays visible before it fades out. */
  lifetime: optional(duration()),
};

export type LayerName = keyof typeof layerParameters;
export type LayerValues = {
  readonly [N in LayerName]: (typeof layerParameters)[N] extends Parameter<infer T> ? T : never;
};
/** What a layer's property can be set to: a value, the attribute's text, or `null` or `undefined` for the default. */
export type LayerInput<N extends LayerName> =
  LayerValues[N] | string | number | readonly (string | number)[] | URL | Date | null | undefined;

export const layerNames = Object.keys(layerParameters) as LayerName[];

export const LAYER_DEFAULTS = Object.fromEntries(
  layerNames.map((name) => [name, layerParameters[name].default]),
) as LayerValues;

/** The country's code that `shapes` has in place of a URL, or an empty string. */
export const countryIn = (shapes: unknown): string =>
  typeof shapes === 'string' && /^([A-Za-z]{2}|[A-Z]{3})$/.test(shapes) ? shapes : '';
