/**
 * Every problem's code, with its meaning. A code is part of the public interface and never changes, though the wording
 * of its message may. The build writes this table into docs/problems.md, and pages import only the type.
 */
export const PROBLEM_CODES = {
  Attributes: {
    'invalid-attribute': 'An attribute or property has a value that it does not take',
    'ambiguous-attribute': 'A value can be read in two ways. The message says which was used',
    'ambiguous-mapping': 'A texture is not twice as wide as it is high, so it was used as a repeating tile',
    'zoom-limit': '`span` asks for a closer view than the largest zoom gives',
    'no-effect': 'An attribute was set but changes nothing. The message says why',
  },
  Drawing: {
    'no-backend': 'The browser cannot draw with WebGPU or WebGL2',
    'coarse-surface': 'The detail of a close view could not be generated',
    'too-many-for-fallback': 'There is no GPU, and a layer has too many features for the SVG fallback',
    'gpu-lost': 'The GPU went away, and the planet is starting again',
  },
  'Files and servers': {
    'missing-code': 'One of the package’s own scripts could not be loaded',
    'foreign-source': '`source` has pixels from another origin, which the browser does not let a page read',
    'load-failed': 'A file could not be loaded, for a reason that has no code of its own',
  },
  'Live data': {
    'bad-event': 'An event of a stream is not a JSON row or an array of rows',
  },
  Formats: {
    'empty-file': 'The file is empty',
    'html-page': 'The file is a web page, such as a sign-in form',
    'binary-file': 'The file is a workbook, an archive or another binary format',
    'unknown-format': 'The file is JSON or XML of a kind that is not read',
    'invalid-json': 'The file is not valid JSON',
    'invalid-xml': 'The file is not valid XML',
    'damaged-file': 'Parts of the file are missing or damaged',
    'not-decoded': 'Some characters could not be decoded. Set `encoding`',
    'linked-kml': 'A KML file links to other files, which are not fetched',
    'several-objects': 'A TopoJSON file has several objects, and the largest is drawn',
    'unknown-object': 'A TopoJSON file has no object of the name in the URL',
    'over-limit': 'The file is past one of the limits',
  },
  Tables: {
    'no-header': 'The table has no row of headings. Set `columns`',
    'no-rows': 'The table has no rows, or `where` keeps none',
    'nothing-drawn': 'Every row was skipped',
    'unknown-column': 'An attribute names a column that the table does not have',
    'wrong-column-type': 'An attribute names a column whose cells it cannot use',
    'invalid-where': '`where` cannot be read',
    'no-match': 'A value in `where`, `at` or `domain`, or a column joined to `shapes`, matches nothing',
    'several-values': 'Several columns could be the value, so none is shown',
    'conflicting-values': 'Several rows give different values for one region and time',
    'ambiguous-number': 'A number such as `1,234` can be read in two ways. Set `decimal`',
    'mixed-units': 'A column has amounts in several currencies',
    'bad-number': 'A cell is not a number like the others in its column',
    'bad-time': 'A cell is not a time like the others in its column',
    'bad-color': 'A cell is not a CSS colour',
    'no-value': 'A region’s row has no value',
    'malformed-row': 'A row has too many cells, or a quote that is not closed',
    'sum-row': 'A row is a spreadsheet’s sum',
    'total-row': 'A row is a total of countries, such as “World”',
    'units-row': 'The row under the headings gives the columns’ units',
    'too-many-skipped': 'The report lists only the first 10,000 skipped rows',
    'log-of-zero': 'A logarithmic scale has values of 0 or less',
    'negative-size': 'Some sizes are below 0',
  },
  Places: {
    'no-places': 'The table has no column of coordinates, countries or towns',
    'no-place': 'A row’s place is empty',
    'needs-shapes': 'The table is of states or provinces, whose outlines must be given in `shapes`',
    'part-of-country': 'A row is a part of a country, such as Scotland',
    'bad-coordinates': 'A row’s coordinates are not a place',
    'swapped-coordinates': 'Latitudes and longitudes are the wrong way round',
    'projected-coordinates': 'Coordinates are not in degrees',
    'ambiguous-order': 'A pair of coordinates could have either one first',
    'null-island': 'Points lie at exactly 0, 0, where geocoders put what they cannot find',
    'bad-geometry': 'A feature’s geometry is missing or malformed',
    'ambiguous-polygon': 'A polygon could be filled on either side of an edge',
    'unknown-place': 'No place has that name',
    'ambiguous-place': 'Several places have that name, and the best known one was used',
  },
  'Markers and stories': {
    'unknown-marker': '`data-arc-to` names an id that no marker has',
  },
} as const;

type Groups = typeof PROBLEM_CODES;

export type ProblemCode = { [Group in keyof Groups]: keyof Groups[Group] }[keyof Groups];
