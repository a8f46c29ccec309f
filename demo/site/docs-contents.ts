/** The pages of the manual, by the task that they serve. */
export const CONTENTS: Readonly<Record<string, readonly string[]>> = {
  Begin: ['start', 'playground'],
  'A hero': ['framing'],
  'A map from a table': ['data', 'states', 'scales', 'flat-maps', 'close-up'],
  'A story': ['story', 'places'],
  'A real sky': ['real-worlds', 'sky', 'camera', 'air'],
  'An invented world': ['own-worlds', 'maps'],
  'On your site': ['embedding', 'wordpress', 'three'],
  'Look up': ['reference', 'problems', 'performance', 'browsers'],
  Contribute: ['contributing', 'architecture'],
};
