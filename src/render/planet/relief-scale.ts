import { mix, smoothstep } from '../../core/math.ts';
import { altitudeOf } from '../../geo/camera.ts';
import type { Viewport } from '../../geo/viewport.ts';
import { radiusOf } from '../../spec/radius.ts';
import { isDeepAsset } from '../../spec/assets.ts';
import type { Values } from '../../spec/parameters.ts';
import { EARTH_RELIEF, realWorlds } from '../../spec/real-worlds.ts';
import { hasAltitude, type PlanetSettings } from '../../spec/settings.ts';

// A whole planet's relief is exaggerated so that it shows. A camera is near enough to see it at its true scale.

/** The share of a generated world's relief that a real one would have: with weather, and battered by craters. */
const TRUE_SHARE = [0.14, 0.4] as const;
/** Between these altitudes in kilometres the mountains of a world with thick air sink into the haze, and only their shading is kept. */
const HIDDEN_FROM = [150, 300] as const;
/** The highest possible peak reaches this share of the way up to the eye. */
const HEADROOM = 0.8;

/** The presets of the Moon and Mars only cast shadows from afar, but under a camera their mountains stand up. */
const cameraModeOf = ({ given }: PlanetSettings): Values['reliefMode'] => given.reliefMode ?? 'occlusion';

const displaces = (mode: Values['reliefMode']): boolean => mode !== 'flat' && mode !== 'shadows';

interface ReliefScale {
  /** The mode that the shader needs. */
  readonly mode: Values['reliefMode'];
  /** How far the ground is displaced, from valley to peak, in radii. */
  readonly height: number;
  /** The height that the slopes are shaded for, and the one that casts shadows in the mode `shadows`. */
  readonly shaded: number;
  readonly shadowing: number;
}

export function reliefScaleOf(settings: PlanetSettings, viewport: Viewport): ReliefScale {
  const [{ values, given }, { perspective }] = [settings, viewport];
  const { relief, heightMap } = values;
  const mode = hasAltitude(settings) ? cameraModeOf(settings) : values.reliefMode;
  // A rocky surface that replaces a failed texture must fit in the room that was reserved for the texture.
  const distant = displaces(values.reliefMode) ? Math.min(relief, 2 * (viewport.reach - 1)) : 0;
  const altitude = altitudeOf(viewport, values);
  if (altitude === null) return { mode, height: distant, shaded: relief, shadowing: relief };

  const [isEarth, isTrue] = [heightMap === realWorlds.earth.heightMap, isDeepAsset(heightMap)];
  const real =
    given.relief ?? (isEarth ? EARTH_RELIEF : relief * (isTrue ? 1 : mix(...TRUE_SHARE, values.craters ** 2)));
  const isHazy = !isTrue && values.haloSize > 0 && (given.relief ?? given.reliefMode) === undefined;
  const shown = displaces(mode) ? real * (isHazy ? 1 - smoothstep(...HIDDEN_FROM, altitude) : 1) : 0;
  const height = Math.min(mix(distant, shown, perspective), (2 * HEADROOM * altitude) / radiusOf(values.preset));
  return {
    // A shader with no ray march in it is much faster than one that only skips the march.
    mode: isHazy && height === 0 ? 'shadows' : mode,
    height,
    // A map's slopes are averages over many kilometres, and gentler than the ground's, so they keep some exaggeration.
    shaded: mix(relief, relief && relief * (real / relief) ** (isEarth ? 0.5 : 0.25), perspective),
    shadowing: mix(relief, real, perspective),
  };
}
