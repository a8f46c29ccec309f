import { isEqual } from '../../core/equal.ts';
import { clamp, mix } from '../../core/math.ts';
import { framedRegionOf } from '../../geo/flat/framed-region.ts';
import { flatMapOf } from '../../geo/flat/index.ts';
import { zoomForSpan } from '../../geo/framing.ts';
import type { Projection } from '../../geo/projection.ts';
import { projectionOf, useFlatMaps } from '../../geo/projections.ts';
import { isSlanted, viewportOf, type Viewport } from '../../geo/viewport.ts';
import { Unrolling } from '../../model/unrolling.ts';
import { MAX_ZOOM } from '../../spec/parameters.ts';
import { aspectRatioOf } from '../../spec/projections.ts';
import type { FeatureHost, PageFeature } from '../host.ts';
import { CrossFade, crossFadeStyles } from './cross-fade.ts';
import { ProjectionButton } from './projection-button.ts';

/** In CSS pixels. At a greater radius the ground in view is flat already, so the two pictures only fade. */
const LARGEST_RADIUS = 20_000;
/** Below this zoom the user sees most of the planet, and should do so in the next projection too. */
const CLOSE_ZOOM = 1.5;

/** A globe that gets a camera still looks the same. */
const isAlike = (a: Projection, b: Projection): boolean => a === b || (a.isGlobe && b.isGlobe);

/** Shows flat maps, and unrolls the globe when `projection` changes. */
export class ProjectionController implements PageFeature {
  readonly styles = crossFadeStyles;
  readonly button: ProjectionButton;
  readonly #host: FeatureHost;
  readonly #fade: CrossFade;
  /** The view and the aspect ratio of the last frame that was drawn at rest. An unrolling starts from these. */
  #settled: { viewport: Viewport; aspectRatio: number | undefined } | undefined;
  #unrolling: Unrolling | undefined;
  /** The picture's aspect ratio at the present step of an unrolling. */
  #passingRatio: number | undefined;
  /** The aspect ratio of a globe's picture, which shares its square element with the legends. */
  #globeRatio = 1;
  /** The projection that the settings asked for at the last update. */
  #wanted: Projection | undefined;
  /** The projection of the last frame, and when that frame was drawn. */
  #drawn: { projection: Projection; at: number } | undefined;

  constructor(host: FeatureHost) {
    const { drawnViewport, conditions } = host.model;
    useFlatMaps(flatMapOf);
    host.model.canFlatten = true;
    this.#host = host;
    this.button = new ProjectionButton(host);
    this.#fade = new CrossFade(host.model.changed);
    if (drawnViewport && conditions.hasPicture) this.#settled = { viewport: drawnViewport, aspectRatio: undefined };
    this.#wanted = this.#settled?.viewport.projection;
  }

  /** The width of the picture divided by its height, or `undefined` for a globe's square element. */
  get aspectRatio(): number | undefined {
    const { sceneSettings, values, mayAnimate } = this.#host.model;
    const { pressed } = this.button;
    if (pressed?.projection === values.projection) return pressed.aspectRatio;
    if (!this.#settled || !mayAnimate || !this.#isChanging) return aspectRatioOf(sceneSettings);
    return this.#passingRatio ?? this.#settled.aspectRatio;
  }

  /** Tells the planet which ground `span="fit"` shows, as unit vectors. That decides what `projection="flat"` is. */
  frame(ground: ArrayLike<number>, mayHaveInsets: boolean): void {
    const { model } = this.#host;
    const region = framedRegionOf(ground, mayHaveInsets);
    if (isEqual(region, model.framedRegion)) return;
    model.framedRegion = region;
    // A flat map jumps to the new region. Only a change of `projection` unrolls.
    if (!this.#unrolling && !this.#settled?.viewport.projection.isGlobe) this.#settled = undefined;
    model.changed();
  }

  hostUpdate(): void {
    const { model } = this.#host;
    this.button.update();
    this.#keepScale();
    if (!model.mayAnimate || !model.isWatched) return this.#jump();
    const from = this.#settled?.viewport;
    // The old view is drawn once more, so that its picture can be kept to fade from.
    if (from && this.#isChanging)
      model.rig.unrolling ??= (settings, _camera, box) => viewportOf(settings, from, box, from.projection);
  }

  /** Takes the next step after each frame, so the unrolling waits while its shaders compile. */
  afterFrame(picture: HTMLCanvasElement): void {
    const { model } = this.#host;
    const [viewport, now] = [model.drawnViewport as Viewport, performance.now()];
    const elapsed = viewport.projection === this.#drawn?.projection ? now - this.#drawn.at : 0;
    this.#drawn = { projection: viewport.projection, at: now };
    this.#fade.fadeTo(picture);
    if (model.rig.unrolling) return this.#advance(elapsed, picture);
    this.#settled = { viewport, aspectRatio: this.aspectRatio };
  }

  /** Resolves once the picture is no longer fading. */
  async faded(): Promise<void> {
    if (this.#fade.shown) await this.#fade.finished;
  }

  render(): unknown {
    return this.#fade.shown;
  }

  get #isChanging(): boolean {
    const { rig, sceneSettings } = this.#host.model;
    const shown = this.#settled?.viewport.projection;
    return rig.unrolling !== undefined || (shown !== undefined && !isAlike(shown, projectionOf(sceneSettings)));
  }

  /** A zoom is relative to the whole map, so a close view that the user chose needs another zoom in another projection. */
  #keepScale(): void {
    const { rig, sceneSettings, conditions } = this.#host.model;
    const [before, wanted] = [this.#wanted, (this.#wanted = projectionOf(sceneSettings))];
    if (!before || isAlike(before, wanted) || !rig.isSteered || rig.isAnimating || rig.camera.zoom < CLOSE_ZOOM) return;
    const zoomIn = (projection: Projection) =>
      zoomForSpan(viewportOf(sceneSettings, rig.camera, conditions.box, projection), 1, rig.camera);
    const zoom = (rig.camera.zoom * zoomIn(wanted)) / zoomIn(before);
    if (zoom) rig.moveTo({ ...rig.camera, zoom: clamp(zoom, 1, MAX_ZOOM) });
  }

  /** Moves the aspect ratio by a share of the way to where it will end. */
  #reshape(share: number): void {
    const { element, model } = this.#host;
    const { width, height } = model.conditions.box;
    // Measuring forces a layout, so it is done only in the first step.
    if (!this.#passingRatio)
      this.#globeRatio = width / Math.max(element.clientWidth - element.clientHeight + height, 1);
    const end = aspectRatioOf(model.sceneSettings) ?? this.#globeRatio;
    this.#passingRatio = mix(this.#passingRatio ?? width / height, end, share);
  }

  #advance(milliseconds: number, picture: HTMLCanvasElement): void {
    const { model } = this.#host;
    const [{ rig }, wanted, from] = [model, projectionOf(model.sceneSettings), this.#settled?.viewport];
    const isFirstStep = !this.#unrolling;
    if (isFirstStep && from && from.projection !== wanted && from.radius < LARGEST_RADIUS && this.#isUpright(from))
      this.#unrolling = new Unrolling(from.projection, from, wanted);
    const step = isFirstStep ? 0 : milliseconds;
    const goesOn = this.#unrolling?.advance(step, wanted, rig.camera);
    if (this.#unrolling && step > 0) this.#reshape(step / (step + this.#unrolling.millisecondsTo(wanted)));
    // The steps have no atmosphere, rings, moons or insets, so those fade out at the start and fade in at the end.
    if (isFirstStep || !goesOn) this.#fade.keep(picture);
    rig.unrolling = goesOn ? this.#unrolling?.step : undefined;
    if (!goesOn) this.#unrolling = this.#settled = this.#passingRatio = undefined;
    model.changed();
  }

  /** Only a globe that is seen from straight above can unroll. A camera's view fades into the map. */
  #isUpright(from: Viewport): boolean {
    const { sceneSettings, rig, conditions } = this.#host.model;
    const to = viewportOf(sceneSettings, rig.camera, conditions.box);
    return [from, to].every((view) => !isSlanted(view) && !view.heading);
  }

  #jump(): void {
    this.#host.model.rig.unrolling = this.#unrolling = this.#passingRatio = undefined;
    if (this.#isChanging) this.#settled = undefined;
    this.#fade.forget();
  }
}
