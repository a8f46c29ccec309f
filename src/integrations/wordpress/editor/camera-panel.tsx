import { __ } from '../../editing/translate.ts';
import { Panel, Slider, Text } from './fields.tsx';
import type { Planet } from './planet.ts';
import * as React from 'react';

/** A panel for seeing a globe in perspective, and from any direction. */
export function CameraPanel({ planet }: { planet: Planet }) {
  return (
    <Panel title={__('Camera')}>
      <Text
        planet={planet}
        name="altitude"
        label={__('Altitude')}
        help={__('For a view from orbit, try 420 km with a pitch of 75.')}
      />
      <Slider planet={planet} name="pitch" label={__('Pitch, to the horizon')} />
      <Slider planet={planet} name="heading" label={__('Heading')} within={[0, 360]} />
      {planet.settings.values.altitude !== null && <Slider planet={planet} name="fov" label={__('Field of view')} />}
    </Panel>
  );
}
