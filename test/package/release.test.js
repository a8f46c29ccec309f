import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { after, before, describe, it } from 'node:test';
import { useBrowser } from '../tools/visit.js';
import { OFFERS } from './release/offer.js';
import { serveBuild } from './release/site.js';
import { compare, fromText } from './release/thumbnail.js';
import { drawIframe, drawPlayground, drawTags, TAGS } from './release/worlds.js';

// Pages that were written for release 0.1.0 (3b74ddb) must go on working, and go on showing their worlds.
// release/record.js took the record from that release's own build. A failure here is never a reason to record again.

const record = JSON.parse(readFileSync('test/package/release/record.json', 'utf8'));
const recorded = (name) => fromText(record.worlds[name]);

function expectWorld(test, name, thumbnail) {
  const { isSame, summary } = compare(thumbnail, recorded(name));
  test.diagnostic(summary);
  assert.ok(isSame, `${name} ${summary}`);
}

function expectOtherWorld(name, thumbnail, change) {
  const { isSame, summary } = compare(thumbnail, recorded(name));
  assert.ok(!isSame, `${name}, ${change}, only ${summary}`);
}

describe('the release', () => {
  const visit = useBrowser();
  let build;
  before(async () => (build = await serveBuild(process.cwd(), visit)));
  after(() => build.close());

  for (const [name, promised] of Object.entries(record.offers)) {
    it(`has lost nothing of its ${name}`, async () => {
      const offered = await OFFERS[name](process.cwd(), build.open);
      assert.deepEqual(
        promised.filter((statement) => !offered.includes(statement)),
        [],
      );
    });
  }

  it('has lost none of its types', () => {
    const options = '--ignoreConfig --noEmit --skipLibCheck --module nodenext';
    const { status, stdout } = spawnSync(`npx tsc ${options} test/package/release/types.ts`, { shell: true });
    assert.equal(status, 0, String(stdout));
  });

  describe('as stored tags', () => {
    let drawn;
    before(async () => (drawn = await drawTags(build.open, TAGS)));

    for (const name of Object.keys(TAGS))
      it(`still shows ${name}`, (test) => expectWorld(test, name, drawn.thumbnails[name]));

    it('has no complaint about them', () => assert.deepEqual(drawn.problems, []));
  });

  it('still shows the world of an iframe’s address', async (test) =>
    expectWorld(test, 'iframe', await drawIframe(build.open)));

  it('still shows the world of a playground link', async (test) =>
    expectWorld(test, 'playground', await drawPlayground(build.open)));

  describe('is held closely enough to tell', () => {
    it('any world from its mirror images', () => {
      for (const name of Object.keys(record.worlds)) {
        expectOtherWorld(name, recorded(name).toReversed(), 'upside down');
        expectOtherWorld(
          name,
          recorded(name).map((row) => row.toReversed()),
          'mirrored',
        );
      }
    });

    it('another seed, palette or turn, and a storm that has gone', async () => {
      const changes = [
        ['the gas-giant preset', 'seed="2"'],
        ['the ringed-giant preset', 'tilt="22"'],
        ['the bands of the ringed giant', 'seed="2"'],
        ['the ice-giant preset', 'seed="2"'],
        ['the moon preset', 'seed="2"'],
        ['the ice preset', 'longitude="15"'],
        ['a bare tag', 'palette="#333, #a63, #eee"'],
        ['a great storm', 'storms="0"'],
        ['a great storm', 'longitude="15"'],
        ['the Earth with its maps', 'longitude="30"'],
      ];
      // Of two attributes with one name, HTML keeps the first.
      const { thumbnails } = await drawTags(
        build.open,
        changes.map(([name, change]) => `${change} ${TAGS[name]}`),
      );
      changes.forEach(([name, change], index) => expectOtherWorld(name, thumbnails[index], `with ${change}`));
    });
  });
});
