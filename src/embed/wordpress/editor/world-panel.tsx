import { Button } from '@wordpress/components';
import * as React from 'react';
import { hasDriftingBands, hasPicture, isAtlas, isRockyWorld, isStar, type Design } from '../../../model/design.ts';
import { USUAL_RINGS } from '../../../model/parameters.ts';
import { isRealWorld } from '../../../model/real-worlds.ts';
import { complete } from '../../../model/settings.ts';
import { Panel, Row, Slider, Switch, Text } from './fields.tsx';
import type { Planet } from './planet.ts';
import { WorldPicker } from './world-picker.tsx';
import { randomSeed } from './worlds.ts';

export const isGenerated = (design: Design): boolean => !hasPicture(design) && !isAtlas(design);

function Rings({ planet }: { planet: Planet }) {
  const { values, given } = planet.design;
  const { rings: _, ...others } = given;
  const own = complete(others).rings;
  return (
    <Switch
      planet={planet}
      name="rings"
      label="Rings"
      isOn={values.rings !== null}
      on={(own ?? USUAL_RINGS).join(' ')}
      off={own ? 'none' : undefined}
    />
  );
}

/** The preset, and the controls that change this kind of world. */
export function WorldPanel({ planet }: { planet: Planet }) {
  const { design } = planet;
  const { preset, surface, seed, heightMap, cloudMap } = design.values;
  const isGas = isGenerated(design) && surface === 'gas';
  const isRocky = isRockyWorld(design);
  const isReal = isRealWorld(preset);
  return (
    <Panel title="World" isOpen>
      <WorldPicker planet={planet} />
      {isGenerated(design) && !isReal && (
        <Row>
          <Text planet={planet} name="seed" label="Seed: any word" placeholder={seed} />
          <Button variant="secondary" onClick={() => planet.change({ seed: randomSeed() })}>
            Shuffle
          </Button>
        </Row>
      )}
      {isReal && (
        <Switch
          planet={planet}
          name="date"
          label="As it is right now"
          help={preset === 'earth' ? 'The real day and night.' : 'Its phase and face, seen from the Earth.'}
          isOn={design.values.date === 'now'}
          on="now"
        />
      )}
      {isGas && <Slider planet={planet} name="bands" label="Bands" />}
      {isGas && <Slider planet={planet} name="turbulence" label="Turbulence" />}
      {(isGas || isStar(design)) && <Slider planet={planet} name="storms" label={isGas ? 'Storms' : 'Spots'} />}
      {(isGas || isStar(design) || hasDriftingBands(design)) && (
        <Slider planet={planet} name="flow" label="Speed of the gas" within={[0, 10]} />
      )}
      {isRocky && <Slider planet={planet} name="seaLevel" label="Seas" />}
      {isRocky && <Slider planet={planet} name="craters" label="Craters" />}
      {isRocky && <Slider planet={planet} name="cracks" label="Cracks" />}
      {isRocky && <Slider planet={planet} name="glow" label="Molten glow" />}
      {isRocky && !cloudMap && <Slider planet={planet} name="clouds" label="Clouds" />}
      {(isRocky || heightMap) && <Slider planet={planet} name="relief" label="Mountains" />}
      {!isAtlas(design) && !isReal && <Slider planet={planet} name="moons" label="Moons" />}
      {!isAtlas(design) && (!isReal || design.values.ringTexture) && <Rings planet={planet} />}
    </Panel>
  );
}
