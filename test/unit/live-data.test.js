import { afterEach, beforeEach, describe, it, mock } from 'node:test';
import { setImmediate as settle } from 'node:timers/promises';
import { expect } from 'chai';
import { RefreshBackoff } from '../../src/model/layers/refresh-backoff.ts';
import { MOST_ADDED, withArrivals } from '../../src/model/layers/added-rows.ts';
import { outageNote } from '../../src/features/layers/legend-note.ts';
import { attributionOf, textOfAttribution } from '../../src/features/credit/tile-credit.ts';
import { openStream } from '../../src/io/event-stream.ts';
import { statusError } from '../../src/io/request.ts';
import { knownCreditOf } from '../../src/io/tiles/known-credits.ts';
import { LAYER_DEFAULTS } from '../../src/spec/layer-parameters.ts';
import { draw } from './support/layers.js';
import { useMockTime } from './support/mock-time.js';

globalThis.addEventListener ??= () => {};
globalThis.navigator ??= {};

async function pass(seconds) {
  for (let step = 0; step < 10 * seconds; step++) await settle(mock.timers.tick(100));
}

describe('an event stream', () => {
  useMockTime();
  let life;
  beforeEach(() => {
    life = new AbortController();
    globalThis.location = { protocol: 'http:' };
  });
  afterEach(() => {
    life.abort();
    delete globalThis.location;
  });

  const eventsOf = (text) => new Response(text, { headers: { 'content-type': 'text/event-stream; charset=utf-8' } });
  const ended = () => new Response(null, { status: 204 });

  /** Each connection gets the next of `answers`, and the last one is repeated. */
  function listen(...answers) {
    const run = { asked: [], data: [], codes: [] };
    mock.method(globalThis, 'fetch', async (_, { headers }) => {
      run.asked.push({ id: headers['last-event-id'], at: Date.now() });
      return answers[Math.min(run.asked.length, answers.length) - 1]();
    });
    run.stream = openStream({ url: 'http://stream.test/', sendsCookies: false }, life.signal);
    const listener = {
      isWanted: true,
      received: ({ data }) => run.data.push(data),
      changed: () => run.codes.push(run.stream.failure?.code),
    };
    run.stream.listen(listener, -Infinity, life.signal);
    run.stream.update();
    return run;
  }

  it('keeps the last id through a server’s errors, drops half an event, and ends at 204', async () => {
    const run = listen(
      () => eventsOf('id: 1\ndata: a\n\ndata: b\n\nid: 2\ndata: hal'),
      () => new Response('', { status: 502 }),
      () => eventsOf('id: 2\nevent: order\ndata: half\n\n'),
      ended,
    );
    await pass(120);
    expect(run.data).to.eql(['a', 'b', 'half']);
    expect(run.asked.map(({ id }) => id)).to.eql([undefined, '1', '1', '2']);
    expect(run.codes).to.eql([undefined, 'http-status', undefined, undefined]);
  });

  it('fails with a code when the server never answers, or answers with a page', async () => {
    const run = listen(
      () => new Promise(() => {}),
      () => new Response('<p>Log in'),
      ended,
    );
    await pass(40);
    expect(run.codes).to.eql(['timeout', 'not-a-stream', undefined]);
  });

  it('asks a failing server less and less often', async () => {
    const run = listen(() => new Response('', { status: 500 }));
    await pass(300);
    expect(run.asked.length).to.be.within(8, 11);
  });

  it('does not hammer a server that closes at once, and waits as long as retry says', async () => {
    const run = listen(
      () => eventsOf('retry: 0\ndata: a\n\n'),
      () => eventsOf('retry: 7000\ndata: b\n\n'),
      ended,
    );
    await pass(12);
    const [first, second, third] = run.asked.map(({ at }) => at);
    expect(second - first).to.be.within(1000, 1500);
    expect(third - second).to.be.within(7000, 7500);
  });
});

describe('a refreshed file that fails', () => {
  useMockTime();

  it('is left alone for longer each time, or for as long as its server asks, until it comes', async () => {
    const [backoff, { signal }] = [new RefreshBackoff(), new AbortController()];
    const waits = [];
    for (const headers of [{}, {}, {}, { 'retry-after': 90 }]) {
      await backoff
        .watch(Promise.reject(statusError(new Response('', { status: 503, headers }))), signal)
        .catch(String);
      waits.push(backoff.retryAt - Date.now());
      mock.timers.tick(waits.at(-1));
    }
    expect(waits).to.eql([2000, 4000, 8000, 90_000]);
    await backoff.watch(Promise.resolve(), signal);
    expect(backoff.retryAt).to.equal(0);
  });

  it('is dated by the time alone today, and with the day otherwise', () => {
    mock.timers.setTime(new Date(2026, 4, 9, 15).getTime());
    const noteOf = (day) => outageNote({ since: new Date(2026, 4, day, 14, 2).getTime() }, LAYER_DEFAULTS, 'en-GB');
    expect(noteOf(9)).to.equal('Not updated since 14:02');
    expect(noteOf(8)).to.match(/^Not updated since 8 May 2026.* 14:02$/);
  });
});

describe('added rows past the limit', () => {
  const busy = (row) => Array.from({ length: 2 }, () => ({ rows: Array(0.6 * MOST_ADDED).fill(row), born: 2 }));
  async function keptOf(quiet, row, where = '') {
    const { dataset } = await draw([row], { where });
    const arrivals = [{ rows: quiet, born: 1 }, ...busy(row)];
    const { rows, births } = withArrivals(undefined, arrivals, { expiredAt: 0, dataset, where });
    expect(births).to.have.length(rows.length);
    return rows.slice(0, -MOST_ADDED);
  }

  it('keep the newest value of a quiet country, however its heading is spelt', async () => {
    const quiet = [
      { Country: 'Fiji', votes: 1 },
      { country: 'Fiji', votes: 2 },
      { type: 'Feature', geometry: null, properties: { COUNTRY: 'Mali', votes: 3 } },
      { Country: 'Peru', votes: 4 },
    ];
    expect(await keptOf(quiet, { Country: 'Peru', votes: 5 })).to.eql(quiet.slice(1, 3));
  });

  it('keep it where the newer rows of that country are hidden by where', async () => {
    const quiet = [{ country: 'Peru', kind: 'a', votes: 1 }];
    const { dataset } = await draw(quiet, { where: 'kind = a' });
    const arrivals = [{ rows: quiet, born: 1 }, ...busy({ country: 'Peru', kind: 'b', votes: 2 })];
    expect(withArrivals(undefined, arrivals, { expiredAt: 0, dataset, where: 'kind = a' }).rows[0]).to.equal(quiet[0]);
  });

  it('keep only the newest points', async () => {
    expect(await keptOf([{ lat: 5, lon: 5 }], { lat: 1, lon: 1 })).to.eql([]);
  });
});

describe('a credit in HTML', () => {
  it('gives its text, with entities decoded, and only links to the web', () => {
    const html = `&copy; <A class=x HREF='https://example.org/?a=1&amp;b=>'>Caf&eacute;</a><br><script>no()</script><a href="javascript:1">&#8212;&#x42;</a><!-- no -->`;
    expect(attributionOf(html).map(({ text, href }) => [text, href])).to.eql([
      ['© ', undefined],
      ['Café', 'https://example.org/?a=1&b=>'],
      [' ', undefined],
      ['—B', undefined],
    ]);
  });

  it('leaves plain text as it is', () => {
    for (const text of ['R&D; depth < 5 km, > 2 km', 'Ann <ann@example.org>', 'See <https://example.org>'])
      expect(textOfAttribution(attributionOf(text))).to.equal(text);
  });

  it('is known for OpenStreetMap’s servers, and for no look-alike', () => {
    for (const host of ['https://tile.openstreetmap.org', '//{s}.tile.osm.org'])
      expect(knownCreditOf(`${host}/{z}/{x}/{y}.png`)).to.include('OpenStreetMap');
    expect(knownCreditOf('https://example.org/tile.openstreetmap.org/{z}/{x}/{y}.png')).to.equal('');
  });
});
