import { slicer } from '../../core/tasks.ts';
import { bodyOf } from '../../spec/real-worlds.ts';
import type { PlanetSettings } from '../../spec/settings.ts';

import { Gazetteer } from '../../data/places/gazetteer.ts';
import { openCountries, openNames } from './assets.ts';

/** Opens the gazetteer of a planet's world. The files that it fetches are kept until `until` aborts. */
export function openGazetteer(settings: PlanetSettings, until: AbortSignal): Gazetteer {
  let countries: ReturnType<typeof openCountries> | undefined;
  return new Gazetteer({
    body: bodyOf(settings.values.preset),
    open: (file) => openNames(file, settings, until),
    countries: () => (countries ??= openCountries(settings, until)),
    pause: slicer(until),
  });
}
