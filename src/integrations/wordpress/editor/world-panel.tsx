import { Button } from '@wordpress/components';
import { anyWorld } from '../../../spec/any-world.ts';
import { complete } from '../../../spec/complete.ts';
import { USUAL_RINGS } from '../../../spec/parameters.ts';
import { isRealWorld } from '../../../spec/real-worlds.ts';
import {
  hasDriftingBands,
  hasPicture,
  isAtlas,
  isRockyWorld,
  isStar,
  type PlanetSettings,
} from '../../../spec/settings.ts';
import { randomSeed } from '../../worlds.ts';
import { PROJECTION_LABELS } from '../../editing/flat-maps.ts';
import { __ } from '../../editing/translate.ts';
import { Choice, Panel, Row, Slider, Switch, Text } from './fields.tsx';
import type { Planet } from './planet.ts';
import { WorldPicker } from './world-picker.tsx';
import * as React from 'react';

export const isGenerated = (settings: PlanetSettings): boolean => !hasPicture(settings) && !isAtlas(settings);

function Rings({ planet }: { planet: Planet }) {
  const { values, given } = planet.settings;
  const { rings: _, ...others } = given;
  const own = complete(others, anyWorld).rings;
  return (
    <Switch
      planet={planet}
      name="rings"
      label={__('Rings')}
      isOn={values.rings !== null}
      on={(own ?? USUAL_RINGS).join(' ')}
      off={own ? 'none' : undefined}
    />
  );
}

/** A panel with the preset picker, and the controls that apply to this kind of world. */
export function WorldPanel({ planet }: { planet: Planet }) {
  const { settings } = planet;
  const { preset, surface, seed, heightMap, cloudMap } = settings.values;
  const isGas = isGenerated(settings) && surface === 'gas';
  const isRocky = isRockyWorld(settings);
  const isReal = isRealWorld(preset);
  return (
    <Panel title={__('World')} isOpen>
      <WorldPicker planet={planet} />
      <Choice planet={planet} name="projection" label={__('Show as')} choices={PROJECTION_LABELS} />
      {isGenerated(settings) && !isReal && (
        <Row>
          <Text planet={planet} name="seed" label={__('Seed: any word')} placeholder={seed} />
          <Button variant="secondary" onClick={() => planet.change({ seed: randomSeed() })}>
            {__('Shuffle')}
          </Button>
        </Row>
      )}
      {isReal && (
        <Switch
          planet={planet}
          name="date"
          label={__('As it is right now')}
          help={preset === 'earth' ? __('The real day and night.') : __('Its phase and face, seen from the Earth.')}
          isOn={settings.values.date === 'now'}
          on="now"
        />
      )}
      {isGas && <Slider planet={planet} name="bands" label={__('Bands')} />}
      {isGas && <Slider planet={planet} name="turbulence" label={__('Turbulence')} />}
      {(isGas || isStar(settings)) && (
        <Slider planet={planet} name="storms" label={isGas ? __('Storms') : __('Spots')} />
      )}
      {(isGas || isStar(settings) || hasDriftingBands(settings)) && (
        <Slider planet={planet} name="flow" label={__('Speed of the gas')} within={[0, 10]} />
      )}
      {isRocky && <Slider planet={planet} name="seaLevel" label={__('Seas')} />}
      {isRocky && <Slider planet={planet} name="craters" label={__('Craters')} />}
      {isRocky && <Slider planet={planet} name="cracks" label={__('Cracks')} />}
      {isRocky && <Slider planet={planet} name="glow" label={__('Molten glow')} />}
      {isRocky && !cloudMap && <Slider planet={planet} name="clouds" label={__('Clouds')} />}
      {(isRocky || heightMap) && <Slider planet={planet} name="relief" label={__('Mountains')} />}
      {!isAtlas(settings) && !isReal && <Slider planet={planet} name="moons" label={__('Moons')} />}
      {!isAtlas(settings) && (!isReal || settings.values.ringTexture) && <Rings planet={planet} />}
    </Panel>
  );
}
