import { clamp, smoothstep } from '../../core/math.ts';
import { randomFor, type Random } from '../../core/random.ts';
import type { Pause } from '../../core/tasks.ts';
import { eachRow, fractalField, indexAt, powerLaw, stamp, SWATCH_SIZE } from './field.ts';

// The lights of a settled country at night. Lengths are in texels.

interface Town {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
}

/** The means of a town swatch's red and green, in linear light. */
export const [MEAN_TOWNS, MEAN_STREETS] = [0.03, 0.2];

const townsOf = (random: Random, count: number, least: number, most: number): Town[] =>
  Array.from({ length: count }, () => ({
    x: random(0, SWATCH_SIZE),
    y: random(0, SWATCH_SIZE),
    radius: powerLaw(random, least, most, 1.7),
  }));

/** The shortest step along one axis of a swatch that wraps. */
const nearest = (step: number): number => step - SWATCH_SIZE * Math.round(step / SWATCH_SIZE);

/** Lights a winding road from a town. It is brightest at its ends, where houses line it. */
function pave(lights: Float32Array, random: Random, { x, y }: Town, dx: number, dy: number, brightness: number): void {
  const length = Math.hypot(dx, dy);
  const [bend, wiggle, phase] = [random(-0.14, 0.14), random(-0.035, 0.035), random(0, 6)];
  for (let step = 0; step < length; step += 0.5) {
    const share = step / length;
    const aside = Math.sin(Math.PI * share) * (bend + wiggle * Math.sin(9 * share + phase));
    const [u, v] = [x + dx * share - dy * aside, y + dy * share + dx * aside];
    const lit = brightness * (0.3 + 0.7 * (2 * share - 1) ** 2) * random(0.1, 1);
    stamp(u, v, 1, (at, offX, offY) => ((lights[at] as number) += lit * (1 - Math.sqrt(offX * offX + offY * offY))));
  }
}

/** Joins each town to its `count` nearest neighbours. */
async function connect(
  lights: Float32Array,
  random: Random,
  towns: Town[],
  { count, brightness }: { count: number; brightness: number },
  pause: Pause,
): Promise<void> {
  const reach = (2 * SWATCH_SIZE) / Math.sqrt(towns.length);
  for (const town of towns) {
    const stepTo = ({ x, y }: Town) => [nearest(x - town.x), nearest(y - town.y)] as const;
    const near = towns.filter(
      (other) => Math.abs(nearest(other.x - town.x)) < reach && Math.abs(nearest(other.y - town.y)) < reach,
    );
    const steps = near.map(stepTo).sort((a, b) => Math.hypot(...a) - Math.hypot(...b));
    for (const [dx, dy] of steps.slice(1, count + 1)) pave(lights, random, town, dx, dy, brightness * random() ** 2);
    await pause();
  }
}

/** Scales a channel to a mean, and returns its bytes in sRGB, which has fine steps for faint lights. */
function encoderFor(values: Float32Array, mean: number): (at: number) => number {
  let [sum, count] = [0, 0];
  for (let at = 0; at < values.length; at += 37, count++) sum += values[at] as number;
  const scale = (mean * count) / sum;
  return (at) => clamp(269 * ((values[at] as number) * scale) ** (1 / 2.4) - 14, 0, 255);
}

/**
 * A swatch of towns with the roads between them (r), the streets of an unbroken city (g), the share of white lamps among
 * the orange ones (b), and noise for the edges of cities (a).
 */
export async function townSwatch(pause: Pause): Promise<Uint8Array> {
  const random = randomFor('swatch', 'towns');
  const [sprawl, regions] = [await fractalField(random, 8, 0.85, pause), await fractalField(random, 32, 0.75, pause)];
  const [lights, streets] = [new Float32Array(sprawl.length), new Float32Array(sprawl.length)];
  const isSettled = ({ x, y }: Town) => (regions[indexAt(SWATCH_SIZE, x, y)] as number) > random(-1.2, 1.2);
  const towns = townsOf(random, 1100, 2.2, 16).filter(isSettled);
  const villages = townsOf(random, 14_000, 0.6, 3).filter(isSettled);
  for (const { x, y, radius } of [...towns, ...villages]) {
    const brightness = random(0.35, 1) * Math.min(radius / 1.6, 1);
    stamp(x, y, 1.7 * radius + 0.5, (at, dx, dy) => {
      const outward = Math.sqrt(dx * dx + dy * dy) / radius + 0.24 * (sprawl[at] as number);
      (lights[at] as number) += brightness * smoothstep(0, 1.15, 1.15 - outward) ** 2;
    });
    await pause();
  }
  await connect(lights, random, towns, { count: 4, brightness: 0.26 }, pause);
  await connect(streets, random, towns, { count: 5, brightness: 1.3 }, pause);
  await connect(streets, random, villages.slice(0, 2500), { count: 4, brightness: 0.6 }, pause);
  await eachRow(SWATCH_SIZE, pause, (y) => {
    for (let at = y * SWATCH_SIZE; at < (y + 1) * SWATCH_SIZE; at++) {
      const built = smoothstep(-1.2, 1, 0.7 * (regions[at] as number) - 0.7 * (sprawl[at] as number));
      (streets[at] as number) += built * (0.1 + 0.6 * random() ** 4) + (lights[at] as number);
    }
  });

  const bytes = new Uint8Array(4 * lights.length);
  const [townByte, streetByte] = [encoderFor(lights, MEAN_TOWNS), encoderFor(streets, MEAN_STREETS)];
  await eachRow(SWATCH_SIZE, pause, (y) => {
    for (let x = 0; x < SWATCH_SIZE; x++) {
      const at = y * SWATCH_SIZE + x;
      bytes[4 * at] = townByte(at);
      bytes[4 * at + 1] = streetByte(at);
      bytes[4 * at + 2] = 255 * smoothstep(-1.6, 1.2, regions[indexAt(SWATCH_SIZE, y, x)] as number);
      bytes[4 * at + 3] = clamp(128 + 32 * (sprawl[at] as number), 0, 255);
    }
  });
  return bytes;
}
