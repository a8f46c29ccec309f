import { PanelColorSettings, type ColorSetting } from '@wordpress/block-editor';
import * as React from 'react';
import { isAtlas } from '../../../model/design.ts';
import type { ColorName } from '../../../model/parameters.ts';
import { complete } from '../../../model/settings.ts';
import type { Planet } from './planet.ts';
import { isGenerated } from './world-panel.tsx';

/** Clearing a colour brings back the world's own. */
function paletteSettings({ design, change }: Planet, title: string): ColorSetting[] {
  const { palette } = design.values;
  const { palette: _, ...others } = design.given;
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
  const { design } = planet;
  const { values } = design;
  const offered: [ColorName, string, unknown][] = [
    ['seaColor', 'Sea', isAtlas(design)],
    ['landColor', 'Land', isAtlas(design)],
    ['highlightColor', 'Highlighted countries', values.highlight],
    ['dataColor', 'Points and lines', values.data],
    ['haloColor', 'Air', values.haloSize > 0],
    ['ringColor', 'Rings', values.rings],
  ];
  const hasPalette = isGenerated(design) || values.data !== null;
  const settings = [
    ...offered
      .filter(([, , isShown]) => isShown)
      .map(([name, label]) => ({
        label,
        value: values[name],
        onChange: (color?: string) => planet.change({ [name]: color }),
      })),
    ...(hasPalette ? paletteSettings(planet, isGenerated(design) ? 'Surface' : 'Country value') : []),
  ];
  return settings.length > 0 && <PanelColorSettings title="Planet colours" enableAlpha colorSettings={settings} />;
}
