import { clamp, direction, dot, mix, smoothstep, type Vector } from '../../core/math.ts';
import { along, eyeOf, scaled } from '../../geo/perspective/eye.ts';
import { toPlane, type Viewport } from '../../geo/viewport.ts';
import { hasOwnAir, type PlanetSettings } from '../../spec/settings.ts';
import type { Exposure } from '../projection.ts';

// A camera's light meter. It estimates the light at a grid of points in the box from the geometry alone. Each point fades
// in and out over a whole cell of the grid, so the exposure changes smoothly however the camera moves.

const [COLUMNS, ROWS] = [9, 7];
/** The light, as a share of noon's, below which the exposure rises. */
const FULL_LIGHT = 0.7;
/** The same for a world with seas, which is darker. */
const FULL_LIGHT_AT_SEA = 1.05;
/** The share of a fall in the ground's light, in stops, that the exposure makes up for. Dusk has to look darker than noon. */
const ADAPTATION = 0.6;
/** Where the limb is all that is lit, it is exposed to about this brightness, which turns its middle white. */
const LIMB_BRIGHTNESS = 1.05;
const GREATEST_GAIN = { withAir: 30, airless: 5 };
/** Between these levels of light, the exposure changes from one for the night to one for the day. */
const [NIGHT, DAY] = [0.0008, 0.03];
/** The sine of the sun's depression at which the air on the limb has dimmed to 1/e. */
const LIMB_TWILIGHT = 0.034;
/** How much of a town's light shows in a picture that is exposed for the day. */
const LAMPS_BY_DAY = 0.02;

function sunOf({ values }: PlanetSettings, viewport: Viewport): Vector {
  if (values.sun) return direction(values.sun[1], values.sun[0]);
  const [right, up, front] = eyeOf(viewport).axes;
  const [x, y, z] = direction(values.lightAzimuth, values.lightElevation);
  return along(along(scaled(right, x), up, y), front, z);
}

/**
 * The light of the air on the limb, fitted to the Earth's. `forward` is 1 toward the sun, and -1 away from it. Hazy air,
 * such as that of Mars, is far brighter toward the sun, and has a longer twilight.
 */
function limbLight(sunHeight: number, forward: number, isHazy: boolean): number {
  const atSunrise = 0.09 + (forward > 0 ? (isHazy ? 1.4 : 0.1) * forward ** 8 : 0.1 * forward ** 2);
  const aureole = 0.8 * Math.max(forward, 0) ** 32 * smoothstep(0, 0.12, sunHeight);
  return (
    atSunrise * Math.exp(Math.min(sunHeight, 0) / LIMB_TWILIGHT / (isHazy ? 1.6 : 1)) +
    0.45 * Math.max(sunHeight, 0) +
    aureole
  );
}

/** The light of the ground and of the limb in the box. As in a camera's meter, the bright parts count for more. */
function lightIn(settings: PlanetSettings, viewport: Viewport, air: number) {
  const { width, height, radius, convergence } = viewport;
  const { axes, position } = eyeOf(viewport);
  const sun = sunOf(settings, viewport);
  const { preset } = settings.values;
  const isHazy = hasOwnAir(preset) && preset !== 'earth';
  const range = Math.hypot(...position);
  const [below, horizon] = [scaled(position, -1 / range), Math.asin(Math.min(1 / range, 1))];
  const cell = Math.atan((Math.max(width / COLUMNS, height / ROWS) / radius) * convergence);
  let [ground, limb, weights] = [0, 0, 0];
  for (let at = 0; at < COLUMNS * ROWS; at++) {
    const point = {
      x: (((at % COLUMNS) + 0.5) * width) / COLUMNS,
      y: ((Math.floor(at / COLUMNS) + 0.5) * height) / ROWS,
    };
    const [x, y] = toPlane(viewport, point);
    const ahead = along(along(scaled(axes[2], -1), axes[0], x * convergence), axes[1], y * convergence);
    const sight = scaled(ahead, 1 / Math.hypot(...ahead));
    const fromBelow = Math.acos(clamp(dot(sight, below), -1, 1));
    // The angle at the planet's centre from the eye to the ground in view. A ray that misses gets the horizon.
    // The ground races by as a ray nears the horizon, so the ray's approach to it is slowed.
    const under = Math.max(horizon - fromBelow, 0);
    const angle = horizon - under ** 2 / (under + Math.min(cell / 2, horizon / 8));
    const around = Math.asin(Math.min(range * Math.sin(angle), 1)) - angle;
    const sunOutward = dot(along(sight, below, -Math.cos(fromBelow)), sun) / (Math.sin(fromBelow) || 1);
    const sunHeight = Math.sin(around) * sunOutward - Math.cos(around) * dot(below, sun);
    const cellsAbove = (fromBelow - horizon) / cell;
    const twilight = 0.02 * air * Math.exp(Math.min(sunHeight, 0) / LIMB_TWILIGHT);
    const weight = 1.0001 - smoothstep(0, 2, cellsAbove);
    ground += weight * (Math.max(sunHeight, 0) + twilight) ** 3;
    weights += weight;
    limb += (air * limbLight(sunHeight, dot(sight, sun), isHazy) * Math.exp(-(cellsAbove ** 2) / 3)) ** 3;
  }
  // The grid is too coarse for a planet that is small in the box, which is metered by its phase instead.
  const asDisc = (1 - smoothstep(2, 4, horizon / cell)) * mix(1, 0.4, smoothstep(0.2, 0.9, dot(below, sun)));
  // The limb's weights in a column add up to the square root of π.
  return {
    ground: Math.max(Math.cbrt(ground / weights), asDisc),
    limb: Math.cbrt(limb / COLUMNS / Math.sqrt(Math.PI)),
  };
}

export function meter(settings: PlanetSettings, viewport: Viewport): Exposure {
  const { rings, shading, seaLevel, preset, haloSize, haloIntensity } = settings.values;
  if (shading === 'soft') return { gain: 1, night: 1, lamps: 1 };
  const air = Math.min(haloIntensity, 1) * smoothstep(0, 0.02, haloSize);
  const { ground, limb } = lightIn(settings, viewport, air);
  const full = preset === 'earth' || seaLevel > 0.3 ? FULL_LIGHT_AT_SEA : FULL_LIGHT;
  // Rings stay in full sunlight over the night side.
  const lit = Math.max(ground, rings ? FULL_LIGHT / 2 : 0);
  const greatest = mix(GREATEST_GAIN.airless, GREATEST_GAIN.withAir, air);
  const gain = clamp(Math.min((full / lit) ** ADAPTATION, LIMB_BRIGHTNESS / limb), 1, greatest);
  const night = 1 - smoothstep(Math.log(NIGHT), Math.log(DAY), Math.log(Math.max(lit, limb)));
  // From far away a planet keeps its towns beside its day side, as it does without perspective.
  const lamps = Math.max(night, LAMPS_BY_DAY, smoothstep(0.2, 1.5, eyeOf(viewport).altitude));
  const { perspective } = viewport;
  return { gain: gain ** perspective, night: mix(1, night, perspective), lamps: mix(1, lamps, perspective) };
}
