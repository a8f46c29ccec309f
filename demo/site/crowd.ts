import type { FlatPlanet } from 'flat-planet';
import 'flat-planet';
import { palettes } from '../../src/model/palettes.ts';
import { find } from './dom.ts';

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

const fill = () =>
  crowd.replaceChildren(...Array.from({ length: Number(count.value) }, (_, index) => createPlanet(index)));
count.addEventListener('change', fill);
kind.addEventListener('change', fill);
fill();

let drawn = 0;
setInterval(() => {
  const total = [...crowd.querySelectorAll('flat-planet')].reduce((sum, { stats }) => sum + stats.frames, 0);
  find('#rate').textContent = `${Math.max(total - drawn, 0).toLocaleString('en')} planets drawn in the last second`;
  drawn = total;
}, 1000);
