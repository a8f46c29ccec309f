import { Button } from '@wordpress/components';
import { countryIn } from '../../../spec/layer-parameters.ts';
import { bodyOf } from '../../../spec/real-worlds.ts';
import type { Attributes, Changes } from '../../editing/attribute-writer.ts';
import { changesOf, LAYER_LABELS, layerFormOf } from '../../editing/layer-form.ts';
import { forFirstTable } from '../../editing/new-file.ts';
import { hasPlaces } from '../../editing/worlds.ts';
import { __, filled } from '../../editing/translate.ts';
import { Panel, Slider, Text } from './fields.tsx';
import { Conditions, Fields, Report } from './layer-fields.tsx';
import { DATA_TYPES, FileButton, LibraryFile, SHAPE_TYPES } from './library-file.tsx';
import { changedLayer, entriesOf, type Planet, type Texts } from './planet.ts';
import { Publicity } from './publicity.tsx';
import type { Layers, ShownLayer } from './use-layers.ts';
import { chooseWorld, isOfWorld } from './world-picker.tsx';
import * as React from 'react';

interface Props {
  planet: Planet;
  layers: Layers;
}

const fileNameOf = (url = ''): string => url.split('/').pop() ?? '';

/** Prepares a planet for its first table: switches to `atlas` if needed, and returns the attributes to add. */
function readyForTable(planet: Planet): Texts {
  const { texts, layers, settings } = planet;
  if (layers.length > 0) return {};
  const keepsWorld = hasPlaces(settings.values);
  if (!keepsWorld) chooseWorld(planet, 'atlas');
  // Treat an empty `controls` as unset, since every new block has it.
  const kept = entriesOf(texts).filter(([name, text]) => (keepsWorld || !isOfWorld(name, planet)) && text !== '');
  return forFirstTable((attribute) => kept.some(([name]) => name === attribute));
}

/**
 * Chooses the file for the existing layer `old`, or for a new layer. A file that is unreadable or has no places changes
 * nothing.
 */
function TableFile({ planet, layers, old, label, help }: Props & { old?: Attributes; label: string; help?: string }) {
  const [reading, setReading] = React.useState('');
  const [refusal, setRefusal] = React.useState('');
  /** The URL of a table that was rejected because no places were found in it. */
  const [placeless, setPlaceless] = React.useState('');
  // Track the latest block state, which may change while the file is being read.
  const latest = React.useRef(planet);
  latest.current = planet;

  async function use(src: string, isInsisted = false): Promise<void> {
    setRefusal('');
    setPlaceless('');
    setReading(filled(__('Reading %s…'), fileNameOf(src)));
    const isOnEarth = bodyOf(planet.settings.values.preset) === 'earth';
    const outcome = await layers.tryFile({ name: fileNameOf(src), src, layer: old, isOnEarth, isInsisted });
    setReading('');
    if ('refusal' in outcome) {
      setPlaceless(outcome.canInsist ? src : '');
      return setRefusal(outcome.refusal);
    }
    const now = latest.current;
    const index = old ? now.layers.findIndex((layer) => layer.get('src') === old.get('src')) : now.layers.length;
    if (index < 0) return;
    const layer = changedLayer(now.layers[index] ?? new Map(), { ...outcome.changes, src });
    now.change(readyForTable(now), now.layers.toSpliced(index, 1, layer));
  }
  const alert = (
    <span className="flat-planet-invalid" role="alert">
      {refusal}
    </span>
  );
  return (
    <>
      <FileButton
        label={label}
        help={refusal ? alert : reading || help}
        types={DATA_TYPES}
        url={old?.get('src')}
        onSelect={({ url }) => void use(url)}
      />
      {placeless && (
        <Button variant="secondary" onClick={() => void use(placeless, true)}>
          {__('Use it anyway, and choose its places')}
        </Button>
      )}
    </>
  );
}

function LayerPanel({ planet, layers, layer, index }: Props & { layer: ShownLayer; index: number }) {
  const all = planet.layers;
  const apply = (changes: Changes) => planet.change({}, all.with(index, changedLayer(layer.attributes, changes)));
  const set = (attribute: string, text: string | undefined) =>
    apply(changesOf(layer.attributes, attribute, text ?? null));
  const form = layerFormOf(layer);
  const props = { layer, set };
  const shapes = layer.attributes.get('shapes');
  const mover = (to: number, words: string) =>
    all[to] && (
      <Button
        variant="secondary"
        onClick={() => planet.change({}, all.toSpliced(index, 1).toSpliced(to, 0, layer.attributes))}
      >
        {words}
      </Button>
    );
  return (
    <Panel title={filled(__('Layer %1$s: %2$s'), index + 1, fileNameOf(layer.attributes.get('src')))} isOpen>
      <TableFile planet={planet} layers={layers} old={layer.attributes} label={__('Data file')} />
      <Report layer={layer} apply={apply} />
      <Publicity layer={layer} />
      <Fields {...props} fields={form.columns} />
      <Conditions {...props} />
      <Fields {...props} fields={[...form.look, ...form.legend]} />
      <details>
        <summary>{__('More about the file')}</summary>
        <div className="flat-planet-fields">
          <Fields {...props} fields={form.reading} />
          <FileButton
            label={LAYER_LABELS.shapes}
            types={SHAPE_TYPES}
            url={countryIn(shapes) ? undefined : shapes}
            onSelect={({ url }) => set('shapes', url)}
            onRemove={() => set('shapes', undefined)}
          />
        </div>
      </details>
      <div className="flat-planet-buttons">
        {mover(index - 1, __('Move earlier'))}
        {mover(index + 1, __('Move later'))}
        <Button variant="secondary" onClick={() => planet.change({}, all.toSpliced(index, 1))}>
          {__('Remove layer')}
        </Button>
      </div>
    </Panel>
  );
}

export function DataPanels({ planet, layers }: Props) {
  const { length } = planet.layers;
  const help = __(
    'A CSV or an Excel workbook with countries, states, towns or coordinates. Or GeoJSON, a KMZ or a zipped shapefile.',
  );
  // Key each panel by its file, so that the focus stays with a layer when it is reordered.
  const panelKey = (index: number) => {
    const sources = planet.layers.slice(0, index + 1).map((layer) => layer.get('src'));
    return `${sources.filter((source) => source === sources[index]).length} ${sources[index]}`;
  };
  return (
    <>
      <Panel title={__('Data')} isOpen>
        <p className="flat-planet-publicity">
          {__(
            'Every file in the media library is public, with all its sheets, columns and rows. Delete anything private from a table before you upload it.',
          )}
        </p>
        <TableFile planet={planet} layers={layers} label={length ? __('Another table') : __('Table')} help={help} />
        {length > 0 && <Text planet={planet} name="credit" label={__('Source')} help={__('Shown in a corner.')} />}
        {planet.settings.values.data && (
          <>
            <LibraryFile planet={planet} name="data" label={__('Data with no legend')} />
            <Slider planet={planet} name="pointSize" label={__('Point size')} within={[1, 40]} />
          </>
        )}
      </Panel>
      {layers.all.map((layer, index) => (
        <LayerPanel key={panelKey(index)} planet={planet} layers={layers} layer={layer} index={index} />
      ))}
    </>
  );
}
