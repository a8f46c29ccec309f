import { linearFromOklab, srgbFromLinear } from '../core/color.ts';
import { clamp, mix, RADIANS_PER_DEGREE, wrapDegrees } from '../core/math.ts';
import { randomFor, type Random } from '../core/random.ts';
import type { Values } from './parameters.ts';

/**
 * Generates the worlds of `preset="any"` from a seed. Pages store seeds, so neither the numbers here nor the order of
 * the calls to `random()` may change. Colours are given in Oklch: lightness, chroma and hue.
 */

type World = Partial<Values>;

function hex(lightness: number, chroma: number, hue: number): string {
  const angle = hue * RADIANS_PER_DEGREE;
  const rgb = srgbFromLinear(linearFromOklab([lightness, chroma * Math.cos(angle), chroma * Math.sin(angle)]));
  const pairs = rgb.map((value) =>
    Math.round(255 * value)
      .toString(16)
      .padStart(2, '0'),
  );
  return `#${pairs.join('')}`;
}

const YELLOW = 105;

/**
 * An Oklch colour with a painter's hue shift: dark shades move away from yellow, which would look muddy, and light
 * shades toward it.
 */
function paint(lightness: number, chroma: number, hue: number): string {
  const offYellow = wrapDegrees(hue - YELLOW);
  const nearness = 1 - Math.abs(offYellow) / 180;
  const turn = Math.sign(offYellow) * Math.max(0.8 - lightness, -0.1) * mix(20, 150, nearness ** 2);
  return hex(lightness, chroma * clamp(4.2 * (1 - lightness), 0.2, 1), hue + turn);
}

const ramp = (count: number, [dark, light]: [number, number], chroma: number, from: number, to = from): string[] =>
  Array.from({ length: count }, (_, index) =>
    paint(mix(dark, light, index / (count - 1)), chroma, mix(from, to, index / (count - 1))),
  );

const randomSign = (random: Random): number => (random() < 0.5 ? -1 : 1);

function gasGiant(random: Random, hue: number): World {
  const other = hue + randomSign(random) * random(20, 110);
  const [dark, chroma] = [random(0.22, 0.5), random(0.06, 0.18)];
  return {
    palette: [...ramp(3, [dark, dark + 0.24], chroma, hue), ...ramp(3, [dark + 0.34, 0.95], random(0.04, 0.16), other)],
    bands: Math.round(random(4, 13)),
    turbulence: random(0.4, 1.2),
    storms: Math.round(random(0, 7)),
    flattening: random(0, 0.07),
  };
}

function oceanWorld(random: Random, hue: number): World {
  // The sea's hue ranges from green through blue to violet. The land gets a contrasting hue.
  const sea = mix(175, 320, hue / 360);
  const land = random() < 0.4 ? random(125, 160) : random(-5, 75);
  const deep = random(0.36, 0.52);
  return {
    surface: 'rocky',
    palette: [
      ...ramp(2, [deep, deep + 0.24], 0.125, sea, sea - 20),
      ...ramp(4, [0.56, 0.93], 0.12, land, mix(land, 85, 0.6)),
    ],
    craters: 0,
    seaLevel: random(0.45, 0.72),
    relief: 0.02,
    clouds: random(0.15, 0.42),
    polarSize: random(8, 26),
    haloColor: paint(0.76, 0.12, sea),
  };
}

function dryWorld(random: Random, hue: number): World {
  const craters = random(0.15, 0.9);
  const [dark, low] = [random(0.26, 0.45), hue + randomSign(random) * random(25, 100)];
  return {
    surface: 'rocky',
    palette: [
      ...ramp(2, [dark, dark + 0.14], random(0.04, 0.14), low),
      ...ramp(3, [random(0.62, 0.78), 0.96], random(0.04, 0.17), hue),
    ],
    craters,
    relief: 0.035,
    polarSize: craters < 0.5 ? random(12, 30) : 0,
  };
}

function iceWorld(random: Random, hue: number): World {
  // Cracks may be stained any hue but green, which would look like mould.
  const stain = mix(190, 420, hue / 360);
  return {
    surface: 'rocky',
    palette: [
      ...ramp(2, [random(0.3, 0.45), 0.62], 0.12, stain),
      ...ramp(3, [0.8, 0.98], 0.07, stain + random(-50, 30)),
    ],
    craters: 0.12,
    cracks: 1,
    haloColor: paint(0.8, 0.1, random(210, 280)),
  };
}

function lavaWorld(random: Random, hue: number): World {
  const fire = random() < 0.5 ? random(15, 50) : hue;
  return {
    surface: 'rocky',
    palette: [
      paint(0.88, 0.3, fire + 30),
      paint(0.64, 0.22, fire),
      ...ramp(3, [0.32, 0.58], 0.05, fire - random(20, 90)),
    ],
    craters: 0.1,
    seaLevel: random(0.14, 0.4),
    cracks: 1,
    glow: 1,
    relief: 0.04,
    haloColor: paint(0.68, 0.2, fire),
  };
}

const KINDS = [gasGiant, gasGiant, gasGiant, gasGiant, oceanWorld, oceanWorld, dryWorld, dryWorld, iceWorld, lavaWorld];

/** The rings are narrow, so that the globe stays large in an avatar. */
function rings(random: Random, hue: number): World {
  const inner = random(1.12, 1.25);
  return {
    rings: [inner, inner + random(0.22, 0.45)],
    // Lighter rings would be invisible on a white page.
    ringColor: paint(0.72, 0.13, hue + random(-120, 120)),
    latitude: randomSign(random) * random(16, 38),
  };
}

/** Rounds every number to two decimals, so that all JavaScript engines give the same world. */
const rounded = (world: World): World =>
  JSON.parse(JSON.stringify(world, (_, value) => (typeof value === 'number' ? Math.round(100 * value) / 100 : value)));

export function anyWorld(seed: string): World {
  const random = randomFor(seed, 'any');
  const kind = KINDS[Math.floor(random(0, KINDS.length))] ?? gasGiant;
  const hue = random(0, 360);
  return rounded({
    tilt: random(-42, 42),
    latitude: random(-24, 28),
    spin: random(3, 8),
    lightAzimuth: randomSign(random) * random(18, 44),
    lightElevation: random(0, 30),
    lightIntensity: 1.1,
    // Enough ambient light to keep the night side visible on a black page.
    ambient: 0.045,
    haloColor: paint(0.76, 0.12, hue + random(-40, 40)),
    haloSize: random(0.05, 0.12),
    haloAbsorption: 0.1,
    ...kind(random, hue),
    ...(random() < (kind === gasGiant ? 0.45 : 0.14) && rings(random, hue)),
  });
}
