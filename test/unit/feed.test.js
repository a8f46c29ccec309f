import { afterEach, beforeEach, describe, it, mock } from 'node:test';
import { expect } from 'chai';
import { Feed } from '../../src/model/layers/feed.ts';
import { LayerModel } from '../../src/model/layers/layer-model.ts';
import { settingsOf } from '../../src/spec/complete.ts';

const [PLAYING, PAUSED] = [settingsOf({}), settingsOf({ paused: true })];

describe('Feed', () => {
  let layer, feed, situation, request;
  const update = (change) => (request = feed.update(Object.assign(situation, change)));
  const add = (name) => layer.add({ name }, performance.now());
  const shown = () => request.added?.rows.slice(0, request.added.count).map(({ name }) => name) ?? [];
  const pass = (seconds) => {
    for (let step = 0; step < 100 * seconds; step++) mock.timers.tick(10);
  };

  beforeEach(() => {
    mock.timers.enable({ apis: ['setTimeout', 'Date'], now: 10_000 });
    mock.method(performance, 'now', () => Date.now());
    const loader = { resources: [], backoff: { retryAt: 0 } };
    situation = { settings: PLAYING, isConnected: true, isWatched: true, loader };
    // In the element, a change leads to an update, and finishing the work of that update leads to another.
    layer = new LayerModel(() => [update(), update()]);
    feed = new Feed(layer, expect.fail);
  });
  afterEach(() => {
    feed.dispose();
    mock.timers.reset();
    mock.restoreAll();
  });

  it('takes in a first row at once, and gathers the rows that follow closely', () => {
    add('a');
    add('b');
    add('c');
    expect(shown()).to.eql(['a']);
    pass(0.2);
    expect(shown()).to.eql(['a', 'b', 'c']);
  });

  it('holds nothing back from a script that waits for the picture', () => {
    add('a');
    add('b');
    update({ isUrgent: true });
    expect(shown()).to.eql(['a', 'b']);
  });

  it('drops each row at the end of its lifetime', () => {
    layer.set('lifetime', 2);
    add('a');
    pass(1);
    add('b');
    pass(1.2);
    expect([shown(), request.isLively]).to.eql([['b'], true]);
    pass(1);
    expect([shown(), request.isLively]).to.eql([[], false]);
  });

  it('shows the same rows while its planet is paused, and the new ones afterwards', () => {
    add('a');
    update({ settings: PAUSED });
    add('b');
    pass(10);
    expect(shown()).to.eql(['a']);
    update({ settings: PLAYING });
    expect(shown()).to.eql(['a', 'b']);
  });

  it('asks for its file once in each period, but not while nobody can see it', () => {
    layer.set('src', 'rows.csv');
    layer.set('refresh', 2);
    pass(5);
    expect(request.refreshes).to.equal(2);
    update({ isWatched: false });
    pass(20);
    expect(request.refreshes).to.equal(2);
    expect(update({ isWatched: true }).refreshes).to.equal(3);
  });

  it('gives its rows back to the layer when it is disposed of', () => {
    add('a');
    add('b');
    feed.dispose();
    expect(layer.arrivals.flatMap(({ rows }) => rows)).to.eql([{ name: 'a' }, { name: 'b' }]);
  });
});
