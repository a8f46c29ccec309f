import type { FlatPlanet } from '../../../element/flat-planet.ts';
import type { Attributes } from '../../editing/attribute-writer.ts';
import type { LayerFacts } from '../../editing/layer-form.ts';
import { LayerPreview } from '../../editing/layer-preview.ts';
import { firstChoices } from '../../editing/new-file.ts';
import type { Survey } from '../../editing/survey.ts';
import { Surveys } from '../../editing/surveys.ts';
import { changedLayer, type Planet } from './planet.ts';
import * as React from 'react';

export interface ShownLayer extends LayerFacts {
  readonly failure: string | undefined;
}

export interface Layers {
  readonly all: readonly ShownLayer[];
  /** For a layer whose file has just been chosen. */
  expect(layer: Attributes, survey: Survey, isNew: boolean): void;
}

/** Shows a block's layers on its preview, once that is defined, and gives what each has made of its file. */
export function useLayers(element: FlatPlanet | undefined, planet: Planet): Layers {
  const { layers } = planet;
  const [, redraw] = React.useReducer((count: number) => count + 1, 0);
  const [{ surveys, fresh }] = React.useState(() => ({ surveys: new Surveys(), fresh: new Set<string | undefined>() }));
  const preview = React.useMemo(() => element && new LayerPreview(element), [element]);
  // Until the effect has run, the preview's layers are those of the render before.
  const shown = React.useRef<readonly Attributes[]>([]);

  React.useEffect(() => {
    preview?.addEventListener('change', redraw);
    return () => preview?.removeEventListener('change', redraw);
  }, [preview]);

  React.useLayoutEffect(() => {
    const words = Object.entries(flatPlanetSite.layerWords);
    preview?.show(layers.map((layer) => new Map([...words, ...layer])));
    surveys.keep(layers, redraw);
    shown.current = layers;
    redraw();
  }, [preview, surveys, layers]);

  const all = layers.map((attributes, index): ShownLayer => {
    const isShown = shown.current[index]?.get('src') === attributes.get('src');
    const [report, failure] = isShown ? [preview?.reportOf(index), preview?.failureOf(index)] : [];
    return { attributes, survey: surveys.of(attributes), report, failure };
  });

  React.useEffect(() => {
    const index = all.findIndex(({ attributes, report }) => report && fresh.has(attributes.get('src')));
    const { attributes, report, survey } = all[index] ?? {};
    if (!attributes || !report) return;
    fresh.delete(attributes.get('src'));
    planet.change({}, layers.with(index, changedLayer(attributes, firstChoices(report, survey))));
  });

  return {
    all,
    expect(layer, survey, isNew) {
      preview?.retry();
      surveys.remember(layer, survey);
      if (isNew) fresh.add(layer.get('src'));
    },
  };
}
