import assert from 'node:assert/strict';
import { colorOf } from '../tools/visit.js';

/** An Earth lit from the front, with the Sahara in the middle and the Atlantic on the left. */
export const EARTH = 'preset="earth" size="40" latitude="22" longitude="5" tilt="0" sun="22 5" paused';

/** What stands in for a missing map is blue and green, with no desert. */
export async function expectEarthPixels(page, selector = 'flat-planet') {
  const desert = await colorOf(page, selector, 0.47, 0.45);
  assert.ok(desert[0] > 150 && desert[0] > desert[2] + 25, `${selector}: the Sahara is ${desert}`);
  // A sample may fall on a cloud, or in a small picture on the coast.
  const seas = [await colorOf(page, selector, 0.22, 0.45), await colorOf(page, selector, 0.26, 0.49)];
  assert.ok(
    seas.some(([red, , blue]) => blue > red + 25),
    `${selector}: the Atlantic is ${seas.join(' and ')}`,
  );
}
