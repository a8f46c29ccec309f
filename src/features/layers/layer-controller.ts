import { readColor } from '../../core/css.ts';
import { memoizeLast } from '../../core/memoize.ts';
import { splitList } from '../../core/text.ts';
import type { Drawing } from '../../data/drawing.ts';
import type { LayerLoader } from '../../model/layers/layer-loader.ts';
import { readValuesOf, timeControlOf, type LayerRequest } from '../../model/layers/request.ts';
import { reportOf, type LayerReport } from '../../data/report.ts';
import type { LayerValues } from '../../spec/layer-parameters.ts';
import type { FileReference } from '../../spec/settings.ts';
import { numberText } from '../data/number-text.ts';
import { languageOf } from '../common/language.ts';
import { styleOptionsOf, type Surroundings } from '../../model/layers/surroundings.ts';
import { ColorProbes } from '../common/color-probes.ts';
import { ChildTable } from './child-table.ts';
import { Feed } from '../../model/layers/feed.ts';
import type { FlatPlanetLayer, LayerOutcome } from '../../hosts/element/flat-planet-layer.ts';
import { Legend } from './legend.ts';
import type { Outage } from './legend-note.ts';
import { Playback } from '../../model/layers/playback.ts';

/** Makes one `<flat-planet-layer>` work: it turns the element into a request, and the drawing into its legend and report. */
export class LayerController implements LayerOutcome {
  readonly legend: Legend;
  shownValues: LayerValues;
  readonly #layer: FlatPlanetLayer;
  readonly #probes: ColorProbes;
  readonly #table: ChildTable;
  readonly #feed: Feed;
  readonly #playback: Playback;
  #loader: LayerLoader | undefined;
  #around: Surroundings | undefined;
  /** The layer's values when it last asked for each file. */
  readonly #valuesFor = new WeakMap<FileReference, LayerValues>();
  #shownFile: FileReference | undefined;
  #announced: string | undefined;
  /** Counts the changes of theme. */
  #theme = 0;
  readonly #reportOf = memoizeLast(reportOf);
  readonly #colorsFor = memoizeLast((...inputs: [string | null, string | null, string, situation: string]) => {
    const [color, missing, palette] = inputs;
    const given = splitList(palette).map(readColor);
    const stops =
      given.length > 0 && !given.includes(undefined)
        ? given.map((css) => this.#probes.read(css as string, 'palette'))
        : undefined;
    const colors = {
      color: color && this.#probes.read(color, 'color'),
      missingColor: missing && this.#probes.read(missing, 'missing-color'),
      palette: !stops ? palette : stops.every((css) => css !== null) ? stops : '',
    };
    this.#probes.sweep();
    return colors;
  });

  /** `onChange` should lead to another `request()`. */
  constructor(layer: FlatPlanetLayer, onChange: () => void) {
    this.#layer = layer;
    this.shownValues = layer.values;
    this.#probes = new ColorProbes(layer, () => {
      this.#theme++;
      onChange();
    });
    this.#table = new ChildTable(layer, onChange);
    this.#feed = new Feed(layer, onChange);
    this.#playback = new Playback(layer);
    this.legend = new Legend(layer, this.#playback);
    layer.outcome = this;
  }

  get loader(): LayerLoader | undefined {
    return this.#loader;
  }

  get #drawing(): Drawing | undefined {
    return this.#loader?.drawing;
  }

  /** It answers at once for a time that has just been set. */
  get at(): string | undefined {
    return this.#drawing?.dataset.timeline?.momentAt(this.#layer.values.at).period.label;
  }

  get report(): LayerReport | null {
    return this.#drawing ? this.#reportOf(this.#drawing) : null;
  }

  get isLive(): boolean {
    return this.#feed.isLive;
  }

  get #outage(): Outage | undefined {
    const [loader, ofStream] = [this.#loader, this.#feed.stream.outage];
    if (loader?.hasFailed) return { since: loader.updatedAt };
    return ofStream && { since: ofStream.since ?? loader?.updatedAt };
  }

  request(around: Surroundings, isUrgent: boolean): LayerRequest {
    const { values, files, hidden } = this.#layer;
    const isWatched = around.isWatched && !hidden;
    // Transitions do not run on an element that is hidden, and a script may ask before they have.
    if (isUrgent) this.#theme++;
    const { color, ...colors } = this.#colorsFor(
      values.color,
      values.missingColor,
      values.palette,
      `${this.#theme} ${isWatched}`,
    );
    const inline = (files.data ?? files.src) ? undefined : this.#table.file;
    const live = this.#feed.update({ ...around, isWatched, isUrgent: isUrgent && !hidden, loader: this.#loader });
    const file = files.data ?? files.src ?? inline;
    if (file) this.#valuesFor.set(file, values);
    this.#around = { ...around, isWatched };
    return {
      key: this.#layer,
      origin: 'layer',
      isHidden: Boolean(hidden),
      file,
      decimalMark: inline && (numberText(0.5, languageOf(this.#layer), {}).includes(',') ? ',' : '.'),
      shapes: files.shapes,
      columns: values.columns,
      encoding: values.encoding,
      read: readValuesOf(values, around.marksFor(values.mark).chosen),
      style: { ...styleOptionsOf(values, around), ...colors, color: color ?? around.color },
      at: values.at,
      timeControl: timeControlOf(values),
      opacity: values.opacity,
      lifetime: values.lifetime ?? 0,
      ...live,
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
    // After the planet's update, in which a listener's changes would be lost.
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
    if (this.#layer.outcome === this) this.#layer.outcome = undefined;
  }

  /** While another file is on its way the old rows stay, and must not stand under the new title. */
  #keepValuesWithRows(): void {
    const { isCurrent = true, drawnFile } = this.#loader ?? {};
    if (isCurrent) this.shownValues = this.#layer.values;
    else if (drawnFile && drawnFile !== this.#shownFile)
      this.shownValues = this.#valuesFor.get(drawnFile) ?? this.shownValues;
    this.#shownFile = drawnFile;
  }
}
