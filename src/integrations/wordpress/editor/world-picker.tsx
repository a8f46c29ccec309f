import { Button, Dropdown, ToolbarButton } from '@wordpress/components';
import { dispatch } from '@wordpress/data';
import type { PresetName } from '../../../spec/presets.ts';
import { attributeOf, type Name } from '../../../spec/parameters.ts';
import { belongsToWorld, pictureOf, WORLD_GROUPS, WORLD_LABELS } from '../../editing/worlds.ts';
import { randomSeed } from '../../worlds.ts';
import { __ } from '../../editing/translate.ts';
import { entriesOf, type Planet } from './planet.ts';
import * as React from 'react';

/** True if picking another world resets this attribute. A planet with layers keeps its orientation. */
export function isOfWorld(name: Name, { layers }: Planet): boolean {
  const group = REFERENCE[attributeOf(name)]?.group ?? '';
  return belongsToWorld(attributeOf(name), group, layers.length > 0);
}

export function chooseWorld(planet: Planet, preset: PresetName): void {
  const { texts, change } = planet;
  if (preset === texts.preset && preset !== 'any') return;
  const dropped = entriesOf(texts).filter(([name]) => isOfWorld(name, planet));
  const cleared = Object.fromEntries(dropped.map(([name]) => [name, undefined]));
  change({ ...cleared, preset, ...(preset === 'any' && { seed: randomSeed() }) });
  if (dropped.length === 0) return;
  const undo = () => change({ ...Object.fromEntries(dropped), preset: texts.preset, seed: texts.seed });
  dispatch('core/notices').createInfoNotice(__('Your changes to the last world were reset.'), {
    id: 'flat-planet-reset',
    type: 'snackbar',
    actions: [{ label: __('Undo'), onClick: undo }],
  });
}

function WorldGrid({ planet, onClose }: { planet: Planet; onClose(): void }) {
  return WORLD_GROUPS.map(({ title, presets }) => (
    <fieldset key={title}>
      <legend>{title}</legend>
      {presets.map((preset) => (
        <button
          key={preset}
          type="button"
          aria-pressed={preset === planet.settings.values.preset}
          onClick={() => {
            chooseWorld(planet, preset);
            onClose();
          }}
        >
          <img src={pictureOf(preset)} alt="" />
          {WORLD_LABELS[preset]}
        </button>
      ))}
    </fieldset>
  ));
}

/** The world picker in the block's toolbar. */
export function WorldMenu({ planet }: { planet: Planet }) {
  return (
    <Dropdown
      contentClassName="flat-planet-worlds"
      popoverProps={{ placement: 'bottom-start', shift: true }}
      renderContent={({ onClose }) => <WorldGrid planet={planet} onClose={onClose} />}
      renderToggle={({ isOpen, onToggle }) => (
        <ToolbarButton aria-haspopup aria-expanded={isOpen} onClick={onToggle}>
          {__('World')}
        </ToolbarButton>
      )}
    />
  );
}

/** The world picker in the sidebar. */
export function WorldPicker({ planet }: { planet: Planet }) {
  const { preset, texture } = planet.settings.given;
  return (
    <Dropdown
      contentClassName="flat-planet-worlds"
      popoverProps={{ placement: 'left-start', offset: 28, shift: true }}
      renderContent={({ onClose }) => <WorldGrid planet={planet} onClose={onClose} />}
      renderToggle={({ isOpen, onToggle }) => (
        <Button className="flat-planet-world" aria-haspopup aria-expanded={isOpen} onClick={onToggle}>
          {preset && !texture && <img src={pictureOf(preset)} alt="" />}
          <span>
            <strong>{preset && !texture ? WORLD_LABELS[preset] : __('Your own')}</strong>
            {__('Choose another world')}
          </span>
        </Button>
      )}
    />
  );
}
