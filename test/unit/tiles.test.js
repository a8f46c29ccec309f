import { describe, it, mock } from 'node:test';
import { setImmediate as settle } from 'node:timers/promises';
import { expect } from 'chai';
import fc from 'fast-check';
import { globe } from '../../src/geo/globe.ts';
import { cameraOf } from '../../src/geo/camera.ts';
import { perspective } from '../../src/geo/perspective/projection.ts';
import { budgetOf, selectTiles } from '../../src/features/tiles/levels.ts';
import { bytesOfTile } from '../../src/features/tiles/tile-texture.ts';
import { settingsOf } from '../../src/spec/complete.ts';
import { centreFirst, tilesInView } from '../../src/geo/tiles-in-view.ts';
import { unproject, viewportOf } from '../../src/geo/viewport.ts';
import { downAt, lineageOf, tileAt } from '../../src/core/tile.ts';
import { refusalOf } from '../../src/io/tiles/source.ts';
import { urlOfTile } from '../../src/io/tiles/template.ts';
import { TileLoader } from '../../src/io/tiles/tile-loader.ts';
import { useMockTime } from './support/mock-time.js';

const viewOf = (own) => ({
  projection: globe,
  width: 900,
  height: 600,
  pixelRatio: 1,
  x: 450,
  y: 300,
  tilt: 0,
  flattening: 0,
  latitude: 40,
  longitude: 10,
  ...own,
});
const wantedIn = (view) =>
  centreFirst(
    tilesInView(view, ({ pixels }) => pixels > 320),
    view,
  );

const between = (min, max) => fc.double({ min, max, noNaN: true });

function cameraViewOf(given, box = { width: 900, height: 600, pixelRatio: 1 }) {
  const settings = settingsOf({ preset: 'earth', ...given });
  return viewportOf(settings, cameraOf(settings.values), box, perspective);
}

function holdersOf(tiles, place) {
  const spot = [place.longitude / 360 + 0.5, Math.min(Math.max(downAt(place.latitude), 0), 1 - 1e-9)];
  return tiles.filter((tile) => [tile.x, tile.y].every((at, axis) => at === Math.floor(spot[axis] * 2 ** tile.z)));
}

function expectOneTileAt(view, tiles, x, y) {
  const place = unproject(view, { x, y });
  if (!place) return;
  const holders = holdersOf(tiles, place);
  expect(holders).to.have.length(1);
  expect(x).to.be.within(holders[0].left, holders[0].right);
  expect(y).to.be.within(holders[0].top, holders[0].bottom);
}

describe('the tiles in view', () => {
  it('hold the ground of every pixel, and are few', () => {
    const views = fc.record({
      latitude: between(-90, 90),
      longitude: between(-400, 400),
      tilt: between(-180, 180),
      flattening: between(0, 0.1),
      octaves: between(5, 23),
    });
    fc.assert(
      fc.property(views, between(0, 900), between(0, 600), (own, x, y) => {
        const view = viewOf({ ...own, radius: 2 ** own.octaves });
        const tiles = wantedIn(view);
        expect(tiles.length).to.be.below(250);
        expectOneTileAt(view, tiles, x, y);
      }),
      { numRuns: 400 },
    );
  });

  it('do so under a camera too, from 5 km to far away', () => {
    const cameras = fc.record({
      latitude: between(-90, 90),
      longitude: between(-180, 180),
      altitude: fc.integer({ min: 0, max: 130 }).map((step) => 5 * 2 ** (step / 10)),
      pitch: fc.integer({ min: 0, max: 90 }),
      heading: fc.integer({ min: -180, max: 180 }),
      fov: fc.integer({ min: 3, max: 110 }),
    });
    fc.assert(
      fc.property(cameras, (camera) => {
        const view = cameraViewOf(camera);
        const tiles = wantedIn(view);
        expect(tiles.length).to.be.below(400);
        for (const x of [0.5, 310, 620, 899.5]) for (let y = 0.5; y < 600; y += 23) expectOneTileAt(view, tiles, x, y);
      }),
      { numRuns: 100 },
    );
  });

  it('get coarser toward a camera’s horizon, and fit in its memory', () => {
    for (const box of [
      { width: 3840, height: 2160, pixelRatio: 2 },
      { width: 1920, height: 1080, pixelRatio: 1 },
      { width: 780, height: 1688, pixelRatio: 2 },
    ]) {
      const view = cameraViewOf({ latitude: 46, longitude: 8, altitude: 5, pitch: 85, heading: 30 }, box);
      const { tiles } = selectTiles(view, 256, 22, 1);
      const levelAt = (down) =>
        Math.max(...holdersOf(tiles, unproject(view, { x: box.width / 2, y: down * box.height })).map(({ z }) => z));
      expect(tiles.length * bytesOfTile(256)).to.be.below(budgetOf(view, 256));
      expect(levelAt(1)).to.be.at.least(12);
      expect(levelAt(0.45)).to.be.at.most(levelAt(1) - 3);
    }
  });
});

describe('a template', () => {
  for (const [template, url] of Object.entries({
    '/{z}/{x}/{y}.png': '/3/1/2.png',
    '/%7Bz%7D/%7bx%7d/%7B-y%7D': '/3/1/5',
    '//{s}.host/${z}/${x}/${y}{r}.png': '//a.host/3/1/2.png',
    '//{a-c}.{switch:t1,t2}/{zoom}/{ X }/{!y}': '//a.t1/3/1/5',
    '?m={TileMatrix}&r={TileRow}&c={TileCol}': '?m=3&r=2&c=1',
  }))
    it(`${template} gives ${url}`, () => expect(urlOfTile(template, tileAt(3, 1, 2))).to.equal(url));
});

describe('a loader of tiles', () => {
  const view = viewOf({ radius: 400_000 });
  const wanted = wantedIn(view);
  const [{ z: LEVEL }] = wanted;

  useMockTime();

  /** `answer` gives true for a tile, false for none, or a status. Each takes 50 ms. */
  function serve(answer, levels) {
    const run = { asked: [], errors: [], open: 0, mostOpen: 0, wanted };
    async function read(tile) {
      run.asked.push({ ...tile, at: Date.now() });
      run.mostOpen = Math.max(run.mostOpen, ++run.open);
      await new Promise((resolve) => setTimeout(resolve, 50));
      run.open--;
      const reply = answer(tile, run.asked.length);
      if (typeof reply !== 'boolean')
        throw reply instanceof Error ? reply : refusalOf(new Response(null, { status: reply }));
      return reply ? {} : undefined;
    }
    const options = {
      decode: async () => ({ side: 256, bytes: 1, dispose() {} }),
      changed: () => run.loader.want(run.wanted),
      failed: (cause) => run.errors.push(cause.message),
    };
    run.loader = new TileLoader({ read, levels }, options, new AbortController().signal);
    run.levels = () => [...new Set(run.wanted.map((tile) => lineageOf(tile).findLastIndex(run.loader.has)))].sort();
    run.forSeconds = async (seconds) => {
      run.loader.want(run.wanted);
      for (let step = 0; step < 20 * seconds; step++) await settle(mock.timers.tick(50));
      return run;
    };
    return run;
  }

  it('asks for a stand-in and then from the centre outward, six at a time', async () => {
    const run = await serve(() => true).forSeconds(2);
    expect(run.asked[0].z).to.equal(LEVEL - 3);
    expect(run.asked.filter(({ z }) => z === LEVEL).map(({ key }) => key)).to.eql(wanted.map(({ key }) => key));
    expect([run.mostOpen, run.levels(), run.loader.isPending]).to.eql([6, [LEVEL], false]);
  });

  for (const beyond of [false, 400, 403, new Error('no CORS')])
    it(`finds the last level of a server that answers ${beyond} past it, with no error`, async () => {
      const run = await serve(({ z }) => z <= 6 || beyond).forSeconds(5);
      expect([run.levels(), run.errors, run.loader.isPending]).to.eql([[6], [], false]);
      expect(run.asked.length).to.be.below(16);
      const before = run.asked.length;
      run.wanted = wantedIn({ ...view, longitude: 10.2, radius: 900_000 });
      expect((await run.forSeconds(2)).asked).to.have.length(before);
    });

  it('finds the tiles of a server that lacks the first levels, and asks for none outside those it names', async () => {
    expect((await serve(({ z }) => z === LEVEL - 1).forSeconds(5)).levels()).to.eql([LEVEL - 1]);
    const run = await serve(() => true, [LEVEL - 1, LEVEL]).forSeconds(5);
    expect(run.asked.every(({ z }) => z >= LEVEL - 1)).to.equal(true);
  });

  for (const [reply, errors, tries] of [
    [false, 0, 1],
    [403, 0, 1],
    [500, 1, 3],
  ])
    it(`keeps the parent of one tile that is answered with ${reply}`, async () => {
      const run = await serve(({ key }) => key !== wanted[5].key || reply).forSeconds(20);
      expect(run.levels()).to.eql([LEVEL - 1, LEVEL]);
      expect(run.asked.filter(({ key }) => key === wanted[5].key)).to.have.length(tries);
      expect([run.errors.length, run.loader.isPending]).to.eql([errors, false]);
    });

  it('says nothing of a slip that the next try cures', async () => {
    const run = await serve((_, count) => count !== 8 || 502).forSeconds(5);
    expect([run.levels(), run.errors]).to.eql([[LEVEL], []]);
  });

  for (const [status, most] of [
    [401, 6],
    [403, 6],
    [429, 8],
    [503, 16],
  ])
    it(`sends a server that answers ${status} at most ${most} requests in five minutes, while the view moves`, async () => {
      const run = serve(() => status);
      for (let step = 0; step < 60; step++) {
        run.wanted = wantedIn({ ...view, longitude: step });
        await run.forSeconds(5);
      }
      expect(run.asked.length).to.be.at.most(most);
      expect(run.errors).to.have.length(1);
      expect(run.loader.isPending).to.equal(false);
    });

  it('stops for a server that begins to refuse', async () => {
    const run = await serve((_, count) => count < 4 || 403).forSeconds(30);
    expect(run.asked.length).to.be.below(20);
    expect(run.errors).to.have.length(1);
  });

  it('waits as long as Retry-After says, whoever asks, and then goes on', async () => {
    const run = await serve(
      (_, count) => count > 2 || refusalOf(new Response(null, { status: 429, headers: { 'retry-after': 20 } })),
    ).forSeconds(5);
    run.loader.retry();
    await run.forSeconds(20);
    expect(run.asked[2].at - run.asked[0].at).to.be.within(20_000, 21_000);
    expect([run.levels(), run.errors.length, run.loader.failure]).to.eql([[LEVEL], 1, undefined]);
  });
});
