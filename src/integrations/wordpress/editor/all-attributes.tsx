import { Button, ComboboxControl } from '@wordpress/components';
import { attributeOf, names, type Name } from '../../../spec/parameters.ts';
import { __, filled } from '../../editing/translate.ts';
import { CONTROL, Panel, Row, Text } from './fields.tsx';
import { entriesOf, type Planet } from './planet.ts';
import * as React from 'react';

/** An attribute's description from the reference, with text in backticks rendered as code. */
const meaningOf = (name: Name) =>
  REFERENCE[attributeOf(name)]?.description
    .split('`')
    .map((words, index) => (index % 2 ? <code key={index}>{words}</code> : words));

/** A panel that shows every set attribute as a text field, and lets the author add any other. */
export function AllAttributes({ planet }: { planet: Planet }) {
  const unset = names.filter((name) => !(name in planet.texts));
  // A new attribute starts with its current value, so that adding it changes nothing.
  const add = (name?: Name) => name && planet.change({ [name]: [planet.settings.values[name]].flat().join(' ') });
  return (
    <Panel title={__('All attributes')}>
      <ComboboxControl
        {...CONTROL}
        label={__('Add an attribute')}
        value={null}
        options={unset.map((name) => ({ value: name, label: attributeOf(name) }))}
        onChange={(chosen) => add(unset.find((name) => name === chosen))}
      />
      {entriesOf(planet.texts).map(([name]) => (
        <div key={name} className="flat-planet-attribute">
          <Row>
            <Text planet={planet} name={name} label={attributeOf(name)} help={meaningOf(name)} keepsEmpty />
            <Button
              icon="no-alt"
              label={filled(__('Remove: %s'), attributeOf(name))}
              onClick={() => planet.change({ [name]: undefined })}
            />
          </Row>
        </div>
      ))}
    </Panel>
  );
}
