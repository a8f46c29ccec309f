import { dot, mix, smoothstep, vec3 } from 'three/tsl';
import type { Float, Vec3 } from '../nodes.ts';
import { planet } from '../uniforms.ts';

/** In scale heights. The air above this is smooth. */
export const HIGHEST_SHEET = 3.5;

/**
 * The low air is uneven. Sheets of cirrus and haze, seen edge on, draw dark lines through it, and distant weather shades
 * its foot. Both show best against a low sun. Returns the share of light left, for a ray that passes the limb at a
 * body-space point, `level` scale heights up.
 */
export function betweenSheets(limb: Vec3, level: Float, pixel: Float): Float {
  const along = dot(limb, vec3(23, 31, 19)).toVar();
  const wave = (count: number) => along.mul(count).sin();
  const [broad, middling] = [wave(1).toVar(), wave(3.7).toVar()];
  const weather = broad.mul(0.5).add(middling.mul(0.3)).add(wave(9.1).mul(0.2)).toVar();
  const lines = level.mul(13).add(broad).sin().mul(level.mul(4.7).add(middling).sin());
  const size = pixel.mul(planet.layerThinning.x).toVar();
  const sheets = lines
    .max(0)
    .mul(smoothstep(0.12, 0.3, size).oneMinus())
    .add(weather.mul(0.35).add(0.2).max(0));
  const bankTop = weather
    .mul(0.4)
    .add(wave(23).mul(wave(37.3)).mul(0.12))
    .add(0.45);
  const bank = bankTop.sub(level).div(size.add(0.18)).add(0.5).saturate();
  const sunHeight = dot(limb, planet.ballLight).toVar();
  const isTwilit = smoothstep(-0.25, -0.15, sunHeight)
    .sub(smoothstep(0.01, 0.07, sunHeight))
    .toVar();
  const depth = mix(0.035, 0.42, isTwilit).mul(smoothstep(1.2, HIGHEST_SHEET, level).oneMinus());
  return sheets.mul(depth).oneMinus().mul(bank.mul(isTwilit).mul(-0.7).add(1));
}
