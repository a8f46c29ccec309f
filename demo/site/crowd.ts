import type { FlatPlanet, PlanetError } from 'flat-planet';
import 'flat-planet';
import { palettes } from '../../src/spec/palettes.ts';
import { find, follow } from './dom.ts';

const crowd = find('#crowd');
const count = find<HTMLSelectElement>('#count');
const kind = find<HTMLSelectElement>('#kind');
const GAS_PALETTES = [palettes.gasGiant, palettes.iceGiant, palettes.ringedGiant];

function surfaceOf(index: number): Partial<FlatPlanet> {
  if (kind.value === 'gas')
    return { seed: String(index), palette: GAS_PALETTES[index % 3] ?? palettes.gasGiant, bands: 8 };
  return index % 3
    ? { texture: 'maps/earth-day.jpg', haloColor: '#6ab0ff', haloSize: 0.12 }
    : { texture: 'maps/moon-color.jpg', haloIntensity: 0 };
}

function createPlanet(index: number): FlatPlanet {
  const pose = {
    tilt: ((index * 17) % 60) - 30,
    longitude: index * 47,
    spin: 12 + ((index * 7) % 30),
    lightIntensity: 1.3,
  };
  return Object.assign(
    document.createElement('flat-planet'),
    { alt: '', paused: find<HTMLInputElement>('#still').checked },
    pose,
    surfaceOf(index),
  );
}

let shownKind = '';

function fill(): void {
  if (shownKind !== kind.value) crowd.replaceChildren();
  shownKind = kind.value;
  const wanted = Number(count.value);
  for (const planet of [...crowd.children].slice(wanted)) planet.remove();
  for (let index = crowd.childElementCount; index < wanted; index++) crowd.append(createPlanet(index));
}

/** Each planet's count of frames when it was last read. A total would fall whenever planets leave. */
const counted = new WeakMap<FlatPlanet, number>();

let failure: string | undefined;
// A planet's errors do not bubble.
crowd.addEventListener(
  'error',
  (event) => {
    const { type, message } = (event as Event as CustomEvent<PlanetError>).detail;
    failure =
      type === 'backend' ? 'These are still likenesses: this browser offers neither WebGPU nor WebGL2.' : message;
  },
  { capture: true },
);

function showRate(): void {
  const planets = [...crowd.querySelectorAll('flat-planet')];
  let drawn = 0;
  for (const planet of planets) {
    const { frames } = planet.stats;
    drawn += frames - (counted.get(planet) ?? 0);
    counted.set(planet, frames);
  }
  const hasStarted = planets.some((planet) => counted.get(planet));
  find('#rate').textContent = hasStarted
    ? `Planets drawn in the last second: ${drawn.toLocaleString('en')}`
    : (failure ?? 'Starting…');
}

follow(count, fill);
follow(kind, fill);
setInterval(showRate, 1000);
