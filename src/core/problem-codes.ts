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
  Tables: {},
  Places: {
    'unknown-place': 'No place has that name',
    'ambiguous-place': 'Several places have that name, and the best known one was used',
  },
  'Markers and stories': {
    'unknown-marker': '`data-arc-to` names an id that no marker has',
  },
} as const;

type Groups = typeof PROBLEM_CODES;

export type ProblemCode = { [Group in keyof Groups]: keyof Groups[Group] }[keyof Groups];
