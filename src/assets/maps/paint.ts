import sharp, { type Sharp } from 'sharp';
import { clamp, mix, smoothstep } from '../../core/math.ts';
import { lineNoise, randomFor } from '../../core/random.ts';

// Retouches the source images in this folder. Each of the package's maps is a function that returns its full-size image.

const source = (file: string) => sharp(`src/assets/maps/${file}`);

async function repaint(image: Sharp, paint: (red: number, green: number, blue: number) => number[]) {
  const { data, info } = await image.removeAlpha().toColourspace('srgb').raw().toBuffer({ resolveWithObject: true });
  const pixels = new Uint8ClampedArray(data);
  for (let at = 0; at < data.length; at += 3) pixels.set(paint(data[at], data[at + 1], data[at + 2]), at);
  return sharp(pixels, { raw: info });
}

/** In the Blue Marble only water is bluer than it is red or green. */
const waterIn = (red: number, green: number, blue: number) =>
  smoothstep(1.08, 1.4, (blue + 2) / (Math.max(red, green) + 2));
const OPEN_SEA = [13, 40, 88];

/** A strip from radius `inner` to `outer`. `ringAt(radius)` gives red, green, blue and opacity. */
function ringStrip(inner: number, outer: number, ringAt: (radius: number) => number[]) {
  const width = 8192;
  const pixels = Uint8ClampedArray.from(
    Array.from({ length: width }, (_, x) => ringAt(mix(inner, outer, (x + 0.5) / width))).flat(),
  );
  return sharp(pixels, { raw: { width, height: 1, channels: 4 } });
}

/** Saturn's rings, in planet radii. The source image blurs their edges, so each ring samples it only within `read`. */
const SATURN_RINGS = [
  { name: 'C', from: 1.239, to: 1.526, read: [1.28, 1.5], grooves: 1.1 },
  { name: 'B', from: 1.526, to: 1.951, read: [1.55, 1.92], grooves: 1.3 },
  { name: 'Cassini Division', from: 1.951, to: 2.027, read: [1.995, 2.012], grooves: 1.2 },
  { name: 'A', from: 2.027, to: 2.271, read: [2.05, 2.19], grooves: 0.4 },
];
/** The radius and half width of the Colombo, Maxwell, Huygens, Encke and Keeler gaps. */
const SATURN_GAPS = [
  [1.292, 0.0013],
  [1.452, 0.0023],
  [1.954, 0.003],
  [2.216, 0.002],
  [2.265, 0.0005],
];

async function saturnRing() {
  const width = 2048;
  const coarse = await source('saturn-ring.webp').resize(width, 1, { fit: 'fill', kernel: 'cubic' }).raw().toBuffer();
  const random = randomFor('saturn', 'ringlets');
  const octaves = [60, 170, 420, 900].map((knots) => lineNoise(random, knots));
  const restless = lineNoise(random, 24);
  return ringStrip(1.24, 2.27, (radius) => {
    const { read, grooves } = SATURN_RINGS.find(({ to }) => radius < to) as (typeof SATURN_RINGS)[number];
    const texel = 4 * Math.round(((clamp(radius, read[0], read[1]) - 1.21) / (2.36 - 1.21)) * width);
    const [red, green, blue, opacity] = coarse.subarray(texel, texel + 4);
    const along = radius / 1.03 - 1.2039;
    const ringlets =
      octaves.reduce((sum, noise, octave) => sum + (octave ? 1 : 0.5) * noise(along), 0) *
      (0.6 + 0.4 * restless(along)) *
      grooves;
    const isGap = SATURN_GAPS.some(([middle, half]) => Math.abs(radius - middle) < half);
    // The source's hues differ in stripes. In photographs the denser a ring is, the warmer.
    const grey = ((red + 2 * green + blue) / 4) * (1.05 + 0.085 * ringlets);
    const warmth = smoothstep(110, 235, grey);
    return [
      grey * mix(1.04, 1.08, warmth),
      grey * 0.99,
      grey * mix(0.92, 0.85, warmth),
      isGap ? 8 : opacity * 1.05 + 20 * ringlets,
    ];
  });
}

/** Rings 6, 5, 4, alpha, beta, eta, gamma, delta and epsilon, in Uranus's radii. All are drawn far wider than they are. */
const URANUS_RINGS = [
  [1.637, 0.001],
  [1.652, 0.001],
  [1.666, 0.001],
  [1.75, 0.0022],
  [1.786, 0.0022],
  [1.846, 0.0012],
  [1.863, 0.0016],
  [1.89, 0.002],
  [2.001, 0.008],
];

const uranusRing = () =>
  ringStrip(1.6, 2.02, (radius) => [
    132,
    134,
    138,
    URANUS_RINGS.some(([middle, half]) => Math.abs(radius - middle) < half) ? 225 : 0,
  ]);

/** A convolution kernel that sharpens from north to south only. */
const CRISPER_BELTS = {
  width: 3,
  height: 11,
  kernel: [-1, -1, -1, -1, 0, 14, 0, -1, -1, -1, -1].flatMap((weight) => [weight, weight, weight]),
};

async function saturnColor() {
  const { width, height } = await source('saturn-color.webp').metadata();
  // The source's polar hexagon is stippled.
  const pole = await source('saturn-color.webp')
    .extract({ left: 0, top: 0, width, height: Math.round(0.085 * height) })
    .blur(width / 500)
    .png()
    .toBuffer();
  const map = await source('saturn-color.webp')
    .convolve(CRISPER_BELTS)
    .composite([{ input: pole, left: 0, top: 0 }])
    .png()
    .toBuffer();
  return sharp(map).removeAlpha().modulate({ saturation: 0.9, hue: -4, brightness: 0.95 });
}

export const MAPS = {
  'mercury-color': () => source('mercury-color.webp').linear([1.2, 1.17, 1.13], [-8, -8, -8]),
  // The source shows the sea floor, which no camera sees.
  'earth-color': () =>
    repaint(source('earth-color.webp'), (...color) => {
      const water = waterIn(...color);
      return color.map((value, channel) =>
        mix(255 * (value / 255) ** 0.88, mix(value, OPEN_SEA[channel], 0.72), water),
      );
    }),
  'earth-clouds': () => source('earth-clouds.webp'),
  'earth-night': () =>
    // The source has green and pink fringes, so all lights get one hue. That hue is nearly white, since lossy compression smears colour.
    repaint(source('earth-night.webp').sharpen({ sigma: 0.9, m1: 0.6, m2: 0.6, y2: 25, y3: 40 }), (red, green) =>
      [1.14, 0.96, 0.72].map((gain) => 255 * gain * ((0.35 * red + 0.65 * green) / 255) ** 1.3),
    ),
  'earth-water': () => repaint(source('earth-color.webp'), (...color) => Array(3).fill(255 * waterIn(...color))),
  'earth-height': () => repaint(source('earth-height.png'), (height) => Array(3).fill(128 + height / 2)),
  'moon-color': () => source('moon-color.webp'),
  'mars-color': () => source('mars-color.webp').modulate({ saturation: 0.86 }),
  'jupiter-color': () => source('jupiter-color.webp').linear([1.14, 1.11, 1.04], [-16, -18, -16]),
  'saturn-color': saturnColor,
  'saturn-ring': saturnRing,
  'uranus-color': () => source('uranus-color.webp').modulate({ saturation: 0.9, hue: 8, brightness: 1.06 }),
  'uranus-ring': uranusRing,
  'neptune-color': () => source('neptune-color.webp').linear([0.88, 0.88, 1], [-22, -14, 0]),
  'titan-color': () => source('titan-color.webp').blur(1.5),
};
