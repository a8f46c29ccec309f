/* oxlint-disable typescript/no-unsafe-declaration-merging */
import {
  Box3,
  Mesh,
  Object3D,
  Sphere,
  Vector3,
  type Camera,
  type Intersection,
  type Object3DEventMap,
  type Raycaster,
  type Renderer,
} from 'three/webgpu';
import { viewportAround } from '../../geo/viewport-around.ts';
import { PlanetError } from '../../core/errors.ts';
import { causedBy, problem, warn } from '../../core/problems.ts';
import { missingChunk } from '../../io/code.ts';
import { LoadState } from '../../render/load-state.ts';
import { PlanetPass } from '../../render/passes/planet-pass.ts';
import { currentFrame, type FrameState } from '../../render/planet/frame-state.ts';
import { lightFamily } from '../../render/planet/family.ts';
import { QUAD, UNSEEN } from '../../render/planet/planet-mesh.ts';
import { Scene } from '../../render/scene.ts';
import { FrameRateCap } from '../../render/timing/frame-rate-cap.ts';
import { loadAstronomy } from '../../spec/dated.ts';
import { defineParameterProperties } from '../../model/inputs.ts';
import { PlanetModel } from '../../model/planet-model.ts';
import { names, parameters, type Input, type Name, type Values } from '../../spec/parameters.ts';
import { hasData, ownReachOf, type PlanetSettings } from '../../spec/settings.ts';
import type { Source } from '../../spec/source.ts';
import { moonsOf, orbitPositionOf } from '../../model/moons.ts';
import { coreMaterial, visibleMaterial } from './billboard.ts';
import { faceCamera, lightFor, placeBeside } from './facing.ts';
import { MapRadius } from './map-radius.ts';
import { requireOwnRenderer } from './own-three.ts';
import { anyWorld } from '../../spec/any-world.ts';

/** The element's properties. Those that concern the page, such as `alt`, `zoom`, `altitude` and `controls`, have no effect here. */
export type PlanetOptions = { [N in Exclude<Name, 'projection'>]?: Input<N> } & { source?: Source | null };

export interface PlanetEventMap extends Object3DEventMap {
  /** A map has arrived or a live source has changed: a scene that renders on demand should render. */
  change: object;
  error: { error: PlanetError };
}

/** The scene has a camera of its own, so these would only change the planet's defaults, such as its air. */
const CAMERA_NAMES: readonly Name[] = ['altitude', 'pitch', 'heading', 'fov'];

/** A longer gap between frames means that the planet was out of view, so its clock does not advance. */
const LONGEST_FRAME_SECONDS = 1;

// `position` is left out, because an Object3D has its own.
type Properties = { -readonly [N in Exclude<Name, 'position'>]: Values[N] } & { source: Source | null };

// The class defines its accessors in a static block, and this interface gives them their types.
export interface Planet extends Properties {}

/** A planet of radius 1 for a `WebGPURenderer` scene. It always faces the camera, and animates as it is rendered. */
export class Planet extends Object3D<PlanetEventMap> {
  static {
    defineParameterProperties(this.prototype, [...names.filter((name) => name !== 'position'), 'source'], {
      get: (planet, name) => (name === 'source' ? planet.#model.settings.source : planet.values[name]),
      set: (planet, name, input) => planet.set({ [name]: input ?? null }),
    });
  }

  /**
   * The direction to the sun in world space. It overrides `lightAzimuth` and `lightElevation`, and planets may share
   * it.
   */
  sunDirection: Vector3 | null = null;
  readonly #model = new PlanetModel(() => anyWorld);
  /** Mixed into both flat quads, so that three culls, bounds and filters them as this sphere. */
  readonly #body = { layers: this.layers, boundingSphere: new Sphere(), boundingBox: new Box3(), raycast() {} };
  readonly #pass = new PlanetPass(
    {
      changed: () => this.#onArrived(),
      woke: () => this.dispatchEvent({ type: 'change' }),
      progressed() {},
      failed: (error) => this.#report(error),
      refused: (cause) =>
        this.#report(new PlanetError('backend', causedBy(cause, 'Planet could not draw:', undefined, 'no-backend'))),
    },
    { materialFor: visibleMaterial, keepsLastPicture: false },
  );
  readonly #scene = new Scene(this.#pass);
  readonly #mesh = Object.assign(this.#pass.mesh, this.#body, { frustumCulled: true });
  readonly #core = Object.assign(new Mesh(QUAD, UNSEEN), this.#body, { uniforms: this.#mesh.uniforms });
  readonly #options: PlanetOptions = {};
  readonly #moons: Planet[] = [];
  /** Set on a generated moon: its parent, and the settings that the parent derived for it. */
  #primary: Planet | undefined;
  #asMoon: PlanetSettings | undefined;
  #renderer: Renderer | undefined;

  readonly #mapRadius = new MapRadius();
  readonly #load = new LoadState();
  readonly #frames = new FrameRateCap();
  #coreCamera: Camera | undefined;
  #skyDueAt = 0;
  #frameNumber = NaN;

  constructor(options: PlanetOptions = {}) {
    super();
    this.add(this.#core, this.#mesh);
    for (const mesh of [this.#core, this.#mesh]) {
      mesh.onBeforeRender = (renderer, _scene, camera) =>
        this.#beforeRender(renderer as unknown as Renderer, camera, mesh === this.#core);
    }
    this.set(options);
  }

  /** Every parameter as it is now, with the preset and the defaults filled in. */
  get values(): Values {
    return { ...this.#settings.values, time: this.#model.clock.times.time };
  }

  /** Changes the named parameters. Values are parsed as attributes are, and `null` restores the default. */
  set({ source, ...options }: PlanetOptions): this {
    const hadData = hasData(this.#model.settings);
    Object.assign(this.#options, options);
    if (source !== undefined) this.#model.setSource(source);
    for (const [name, input] of Object.entries(options) as [Name, unknown][]) {
      if (!Object.hasOwn(parameters, name))
        warn(problem('invalid-attribute', `Planet ignores ${name}: there is no such parameter.`, { attribute: name }));
      else if (!CAMERA_NAMES.includes(name)) this.#model.set(name, input, globalThis.document?.baseURI);
    }
    if (!hadData && hasData(this.#model.settings))
      warn(
        problem(
          'no-effect',
          'Planet draws no data or countries: atlas, dots, data, highlight and graticule need the <flat-planet> element.',
        ),
      );
    this.#skyDueAt = 0;
    this.#makeMoons();
    const reach = ownReachOf(this.#settings);
    this.#body.boundingSphere.radius = 1.2 * reach;
    this.#body.boundingBox.min.setScalar(-reach);
    this.#body.boundingBox.max.setScalar(reach);
    this.#want();
    return this;
  }

  /** Loads and bakes the maps for this view, so that the next render shows the planet. Rejects if a map fails. */
  async prepare(renderer: Renderer, camera: Camera): Promise<void> {
    requireOwnRenderer(renderer);
    await Promise.all([renderer.init(), this.#followDate()]);
    this.updateWorldMatrix(true, false);
    camera.updateWorldMatrix(true, false);
    this.#scene.retry();
    this.#face(renderer, camera);
    const loaded = this.#load.wait();
    this.#want();
    await loaded;
    this.#placeMoons(camera);
    await Promise.all(this.#moons.map((moon) => moon.prepare(renderer, camera)));
  }

  override raycast(raycaster: Raycaster, intersects: Intersection[]): void {
    const ball = new Sphere(new Vector3(), 1).applyMatrix4(this.matrixWorld);
    const point = raycaster.ray.intersectSphere(ball, new Vector3());
    const distance = point?.distanceTo(raycaster.ray.origin) ?? NaN;
    if (point && distance >= raycaster.near && distance <= raycaster.far)
      intersects.push({ distance, point, object: this });
  }

  override clone(recursive = true): this {
    const copy = new Planet({ ...this.#options, time: this.#model.clock.times.time, source: this.source }).copy(
      this,
      false,
    );
    copy.sunDirection = this.sunDirection;
    for (const child of recursive ? this.children : []) {
      if (child !== this.#core && child !== this.#mesh && !this.#moons.includes(child as Planet))
        copy.add(child.clone());
    }
    return copy as this;
  }

  /**
   * Frees the planet's maps and buffers. Rendering it again would recreate them, so remove it from the scene as well.
   */
  override dispose(): void {
    this.#renderer = undefined;
    this.#scene.dispose();
    this.#want();
    this.#core.dispose();
    for (const moon of this.#moons) moon.dispose();
    super.dispose();
  }

  get #settings(): PlanetSettings {
    return this.#asMoon ?? this.#model.settings;
  }

  #makeMoons(): void {
    const all = moonsOf(this.#model.settings);
    for (const moon of this.#moons.splice(all.length)) moon.removeFromParent().dispose();
    all.forEach((settings, index) => {
      const moon = (this.#moons[index] ??= this.#addMoon());
      moon.#asMoon = settings;
      moon.scale.setScalar(settings.values.radius);
      moon.set({});
    });
  }

  #addMoon(): Planet {
    const moon = new Planet();
    moon.#primary = this;
    // A moon's position depends on the camera, which is not known until after culling.
    moon.#mesh.frustumCulled = moon.#core.frustumCulled = false;
    moon.addEventListener('change', () => this.dispatchEvent({ type: 'change' }));
    this.add(moon);
    return moon;
  }

  /** Places the moons for a camera, since orbits look the same from every side, and gives the lighting of each body. */
  #placeMoons(camera: Camera) {
    const settings = this.#settings;
    const { sunDirection } = this;
    const viewport = viewportAround(settings, this.#model.rig.camera, 1);
    const family = lightFamily(
      { values: settings.values, viewport },
      this.#moons.map((moon) => orbitPositionOf(moon.#settings, viewport, this.#model.clock.times.time)),
      this.#pass.rings,
      sunDirection && !settings.values.sun ? lightFor(this, camera, sunDirection) : undefined,
    );
    family.moons.forEach(({ body }, index) => placeBeside(this.#moons[index] as Planet, this, camera, body.centre));
    return family;
  }

  /** Turns the disc to a camera, and requests new maps if its size has changed enough. Returns its radius in pixels. */
  #face(renderer: Renderer, camera: Camera): number {
    const radius = faceCamera(this.#mesh.uniforms, this, camera, renderer);
    if (!this.#mapRadius.follow(radius) && renderer === this.#renderer) return radius;
    // Baked maps belong to the renderer that drew them.
    if (renderer !== this.#renderer) this.#pass.maps.dispose();
    this.#renderer = renderer;
    this.#want();
    return radius;
  }

  #want(): void {
    const settings = this.#settings;
    const { maps } = this.#pass;
    if (this.#renderer) this.#scene.prepareWhole(settings, this.#renderer, this.#mapRadius.value);
    else this.#mesh.material = UNSEEN;
    const isShown = this.#mesh.material !== UNSEEN;
    if (isShown) maps.ground.value?.play?.(!settings.values.paused);
    this.#core.material = isShown ? coreMaterial() : UNSEEN;
    if (!maps.isPending) this.#load.settle(maps.failure ?? maps.identity);
  }

  #report(error: PlanetError): void {
    console.error(error.message);
    this.dispatchEvent({ type: 'error', error });
  }

  #onArrived(): void {
    this.#want();
    this.dispatchEvent({ type: 'change' });
  }

  #beforeRender(renderer: Renderer, camera: Camera, isCore: boolean): void {
    requireOwnRenderer(renderer);
    // The core is drawn first, and the disc uses the same uniforms, unless a mirror has been rendered in between.
    const isWritten = !isCore && camera === this.#coreCamera;
    this.#coreCamera = isCore ? camera : undefined;
    if (isWritten) return;

    const primary = this.#primary ?? this;
    primary.#tick(renderer);
    const family = primary.#placeMoons(camera);
    const asMoon = family.moons[primary.#moons.indexOf(this)];
    const radius = this.#face(renderer, camera);
    const { rig, clock } = primary.#model;
    const placement = viewportAround(this.#settings, asMoon?.body ?? rig.camera, radius);
    // The mesh is already in the host's scene, so the list of meshes that these calls fill is not needed.
    if (asMoon) return this.#scene.drawInOrbit(asMoon, clock.times.time, placement);
    const frame = currentFrame(this.#scene.setup as FrameState, rig, clock);
    this.#scene.draw(frame, { lighting: family.planet, placement });
  }

  /** Runs the clock once for each of the renderer's frames. */
  #tick(renderer: Renderer): void {
    if (renderer.info.frame === this.#frameNumber) return;
    if (this.#model.values.date) this.#followDate().catch((error: PlanetError) => this.#report(error));
    this.#frameNumber = renderer.info.frame;
    const seconds = this.#frames.tick(performance.now(), !this.#model.values.paused);
    const run = seconds < LONGEST_FRAME_SECONDS ? seconds : 0;
    this.#model.clock.advance(run);
    this.#model.rig.spin(run);
  }

  /** Loads the astronomy code for a `date`, and keeps `date="now"` current for as long as the planet is rendered. */
  async #followDate(): Promise<void> {
    const { isIncomplete, given } = this.#model.settings;
    if (Date.now() < this.#skyDueAt || !(isIncomplete || given.date === 'now')) return;
    this.#skyDueAt = Infinity;
    const { untilSkyMoves } = await loadAstronomy().catch((cause) => Promise.reject(missingChunk('date', cause)));
    this.#model.refreshDate();
    this.#skyDueAt = Date.now() + untilSkyMoves(given, this.#mapRadius.value);
    if (isIncomplete) this.#onArrived();
    else this.#want();
  }
}
