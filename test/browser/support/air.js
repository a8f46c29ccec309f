// The Earth's physical air by brute force: thousands of small steps along each ray, and along the way to the sun from each
// step. It shares no formula for depths with the shader. Lengths are in kilometres, and colours are red, green and blue.

export const EARTH_RADIUS = 6378;
const TOP = EARTH_RADIUS + 120;
const CHANNELS = [0, 1, 2];

const exponential = (scaleHeight) => (height) => Math.exp(-height / scaleHeight) / scaleHeight;
const sheet = (middle, scaleHeight) => (height) =>
  0.25 / scaleHeight / Math.cosh((height - middle) / scaleHeight / 2) ** 2;

const rayleigh = (cosine) => 0.75 * (1 + cosine ** 2);
const schlick = (cosine, focus) => (1 - focus ** 2) / (1 - focus * cosine) ** 2;
const mie = (cosine) => 0.7 * schlick(cosine, 0.62) + 0.3 * schlick(cosine, 0.97);

const LAYERS = [
  { depth: [0.046, 0.108, 0.265], density: exponential(8), albedo: 1, phase: rayleigh },
  { depth: [0.04, 0.05, 0.06], density: exponential(1.5), albedo: 0.95, phase: mie },
  { depth: [0.033, 0.025, 0.002], density: sheet(23, 4.5), albedo: 0, phase: rayleigh },
  { depth: [0.003, 0.0033, 0.0036], density: sheet(18, 2), albedo: 1, phase: mie },
];

const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const densitiesAt = (distance) => LAYERS.map(({ density }) => density(distance - EARTH_RADIUS));
const sumOf = (amounts, weigh = () => 1) =>
  CHANNELS.map((channel) =>
    LAYERS.reduce((sum, layer, at) => sum + amounts[at] * layer.depth[channel] * weigh(layer), 0),
  );

function depthToSun(point, sun, steps = 120) {
  const past = dot(point, sun);
  const lowest = dot(point, point) - past ** 2;
  if (past < 0 && lowest < EARTH_RADIUS ** 2) return [Infinity, Infinity, Infinity];
  const length = Math.sqrt(TOP ** 2 - lowest) - past;
  const columns = [0, 0, 0, 0];
  for (let step = 0.5; step < steps; step++) {
    // The steps grow with distance, since a ray that rises soon leaves the haze.
    const [along, stride] = [length * (step / steps) ** 2, (2 * length * step) / steps ** 2];
    densitiesAt(Math.sqrt(lowest + (past + along) ** 2)).forEach((density, at) => (columns[at] += density * stride));
  }
  return sumOf(columns);
}

/**
 * Follows a ray along -z that passes `height` above the ground, on the side of +y. A negative height meets the ground.
 * Returns the sunlight that is scattered once toward the eye, where white ground gives 1, and the share of the light
 * from behind that the air scatters away.
 */
export function traceAir(height, sun, steps = 300) {
  const offset = EARTH_RADIUS + height;
  const start = Math.sqrt(TOP ** 2 - offset ** 2);
  const end = height < 0 ? Math.sqrt(EARTH_RADIUS ** 2 - offset ** 2) : -start;
  const stride = (start - end) / steps;
  const [light, depth, scattering] = [CHANNELS.map(() => 0), CHANNELS.map(() => 0), CHANNELS.map(() => 0)];
  for (let step = 0.5; step < steps; step++) {
    const point = [0, offset, start - step * stride];
    const amounts = densitiesAt(Math.hypot(...point)).map((density) => density * stride);
    const [lost, toSun] = [sumOf(amounts), depthToSun(point, sun)];
    const sent = sumOf(amounts, ({ albedo, phase }) => (albedo * phase(-sun[2])) / 4);
    const scattered = sumOf(amounts, ({ albedo }) => albedo);
    for (const channel of CHANNELS) {
      light[channel] += sent[channel] * Math.exp(-depth[channel] - lost[channel] / 2 - toSun[channel]);
      depth[channel] += lost[channel];
      scattering[channel] += scattered[channel];
    }
  }
  return { light, opacity: scattering.map((each) => 1 - Math.exp(-each)) };
}
