import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { it } from 'node:test';
import { useBrowser } from '../../tools/visit.js';
import { OFFERS } from './offer.js';
import { serveBuild } from './site.js';
import { toText } from './thumbnail.js';
import { drawIframe, drawPlayground, drawTags, IFRAMES, PLAYGROUNDS, TAGS } from './worlds.js';

// Writes the record of a release: `node test/package/release/record.js FOLDER`, where FOLDER is a checkout of the release in which
// `npm ci` and `npm run build:site` have run. Record only a release, and only one that passes release.test.js.

const root = resolve(process.argv[2]);
const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const visit = useBrowser();

it(`records ${root}`, async (test) => {
  const { open, close } = await serveBuild(root, visit);
  test.after(close);
  const record = { offers: {}, worlds: {} };
  for (const [name, list] of Object.entries(OFFERS)) record.offers[name] = (await list(root, open)).sort();
  const { thumbnails } = await drawTags(open, TAGS[version]);
  Object.assign(thumbnails, {
    iframe: await drawIframe(open, IFRAMES[version]),
    playground: await drawPlayground(open, PLAYGROUNDS[version]),
  });
  for (const [name, thumbnail] of Object.entries(thumbnails)) record.worlds[name] = toText(thumbnail);
  writeFileSync(join(import.meta.dirname, `${version}.json`), `${JSON.stringify(record, null, 2)}\n`);
});
