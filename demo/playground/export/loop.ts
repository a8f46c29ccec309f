import type { FlatPlanet } from 'flat-planet';
import { smoothstep } from '../../../src/core/math.ts';
import { settingsOf } from '../../../src/spec/parameter-store.ts';
import { generatedMoons, underParent } from '../../../src/worlds/moons.ts';
import type { Progress } from './job.ts';
import { contextOf, drawView, twinOf } from './picture.ts';

/**
 * Frames that end where they began. The planet and its moons make whole turns. Weather never repeats, so toward the end
 * it fades into the weather that leads up to the first frame.
 */

export interface LoopOptions {
  readonly planet: FlatPlanet;
  readonly width: number;
  readonly height: number;
  readonly seconds: number;
  readonly background: string;
}

/** The share of the loop in which the weather fades. */
const FADE = 0.25;

/** With the distance and period that the element gives a moon that names none. */
function orbitOf({ orbit, period, radius }: FlatPlanet, parent: FlatPlanet, index: number) {
  const { values } = underParent(settingsOf({ orbit, period, radius }), { values: parent, files: {} }, index);
  return { orbit: values.orbit, period: values.period ?? 0 };
}

/** Takes the turning of a planet and its moons off the clock. Gives a function that poses them at a share of the loop. */
function takeOver(twin: FlatPlanet, seconds: number): (share: number) => void {
  const { time: start, spin, latitude } = twin;
  const longitude = twin.longitude - spin * start;
  const own = [...twin.querySelectorAll('flat-planet')];
  const generated = generatedMoons(twin).map((values) =>
    Object.assign(document.createElement('flat-planet'), values, { slot: 'moon' }),
  );
  twin.prepend(...generated);
  const moons = [...generated, ...own].map((moon, index) => {
    const { orbit, period } = orbitOf(moon, twin, index - generated.length);
    const phase = moon.phase + (period && (360 * start) / period);
    const turns = period && Math.sign(period) * Math.max(Math.round(seconds / Math.abs(period)), 1);
    Object.assign(moon, { orbit, period: 0 });
    return { moon, phase, turns };
  });
  Object.assign(twin, { spin: 0, moons: 0, latitude });

  return (share) => {
    twin.time = start + share * seconds;
    twin.longitude = longitude - Math.sign(spin) * 360 * share;
    for (const { moon, phase, turns } of moons) moon.phase = phase + 360 * turns * share;
  };
}

/** Gives the same canvas each time, with the next frame on it. */
export async function* framesOf(
  { planet, width, height, seconds, background }: LoopOptions,
  rate: number,
  { signal, report }: Progress,
): AsyncGenerator<OffscreenCanvas> {
  const count = Math.round(seconds * rate);
  const twin = twinOf(planet);
  // At the frames' own resolution the twin holds the maps that each of them needs, so they are made once.
  twin.style.zoom = String(width / planet.offsetWidth / devicePixelRatio);
  try {
    await twin.rendered();
    const pose = takeOver(twin, seconds);
    pose(0);
    await twin.rendered();
    const draw = async (share: number) => {
      signal.throwIfAborted();
      pose(share);
      const canvas = await drawView(twin, width, height);
      const context = Object.assign(contextOf(canvas), { globalCompositeOperation: 'destination-over' });
      context.fillStyle = background;
      context.fillRect(0, 0, width, height);
      return canvas;
    };
    const frame = new OffscreenCanvas(width, height);
    const context = contextOf(frame);
    for (let index = 0; index < count; index++) {
      const share = index / count;
      context.globalAlpha = 1;
      context.drawImage(await draw(share), 0, 0);
      context.globalAlpha = smoothstep(1 - FADE, 1, share);
      if (context.globalAlpha > 0) context.drawImage(await draw(share - 1), 0, 0);
      yield frame;
      report((index + 1) / count);
    }
  } finally {
    twin.remove();
  }
}
