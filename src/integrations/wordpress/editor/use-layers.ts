import type { Dataset } from '../../../data/dataset.ts';
import type { FlatPlanet } from '../../../hosts/element/flat-planet.ts';
import { complete } from '../../../spec/complete.ts';
import { attributeOf, names } from '../../../spec/parameters.ts';
import type { Attributes, Changes } from '../../editing/attribute-writer.ts';
import { forFirstDrawing } from '../../editing/flat-maps.ts';
import { LayerPreview } from '../../editing/layer-preview.ts';
import { firstChoices, tryNewFile, type NewFile, type Outcome } from '../../editing/new-file.ts';
import { __, filled } from '../../editing/translate.ts';
import type { LayerState } from '../../editing/watched-layer.ts';
import { changedLayer, type Planet, type Texts } from './planet.ts';
import { isOfWorld } from './world-picker.tsx';
import * as React from 'react';

export interface ShownLayer extends LayerState {
  readonly attributes: Attributes;
}

export interface Layers {
  readonly all: readonly ShownLayer[];
  /** Tries a file that was just chosen. If it works, the caller adds it to the block. */
  tryFile(file: NewFile): Promise<Outcome>;
}

/** The changes for a block's first drawn table. The Earth of a new block gives way to the atlas under a flat map. */
function forFirstLayer(planet: Planet, dataset: Dataset | undefined): { texts: Texts; layer: Changes } {
  const { given, values } = planet.settings;
  const own = names.filter((name) => name in planet.texts);
  const isPlainEarth = given.preset === 'earth' && !own.some((name) => isOfWorld(name, planet));
  const has = (attribute: string) => own.some((name) => attributeOf(name) === attribute);
  const { planet: added, layer } = forFirstDrawing(
    dataset,
    isPlainEarth ? complete({ ...given, preset: 'atlas' }) : values,
    has,
  );
  const texts = names.flatMap((name) =>
    attributeOf(name) in added ? [[name, added[attributeOf(name)] ?? undefined]] : [],
  );
  const world = isPlainEarth && texts.length > 0 && { preset: 'atlas' };
  return { texts: { ...Object.fromEntries(texts), ...world }, layer };
}

/** Shows a block's layers on its preview element, once that is defined, and returns each layer's state. */
export function useLayers(element: FlatPlanet | undefined, planet: Planet): Layers {
  const { layers } = planet;
  const [, redraw] = React.useReducer((count: number) => count + 1, 0);
  const [fresh] = React.useState(() => new Set<string | undefined>());
  const preview = React.useMemo(() => element && new LayerPreview(element), [element]);
  // The layers that the preview currently has. Until the layout effect runs, these are from the previous render.
  const shown = React.useRef<readonly Attributes[]>([]);

  React.useEffect(() => {
    preview?.addEventListener('change', redraw);
    return () => preview?.removeEventListener('change', redraw);
  }, [preview]);

  React.useLayoutEffect(() => {
    const words = Object.entries(flatPlanetSite.layerWords);
    preview?.show(layers.map((layer) => new Map([...words, ...layer])));
    shown.current = layers;
    redraw();
  }, [preview, layers]);

  const all = layers.map((attributes, index): ShownLayer => {
    const isShown = preview && shown.current[index]?.get('src') === attributes.get('src');
    return { attributes, ...(isShown ? preview.stateOf(index) : { isSettled: false }) };
  });

  React.useEffect(() => {
    const index = all.findIndex(({ attributes, dataset }) => dataset && fresh.has(attributes.get('src')));
    const { attributes, report, survey, dataset } = all[index] ?? {};
    if (!attributes || !report) return;
    fresh.delete(attributes.get('src'));
    const { texts, layer } = forFirstLayer(planet, layers.length === 1 ? dataset : undefined);
    planet.change(texts, layers.with(index, changedLayer(attributes, { ...layer, ...firstChoices(report, survey) })));
  });

  return {
    all,
    async tryFile(file) {
      if (!preview) {
        const refusal = filled(__('%1$s was not used. %2$s'), file.name, __('The preview has not loaded yet.'));
        return { refusal, canInsist: false };
      }
      const outcome = await tryNewFile(preview, file);
      if ('changes' in outcome && !file.layer) fresh.add(file.src);
      return outcome;
    },
  };
}
