import { PanelColorSettings, type ColorSetting } from '@wordpress/block-editor';
import { anyWorld } from '../../../spec/any-world.ts';
import { complete } from '../../../spec/complete.ts';
import type { ColorName } from '../../../spec/parameters.ts';
import { isAtlas } from '../../../spec/settings.ts';
import { __, filled } from '../../editing/translate.ts';
import { mayBeEarth } from '../../editing/worlds.ts';
import type { Planet } from './planet.ts';
import { isGenerated } from './world-panel.tsx';
import * as React from 'react';

/** A colour picker for each colour of the palette. Clearing one restores the preset's colour. */
function paletteSettings({ settings, change }: Planet, title: string): ColorSetting[] {
  const { palette } = settings.values;
  const { palette: _, ...others } = settings.given;
  const own = complete(others, anyWorld).palette;
  const ends = { 0: __('%s, lowest'), [palette.length - 1]: __('%s, highest') };
  // A mutable copy, because "Reset all" clears the colours one by one before the next render.
  const colors = [...palette];
  return palette.map((value, index) => ({
    label: filled(ends[index] ?? '%s', `${title} ${index + 1}`),
    value,
    onChange(color) {
      colors[index] = color ?? own[index] ?? value;
      change({ palette: colors.join() === own.join() ? undefined : colors.join(', ') });
    },
  }));
}

/** A panel for the colours that are visible on this world, with the theme's swatches. */
export function Colors({ planet }: { planet: Planet }) {
  const { settings } = planet;
  const { values } = settings;
  const offered: [ColorName, string, unknown][] = [
    ['seaColor', __('Sea'), isAtlas(settings)],
    ['landColor', __('Land'), isAtlas(settings)],
    ['borderColor', __('Borders'), mayBeEarth(values)],
    ['coastColor', __('Coasts'), mayBeEarth(values)],
    ['graticuleColor', __('Grid lines'), values.graticule],
    ['highlightColor', __('Highlighted countries'), values.highlight],
    ['dataColor', __('Points and lines'), values.data],
    ['haloColor', __('Air'), values.haloSize > 0],
    ['ringColor', __('Rings'), values.rings],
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
    ...(hasPalette ? paletteSettings(planet, isGenerated(settings) ? __('Surface') : __('Country value')) : []),
  ];
  return choices.length > 0 && <PanelColorSettings title={__('Planet colours')} enableAlpha colorSettings={choices} />;
}
