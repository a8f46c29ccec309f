import { readColor } from '../../core/css.ts';
import { memoizeLast } from '../../core/memoize.ts';
import { splitList } from '../../core/text.ts';
import type { Drawing } from '../../data/drawing.ts';
import type { LayerLoader } from '../../model/layers/layer-loader.ts';
import { layerRequest, type LayerRequest } from '../../model/layers/request.ts';
import { reportOf, type LayerReport } from '../../data/report.ts';
import type { LayerValues } from '../../spec/layer-parameters.ts';
import type { FileReference } from '../../spec/settings.ts';
import { numberText } from '../data/number-text.ts';
import { languageOf } from '../common/language.ts';
import type { Surroundings } from '../../model/layers/surroundings.ts';
import { ColorProbes } from '../common/color-probes.ts';
import { ChildTable } from './child-table.ts';
import { Feed } from '../../model/layers/feed.ts';
import { Legend } from './legend.ts';
import type { Outage } from './legend-note.ts';
import { Playback } from '../../model/layers/playback.ts';
import type { LayerOutcome } from '../../model/layers/layer-model.ts';
import type { LayerElement } from '../host.ts';

/** Resolves a layer's CSS colours against the page. A palette that is the name of a scheme stays as it is. */
function readColors(probes: ColorProbes, color: string | null, missing: string | null, palette: string) {
  const given = splitList(palette).map(readColor);
  const isList = given.length > 0 && !given.includes(undefined);
  const stops = isList ? given.map((css) => probes.read(css as string, 'palette')) : undefined;
  return {
    color: color && probes.read(color, 'color'),
    missingColor: missing && probes.read(missing, 'missing-color'),
    palette: !stops ? palette : stops.every((css) => css !== null) ? stops : '',
  };
}

type LayerColors = ReturnType<typeof readColors>;

/**
 * Drives one `<flat-planet-layer>`: turns its attributes into a request, and its drawing into a legend and a report.
 */
export class LayerController implements LayerOutcome {
  readonly legend: Legend;
  shownValues: LayerValues;
  readonly #layer: LayerElement;
  readonly #probes: ColorProbes;
  readonly #table: ChildTable;
  readonly #feed: Feed;
  readonly #playback: Playback;
  #loader: LayerLoader | undefined;
  #around: Surroundings | undefined;
  /** The layer's values at the time that each file was last requested. */
  readonly #valuesFor = new WeakMap<FileReference, LayerValues>();
  #shownFile: FileReference | undefined;
  #announced: string | undefined;
  readonly #reportOf = memoizeLast(reportOf);
  readonly #colorsFor: (
    color: string | null,
    missing: string | null,
    palette: string,
    isWatched: boolean,
  ) => LayerColors;

  constructor(layer: LayerElement, planet: HTMLElement) {
    const { model } = layer;
    this.#layer = layer;
    this.shownValues = model.values;
    this.#probes = new ColorProbes(layer, model.changed);
    this.#colorsFor = this.#probes.derive((color: string | null, missing: string | null, palette: string) =>
      readColors(this.#probes, color, missing, palette),
    );
    this.#table = new ChildTable(layer, model.changed);
    this.#feed = new Feed(model, (detail) => {
      console.error(detail.message);
      // The events are sent after the planet's update, because a listener's changes during it would be lost.
      queueMicrotask(() => [planet, layer].forEach((each) => each.dispatchEvent(new CustomEvent('error', { detail }))));
    });
    this.#playback = new Playback(model);
    this.legend = new Legend(layer, planet, this.#playback);
    model.outcome = this;
  }

  get loader(): LayerLoader | undefined {
    return this.#loader;
  }

  get #drawing(): Drawing | undefined {
    return this.#loader?.drawing;
  }

  /**
   * The label of the time that `at` selects. It is right as soon as `at` has been set, without waiting for an update.
   */
  get at(): string | undefined {
    return this.#drawing?.dataset.timeline?.momentAt(this.#layer.model.values.at).period.label;
  }

  get report(): LayerReport | null {
    return this.#drawing ? this.#reportOf(this.#drawing) : null;
  }

  get isLive(): boolean {
    return !this.#layer.hidden && this.#feed.isLive;
  }

  get #outage(): Outage | undefined {
    const [loader, ofStream] = [this.#loader, this.#feed.stream.outage];
    if (loader?.hasFailed) return { since: loader.updatedAt };
    return ofStream && { since: ofStream.since ?? loader?.updatedAt };
  }

  request(around: Surroundings, isUrgent: boolean): LayerRequest {
    const layer = this.#layer;
    const { values, files } = layer.model;
    const isHidden = Boolean(layer.hidden);
    const isWatched = around.isWatched && !isHidden;
    // The probes report a change of theme only later, and not at all while the element is hidden.
    if (isUrgent) this.#probes.invalidate();
    const { color, ...colors } = this.#colorsFor(values.color, values.missingColor, values.palette, isWatched);
    const table = layer.model.file ? undefined : this.#table.file;
    const file = layer.model.file ?? table;
    if (file) this.#valuesFor.set(file, values);
    this.#around = { ...around, isWatched };
    const source = { key: layer, origin: 'layer', file, shapes: files.shapes } as const;
    return {
      ...layerRequest(source, values, around, { ...colors, color: color ?? around.color }),
      ...this.#feed.update({
        ...this.#around,
        isConnected: layer.isConnected,
        isHidden,
        isUrgent: isUrgent && !isHidden,
        loader: this.#loader,
      }),
      isHidden,
      decimalMark: table && (numberText(0.5, languageOf(layer), {}).includes(',') ? ',' : '.'),
    };
  }

  show(loader: LayerLoader | undefined): void {
    this.#loader = loader;
    const drawing = this.#layer.hidden ? undefined : this.#drawing;
    const { isWatched = false, reducesMotion = false } = this.#around ?? {};
    this.#playback.update(drawing?.dataset.timeline, isWatched, reducesMotion);
    this.#keepValuesWithRows();
    this.legend.show(drawing, this.#around?.settings, this.#layer.hidden ? undefined : this.#outage);
    const at = drawing?.moment?.period.label;
    const isNew = at !== undefined && this.#announced !== undefined && at !== this.#announced;
    this.#announced = at ?? this.#announced;
    // The event is sent after the planet's update, because a listener's changes during it would be lost.
    if (isNew)
      queueMicrotask(() =>
        this.#layer.dispatchEvent(new CustomEvent('time-change', { detail: { at }, bubbles: true })),
      );
  }

  dispose(): void {
    this.#table.dispose();
    this.#feed.dispose();
    this.#playback.update(undefined, false, false);
    this.legend.dispose();
    this.#probes.sweep();
    if (this.#layer.model.outcome === this) this.#layer.model.outcome = undefined;
  }

  /** While a new file loads, the old rows stay on screen, so they keep their old title and units too. */
  #keepValuesWithRows(): void {
    const { isCurrent = true, drawnFile } = this.#loader ?? {};
    if (isCurrent) this.shownValues = this.#layer.model.values;
    else if (drawnFile && drawnFile !== this.#shownFile)
      this.shownValues = this.#valuesFor.get(drawnFile) ?? this.shownValues;
    this.#shownFile = drawnFile;
  }
}
