import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { it } from 'node:test';
import { useBrowser } from '../../tools/visit.js';
import { OFFERS } from './offer.js';
import { serveBuild } from './site.js';
import { toText } from './thumbnail.js';
import { drawIframe, drawPlayground, drawTags, TAGS } from './worlds.js';

// Writes record.json: `node test/package/release/record.js FOLDER`, where FOLDER is a checkout of the release in which
// `npm ci` and `npm run build:site` have run. Record only a release, and only one that passes release.test.js.

const root = resolve(process.argv[2]);
const visit = useBrowser();

it(`records ${root}`, async (test) => {
  const { open, close } = await serveBuild(root, visit);
  test.after(close);
  const record = { offers: {}, worlds: {} };
  for (const [name, list] of Object.entries(OFFERS)) record.offers[name] = (await list(root, open)).sort();
  const { thumbnails } = await drawTags(open, TAGS);
  Object.assign(thumbnails, { iframe: await drawIframe(open), playground: await drawPlayground(open) });
  for (const [name, thumbnail] of Object.entries(thumbnails)) record.worlds[name] = toText(thumbnail);
  writeFileSync(join(import.meta.dirname, 'record.json'), `${JSON.stringify(record, null, 2)}\n`);
});
