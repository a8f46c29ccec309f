import { Button, TextControl } from '@wordpress/components';
import { messageOf } from '../../../core/problems.ts';
import type { FlatPlanet } from '../../../hosts/element/flat-planet.ts';
import { listOf, type Found } from '../../editing/matches.ts';
import { __, filled } from '../../editing/translate.ts';
import { CONTROL, Panel, Row, Switch, Text } from './fields.tsx';
import type { Planet } from './planet.ts';
import * as React from 'react';

export function PlacesPanel({ planet, element }: { planet: Planet; element: FlatPlanet | undefined }) {
  const { place, span, altitude, labels, graticule } = planet.settings.values;
  const [name, setName] = React.useState('');
  const [found, setFound] = React.useState<readonly Found[] | string>([]);
  function search(event: React.FormEvent): void {
    event.preventDefault();
    element
      ?.find(name)
      .then(
        (matches) => (matches.length > 0 ? listOf(name.trim(), matches) : filled(__('No place is called %s.'), name)),
        messageOf,
      )
      .then(setFound);
  }
  const goTo = ({ aim }: Found) =>
    planet.change({ latitude: undefined, longitude: undefined, zoom: undefined, spin: '0', ...aim });
  return (
    <Panel title={__('Places')}>
      <form onSubmit={search}>
        <Row>
          <TextControl {...CONTROL} label={__('Find a place')} value={name} onChange={setName} />
          <Button variant="secondary" type="submit">
            {__('Find')}
          </Button>
        </Row>
      </form>
      <div className="flat-planet-buttons" role="status">
        {typeof found === 'string'
          ? found
          : found.map((match, index) => (
              <Button key={index} variant="tertiary" onClick={() => goTo(match)}>
                {match.title}
              </Button>
            ))}
      </div>
      {(place || span) && altitude === null && (
        <Text planet={planet} name="span" label={__('Ground in view')} help={__('Such as 3000 km.')} />
      )}
      <Switch planet={planet} name="labels" label={__('Names of places')} isOn={labels} />
      <Switch
        planet={planet}
        name="graticule"
        label={__('Lines of latitude and longitude')}
        isOn={graticule !== false}
      />
      <Text
        planet={planet}
        name="highlight"
        label={__('Highlight countries')}
        help={__('Names or codes: Portugal, JP')}
      />
    </Panel>
  );
}
