import { isEqual, keepEqual } from '../../core/equal.ts';
import type { PlanetError } from '../../core/errors.ts';
import { memoize, memoizeLast } from '../../core/memoize.ts';
import type { Geometry } from '../../data/channels.ts';
import type { Dataset } from '../../data/dataset.ts';
import type { Drawing } from '../../data/drawing.ts';
import type { Collections } from '../../data/formats/formats.ts';
import type { ReadValues } from '../../data/read/options.ts';
import type { MarkStyling, StyleOptions } from '../../data/style/options.ts';
import type { Slice, TimeControl } from '../../data/style/slice.ts';
import type { Styled } from '../../data/style/style.ts';
import { Resource, type ResourceListener } from '../../io/resource.ts';
import { bodyOf } from '../../spec/real-worlds.ts';
import { urlOf, type FileReference, type PlanetSettings } from '../../spec/settings.ts';
import { errorOf, shapesErrorOf, warningOf } from './layer-messages.ts';
import { PointIndexer } from './point-indexer.ts';
import { RefreshBackoff } from './refresh-backoff.ts';
import type { LayerRequest } from './request.ts';
import {
  openShapes,
  openTable,
  prefetchCode,
  readDataset,
  styleAfter,
  type Opened,
  type Reader,
  type Reading,
} from './stages.ts';

let things = 0;
/**
 * Numbers objects, for use in a request's identity. Setting a URL always makes a new file reference, and so a new
 * number.
 */
const numberOf = memoize(() => ++things);
const idOf = (thing: object | undefined): number => (thing ? numberOf(thing) : 0);

const fileIdentity = ({ file, encoding, columns }: LayerRequest) => file && `${idOf(file)} ${encoding} ${columns}`;
const shapesIdentity = ({ shapes }: LayerRequest) => shapes && String(idOf(shapes));

/**
 * Identifies what a layer's rows are about: its files, and how they are read. A refresh or added rows do not change it.
 */
const subjectOf = (file: string | undefined, shapes: string | undefined, { read }: LayerRequest): string =>
  `${file} ${shapes} ${idOf(read)}`;

/** What a dataset was read from. */
interface Origin {
  readonly subject: string;
  readonly file: FileReference | undefined;
  readonly opened: Opened | undefined;
  /** When the rows were read, by `Date.now()`. */
  readonly readAt: number;
}

const readingOf = (
  file: Reading['file'],
  shapes: Reading['shapes'],
  values: ReadValues,
  body: Reading['body'],
): Reading => ({ file, shapes, values, body });

/**
 * Whether a layer that is loading will turn out to have states. It is `likely` once their outlines have been requested,
 * and `none` for a layer that has loaded.
 */
export type StatesOutlook = 'none' | 'unknown' | 'likely';

/** Files of these formats bring their own geometry. */
const GEOMETRY_FILE = /\.(geojson|topojson|km[lz]|gpx|zip)([?#]|$)/i;

const origins = new WeakMap<Dataset, Origin>();

/**
 * Takes one layer from its file to its drawing. Each stage (file, shapes, dataset, style, time) is repeated only when
 * its inputs change.
 */
export class LayerLoader {
  drawing: Drawing | undefined;
  backoff = new RefreshBackoff();
  readonly #file: Resource<Opened>;
  readonly #shapes: Resource<Collections>;
  readonly #dataset: Resource<Dataset>;
  readonly #styled: Resource<{ styled: Styled; sliceOf: Reader['sliceOf'] }>;
  readonly #warn: (message: string) => void;
  #request: LayerRequest | undefined;
  /**
   * The URLs of the file that was last requested and of the file that is held. Setting one of them again bypasses the
   * cache.
   */
  #urls: unknown[] = [];
  #shownFile: FileReference | undefined;
  #lastRead: Opened | undefined;
  #subject = '';
  /** The subject whose last load failed. It stays set during a retry. */
  #failedSubject: string | undefined;
  #warned = '';
  readonly #changed: () => void;
  /** The geometry that the rows are likely to have. Nearly every file has points, or small countries that show as dots. */
  #expected: readonly Geometry[] = ['points'];
  #statesOutlook: StatesOutlook = 'unknown';
  readonly #indexer = new PointIndexer();
  readonly #keepRead = keepEqual<ReadValues>();
  readonly #keepStyle = keepEqual<StyleOptions>();
  #readingOf = memoizeLast(readingOf);
  #lastError = '';
  readonly #slice = memoizeLast(
    (styled: Styled, at: string, control: TimeControl | undefined, slice: Reader['sliceOf']) => ({
      ...styled,
      ...slice(styled, at, control),
    }),
  );
  readonly #drawingOf = memoizeLast(
    (
      sliced: Styled & Slice,
      key: object,
      opacity: number,
      lifetime: number,
      isLively: boolean,
      heldAt: number | undefined,
    ): Drawing => ({
      ...sliced,
      key,
      opacity,
      lifetime,
      isLively,
      heldAt,
    }),
  );

  constructor({ changed, failed }: ResourceListener, warn: (message: string) => void) {
    const listener = {
      changed,
      failed: (error: PlanetError) => {
        // An error is reported only once for added rows, or a stream would repeat it with each row.
        const key = `${this.#subject} ${error.code}`;
        if (!this.#request?.added || key !== this.#lastError) failed(error);
        this.#lastError = key;
      },
    };
    this.#warn = warn;
    this.#changed = changed;
    this.#file = new Resource(listener);
    this.#shapes = new Resource(listener);
    this.#dataset = new Resource(listener);
    this.#styled = new Resource(listener);
  }

  get resources() {
    return [this.#file, this.#shapes, this.#dataset, this.#styled];
  }

  /** True while the user is waiting for the layer's file. A refresh happens in the background, and does not count. */
  get isLoading(): boolean {
    return (
      this.isPending &&
      !this.hasFailed &&
      this.#request?.origin !== 'markers' &&
      (!this.drawing || this.#shownFile !== this.#request?.file)
    );
  }

  get isPending(): boolean {
    const isRefresh =
      this.#file.held !== undefined &&
      this.#file.held.file === this.#request?.file &&
      this.#file.pending?.size !== this.#file.held.size;
    return this.resources.some((each) => each.pending && !(each === this.#file && isRefresh));
  }

  /** The parsed file, from which the editors make their lists. It is available even if its rows cannot be drawn. */
  get opened(): Pick<Opened, 'table' | 'notes'> | undefined {
    return this.#file.pending || this.#file.failure ? undefined : this.#file.value;
  }

  /** The marks whose shaders should compile now, because the layer is waiting for its rows. */
  get expectedMarks(): MarkStyling[] {
    const marks = !this.drawing || this.isLoading ? (this.#request?.style.marks ?? []) : [];
    return marks.filter(({ geometry }) => this.#expected.includes(geometry));
  }

  get statesOutlook(): StatesOutlook {
    const { origin, file, shapes } = this.#request ?? {};
    const isTable = origin !== 'markers' && !shapes && !GEOMETRY_FILE.test(file?.text ?? '');
    return isTable && this.isLoading ? this.#statesOutlook : 'none';
  }

  get hasFailed(): boolean {
    return this.#failedSubject === this.#subject;
  }

  /** False while `drawing` is still that of an earlier file, or of an earlier choice of columns or rows. */
  get isCurrent(): boolean {
    return !this.drawing || origins.get(this.drawing.dataset)?.subject === this.#subject;
  }

  /** When the rows of `drawing` were last known to be current, by `Date.now()`. */
  get updatedAt(): number | undefined {
    const origin = this.drawing && origins.get(this.drawing.dataset);
    return origin && (origin.opened?.fetchedAt ?? origin.readAt);
  }

  /** The file that `drawing` was read from. */
  get drawnFile(): FileReference | undefined {
    return this.drawing && origins.get(this.drawing.dataset)?.file;
  }

  /** A number that changes when the layer shows another file. */
  get identity(): number {
    return idOf(this.#file.value);
  }

  update(given: LayerRequest, settings: PlanetSettings): void {
    const before = this.#request;
    // Options that are equal stay the same object, so that each stage can tell by `===` whether its own have changed.
    const request = { ...given, read: this.#keepRead(given.read), style: this.#keepStyle(given.style) };
    this.#request = request;
    if (!before && request.origin === 'layer') prefetchCode();
    this.#subject = subjectOf(fileIdentity(request), shapesIdentity(request), request);
    if (request.file !== before?.file) [this.backoff, this.#statesOutlook] = [new RefreshBackoff(), 'unknown'];
    this.#wantFile(request, settings);
    this.#wantShapes(request, settings);
    // Each refresh retries a failed file. A new `at` retries a failed read, because rows may conflict at one time only.
    if (request.refreshes !== before?.refreshes && before)
      for (const stage of [this.#file, this.#shapes]) stage.retry();
    if (request.at !== before?.at && before) this.#dataset.retry();
    this.#dropOutdatedFiles(request);
    const isOpen = (stage: Resource<unknown>) => !stage.pending && !stage.failure;
    // While a new file loads, the attributes may already be meant for it, so the previous file is not read again with
    // them.
    const isRead = this.#file.value === this.#lastRead && this.#file.held?.file !== request.file;
    const hasFile = isOpen(this.#file) || (this.#file.value && !isRead);
    if (hasFile && isOpen(this.#shapes)) this.#wantDataset(request, settings);
    const read = this.#dataset.value;
    if (this.#dataset.failure && read && origins.get(read)?.subject !== this.#subject) this.#dataset.drop();
    if (!this.#dataset.pending) this.#wantStyled(request);
    if (this.#styled.failure) this.#styled.drop();

    const { value } = this.#styled;
    const { key, opacity, lifetime, isLively, heldAt } = request;
    this.drawing =
      value &&
      this.#drawingOf(
        this.#slice(value.styled, request.at, request.timeControl, value.sliceOf),
        key,
        opacity,
        lifetime,
        isLively,
        heldAt,
      );
    this.#indexer.follow(this.drawing?.pointGrid);
    this.#noteOutcome(request);
    if (this.isPending) return;
    this.#shownFile = request.file;
    if (this.drawing && !this.hasFailed) this.#report(this.drawing, request);
  }

  release(): void {
    for (const resource of this.resources) resource.want(undefined);
    this.drawing = this.#lastRead = undefined;
    this.#readingOf = memoizeLast(readingOf);
    this.#indexer.follow(undefined);
  }

  /**
   * When a new file fails, the previous file's rows are dropped. Only a failed refresh of the same file keeps its old
   * rows.
   */
  #dropOutdatedFiles(request: LayerRequest): void {
    const wanted = [fileIdentity(request), shapesIdentity(request)];
    [this.#file, this.#shapes].forEach((stage, index) => {
      if (!stage.failure || stage.held?.identity === wanted[index]) return;
      stage.drop();
      this.#dataset.want(undefined);
    });
  }

  #noteOutcome(request: LayerRequest): void {
    const [file, shapes, dataset, styled] = [this.#file, this.#shapes, this.#dataset, this.#styled];
    // Until the requested files have arrived, a failure in a later stage belongs to earlier files.
    const hasFiles = subjectOf(file.held?.identity, shapes.held?.identity, request) === this.#subject;
    const isUnreadable = hasFiles && (dataset.failure || (!dataset.pending && styled.failure));
    if (file.failure || shapes.failure || isUnreadable) return void (this.#failedSubject = this.#subject);
    if (hasFiles && !dataset.pending && !styled.pending) this.#failedSubject = undefined;
  }

  #wantFile(request: LayerRequest, settings: PlanetSettings): void {
    const { file, refreshes } = request;
    this.#file.want(
      file && {
        identity: fileIdentity(request) as string,
        size: refreshes,
        file,
        load: (until) => {
          const { held, value } = this.#file;
          const isSame = held?.file === file;
          const isFresh = isSame ? held.size !== refreshes : this.#urls.includes(urlOf(file));
          this.#urls = [urlOf(file), held?.file && urlOf(held.file)];
          const opening = openTable(file, request, { isFresh, before: isSame ? value : undefined }, settings, until);
          return this.backoff.watch(opening, until);
        },
        describe: (cause) => errorOf(request, cause),
      },
    );
  }

  #wantShapes(request: LayerRequest, settings: PlanetSettings): void {
    const file = request.shapes;
    this.#shapes.want(
      file && {
        identity: shapesIdentity(request) as string,
        file,
        load: (until) => openShapes(file, settings, until),
        describe: (cause) => shapesErrorOf(file, cause),
      },
    );
  }

  #wantDataset(request: LayerRequest, settings: PlanetSettings): void {
    const { added, at, read } = request;
    const { held, value: file } = this.#file;
    const subject = subjectOf(held?.identity, this.#shapes.held?.identity, request);
    const origin = { subject, file: held?.file, opened: file, readAt: Date.now() };
    const reading = this.#readingOf(file, this.#shapes.value, read, bodyOf(settings.values.preset));
    this.#lastRead = file;
    this.#dataset.want(
      (file ?? added) && {
        identity: `${idOf(reading)} ${idOf(added)}`,
        load: async (until) => {
          const onGeometries = (geometries: readonly Geometry[]) => this.#expect(geometries);
          const onStates = (isLikely: boolean) => this.#expectStates(isLikely ? 'likely' : 'none');
          const dataset = await readDataset(reading, added, { at, onGeometries, onStates }, settings, until);
          origins.set(dataset, origin);
          return dataset;
        },
        describe: (cause) => errorOf(request, cause, file?.notes),
      },
    );
  }

  #expect(geometries: readonly Geometry[]): void {
    if (isEqual(geometries, this.#expected)) return;
    this.#expected = geometries;
    this.#changed();
  }

  #expectStates(outlook: StatesOutlook): void {
    if (outlook === this.#statesOutlook) return;
    this.#statesOutlook = outlook;
    this.#changed();
  }

  #wantStyled(request: LayerRequest): void {
    const dataset = this.#dataset.value;
    this.#styled.want(
      dataset && {
        identity: `${idOf(dataset)} ${idOf(request.style)}`,
        load: (until) => styleAfter(this.#styled.value?.styled, dataset, request.style, until),
        describe: (cause) => errorOf(request, cause),
      },
    );
  }

  #report(drawing: Drawing, request: LayerRequest): void {
    const warning = warningOf(request, drawing);
    if (!warning || warning.key === this.#warned) return;
    this.#warned = warning.key;
    this.#warn(warning.message);
  }
}
