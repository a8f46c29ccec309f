import type { FlatPlanet } from 'flat-planet';
import { smoothstep } from '../../../src/core/math.ts';
import { isDated } from '../../../src/spec/dated.ts';
import { settingsOf } from '../../../src/spec/complete.ts';
import { generatedMoons, underParent } from '../../../src/model/moons.ts';
import type { Progress } from './job.ts';
import { contextOf, drawView, hasText, layersIn, renderTwin, timesOf, twinFor } from './picture.ts';

/**
 * Frames that end where they began. The planet and its moons make whole turns, and a slider one pass. Weather never repeats, so toward the end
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

const DAY_MS = 86_400_000;
/** In days: the Moon goes through its phases, and the sun round the Earth. */
const CYCLES: Readonly<Record<string, number>> = { luna: 29.530589, earth: 1 };

/** Gives a function that moves a planet's `date` to a share of its cycle, or `undefined` if it has none. */
function cycleOf(twin: FlatPlanet): ((share: number) => void) | undefined {
  const { date, preset, tilt } = twin;
  const days = isDated({ date, preset }) && CYCLES[preset ?? ''];
  if (!days) return undefined;
  const start = date === 'now' ? Date.now() : Date.parse(date ?? '');
  // In an observer's sky it would roll by the hour.
  Object.assign(twin, { observer: null, tilt });
  return (share) => (twin.date = new Date(start + share * days * DAY_MS));
}

/** Gives a function that takes each layer that had a slider to a share of its times. */
function passOf(twin: FlatPlanet): (share: number) => void {
  const timed = layersIn(twin).filter((layer) => layer.hasAttribute('slider') || layer.hasAttribute('playing'));
  const lists = timed.map((layer) => ({ layer, times: layer.report?.times ?? [] }));
  return (share) => {
    for (const { layer, times } of lists)
      layer.at = times[Math.floor((share - Math.floor(share) + 1e-9) * times.length)];
  };
}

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
    const orbits = period && Math.sign(period) * Math.max(Math.round(seconds / Math.abs(period)), 1);
    Object.assign(moon, { orbit, period: 0 });
    return { moon, phase, orbits };
  });
  const [cycle, pass] = [cycleOf(twin), passOf(twin)];
  const isFaceDated = cycle && twin.preset === 'luna' && spin === 0;
  // A date holds the other planets still, and a loop of one should still move.
  const turns = Math.sign(spin) || Number(!cycle && isDated(twin));
  Object.assign(twin, { spin: 0, moons: 0, ...(!isFaceDated && { latitude }) });

  return (share) => {
    twin.time = start + share * seconds;
    if (!isFaceDated) twin.longitude = longitude - turns * 360 * share;
    cycle?.(share);
    pass(share);
    for (const { moon, phase, orbits } of moons) moon.phase = phase + 360 * orbits * share;
  };
}

/** Gives the same canvas each time, with the next frame on it. */
export async function* framesOf(
  { planet, width, height, seconds, background }: LoopOptions,
  rate: number,
  { signal, report }: Progress,
): AsyncGenerator<OffscreenCanvas> {
  const count = Math.round(seconds * rate);
  const twin = twinFor(planet, width, height);
  // At the frames' own resolution the twin holds the maps that each of them needs, so they are made once.
  // A zoom is exact, but lays text out anew, at widths that its copy would not have.
  const scale = String(width / twin.offsetWidth / devicePixelRatio);
  Object.assign(twin.style, hasText(twin) ? { scale, transformOrigin: 'right top' } : { zoom: scale });
  try {
    await renderTwin(twin, planet);
    const pose = takeOver(twin, seconds);
    pose(0);
    await twin.rendered();
    // A map that stands still is drawn once for each time of its layers. Its arcs then do not flow.
    const isStill =
      (twin.surface === 'atlas' || twin.surface === 'dots') &&
      planet.spin === 0 &&
      !twin.querySelector('[slot=moon]') &&
      layersIn(twin).some(({ report }) => report?.times[1]);
    let last: { times: string; canvas: OffscreenCanvas } | undefined;
    const draw = async (share: number) => {
      signal.throwIfAborted();
      pose(share);
      const times = timesOf(twin);
      if (!isStill || last?.times !== times) last = { times, canvas: await drawView(twin, width, height, background) };
      return last.canvas;
    };
    const frame = new OffscreenCanvas(width, height);
    const context = contextOf(frame);
    for (let index = 0; index < count; index++) {
      const share = index / count;
      context.globalAlpha = 1;
      context.drawImage(await draw(share), 0, 0);
      context.globalAlpha = isStill ? 0 : smoothstep(1 - FADE, 1, share);
      if (context.globalAlpha > 0) context.drawImage(await draw(share - 1), 0, 0);
      yield frame;
      report((index + 1) / count);
    }
  } finally {
    twin.remove();
  }
}
