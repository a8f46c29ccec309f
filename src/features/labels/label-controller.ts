import type { Box, Viewport } from '../../geo/viewport.ts';
import type { Rect } from '../../core/label-placer.ts';
import { dot } from '../../core/math.ts';
import { memoizeLast } from '../../core/memoize.ts';
import type { Drawing, GlobeData } from '../../data/drawing.ts';
import type { Candidate } from '../../data/labels/candidates.ts';
import { namedWorldOf } from '../../spec/named-world.ts';
import type { PlanetSettings } from '../../spec/settings.ts';
import { languageOf } from '../common/language.ts';
import type { Inscription } from '../common/lettering/inscription.ts';
import { reportPlaceError } from '../places/errors.ts';
import { LabelSheet } from './label-sheet.ts';
import { PlanetNames } from './planet-names.ts';
import { styles } from './styles.ts';
import { layerOf } from '../common/dom.ts';
import type { FeatureHost, PageFeature } from '../host.ts';

/** If no frame is drawn for this long, the globe counts as still. */
const STILL_MS = 200;

/** The planet's `labels` would bury the map under the names of a layer with more records than this. */
const MOST_UNASKED = 100;

/** The drawings of the layers that get labels, with the topmost first. A layer's own `labels` decides, if it has one. */
function labelledIn(data: GlobeData | undefined, settings: PlanetSettings): Drawing[] {
  const isLabelled = (drawing: Drawing) => {
    const layer = layerOf(drawing);
    if (!layer || layer.model.values.labels || layer.hasAttribute('labels')) return layer?.model.values.labels;
    const { regions, regionKind, records } = drawing.dataset;
    if (!settings.values.labels || (records.region && regionKind === 'countries')) return false;
    return !namedWorldOf(settings) || (records.region ? regions : records.row).length <= MOST_UNASKED;
  };
  return data?.drawings.filter(isLabelled).toReversed() ?? [];
}

/** Two labels with the same text name the same place if the cosine of the angle between them is above this: 1°. */
const SAME_PLACE = 0.999_85;

/** Joins the layers' labels with the planet's own, and leaves out those of the planet that a layer repeats. */
function joined(own: readonly Candidate[], ...layers: (readonly Candidate[])[]): Candidate[] {
  const vectors = new Map(
    layers.flatMap((each) => each.slice(0, MOST_UNASKED)).map((each) => [each.text(), each.vector]),
  );
  const isRepeated = ({ text, vector }: Candidate) => dot(vectors.get(text()) ?? [0, 0, 0], vector) > SAME_PLACE;
  return [...layers.flat(), ...own.filter((each) => !isRepeated(each))];
}

const highlightedIn = (data: GlobeData | undefined): string[] =>
  data?.highlighted.flatMap(({ code, parent }) => (code && !parent ? code : [])) ?? [];

/** Shows the `labels` of a planet and of its layers. */
export class LabelController implements PageFeature {
  readonly styles = styles;
  readonly #host: FeatureHost;
  readonly #sheet = new LabelSheet(() => this.place());
  readonly #names: PlanetNames;
  #ofLayers = new Map<Drawing['points'], { slice: unknown; candidates: Candidate[] }>();
  #candidates: readonly Candidate[] = [];
  #lang: string | undefined;
  #lastFrame = -Infinity;
  #timer = 0;
  readonly #join = memoizeLast(joined);
  /** The rectangles of the buttons and the credit, which labels must not overlap. */
  readonly #overlayRects = memoizeLast<[Box, number], Rect[]>(() =>
    this.#overlays().map(({ offsetLeft: left, offsetTop: top, offsetWidth: width, offsetHeight: height }) => ({
      left,
      top,
      width,
      height,
    })),
  );

  constructor(host: FeatureHost) {
    this.#host = host;
    this.#names = new PlanetNames({
      changed: host.model.changed,
      failed: (error) => reportPlaceError(host.element, error),
    });
  }

  /** The labels are moved in every frame, so they are plain DOM and not a template. */
  render(): HTMLElement {
    return this.#sheet.element;
  }

  hostUpdated(): void {
    this.#lang = languageOf(this.#host.element);
    this.#wantNames();
    const before = this.#ofLayers;
    this.#ofLayers = new Map();
    this.#sheet.spots.outlines = this.#host.model.data?.outlines;
    for (const drawing of labelledIn(this.#host.model.data, this.#host.model.settings)) {
      if (!this.#host.features.layers) continue;
      const old = before.get(drawing.points);
      const slice = drawing.regionRecords;
      this.#ofLayers.set(
        drawing.points,
        old?.slice === slice ? old : { slice, candidates: this.#host.features.layers.labelsOf(drawing, this.#lang) },
      );
    }
    const candidates = this.#join(
      this.#names.value ?? NONE,
      ...[...this.#ofLayers.values()].map((each) => each.candidates),
    );
    if (candidates === this.#candidates) return;
    this.#candidates = candidates;
    this.#arrange();
  }

  /** Positions the labels. Called after each frame. */
  place(): void {
    const now = performance.now();
    const isMoving = now - this.#lastFrame < STILL_MS;
    this.#lastFrame = now;
    this.#wantNames();
    this.#arrange(isMoving ? now : undefined);
  }

  /** Resolves once all the labels of the last frame have loaded and are in place. */
  async ready(): Promise<void> {
    this.hostUpdated();
    this.#names.retry();
    await this.#names.settled();
    this.hostUpdated();
    this.#arrange();
    if (this.#names.failure) throw this.#names.failure;
  }

  /** The labels that are on screen now, or `undefined` while some are still loading. */
  get inscriptions(): Inscription[] | undefined {
    return this.#names.pending ? undefined : this.#sheet.inscriptions();
  }

  /** Lays out the labels for a picture that the screen does not show. They avoid the `taken` rectangles. */
  async inscriptionsFor(
    settings: PlanetSettings,
    viewport: Viewport,
    data: GlobeData | undefined,
    taken: readonly Rect[],
  ): Promise<Inscription[]> {
    const lang = languageOf(this.#host.element);
    const names = new PlanetNames({ changed() {}, failed() {} });
    const sheet = new LabelSheet(() => {});
    try {
      if (settings.values.labels) names.follow(settings, viewport, lang, highlightedIn(data));
      await names.settled();
      if (names.failure) throw names.failure;
      const ofLayers = labelledIn(data, settings).map(
        (drawing) => this.#host.features.layers?.labelsOf(drawing, lang) ?? [],
      );
      // The temporary sheet goes in the shadow root to get the page's styles, and is removed before the next paint.
      this.#sheet.element.after(sheet.element);
      sheet.spots.outlines = data?.outlines;
      sheet.arrange(joined(names.value ?? NONE, ...ofLayers), viewport, taken);
      return sheet.inscriptions();
    } finally {
      sheet.dispose();
      names.want(undefined);
    }
  }

  #wantNames(): void {
    const { model } = this.#host;
    if (!model.values.labels || !model.conditions.isConnected) this.#names.want(undefined);
    else if (model.shouldLoad && !model.rig.unrolling)
      this.#names.follow(model.settings, model.viewport(), this.#lang, highlightedIn(model.data));
  }

  #overlays(): HTMLElement[] {
    return [
      ...this.#host
        .frame()
        .querySelectorAll<HTMLElement>('.buttons:not(:has(.on-demand), [role]), [part=credit]:not(.unasked)'),
    ];
  }

  #arrange(now?: number): void {
    const { conditions, showsGlobe, drawnViewport, rig } = this.#host.model;
    const { controls, credit, markers } = this.#host.features;
    const viewport = showsGlobe ? drawnViewport : undefined;
    const taken = [
      // An unrolling resizes the box in every frame, and measuring the buttons would force a layout each time.
      ...(rig.unrolling ? [] : this.#overlayRects(conditions.box, Number(Boolean(controls)) + Number(Boolean(credit)))),
      ...(markers?.taken ?? []),
    ];
    clearTimeout(this.#timer);
    if (this.#sheet.arrange(this.#candidates, viewport, taken, conditions.prefersReducedMotion ? undefined : now))
      this.#timer = setTimeout(() => this.#arrange(), STILL_MS);
  }
}

const NONE: readonly Candidate[] = [];
