import type { Values } from '../../spec/parameters.ts';
import { __ } from './translate.ts';

/** What the playground and the WordPress block share about the camera and the atmosphere. */

export const ATMOSPHERE_LABELS: Readonly<Record<Values['atmosphere'], string>> = {
  auto: __('Automatic'),
  halo: __('A soft halo'),
  physical: __('As in a photograph'),
};

/** True if there is an atmosphere to draw in one way or the other, or the author has already chosen a way. */
export const hasAtmosphereChoice = ({ projection, surface, haloSize, atmosphere }: Values): boolean =>
  projection === 'globe' && (atmosphere !== 'auto' || (haloSize > 0 && surface !== 'star'));

/** The kilometres that an altitude slider spans. Typing reaches the rest. */
const [LOWEST, HIGHEST] = [5, 20_000];

/** An altitude slider runs from 0 to 100, and each step multiplies the altitude by the same factor. */
export const altitudeSlider = {
  min: 0,
  max: 100,
  step: 1,
  /** With no altitude the camera is infinitely far away, so the slider is at its end. */
  positionOf: (altitude: number | null): number =>
    altitude === null ? 100 : (100 * Math.log(altitude / LOWEST)) / Math.log(HIGHEST / LOWEST),
  textAt: (position: number): string => altitudeText(LOWEST * (HIGHEST / LOWEST) ** (position / 100), 2),
};

export const altitudeText = (kilometres: number, digits: number): string =>
  `${Number(kilometres.toPrecision(digits))} km`;
