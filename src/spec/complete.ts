import { unquote } from '../core/text.ts';
import { altOf } from './alt.ts';
import { calmCloudSpin } from './cloud-spin.ts';
import { datedValues } from './dated.ts';
import { palettes } from './palettes.ts';
import { MAX_ZOOM, names, parameters, USUAL_RINGS, type Name, type Values } from './parameters.ts';
import { presets } from './presets.ts';
import type { PlanetSettings } from './settings.ts';

type Chosen = Partial<Values>;

const defaults = Object.fromEntries(names.map((name) => [name, parameters[name].default])) as Values;

function usualPalette({ surface, glow, seaLevel }: Chosen): readonly string[] {
  if (surface === 'star') return palettes.star;
  if (surface !== 'rocky') return palettes.gasGiant;
  if (glow) return palettes.lava;
  return seaLevel ? palettes.ocean : palettes.moon;
}

/** Makes the world of `preset="any"` from a seed. Callers pass it in, since only some pages download its code. */
export type AnyWorld = (seed: string) => Chosen;

function presetOf({ preset, clouds, seed = defaults.seed }: Chosen, anyWorld: AnyWorld | undefined): Chosen {
  if (preset === 'any') return anyWorld?.(seed) ?? {};
  const { cloudMap, ...others }: Chosen = preset ? presets[preset] : {};
  // An author who sets `clouds` wants generated clouds, or none, in place of the preset's cloud map.
  return cloudMap && clouds === undefined ? { ...others, cloudMap } : others;
}

/** True if the planet should not spin by default: a chosen place would drift away, and a close-up would race by. */
const holdsStill = ({ place, span, follow, tour, altitude, zoom = 1 }: Chosen) =>
  Boolean(zoom > 64 || altitude || place || span === 'fit' || follow || tour);

/** The Earth's own mountains are smooth, and lie under haze at the limb. From afar they look the same with fewer steps. */
const isDistantEarth = ({ preset, relief, heightMap, altitude }: Chosen) =>
  preset === 'earth' && !(relief || heightMap || altitude);

/** A flat map stands still, and is centred as in an atlas, whichever side of its globe the preset shows. */
const FLAT_VIEW = { latitude: 0, longitude: 0, spin: 0 };

/** A flat atlas is mostly a ground for data, and the globe's deep blue would compete with that data's colours. */
const FLAT_ATLAS = { seaColor: '#b3c7e6' };

/** A flat map is always seen from straight above. */
const NO_CAMERA = { altitude: null, pitch: 0, heading: 0 };

/** Fills in every parameter: from the author's value, else the date, the preset or the default, in that order. */
export function complete(given: Chosen, anyWorld?: AnyWorld, now = Date.now()): Values {
  const isFlat = given.projection && given.projection !== 'globe';
  const chosen: Chosen = {
    alt: altOf(given),
    ...presetOf(given, anyWorld),
    ...(isDistantEarth(given) && { reliefSteps: 20 }),
    ...(isFlat && FLAT_VIEW),
    ...(isFlat && given.preset === 'atlas' && FLAT_ATLAS),
    ...datedValues(given, now),
    ...(holdsStill(given) && { spin: 0 }),
    ...given,
    ...(isFlat && NO_CAMERA),
  };
  const polarSize = chosen.polarSize ?? (chosen.polarTexture ? 25 : 0);
  const rings =
    chosen.rings === undefined && (chosen.ringTexture || chosen.ringOpacityMap) ? USUAL_RINGS : (chosen.rings ?? null);
  const palette = chosen.palette ?? usualPalette(chosen);
  return {
    ...defaults,
    // A star shines by itself, also with a texture.
    ...(chosen.surface === 'star' && {
      ambient: 1,
      lightIntensity: 0,
      haloColor: palette[palette.length >> 1] as string,
    }),
    ...(chosen.tiles && { maxZoom: MAX_ZOOM }),
    palette,
    polarSize,
    pinch: polarSize > 0 ? 1 : 0,
    rings,
    ringColor: chosen.ringTexture ? '#ffffff' : defaults.ringColor,
    latitude: rings ? 20 : 0,
    ...chosen,
    cloudSpin: given.cloudSpin ?? calmCloudSpin(chosen.cloudSpin ?? defaults.cloudSpin, chosen.altitude ?? null),
  };
}

/** Settings from values that are already parsed, and that name no file. */
export const settingsOf = (given: Chosen): PlanetSettings => ({
  given,
  values: complete(given),
  files: {},
  source: null,
  isIncomplete: false,
});

/** Parses text as a parameter's attribute. Returns `undefined` if the text is not valid for that parameter. */
export const readValue = <N extends Name>(name: N, text: string) =>
  parameters[name].parse(unquote(text)) as Values[N] | undefined;
