import { RangeControl } from '@wordpress/components';
import { isDated } from '../../../spec/dated.ts';
import { AllAttributes } from './all-attributes.tsx';
import { Colors } from './colors.tsx';
import { Choice, CONTROL, Panel, Slider, Switch, Text } from './fields.tsx';
import { LibraryFile } from './library-file.tsx';
import type { Planet } from './planet.ts';
import { WorldPanel } from './world-panel.tsx';
import * as React from 'react';

/** A wide or full-width block has a height in place of a width. */
interface Banner {
  height: number;
  resize(height: number): void;
}

const FULL_TURN: [number, number] = [-180, 180];
const FITS = { contain: 'All of it', globe: 'The globe, at full height', cover: 'A part that fills the block' };
const CONTROLS = { false: 'Only watch', pause: 'Pause it', true: 'Turn and pause it', zoom: 'Turn, pause and zoom' };

function PagePanel({ planet, banner }: { planet: Planet; banner: Banner | undefined }) {
  const { alt } = planet.settings.values;
  return (
    <Panel title="On the page" isOpen>
      {banner ? (
        <RangeControl
          {...CONTROL}
          label="Height"
          value={banner.height}
          min={100}
          max={1200}
          step={1}
          onChange={(height = banner.height) => banner.resize(height)}
        />
      ) : (
        <Text planet={planet} name="size" label="Width" placeholder="300" help="In pixels, or a share such as 50%." />
      )}
      {banner && <Choice planet={planet} name="fit" label="Show" choices={FITS} />}
      {banner && <Text planet={planet} name="position" label="Position" placeholder="center, or right top" />}
      <Choice planet={planet} name="controls" label="Visitors can" choices={CONTROLS} />
      {alt !== '' || planet.texts.alt ? (
        <Text planet={planet} name="alt" label="Alternative text" placeholder={alt} />
      ) : null}
      {!planet.texts.alt && <Switch planet={planet} name="alt" label="Only decoration" isOn={alt === ''} />}
    </Panel>
  );
}

function ViewPanel({ planet }: { planet: Planet }) {
  const { values, given } = planet.settings;
  const isSunPlaced = isDated(given) || values.sun !== null;
  const isFacePlaced = isDated(given) && values.preset !== 'earth';
  return (
    <Panel title="Motion, view and light">
      <Switch planet={planet} name="paused" label="Stand still" isOn={values.paused} />
      {!values.paused && <Slider planet={planet} name="spin" label="Turning speed" within={[-30, 30]} />}
      {!isFacePlaced && <Slider planet={planet} name="longitude" label="Starts at longitude" within={FULL_TURN} />}
      {!isFacePlaced && <Slider planet={planet} name="latitude" label="Seen from latitude" />}
      <Slider planet={planet} name="tilt" label="Tilt" within={FULL_TURN} />
      <Slider planet={planet} name="zoom" label="Zoom" within={[0.25, 4]} />
      {!isSunPlaced && <Slider planet={planet} name="lightAzimuth" label="Sun, left to right" within={FULL_TURN} />}
      {!isSunPlaced && <Slider planet={planet} name="lightElevation" label="Sun, low to high" />}
      <Slider planet={planet} name="ambient" label="Light at night" within={[0, 0.4]} />
      <Slider planet={planet} name="haloSize" label="Depth of the air" />
    </Panel>
  );
}

function DataPanel({ planet }: { planet: Planet }) {
  const help = 'GeoJSON, or a CSV with the columns latitude and longitude, or country and value.';
  return (
    <Panel title="Data">
      <LibraryFile planet={planet} name="data" label="Data file" help={help} />
      {planet.settings.values.data && <Slider planet={planet} name="pointSize" label="Point size" within={[1, 40]} />}
      <Text planet={planet} name="highlight" label="Highlight countries" help="Names or codes: Portugal, JP" />
    </Panel>
  );
}

function MapsPanel({ planet }: { planet: Planet }) {
  return (
    <Panel title="Maps and poster">
      <LibraryFile planet={planet} name="texture" label="Surface map" help="A whole world is twice as wide as high." />
      <LibraryFile planet={planet} name="heightMap" label="Height map" help="White is high." />
      <LibraryFile planet={planet} name="normalMap" label="Normal map" />
      <LibraryFile planet={planet} name="nightMap" label="Night lights" />
      <LibraryFile planet={planet} name="cloudMap" label="Cloud map" />
      {planet.settings.values.rings && <LibraryFile planet={planet} name="ringTexture" label="Ring strip" />}
      <LibraryFile planet={planet} name="poster" label="Poster" help="Shown until the planet is drawn." />
    </Panel>
  );
}

export function Sidebar({ planet, banner }: { planet: Planet; banner: Banner | undefined }) {
  return (
    <>
      <WorldPanel planet={planet} />
      <PagePanel planet={planet} banner={banner} />
      <ViewPanel planet={planet} />
      <DataPanel planet={planet} />
      <MapsPanel planet={planet} />
      <Colors planet={planet} />
      <AllAttributes planet={planet} />
    </>
  );
}
