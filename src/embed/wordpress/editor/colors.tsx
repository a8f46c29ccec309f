import { PanelColorSettings, type ColorSetting } from '@wordpress/block-editor';
import { complete } from '../../../spec/parameter-store.ts';
import type { ColorName } from '../../../spec/parameters.ts';
import { isAtlas } from '../../../spec/settings.ts';
import type { Planet } from './planet.ts';
import { isGenerated } from './world-panel.tsx';
import * as React from 'react';

/** Clearing a colour brings back the world's own. */
function paletteSettings({ settings, change }: Planet, title: string): ColorSetting[] {
  const { palette } = settings.values;
  const { palette: _, ...others } = settings.given;
  const own = complete(others).palette;
  const ends = { 0: ', lowest', [palette.length - 1]: ', highest' };
  // "Reset all" clears them one after another, before the next render.
  const colors = [...palette];
  return palette.map((value, index) => ({
    label: `${title} ${index + 1}${ends[index] ?? ''}`,
    value,
    onChange(color) {
      colors[index] = color ?? own[index] ?? value;
      change({ palette: colors.join() === own.join() ? undefined : colors.join(', ') });
    },
  }));
}

/** The colours that show on this world, with the theme's swatches. */
export function Colors({ planet }: { planet: Planet }) {
  const { settings } = planet;
  const { values } = settings;
  const offered: [ColorName, string, unknown][] = [
    ['seaColor', 'Sea', isAtlas(settings)],
    ['landColor', 'Land', isAtlas(settings)],
    ['highlightColor', 'Highlighted countries', values.highlight],
    ['dataColor', 'Points and lines', values.data],
    ['haloColor', 'Air', values.haloSize > 0],
    ['ringColor', 'Rings', values.rings],
  ];
  const hasPalette = isGenerated(settings) || values.data !== null;
  const choices = [
    ...offered
      .filter(([, , isShown]) => isShown)
      .map(([name, label]) => ({
        label,
        value: values[name],
        onChange: (color?: string) => planet.change({ [name]: color }),
      })),
    ...(hasPalette ? paletteSettings(planet, isGenerated(settings) ? 'Surface' : 'Country value') : []),
  ];
  return choices.length > 0 && <PanelColorSettings title="Planet colours" enableAlpha colorSettings={choices} />;
}
