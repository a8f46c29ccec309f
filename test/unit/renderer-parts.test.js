import { describe, it } from 'node:test';
import { expect } from 'chai';
import { PlanetError, ShaderRejected } from '../../src/core/errors.ts';
import { Connection } from '../../src/gpu/connection.ts';
import { CanvasContexts } from '../../src/gpu/canvas-contexts.ts';
import { LoadState } from '../../src/render/load-state.ts';
import { Schedule } from '../../src/render/timing/schedule.ts';

// Each part of a planet's renderer by itself, with no GPU and no clock.

describe('the schedule', () => {
  const TURNING = { isReady: true, moves: true };
  function scheduleFor({ values, ...state } = {}, demand = 'none') {
    const schedule = new Schedule();
    const settings = { values: { maxFps: 0, offscreenFps: 0, ...values } };
    schedule.update({ width: 9, height: 9, presence: 'on-screen', settings, ...state }, demand);
    return schedule;
  }

  const activities = [
    ['running', {}],
    ['running', { presence: 'far', values: { offscreenFps: 2 } }],
    ['still', { values: { paused: true } }],
    ['still', { reducesMotion: true }],
    ['preparing', { presence: 'near' }],
    ['preparing', { isPageHidden: true }, 'awaited'],
    ['preparing', { presence: 'far', values: { loading: 'eager' } }, 'first-frame'],
    ['dormant', { presence: 'far', values: { loading: 'eager' } }],
    ['dormant', { isPageHidden: true }],
    ['dormant', { width: 0 }, 'awaited'],
  ];
  for (const [activity, ...given] of activities) {
    it(`is ${activity} for ${JSON.stringify(given)}`, () => {
      const schedule = scheduleFor(...given);
      expect(schedule.activity).to.equal(activity);
      expect(schedule.dueAt(TURNING) < Infinity).to.equal(activity === 'running');
      expect(schedule.dueAt({ ...TURNING, isOutdated: true }) < Infinity).to.equal(activity !== 'dormant');
    });
  }

  it('keeps to its cap, unless a picture is awaited', () => {
    const [capped, awaited] = ['none', 'awaited'].map((demand) => scheduleFor({ values: { maxFps: 10 } }, demand));
    for (const schedule of [capped, awaited]) schedule.tick(1000, TURNING);
    expect([capped, awaited].map((schedule) => schedule.dueAt({ ...TURNING, isOutdated: true }))).to.eql([1100, 0]);
  });

  it('does not make up for time in which the clock stood', () => {
    const schedule = scheduleFor();
    expect([1000, 1500].map((now) => schedule.tick(now, TURNING))).to.eql([0, 0.5]);
    schedule.dueAt({ ...TURNING, isReady: false });
    expect(schedule.tick(9000, TURNING)).to.equal(0);
  });
});

describe('the load state', () => {
  it('answers those who wait, through a restart', async () => {
    const load = new LoadState();
    const demands = [load.demand];
    const after = (step) => (step(), demands.push(load.demand));
    const waits = [];
    after(() => waits.push(load.wait()));
    after(() => load.restart());
    after(() => load.settle('maps'));
    after(() => load.expectMaps());
    expect(demands).to.eql(['first-frame', 'awaited', 'awaited', 'none', 'maps']);
    waits.push(load.wait().catch(({ type }) => type));
    load.settle(new PlanetError('map', { code: 'load-failed', message: '' }));
    waits.push(load.wait());
    load.cancel();
    expect([await Promise.all(waits), load.shownMaps]).to.eql([[true, 'map', false], undefined]);
  });
});

describe('the connection', () => {
  const settled = async () => {
    for (let turn = 0; turn < 10; turn++) await Promise.resolve();
  };

  async function connect(choice) {
    const [gpus, scenes, errors] = [[], [], []];
    const connection = new Connection({
      async contextFor(wanted) {
        const loss = new AbortController();
        gpus.push({
          backend: wanted === 'auto' ? 'webgpu' : wanted,
          loss,
          lost: loss.signal,
          confirmAlive: async () => true,
        });
        return gpus.at(-1);
      },
      createScene: () =>
        scenes[
          scenes.push({
            dispose() {
              this.isDisposed = true;
            },
          }) - 1
        ],
      onChange() {},
      onError: ({ type }) => errors.push(type),
    });
    connection.open(choice);
    await settled();
    return { connection, gpus, scenes, errors };
  }

  it('reports losses once until a frame is shown, and keeps the old scene until then', async () => {
    const { connection, gpus, scenes, errors } = await connect('auto');
    gpus[0].loss.abort();
    expect(connection.state.name).to.equal('connecting');
    await settled();
    expect([connection.scene, scenes[0].isDisposed]).to.eql([scenes[1], undefined]);
    gpus[1].loss.abort();
    await settled();
    connection.confirm();
    expect([errors, scenes.map(({ isDisposed }) => isDisposed)]).to.eql([['lost'], [true, true, undefined]]);
  });

  it('takes a rejected shader to WebGL2, and is refused when that rejects it too', async () => {
    const { connection, errors } = await connect('auto');
    await connection.refuse(new ShaderRejected());
    expect([connection.state.gpu.backend, errors]).to.eql(['webgl2', []]);
    await connection.refuse(new ShaderRejected());
    expect([connection.state.name, errors]).to.eql(['refused', ['backend']]);
  });
});

describe('contexts', () => {
  it('go from still and small planets to large moving ones, and not between two that are alike', () => {
    const contexts = new CanvasContexts(({ weight }) => weight);
    const [icon, small, hero, twin] = [0, 100, 900, 1000].map((weight) => ({ weight }));
    for (const route of [icon, small]) expect(contexts.isDue(route, true, 2) && contexts.grant(route, 2)).to.eql([]);
    expect(contexts.isDue(hero, false, 2) && contexts.grant(hero, 2)).to.eql([icon]);
    contexts.release(icon);
    expect([small, hero, twin].map((route) => contexts.isDue(route, false, 1))).to.eql([false, true, false]);
  });
});
