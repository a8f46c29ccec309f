import { RangeControl, SelectControl, ToggleControl } from '@wordpress/components';
import type { FlatPlanet } from '../../../hosts/element/flat-planet.ts';
import { isDated } from '../../../spec/dated.ts';
import { ATMOSPHERE_LABELS, hasAtmosphereChoice } from '../../editing/camera.ts';
import { canPitch, controlsChoiceOf, controlsTextOf, type ControlsChoice } from '../../editing/controls.ts';
import { withoutAim } from '../../editing/flat-maps.ts';
import { including } from '../../editing/layer-form.ts';
import { __ } from '../../editing/translate.ts';
import { AllAttributes } from './all-attributes.tsx';
import { CameraPanel } from './camera-panel.tsx';
import { Colors } from './colors.tsx';
import { DataPanels } from './data-panels.tsx';
import { Choice, CONTROL, NO_MARGIN, Panel, Slider, Switch, Text } from './fields.tsx';
import { LibraryFile } from './library-file.tsx';
import { PlacesPanel } from './places-panel.tsx';
import type { Planet } from './planet.ts';
import type { Layers } from './use-layers.ts';
import { WorldPanel } from './world-panel.tsx';
import * as React from 'react';

/** A wide or full-width block, which has a height setting instead of a width. */
interface Banner {
  height: number;
  resize(height: number): void;
}

const FULL_TURN: [number, number] = [-180, 180];
const FITS = {
  contain: __('All of it'),
  globe: __('The globe, at full height'),
  cover: __('A part that fills the block'),
};
const CONTROLS = {
  none: __('Only watch'),
  false: __('Pause it on hover'),
  pause: __('Pause it'),
  true: __('Turn and pause it'),
  zoom: __('Turn, pause and zoom'),
};

function Controls({ planet }: { planet: Planet }) {
  const choice = controlsChoiceOf(planet.settings.values.controls);
  const change = (changes: Partial<ControlsChoice>) =>
    planet.change({ controls: controlsTextOf({ ...choice, ...changes }) ?? undefined });
  const options = Object.entries(CONTROLS).map(([value, label]) => ({ value, label }));
  return (
    <>
      <SelectControl
        {...CONTROL}
        label={__('Visitors can')}
        value={choice.steering}
        options={including(options, choice.steering)}
        onChange={(steering) => change({ steering })}
      />
      {canPitch(choice) && planet.settings.values.projection === 'globe' && (
        <ToggleControl
          {...NO_MARGIN}
          label={__('They can look toward the horizon')}
          checked={choice.pitches}
          onChange={(pitches) => change({ pitches })}
        />
      )}
      <ToggleControl
        {...NO_MARGIN}
        label={__('Button for globe or map')}
        checked={choice.flattens}
        onChange={(flattens) => change({ flattens })}
      />
    </>
  );
}

function PagePanel({ planet, banner }: { planet: Planet; banner: Banner | undefined }) {
  const { alt, altitude } = planet.settings.values;
  return (
    <Panel title={__('On the page')} isOpen>
      {banner ? (
        <RangeControl
          {...CONTROL}
          label={__('Height')}
          value={banner.height}
          min={100}
          max={1200}
          step={1}
          onChange={(height = banner.height) => banner.resize(height)}
        />
      ) : (
        <Text
          planet={planet}
          name="size"
          label={__('Width')}
          placeholder="300"
          help={__('In pixels, or a share such as 50%.')}
        />
      )}
      {banner && altitude === null && <Choice planet={planet} name="fit" label={__('Show')} choices={FITS} />}
      {banner && (
        <Text planet={planet} name="position" label={__('Position')} placeholder={__('center, or right top')} />
      )}
      <Controls planet={planet} />
      {alt !== '' || planet.texts.alt ? (
        <Text planet={planet} name="alt" label={__('Alternative text')} placeholder={alt} />
      ) : null}
      {!planet.texts.alt && <Switch planet={planet} name="alt" label={__('Only decoration')} isOn={alt === ''} />}
    </Panel>
  );
}

/**
 * While `place` or `span` sets the view, the sliders show the resulting view, and moving one replaces those attributes.
 */
function takingOver(planet: Planet, element: FlatPlanet | undefined, hasOwnShape: boolean): Planet {
  const { settings } = planet;
  if (!element || !(settings.values.place || settings.values.span)) return planet;
  const { zoom: freeZoom, ...pinned } = withoutAim(element, hasOwnShape);
  const [latitude, longitude, zoom] = [element.latitude, element.longitude, freeZoom].map((value) =>
    Number(value.toFixed(3)),
  ) as [number, number, number];
  const scale = settings.values.altitude === null && { zoom: `${zoom}` };
  const view = { latitude: `${latitude}`, longitude: `${longitude}`, ...scale, spin: `${settings.values.spin}` };
  return {
    ...planet,
    settings: { ...settings, values: { ...settings.values, latitude, longitude, zoom } },
    change: (texts) => planet.change({ ...view, ...pinned, place: undefined, span: undefined, ...texts }),
  };
}

function ViewPanel({ planet, element, banner }: Omit<SidebarProps, 'layers'>) {
  const { values, given } = planet.settings;
  const aimed = takingOver(planet, element, !banner);
  const isGlobe = values.projection === 'globe';
  const isSunPlaced = isDated(given) || values.sun !== null;
  const isFacePlaced = isDated(given) && values.preset !== 'earth';
  return (
    <Panel title={__('Motion, view and light')}>
      <Switch planet={planet} name="paused" label={__('Stand still')} isOn={values.paused} />
      {!values.paused && <Slider planet={planet} name="spin" label={__('Turning speed')} within={[-30, 30]} />}
      {!isFacePlaced && <Slider planet={aimed} name="longitude" label={__('Starts at longitude')} within={FULL_TURN} />}
      {!isFacePlaced && <Slider planet={aimed} name="latitude" label={__('Seen from latitude')} />}
      {isGlobe && <Slider planet={planet} name="tilt" label={__('Tilt')} within={FULL_TURN} />}
      {values.altitude === null && <Slider planet={aimed} name="zoom" label={__('Zoom')} within={[0.25, 4]} />}
      {isGlobe && !isSunPlaced && (
        <Slider planet={planet} name="lightAzimuth" label={__('Sun, left to right')} within={FULL_TURN} />
      )}
      {isGlobe && !isSunPlaced && <Slider planet={planet} name="lightElevation" label={__('Sun, low to high')} />}
      <Slider planet={planet} name="ambient" label={__('Light at night')} within={[0, 0.4]} />
      {hasAtmosphereChoice(values) && (
        <Choice planet={planet} name="atmosphere" label={__('Atmosphere')} choices={ATMOSPHERE_LABELS} />
      )}
      {isGlobe && <Slider planet={planet} name="haloSize" label={__('Depth of the air')} />}
    </Panel>
  );
}

function MapsPanel({ planet }: { planet: Planet }) {
  return (
    <Panel title={__('Maps and poster')}>
      <LibraryFile
        planet={planet}
        name="texture"
        label={__('Surface map')}
        help={__('A whole world is twice as wide as high.')}
      />
      <LibraryFile planet={planet} name="heightMap" label={__('Height map')} help={__('White is high.')} />
      <LibraryFile planet={planet} name="normalMap" label={__('Normal map')} />
      <LibraryFile planet={planet} name="nightMap" label={__('Night lights')} />
      <LibraryFile planet={planet} name="cloudMap" label={__('Cloud map')} />
      {planet.settings.values.rings && <LibraryFile planet={planet} name="ringTexture" label={__('Ring strip')} />}
      <LibraryFile planet={planet} name="poster" label={__('Poster')} help={__('Shown until the planet is drawn.')} />
    </Panel>
  );
}

interface SidebarProps {
  planet: Planet;
  banner: Banner | undefined;
  layers: Layers;
  element: FlatPlanet | undefined;
}

export function Sidebar({ planet, banner, layers, element }: SidebarProps) {
  return (
    <>
      <WorldPanel planet={planet} />
      <DataPanels planet={planet} layers={layers} />
      <PlacesPanel planet={planet} element={element} />
      <PagePanel planet={planet} banner={banner} />
      <ViewPanel planet={planet} element={element} banner={banner} />
      {planet.settings.values.projection === 'globe' && <CameraPanel planet={planet} />}
      <MapsPanel planet={planet} />
      <Colors planet={planet} />
      <AllAttributes planet={planet} />
    </>
  );
}
