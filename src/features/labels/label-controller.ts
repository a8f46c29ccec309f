import type { ReactiveController, ReactiveElement } from 'lit';
import type { Box, Viewport } from '../../geo/viewport.ts';
import type { Rect } from '../../core/label-placer.ts';
import { memoizeLast } from '../../core/memoize.ts';
import type { Drawing, GlobeData } from '../../data/drawing.ts';
import type { Candidate } from '../../data/labels/candidates.ts';
import type { PlanetSettings } from '../../spec/settings.ts';
import { adoptSheet } from '../common/dom.ts';
import { languageOf } from '../common/language.ts';
import { FlatPlanetLayer } from '../../hosts/element/flat-planet-layer.ts';
import type { Inscription } from '../common/lettering/inscription.ts';
import type { Parts, PartsContext } from '../../hosts/element/parts-context.ts';
import { reportPlaceError } from '../places/errors.ts';
import { LabelSheet } from './label-sheet.ts';
import { PlanetNames } from './planet-names.ts';
import { styles } from './styles.ts';

/** With no frame for so long, the globe is at rest. */
const STILL_MS = 200;

/** The topmost layer comes first. */
const labelledIn = (data: GlobeData | undefined): Drawing[] =>
  data?.drawings.filter(({ key }) => key instanceof FlatPlanetLayer && key.values.labels).toReversed() ?? [];

const highlightedIn = (data: GlobeData | undefined): string[] =>
  data?.highlighted.flatMap(({ code, parent }) => (code && !parent ? code : [])) ?? [];

/** The `labels` of a planet and of its layers. */
export class LabelController implements ReactiveController {
  readonly styles = styles;
  readonly #host: ReactiveElement;
  readonly #context: PartsContext;
  readonly #parts: Parts;
  readonly #sheet = new LabelSheet(() => this.place());
  readonly #names: PlanetNames;
  #ofLayers = new Map<Drawing['points'], { slice: unknown; candidates: Candidate[] }>();
  #candidates: readonly Candidate[] = [];
  #lang: string | undefined;
  #isAwaited = false;
  #lastFrame = -Infinity;
  #timer = 0;
  readonly #join = memoizeLast((...lists: (readonly Candidate[])[]) => lists.flat());
  /** Labels keep off the buttons and the credit. */
  readonly #furniture = memoizeLast<[Box, number], Rect[]>(() =>
    this.#overlays().map(({ offsetLeft: left, offsetTop: top, offsetWidth: width, offsetHeight: height }) => ({
      left,
      top,
      width,
      height,
    })),
  );

  constructor(host: ReactiveElement, context: PartsContext, parts: Parts, box: HTMLElement) {
    this.#host = host;
    this.#context = context;
    this.#parts = parts;
    this.#names = new PlanetNames({
      changed: () => host.requestUpdate(),
      failed: (error) => reportPlaceError(host, error),
    });
    box.append(this.#sheet.element);
    adoptSheet(host, styles);
    host.addController(this);
  }

  hostUpdated(): void {
    this.#lang = languageOf(this.#host);
    this.#wantNames();
    const before = this.#ofLayers;
    this.#ofLayers = new Map();
    this.#sheet.spots.outlines = this.#parts.data?.data?.outlines;
    for (const drawing of labelledIn(this.#parts.data?.data)) {
      if (!this.#parts.layers) continue;
      const old = before.get(drawing.points);
      const slice = drawing.regionRecords;
      this.#ofLayers.set(
        drawing.points,
        old?.slice === slice ? old : { slice, candidates: this.#parts.layers.labelsOf(drawing, this.#lang) },
      );
    }
    const candidates = this.#join(
      ...[...this.#ofLayers.values()].map((each) => each.candidates),
      this.#names.value ?? NONE,
    );
    if (candidates === this.#candidates) return;
    this.#candidates = candidates;
    this.#arrange();
  }

  hostDisconnected(): void {
    this.#host.requestUpdate();
  }

  /** After each frame. */
  place(): void {
    const now = performance.now();
    const isMoving = now - this.#lastFrame < STILL_MS;
    this.#lastFrame = now;
    this.#wantNames();
    this.#arrange(isMoving ? now : undefined);
  }

  /** Resolves once the labels of the last frame are all there. */
  async ready(): Promise<void> {
    this.#isAwaited = true;
    this.hostUpdated();
    this.#names.retry();
    await this.#names.settled();
    this.hostUpdated();
    this.#isAwaited = false;
    this.#arrange();
    if (this.#names.failure) throw this.#names.failure;
  }

  /** The labels that are on screen now, or `undefined` while some are still to come. */
  get inscriptions(): Inscription[] | undefined {
    return this.#names.pending ? undefined : this.#sheet.inscriptions();
  }

  /** Lays out the labels afresh for a picture that the screen does not show. They keep off what is `taken`. */
  async inscriptionsFor(
    settings: PlanetSettings,
    viewport: Viewport,
    data: GlobeData | undefined,
    taken: readonly Rect[],
  ): Promise<Inscription[]> {
    const lang = languageOf(this.#host);
    const names = new PlanetNames({ changed() {}, failed() {} });
    const sheet = new LabelSheet(() => {});
    try {
      if (settings.values.labels) names.follow(settings, viewport, lang, highlightedIn(data));
      await names.settled();
      if (names.failure) throw names.failure;
      const ofLayers = labelledIn(data).flatMap((drawing) => this.#parts.layers?.labelsOf(drawing, lang) ?? []);
      // The page's styles reach it there. It is gone again before anything is painted.
      this.#sheet.element.after(sheet.element);
      sheet.spots.outlines = data?.outlines;
      sheet.arrange([...ofLayers, ...(names.value ?? [])], viewport, taken);
      return sheet.inscriptions();
    } finally {
      sheet.dispose();
      names.want(undefined);
    }
  }

  #wantNames(): void {
    const { settings, view, isExpected } = this.#context;
    if (!settings().values.labels || !this.#host.isConnected) this.#names.want(undefined);
    else if (this.#isAwaited || isExpected())
      this.#names.follow(settings(), view.current(), this.#lang, highlightedIn(this.#parts.data?.data));
  }

  #overlays(): HTMLElement[] {
    return [
      ...this.#context.frame.querySelectorAll<HTMLElement>(
        '.buttons:not(:has(.on-demand), [role]), .part > [part=credit]:not(.unasked)',
      ),
    ];
  }

  #arrange(now?: number): void {
    const { view, size, showsGlobe, visibility } = this.#context;
    const { controls, credit, markers } = this.#parts;
    const viewport = showsGlobe() ? view.drawn : undefined;
    const taken = [
      ...this.#furniture(size.box, Number(Boolean(controls)) + Number(Boolean(credit))),
      ...(markers?.taken ?? []),
    ];
    clearTimeout(this.#timer);
    if (this.#sheet.arrange(this.#candidates, viewport, taken, visibility.reducesMotion ? undefined : now))
      this.#timer = setTimeout(() => this.#arrange(), STILL_MS);
  }
}

const NONE: readonly Candidate[] = [];
