import { amount, anyText, color, duration, keyword, optional, toggle, url, type Parameter } from './kinds.ts';

/** Any text is read, so what it `@takes` is said only in the manual. An array that is given for it is joined by `separator`. */
const texts = (separator = ' ') => ({ ...anyText(''), separator });

/** The one description of each attribute of `<flat-planet-layer>`. */
export const layerParameters = {
  /** Its file. With none, the `data` property or a child `<table>` is read. @group Reading */
  src: url('the URL of a CSV, TSV, JSON, GeoJSON, TopoJSON, KML or GPX file'),
  /** Headings for a file that has none. @takes headings, parted by commas */
  columns: texts(', '),
  /** How its bytes are read. @default the byte-order mark, else the server's charset, else UTF-8 @takes an encoding, such as windows-1252 or gbk */
  encoding: texts(),
  /** The decimal mark of a number that could be read in two ways, such as `1,234`. @default as the file's other numbers, else as its format or the page's language @takes point or comma */
  decimal: texts(),
  /** The column of latitudes. @default guessed @takes a heading or a property, in any letter case; none turns a guess off */
  latitudeBy: texts(),
  /** The column of longitudes. @default guessed @takes a heading or a property, in any letter case; none turns a guess off */
  longitudeBy: texts(),
  /** The column of countries or towns, of keys to `shapes`, of coordinate pairs or of WKT. @default guessed @takes a heading or a property, in any letter case; none turns a guess off */
  placeBy: texts(),
  /** Where arcs begin: countries, towns, airports or coordinate pairs. @default guessed @takes a heading or a property, in any letter case; none turns a guess off */
  fromBy: texts(),
  /** Where they end. @default guessed @takes a heading or a property, in any letter case; none turns a guess off */
  toBy: texts(),
  /** The column that names features. @default guessed @takes a heading or a property, in any letter case; none turns a guess off */
  nameBy: texts(),
  /** The numbers, categories or CSS colours that colour features. @default `value`; for regions also the only column of numbers, or else of categories @takes a heading or a property, in any letter case; none turns a guess off */
  colorBy: texts(),
  /** The numbers that size points, bars and lines, or weigh heat. @default `size` @takes a heading or a property, in any letter case; none turns a guess off */
  sizeBy: texts(),
  /** The column of years or dates. @default guessed @takes a heading or a property, in any letter case; none turns a guess off */
  timeBy: texts(),
  /** Keeps only these rows. Two values for one column mean either. @takes conditions with =, !=, <, <=, > or >=, parted by semicolons */
  where: texts('; '),
  /** Your own regions, which rows are matched with in place of the countries. */
  shapes: url('the URL of a GeoJSON or TopoJSON file'),
  /** The property of `shapes` that is matched. @default the one that matches most @takes a property, or id */
  shapesBy: texts(),
  /** The time that is shown. The property reads that time, as text. @default the latest that half as many places have as the fullest; all events @takes a year, a month such as 2021-03, or a date */
  at: texts(),

  /** `auto` draws what the geometry is. `bar` rises by `size-by`, and `heat` is density. Regions get one `point` or `bar` each. `arc` lifts lines of two positions off the ground. @group Marks and scales */
  mark: keyword('auto', 'point', 'bar', 'heat', 'arc'),
  /** For features that bring none. @default the planet's `data-color` */
  color: optional(color('')),
  /** Of all that it draws. */
  opacity: amount(1, 0, 1),
  /** For regions and points with no value. @default none for regions, and grey for points */
  missingColor: optional(color('')),
  /** From the least value to the greatest, or for the categories in order. @default one that suits the scale and the planet @takes CSS colours, or a scheme of d3-scale-chromatic such as viridis or RdBu */
  palette: texts(', '),
  /** `auto` takes `category` for text, and `log` or `quantile` where a linear scale would give most features one colour. */
  scale: keyword('auto', 'linear', 'log', 'quantile', 'category'),
  /** The ends of the colour scale. Values beyond them take the end's colour. @default the values of all times @takes two numbers, or three with a middle; for categories, their names in order, parted by commas */
  domain: texts(', '),
  /** Classes in place of a smooth scale. @takes their number, or their thresholds */
  steps: texts(),
  /** The least and greatest diameter of points, length of bars or width of lines. One number is the size of all. @default by the planet's size and the number of rows @takes one or two numbers, in CSS pixels */
  sizeRange: texts(),

  /** The legend's title. @default the heading @group Legend and tooltip */
  label: anyText(''),
  /** What follows a number. @default the % or currency that the cells have */
  unit: anyText(''),
  /** The title of the sizes, where the colours show another column. @default the heading */
  sizeLabel: anyText(''),
  /** Their unit. */
  sizeUnit: anyText(''),
  /** The side of the planet's box that the legend takes. */
  legend: keyword('bottom', 'top', 'left', 'right', 'none'),
  /** What the tooltip and the keyboard's list say. @default the name and the values that are shown @takes text with headings in braces, or none */
  tooltip: texts(),
  /** Sets the names of its features on the globe. A larger mark's wins, and else an earlier row's. */
  labels: toggle(false),
  /** The legend's word for features with no value. */
  missingLabel: anyText('No data'),
  /** Its word for the categories that the palette has no colour for. */
  otherLabel: anyText('Other'),
  /** Its word for little heat. */
  lowLabel: anyText('Low'),
  /** Its word for much heat. */
  highLabel: anyText('High'),
  /** The legend's line when rows are missing from the globe. Empty text leaves it out. */
  unplacedLabel: anyText('{count} of {total} rows could not be placed'),
  /** Its line while `refresh` or `stream` is failing, and old data is shown. */
  staleLabel: anyText('Not updated since {time}'),
  /** Its line when there is nothing to show, because the file or the stream has failed. */
  failedLabel: anyText('The data could not be loaded'),

  /** A time control in the legend. @group Time and live data */
  slider: toggle(false),
  /** Runs through the times, and shows the control. For a visitor who prefers reduced motion it waits for its button. */
  playing: toggle(false),
  /** Of one pass. @default by the number of times */
  duration: optional(duration()),
  /** The slider's accessible name. */
  timeLabel: anyText('Time'),
  /** The accessible name of its button. */
  playLabel: anyText('Play'),
  /** The time between fetches of `src`: at least a second, and longer while they fail. */
  refresh: optional(duration()),
  /** Server-sent events, each a JSON row or an array of rows, which are added. A `#name` after the URL picks the events of that name. */
  stream: url('the URL of an event stream'),
  /** For which an added row shows. It fades at the end. */
  lifetime: optional(duration()),
};

export type LayerName = keyof typeof layerParameters;
export type LayerValues = {
  readonly [N in LayerName]: (typeof layerParameters)[N] extends Parameter<infer T> ? T : never;
};
/** What a property takes: a value, its text, or nothing to go back to the default. */
export type LayerInput<N extends LayerName> =
  LayerValues[N] | string | number | readonly (string | number)[] | URL | Date | null | undefined;

export const layerNames = Object.keys(layerParameters) as LayerName[];

export const LAYER_DEFAULTS = Object.fromEntries(
  layerNames.map((name) => [name, layerParameters[name].default]),
) as LayerValues;
