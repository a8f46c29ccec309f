import { Button, Dropdown, ToolbarButton } from '@wordpress/components';
import { dispatch } from '@wordpress/data';
import type { PresetName } from '../../../spec/presets.ts';
import { randomSeed } from '../../worlds.ts';
import { entriesOf, type Planet } from './planet.ts';
import { belongsToWorld, labelOf, pictureOf, WORLDS } from './worlds.ts';
import * as React from 'react';

function choose({ texts, change }: Planet, preset: PresetName): void {
  const dropped = entriesOf(texts).filter(([name]) => belongsToWorld(name));
  const cleared = Object.fromEntries(dropped.map(([name]) => [name, undefined]));
  change({ ...cleared, preset, ...(preset === 'any' && { seed: randomSeed() }) });
  if (dropped.length === 0) return;
  const undo = () => change({ ...Object.fromEntries(dropped), preset: texts.preset, seed: texts.seed });
  dispatch('core/notices').createInfoNotice('Your changes to the last world were reset.', {
    id: 'flat-planet-reset',
    type: 'snackbar',
    actions: [{ label: 'Undo', onClick: undo }],
  });
}

function WorldGrid({ planet, onClose }: { planet: Planet; onClose(): void }) {
  return Object.entries(WORLDS).map(([title, members]) => (
    <fieldset key={title}>
      <legend>{title}</legend>
      {members.map((preset) => (
        <button
          key={preset}
          type="button"
          aria-pressed={preset === planet.settings.values.preset}
          onClick={() => {
            choose(planet, preset);
            onClose();
          }}
        >
          <img src={pictureOf(preset)} alt="" />
          {labelOf(preset)}
        </button>
      ))}
    </fieldset>
  ));
}

/** For the block's toolbar. */
export function WorldMenu({ planet }: { planet: Planet }) {
  return (
    <Dropdown
      contentClassName="flat-planet-worlds"
      popoverProps={{ placement: 'bottom-start', shift: true }}
      renderContent={({ onClose }) => <WorldGrid planet={planet} onClose={onClose} />}
      renderToggle={({ isOpen, onToggle }) => (
        <ToolbarButton aria-haspopup aria-expanded={isOpen} onClick={onToggle}>
          World
        </ToolbarButton>
      )}
    />
  );
}

/** For the sidebar. */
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
            <strong>{preset && !texture ? labelOf(preset) : 'Your own'}</strong>
            Choose another world
          </span>
        </Button>
      )}
    />
  );
}
