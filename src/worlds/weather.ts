import { clamp, mix, smoothstep } from '../core/math.ts';
import { lineNoise, randomFor } from '../core/random.ts';

/** Generates a gas giant's layout from a seed: its bands, the jet streams between them, and its great storm. */

/** A gas giant's atmosphere at one latitude. All values are from 0 to 1. */
export interface Climate {
  /** The position in the palette. */
  tone: number;
  /** The wind: 0 is the fastest westward jet, and 1 the fastest eastward. */
  jet: number;
  /** The strength of the eddies. */
  unrest: number;
  /** How much the clouds are greyed: slightly in some bands, and strongly near the poles. */
  haze: number;
}

/** An oval storm on a gas giant. Angles are in radians. */
export interface Storm {
  longitude: number;
  latitude: number;
  /** Half of the storm's north-south extent. */
  radius: number;
  isGreat: boolean;
}

/** Returns the climate as a function of the sine of latitude, rescaled to 0 at the south pole and 1 at the north. */
export function climateOf(seed: string, bandCount: number): (at: number) => Climate {
  const random = randomFor(seed, 'belts');
  const widths = Array.from({ length: bandCount }, (_, index) => {
    // The widest bands lie near the equator, as on Jupiter and Saturn.
    const offEquator = Math.abs((2 * index + 1) / bandCount - 1);
    return 2 ** random(-1.1, 0.8) * mix(1.35, 0.55, offEquator);
  });
  const total = widths.reduce((sum, width) => sum + width);
  const parity = Math.floor(random(0, 2));
  let south = 0;
  const bands = widths.map((width, index) => {
    const isBelt = index % 2 === parity;
    const band = {
      south,
      // Belts in the tropics are darker, so that every seed has a clear pattern even at 96 px.
      tone: isBelt ? random(0.26, Math.abs(south - 0.47) < 0.25 ? 0.36 : 0.5) : random(0.65, 0.87),
      haze: random() ** 2 * 0.55,
      slope: random(-0.14, 0.14),
      unrest: isBelt ? random(0.55, 1) : random(0.1, 0.4),
      jet: (isBelt ? 1 : -1) * random(0.6, 1),
      softness: random(0.004, 0.016),
      width: width / total,
    };
    south += band.width;
    return band;
  });
  const stripes = lineNoise(random, 46);
  const threads = lineNoise(random, 150);
  const capTone = random(0.3, 0.44);

  return (at) => {
    let tone = 0;
    let unrest = 0;
    let jet = 0;
    let haze = 0;
    for (const band of bands) {
      const inside = band.south === 0 ? 1 : smoothstep(-band.softness, band.softness, at - band.south);
      const across = clamp((at - band.south) / band.width, 0, 1);
      tone = mix(tone, band.tone + band.slope * (2 * across - 1), inside);
      haze = mix(haze, band.haze, inside);
      unrest = mix(unrest, band.unrest, smoothstep(-0.02, 0.02, at - band.south));
      jet = mix(jet, band.jet, smoothstep(-0.015, 0.015, at - band.south));
    }
    const offEquator = Math.abs(2 * at - 1);
    const polar = smoothstep(0.68, 0.93, offEquator);
    // Contrast is strongest in the tropics and fades toward the poles.
    tone = mix(tone, 0.52, 0.5 * smoothstep(0.3, 0.8, offEquator));
    tone = mix(tone, capTone, polar) + (0.09 * stripes(at) + 0.06 * threads(at)) * (1 - polar);
    return {
      tone,
      jet: 0.5 + 0.5 * jet,
      unrest: mix(unrest, 0.8, polar),
      haze: mix(haze, 0.9, smoothstep(0.55, 0.95, offEquator)),
    };
  };
}

/** The largest storm. It starts on the visible side, and the default spin soon carries it across the centre. */
export function greatStormOf(seed: string, random = randomFor(seed, 'ovals')): Storm {
  const side = random() < 0.7 ? -1 : 1;
  return {
    longitude: random(-0.7, 0.2),
    latitude: side * random(0.22, 0.48),
    radius: random(0.085, 0.135),
    isGreat: true,
  };
}
