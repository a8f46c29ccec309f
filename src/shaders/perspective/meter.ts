import { clamp, direction, dot, mix, smoothstep, type Vector } from '../../core/math.ts';
import { along, eyeOf, scaled } from '../../geo/perspective/eye.ts';
import { toPlane, type Viewport } from '../../geo/viewport.ts';
import type { PlanetSettings } from '../../spec/settings.ts';
import type { Exposure } from '../projection.ts';

// A camera's light meter. It estimates the light at a grid of points in the box from the geometry alone. Each point fades
// in and out over a whole cell of the grid, so the exposure changes smoothly however the camera moves.

const [COLUMNS, ROWS] = [9, 7];
/** The light, as a share of noon's, below which the exposure rises. */
const FULL_LIGHT = 0.7;
/** The same for a world with seas, which is darker. */
const FULL_LIGHT_AT_SEA = 1.05;
/** The share of a fall in light, in stops, that the exposure makes up for. Dusk still has to look darker than noon. */
const ADAPTATION = 0.55;
const GREATEST_GAIN = 4;
/** Between these levels of light, the exposure changes from one for the night to one for the day. */
const [NIGHT, DAY] = [0.004, 0.15];
/** The sine of the sun's depression at which the air on the limb has dimmed to 1/e. */
const LIMB_TWILIGHT = 0.075;

function sunOf({ values }: PlanetSettings, viewport: Viewport): Vector {
  if (values.sun) return direction(values.sun[1], values.sun[0]);
  const [right, up, front] = eyeOf(viewport).axes;
  const [x, y, z] = direction(values.lightAzimuth, values.lightElevation);
  return along(along(scaled(right, x), up, y), front, z);
}

/** The light of the air on the limb. Toward the sun it is brighter, and the air beyond the horizon stays lit longer. */
function limbLight(sunHeight: number, forward: number): number {
  const ahead = Math.max(forward, 0) ** 2;
  return (0.4 + 1.2 * ahead ** 4) * Math.exp(-((Math.min(sunHeight, 0) / LIMB_TWILIGHT / (1 + 0.6 * ahead)) ** 2));
}

/** The light in the box, from 0 to 1. As in a camera's meter, the bright parts count for more. */
function lightIn(settings: PlanetSettings, viewport: Viewport): number {
  const { width, height, radius, convergence } = viewport;
  const { axes, position } = eyeOf(viewport);
  const sun = sunOf(settings, viewport);
  const air = Math.min(settings.values.haloIntensity, 1) * smoothstep(0, 0.02, settings.values.haloSize);
  const range = Math.hypot(...position);
  const [below, horizon] = [scaled(position, -1 / range), Math.asin(Math.min(1 / range, 1))];
  const cell = Math.atan((Math.max(width / COLUMNS, height / ROWS) / radius) * convergence);
  let [sum, weights] = [0, 0];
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
    const angle = Math.min(fromBelow, horizon);
    const around = Math.asin(Math.min(range * Math.sin(angle), 1)) - angle;
    const sunOutward = dot(along(sight, below, -Math.cos(fromBelow)), sun) / (Math.sin(fromBelow) || 1);
    const sunHeight = Math.sin(around) * sunOutward - Math.cos(around) * dot(below, sun);
    const cellsAbove = (fromBelow - horizon) / cell;
    const onGround = Math.max(sunHeight, 0) + 0.03 * smoothstep(-0.1, 0.05, sunHeight) * air;
    const onLimb = air * limbLight(sunHeight, dot(sight, sun)) * Math.exp(-(cellsAbove ** 2));
    const weight = 1.0001 - smoothstep(0, 2, cellsAbove);
    sum += weight * Math.max(onGround, onLimb) ** 3;
    weights += weight;
  }
  return Math.cbrt(sum / weights);
}

export function meter(settings: PlanetSettings, viewport: Viewport): Exposure {
  const { rings, shading, seaLevel, preset } = settings.values;
  if (shading === 'soft') return { gain: 1, night: 1 };
  // Rings stay in full sunlight over the night side.
  const light = Math.max(lightIn(settings, viewport), rings ? FULL_LIGHT / 2 : NIGHT);
  const full = preset === 'earth' || seaLevel > 0.3 ? FULL_LIGHT_AT_SEA : FULL_LIGHT;
  const gain = clamp((full / light) ** ADAPTATION, 1, GREATEST_GAIN);
  const night = 1 - smoothstep(Math.log(NIGHT), Math.log(DAY), Math.log(light));
  return { gain: gain ** viewport.perspective, night: mix(1, night, viewport.perspective) };
}
