import { readFileSync } from 'node:fs';

/** What the bundler and MDN's data call each of browserslist's browsers. */
const NAMES = {
  chrome: { bundler: 'chrome', mdn: 'chrome' },
  edge: { bundler: 'edge', mdn: 'edge' },
  firefox: { bundler: 'firefox', mdn: 'firefox' },
  safari: { bundler: 'safari', mdn: 'safari' },
  ios_saf: { bundler: 'ios', mdn: 'safari_ios' },
};

/** The `browserslist` of package.json, whose lines are all of the form `safari >= 16.4`. */
export const oldestBrowsers = JSON.parse(readFileSync('package.json', 'utf8')).browserslist.map((line) => {
  const [name, version] = line.split(' >= ');
  return { id: NAMES[name].mdn, version, target: NAMES[name].bundler + version };
});
