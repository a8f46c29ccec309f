import { randomFor } from '../core/random.ts';
import { greatStormOf, type Storm } from './weather.ts';

/** Generates a gas giant's storms, none of which overlap. Raising `count` does not move the earlier storms. */
export function stormsOf(seed: string, count: number): Storm[] {
  const random = randomFor(seed, 'ovals');
  const great = greatStormOf(seed, random);
  const side = Math.sign(great.latitude);
  const storms = [great];
  // The small oval storms line up along a few latitudes, as on Jupiter.
  const chains = [side * random(0.62, 0.72), -side * random(0.3, 0.45), -side * random(0.6, 0.8)];
  while (storms.length < count) {
    const oval: Storm = {
      longitude: random(-Math.PI, Math.PI),
      latitude: (chains[storms.length % chains.length] ?? 0) + random(-0.03, 0.03),
      radius: random(0.022, 0.048),
      isGreat: false,
    };
    const isClear = (other: Storm) =>
      Math.abs(other.latitude - oval.latitude) > 0.12 || Math.cos(other.longitude - oval.longitude) < Math.cos(0.3);
    if (storms.every(isClear)) storms.push(oval);
  }
  return storms.slice(0, count);
}
