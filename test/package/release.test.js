import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { after, before, describe, it } from 'node:test';
import { useBrowser } from '../tools/visit.js';
import { OFFERS } from './release/offer.js';
import { serveBuild } from './release/site.js';
import { compare, fromText } from './release/thumbnail.js';
import { drawIframe, drawPlayground, drawTags, IFRAMES, PLAYGROUNDS, TAGS } from './release/worlds.js';

// Pages that were written for a release must go on working, and go on showing their worlds.
// release/record.js took each record from that release's own build. A failure here is never a reason to record again.

/** For each release: changes to its tags that the thumbnails have to be able to tell. */
const CHANGES = {
  '0.1.0': [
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
  ],
  '0.2.0': [
    ['the earth preset', 'longitude="23"'],
    ['any world of a word', 'seed="Ada"'],
    ['generated moons', 'time="8"'],
    ['the Moon on a date', 'date="1969-07-22"'],
    ['highlighted countries', 'highlight="Brazil"'],
    ['the values of countries', 'palette="red yellow"'],
    ['points and an arc', 'data="none"'],
  ],
  '0.3.0': [
    ['a place and a span', 'span="4000 km"'],
    ['the Moon in a sky', 'observer="Sydney"'],
    ['a sunrise', 'glare="0"'],
  ],
};

describe('the build', () => {
  const visit = useBrowser();
  const offered = {};
  let build;
  before(async () => (build = await serveBuild(process.cwd(), visit)));
  after(() => build.close());

  it('has lost none of the released types', () => {
    const options = '--ignoreConfig --noEmit --skipLibCheck --module nodenext';
    const { status, stdout } = spawnSync(`npx tsc ${options} test/package/release/types.ts`, { shell: true });
    assert.equal(status, 0, String(stdout));
  });

  for (const [version, tags] of Object.entries(TAGS)) {
    const record = JSON.parse(readFileSync(`test/package/release/${version}.json`, 'utf8'));

    function expectWorld(test, name, thumbnail) {
      const { isSame, summary } = compare(thumbnail, fromText(record.worlds[name]));
      test.diagnostic(summary);
      assert.ok(isSame, `${name} ${summary}`);
    }

    function expectOtherWorld(name, thumbnail, change) {
      const { isSame, summary } = compare(thumbnail, fromText(record.worlds[name]));
      assert.ok(!isSame, `${name}, ${change}, only ${summary}`);
    }

    describe(`beside release ${version}`, () => {
      const drawn = {};
      let problems;
      before(async () => {
        const { thumbnails, ...rest } = await drawTags(build.open, tags);
        problems = rest.problems;
        Object.assign(drawn, thumbnails, {
          iframe: await drawIframe(build.open, IFRAMES[version]),
          playground: await drawPlayground(build.open, PLAYGROUNDS[version]),
        });
      });

      for (const [name, promised] of Object.entries(record.offers)) {
        it(`has lost nothing of its ${name}`, async () => {
          offered[name] ??= await OFFERS[name](process.cwd(), build.open);
          assert.deepEqual(
            promised.filter((statement) => !offered[name].includes(statement)),
            [],
          );
        });
      }

      for (const name of Object.keys(record.worlds))
        it(`still shows ${name}`, (test) => expectWorld(test, name, drawn[name]));

      it('has no complaint about its tags, but for asking an observer’s date for its zone', () => {
        const asked = Object.values(tags).filter((tag) => tag.includes('observer='));
        assert.equal(problems.length, asked.length, String(problems));
        for (const problem of problems) assert.match(problem, /reads date=".*" as UTC/);
      });

      it('would not pass with its worlds upside down or mirrored', () => {
        // A star looks the same from every side.
        for (const name of Object.keys(record.worlds).filter((each) => each !== 'the star preset')) {
          expectOtherWorld(name, drawn[name].toReversed(), 'upside down');
          expectOtherWorld(
            name,
            drawn[name].map((row) => row.toReversed()),
            'mirrored',
          );
        }
      });

      it('would not pass with another seed, palette or turn, or with a part gone', async () => {
        // Of two attributes with one name, HTML keeps the first.
        const changed = CHANGES[version].map(([name, change]) => `${change} ${tags[name]}`);
        const { thumbnails } = await drawTags(build.open, changed);
        CHANGES[version].forEach(([name, change], at) => expectOtherWorld(name, thumbnails[at], `with ${change}`));
      });
    });
  }
});
