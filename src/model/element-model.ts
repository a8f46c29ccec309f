import { MAX_CANVAS_SIDE } from '../core/limits.ts';
import { memoizeLast } from '../core/memoize.ts';
import { dataHeightOf, type GlobeData } from '../data/drawing.ts';
import type { Camera, ShotChange } from '../geo/camera.ts';
import { viewportOf, type Box, type Viewport } from '../geo/viewport.ts';
import type { AnyWorld } from '../spec/complete.ts';
import {
  hasAltitude,
  urlOf,
  usesCamera,
  type FileReference,
  type FramedRegion,
  type PlanetSettings,
} from '../spec/settings.ts';
import { PlanetModel } from './planet-model.ts';

/** The most texels of a map for each CSS pixel. Finer maps look no better on a phone, and take far more memory. */
const MAX_MAP_RATIO = 2;

const VIEW_NAMES = [
  'place',
  'span',
  'follow',
  'tour',
  'latitude',
  'longitude',
  'zoom',
  'altitude',
  'observer',
] as const;

const INITIAL_CONDITIONS = {
  isConnected: false,
  /** The size of the picture in CSS pixels, before any transform. It is 0 by 0 while the element is hidden. */
  box: { width: 0, height: 0, pixelRatio: 1 } as Box,
  /** How much CSS zoom and transforms magnify the element. */
  scale: 1,
  devicePixelRatio: 1,
  /** `near` means offscreen, but about to be scrolled into view. */
  presence: 'far' as 'on-screen' | 'near' | 'far',
  isPageHidden: false,
  isPrinting: false,
  prefersReducedMotion: false,
  /** True if a user who prefers reduced motion has pressed play anyway. */
  hasPressedPlay: false,
  hasSlottedPoster: false,
  /** The `poster` file, if it has failed to load. */
  brokenPoster: undefined as FileReference | undefined,
  /** True while the canvas shows the planet. */
  hasPicture: false,
  /** True if the clock changed the last frame; `undefined` before the first frame. */
  isAnimated: undefined as boolean | undefined,
  hasGpuFailed: false,
  hasMapFailed: false,
  haveTilesFailed: false,
};

/** What the element observes about the page and its renderer. */
export type Conditions = Readonly<typeof INITIAL_CONDITIONS>;

export interface ElementModelOptions {
  readonly anyWorld?: () => AnyWorld | undefined;
  readonly changed?: () => void;
  /** The settings of the `<flat-planet slot="moon">` children. */
  readonly moons?: () => readonly PlanetSettings[];
}

/** The state of one `<flat-planet>`. Attributes, conditions and data go in, and everything else is derived from them. */
export class ElementModel extends PlanetModel {
  conditions: Conditions = INITIAL_CONDITIONS;
  /** The layers and countries that have loaded. */
  data: GlobeData | undefined;
  /** The region that `span="fit"` shows, if the code of flat maps has loaded. */
  framedRegion: FramedRegion | undefined;
  /** True once this element has started the code of flat maps. Until then a globe on screen waits, so that it can unroll. */
  canFlatten = false;
  /** True once this element has started the camera's code. */
  hasCamera = false;
  flownCamera: PlanetSettings['flownCamera'];
  /** The viewport of the last frame, which markers and labels have to follow. */
  drawnViewport: Viewport | undefined;
  readonly stats = { frames: 0, surfaceFrames: 0 };
  readonly #moons: () => readonly PlanetSettings[];
  readonly #viewportOf = memoizeLast((of: typeof viewportOf, ...view: Parameters<typeof viewportOf>) => of(...view));
  readonly #sceneSettingsOf = memoizeLast(
    (
      own: PlanetSettings,
      dataHeight: number,
      framedRegion: FramedRegion | undefined,
      flownCamera: PlanetSettings['flownCamera'],
      lacksCode: boolean,
      ...children: PlanetSettings[]
    ): PlanetSettings => ({
      ...own,
      isIncomplete: own.isIncomplete || lacksCode,
      dataHeight,
      framedRegion,
      flownCamera,
      children,
    }),
  );
  #waitingScripts = 0;

  constructor({ anyWorld, changed, moons = () => [] }: ElementModelOptions = {}) {
    super(anyWorld, changed);
    this.#moons = moons;
  }

  /** Records conditions, and calls `changed` if any of them is new. */
  observe(observed: Partial<Conditions>): void {
    if (Object.entries(observed).every(([name, value]) => this.conditions[name as keyof Conditions] === value)) return;
    this.conditions = { ...this.conditions, ...observed };
    this.changed();
  }

  /** Keeps `isAwaited` true while `work` runs, so that even an offscreen planet loads its data and place names. */
  async whileAwaited(work: () => Promise<void>): Promise<void> {
    this.#waitingScripts++;
    this.changed();
    try {
      await work();
    } finally {
      this.#waitingScripts--;
    }
  }

  /** Calls for the camera's code if a flight will need it. Returns true if that changes the planet's shader. */
  expectFlight({ altitude, pitch, heading }: ShotChange): boolean {
    const before = this.flownCamera;
    const needs = { ...this.settings, flownCamera: before };
    if (altitude && !hasAltitude(needs)) this.flownCamera = 'altitude';
    else if ((pitch || heading) && !usesCamera(needs)) this.flownCamera ??= 'angles';
    if (this.flownCamera !== before) this.changed();
    return this.flownCamera !== before;
  }

  /** True until this element has started the code of the flat map or the camera that it needs. */
  get awaitsProjection(): boolean {
    return this.#awaitsProjection(this.sceneSettings);
  }

  #awaitsProjection(settings: PlanetSettings): boolean {
    return settings.values.projection === 'globe' ? usesCamera(settings) && !this.hasCamera : !this.canFlatten;
  }

  /** True while a script waits for `rendered()` or `toBlob()`. */
  get isAwaited(): boolean {
    return this.#waitingScripts > 0;
  }

  /** True if the picture is needed, or soon will be. */
  get isExpected(): boolean {
    const { loading, offscreenFps } = this.values;
    return this.conditions.presence !== 'far' || (loading === 'eager' && this.stats.frames === 0) || offscreenFps > 0;
  }

  /** True if features should load their files now. */
  get shouldLoad(): boolean {
    return this.conditions.isConnected && (this.isAwaited || this.isExpected);
  }

  /** True if neither the author, the user nor a script has said where to look. */
  get isViewOpen(): boolean {
    return !this.rig.isSteered && VIEW_NAMES.every((name) => this.settings.given[name] === undefined);
  }

  /** True if the user can see the planet. */
  get isWatched(): boolean {
    const { isConnected, presence, isPageHidden } = this.conditions;
    return isConnected && presence === 'on-screen' && !isPageHidden;
  }

  /** True if the user's preference for reduced motion stops the clock. */
  get reducesMotion(): boolean {
    return this.conditions.prefersReducedMotion && !this.conditions.hasPressedPlay;
  }

  /** True if the camera should fly to a place, and false if it should jump there. */
  get mayAnimate(): boolean {
    const { hasPicture, isConnected, prefersReducedMotion, isPageHidden } = this.conditions;
    return hasPicture && isConnected && !prefersReducedMotion && !isPageHidden;
  }

  get posterUrl(): string | null {
    const { poster } = this.settings.files;
    return poster && poster !== this.conditions.brokenPoster ? urlOf(poster) : null;
  }

  get hasPoster(): boolean {
    return this.conditions.hasSlottedPoster || this.posterUrl !== null;
  }

  /** True if the SVG fallback will stay: there is no GPU, or the page is printing. */
  get isFallbackFinal(): boolean {
    return (this.conditions.hasGpuFailed || this.conditions.isPrinting) && !this.hasPoster;
  }

  /** True if there is a globe for markers and labels to stand on. */
  get showsGlobe(): boolean {
    return this.conditions.hasPicture || this.isFallbackFinal;
  }

  /** Canvas pixels for each CSS pixel, lowered if the canvas would exceed its size limit. */
  get pixelRatio(): number {
    const { devicePixelRatio, scale, box } = this.conditions;
    return Math.min(devicePixelRatio * scale, MAX_CANVAS_SIDE / Math.max(box.width, box.height, 1));
  }

  /** The settings, with the planet's moons and the height of its data. The same object until one of them changes. */
  get sceneSettings(): PlanetSettings {
    const { settings, framedRegion, flownCamera } = this;
    const lacksCode = this.#awaitsProjection(settings);
    const dataHeight = dataHeightOf(this.values, this.data);
    return this.#sceneSettingsOf(settings, dataHeight, framedRegion, flownCamera, lacksCode, ...this.#moons());
  }

  /** The view in CSS pixels: as it is now, or as it would be with some of the camera's values replaced. */
  viewport(replaced?: Partial<Camera>): Viewport {
    const [{ camera, unrolling = viewportOf }, { box }] = [this.rig, this.conditions];
    if (replaced) return viewportOf(this.sceneSettings, { ...camera, ...replaced }, box);
    return this.#viewportOf(unrolling, this.sceneSettings, camera, box);
  }

  /** What the renderer draws. `settings` have their colours resolved. `isPlacing` is true until `place` has been found, and `mayChangeView` until it is known whether the layers have states. */
  rendererState(settings: PlanetSettings, isPlacing: boolean, mayChangeView = false) {
    const { box, isConnected, hasPicture, hasMapFailed, devicePixelRatio, presence, isPageHidden } = this.conditions;
    const { data, pixelRatio, reducesMotion, hasPoster } = this;
    // A size of 0 holds back the first frame, which would otherwise show the wrong place.
    const isFirst = this.isExpected && !hasPicture && !hasMapFailed;
    const isHeldBack = !isConnected || (isFirst && isPlacing && !this.framesData);
    const isWithheld = isFirst && (this.framesData ? isPlacing : mayChangeView);
    const toPixels = (length: number) => (!isHeldBack && length > 0 ? Math.max(Math.round(length * pixelRatio), 1) : 0);
    const size = { width: toPixels(box.width), height: toPixels(box.height), pixelRatio };
    const mapDensity = Math.min(MAX_MAP_RATIO / devicePixelRatio, 1);
    return { ...size, settings, data, mapDensity, presence, isPageHidden, reducesMotion, hasPoster, isWithheld };
  }
}
