import { describe, it } from 'node:test';
import { expect } from 'chai';
import { BufferGeometry } from 'three/webgpu';

import { createSharedUniforms } from '../../src/marks/mark-meshes.ts';
import { MeshStore } from '../../src/marks/mesh-store.ts';

const LAYER = {};

/** A group of meshes with these names. Each takes a whole time slice to build, on the clock that `setUp()` fakes. */
const groupOf = (clock, ...names) => ({
  inputs: names,
  *build() {
    for (const name of names) {
      clock.now += name.startsWith('quick') ? 0 : 100;
      if (name === 'broken') throw new Error('out of memory');
      yield { primitive: {}, geometry: Object.assign(new BufferGeometry(), { name }) };
    }
  },
});

function setUp({ mock }) {
  const clock = { now: 0 };
  mock.method(performance, 'now', () => clock.now);
  const listener = {};
  const store = new MeshStore(createSharedUniforms(), { _geometries: { has: () => true } }, listener);
  return {
    /** Asks for some groups, and returns the names of the meshes that show. */
    show: (...groups) =>
      store
        .update([[LAYER, 'point', groups.map((names) => groupOf(clock, ...names))]])
        .map(({ mesh }) => mesh.geometry.name),
    outcome: () => new Promise((resolve) => Object.assign(listener, { changed: resolve, refused: resolve })),
  };
}

describe('the meshes of a layer', () => {
  it('all stay until all the new ones are built, even those that have no successor', async (context) => {
    const { show, outcome } = setUp(context);
    expect(show(['quick old'], ['quick recent'])).to.eql(['quick old', 'quick recent']);
    expect(show(['a', 'b', 'c'])).to.eql(['quick old', 'quick recent']);
    expect(show(['a', 'b', 'c'])).to.eql(['quick old', 'quick recent']);
    await outcome();
    expect(show(['a', 'b', 'c'])).to.eql(['a', 'b', 'c']);
  });

  it('are never shown in part after a failure, and later ones are still built', async (context) => {
    const { show, outcome } = setUp(context);
    show(['a', 'broken']);
    expect((await outcome()).message).to.equal('out of memory');
    expect(show(['a', 'broken'])).to.eql([]);
    show(['d', 'e']);
    await outcome();
    expect(show(['d', 'e'])).to.eql(['d', 'e']);
  });
});
