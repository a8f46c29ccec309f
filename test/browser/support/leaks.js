import { expect } from 'chai';
import { pageListeners, resources } from './spies.js';
import { show, UNLIT, until, untilGpuCloses } from './page.js';
import { plainMap } from './pixels.js';

const texture = await plainMap(1);

/** Placeholders, and the buffers of meshes that only keep a shader compiled, rightly last as long as the GPU does. */
function heldForPlanets() {
  const all = [...resources.values()];
  return {
    textures: all.filter(({ kind, isPlaceholder }) => kind === 'Texture' && !isPlaceholder).length,
    uniformBuffers: all.filter(({ wasBound }) => wasBound).length,
    listeners: pageListeners.size,
  };
}

/**
 * Fails if the planets that `comeAndGo` adds and removes leave anything behind. Closing a GPU frees all that is on it,
 * leaked or not, so one more planet keeps it open until the count has been taken. WebGL2 has two
 * contexts and so two keepers: the one that turns has its own, and gets it back once the others are gone.
 */
export async function expectNoLeak(backend, comeAndGo) {
  await untilGpuCloses();
  const style = 'position:fixed;right:0;bottom:0';
  const keep = (paused) => show({ backend, ...UNLIT, texture, size: 8, spin: 90, style, paused }, document.body);
  const keepers = backend === 'webgl2' ? [await keep(null), await keep('')] : [await keep('')];
  try {
    const start = heldForPlanets();
    expect(Math.min(...Object.values(start)), 'the spies see each kind').to.be.above(0);
    await comeAndGo();
    for (const keeper of keepers) await keeper.rendered();
    const isBack = () => JSON.stringify(heldForPlanets()) === JSON.stringify(start);
    // The comparison below says more than a wait that ran out.
    await until(isBack, 10).catch(() => {});
    expect(heldForPlanets()).to.eql(start);
  } finally {
    for (const keeper of keepers) keeper.remove();
  }
}
