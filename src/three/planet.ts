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
import { Motion } from '../camera/motion.ts';
import { View } from '../camera/viewport.ts';
import { messageOf, missingChunk, PlanetError } from '../core/errors.ts';
import { standAt, writeShadows } from '../planet/eclipses.ts';
import { frameStateOf, type FrameState } from '../planet/ground.ts';
import { PlanetMaps } from '../planet/planet-maps.ts';
import { PlanetMesh, QUAD, UNSEEN } from '../planet/planet-mesh.ts';
import { writeLight } from '../planet/uniform-values.ts';
import { loadAstronomy } from '../spec/dated.ts';
import { ParameterStore } from '../spec/parameter-store.ts';
import { names, parameters, type Input, type Name, type Values } from '../spec/parameters.ts';
import { hasData, ownReachOf, type PlanetSettings } from '../spec/settings.ts';
import type { Source } from '../spec/source.ts';
import { generatedMoons, orbitPositionOf, primaryPosition, sunOf, underParent } from '../worlds/moons.ts';
import { coreMaterial, visibleMaterial } from './billboard.ts';
import { faceCamera, lightFor, placeBeside } from './facing.ts';
import { MapRadius } from './map-radius.ts';
import { requireOwnRenderer } from './own-three.ts';
import '../spec/any-world.ts';

/** The element's properties. Those that concern the page, such as `alt`, `zoom` and `controls`, have no effect here. */
export type PlanetOptions = { [N in Name]?: Input<N> } & { source?: Source | null };

export interface PlanetEventMap extends Object3DEventMap {
  /** A map has arrived or a live source has changed: a scene that renders on demand should render. */
  change: object;
  error: { error: PlanetError };
}

/** After a longer wait the planet was out of view, and its clock has stood. */
const LONGEST_FRAME_SECONDS = 1;

// An Object3D has a `position` of its own.
type Properties = { -readonly [N in Exclude<Name, 'position'>]: Values[N] } & { source: Source | null };

// The accessors are defined in a loop below, and this gives them their types.
export interface Planet extends Properties {}

/** A planet of radius 1 for a `WebGPURenderer` scene. It always faces the camera, and animates as it is rendered. */
export class Planet extends Object3D<PlanetEventMap> {
  static {
    for (const name of [...names.filter((each) => each !== 'position'), 'source'] as const) {
      Object.defineProperty(this.prototype, name, {
        get(this: Planet) {
          return name === 'source' ? this.#store.settings.source : this.values[name];
        },
        set(this: Planet, input: unknown) {
          this.set({ [name]: input ?? null });
        },
      });
    }
  }

  /** Toward the sun in world space, in place of `lightAzimuth` and `lightElevation`. Planets may share one vector. */
  sunDirection: Vector3 | null = null;
  readonly #store = new ParameterStore();
  readonly #motion = new Motion();
  /** What makes the two flat quads count as this ball. */
  readonly #body = { layers: this.layers, boundingSphere: new Sphere(), boundingBox: new Box3(), raycast() {} };
  readonly #globe = Object.assign(new PlanetMesh(), this.#body, { frustumCulled: true });
  readonly #core = Object.assign(new Mesh(QUAD, UNSEEN), this.#body, { uniforms: this.#globe.uniforms });
  readonly #maps = new PlanetMaps({
    arrived: () => this.#onArrived(),
    woke: () => this.dispatchEvent({ type: 'change' }),
    progressed() {},
    failed: (error) => this.#report(error),
    refused: (cause) => this.#report(new PlanetError('backend', `Planet could not draw: ${messageOf(cause)}`)),
  });
  readonly #options: PlanetOptions = {};
  readonly #moons: Planet[] = [];
  /** The planet that this is a generated moon of. */
  #primary: Planet | undefined;
  #renderer: Renderer | undefined;
  /** As the camera that is rendering sees it, and as its maps were asked for. */
  readonly #view = new View();
  readonly #mapView = new View();
  readonly #mapRadius = new MapRadius();
  #frame: FrameState | undefined;
  #coreCamera: Camera | undefined;
  #skyDueAt = 0;
  #lastFrame = NaN;
  #frameNumber = NaN;
  #onSettled: (() => void)[] = [];

  constructor(options: PlanetOptions = {}) {
    super();
    this.add(this.#core, this.#globe);
    for (const mesh of [this.#core, this.#globe]) {
      mesh.onBeforeRender = (renderer, _scene, camera) =>
        this.#beforeRender(renderer as unknown as Renderer, camera, mesh === this.#core);
    }
    this.set(options);
  }

  /** Every parameter as it is now, with the preset and the defaults filled in. */
  get values(): Values {
    return { ...this.#store.values, time: this.#motion.time };
  }

  /** Changes the parameters that are named. They are parsed as attributes are, and `null` goes back to the default. */
  set({ source, ...options }: PlanetOptions): this {
    const hadData = hasData(this.#store.settings);
    Object.assign(this.#options, options);
    if (source !== undefined) this.#store.setSource(source);
    for (const [name, input] of Object.entries(options) as [Name, unknown][]) {
      if (!Object.hasOwn(parameters, name)) console.warn(`Planet ignores ${name}: there is no such parameter.`);
      else {
        this.#store.set(name, input);
        this.#motion.follow(this.#store.values, name);
      }
    }
    this.#motion.follow(this.#store.values);
    if (!hadData && hasData(this.#store.settings))
      console.warn(
        'Planet draws no data or countries: atlas, dots, data and highlight need the <flat-planet> element.',
      );
    this.#skyDueAt = 0;
    this.#makeMoons();
    const reach = ownReachOf(this.#store.settings);
    this.#body.boundingSphere.radius = 1.2 * reach;
    this.#body.boundingBox.min.setScalar(-reach);
    this.#body.boundingBox.max.setScalar(reach);
    this.#want();
    return this;
  }

  /** Loads and bakes the maps for this view, so that the next render shows the planet. Rejects if a map fails. */
  async prepare(renderer: Renderer, camera: Camera): Promise<void> {
    requireOwnRenderer(renderer);
    await Promise.all([renderer.init(), this.#followSky()]);
    this.updateWorldMatrix(true, false);
    camera.updateWorldMatrix(true, false);
    this.#maps.retry();
    this.#face(renderer, camera);
    if (this.#maps.isPending) await new Promise<void>((resolve) => this.#onSettled.push(resolve));
    if (this.#maps.failure) throw this.#maps.failure;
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
    const copy = new Planet({ ...this.#options, time: this.#motion.time, source: this.source }).copy(this, false);
    copy.sunDirection = this.sunDirection;
    for (const child of recursive ? this.children : []) {
      if (child !== this.#core && child !== this.#globe && !this.#moons.includes(child as Planet))
        copy.add(child.clone());
    }
    return copy as this;
  }

  /** Frees its maps and buffers. Rendering it again would make them anew, so remove it from the scene as well. */
  override dispose(): void {
    this.#renderer = undefined;
    this.#maps.dispose();
    this.#want();
    this.#globe.dispose();
    this.#core.dispose();
    for (const moon of this.#moons) moon.dispose();
    super.dispose();
  }

  get #settings(): PlanetSettings {
    const { settings } = this.#store;
    return this.#primary ? underParent(settings, this.#primary.#store.values, 0) : settings;
  }

  #makeMoons(): void {
    const all = generatedMoons(this.#store.values);
    for (const moon of this.#moons.splice(all.length)) moon.removeFromParent().dispose();
    all.forEach((values, index) => {
      const moon = (this.#moons[index] ??= this.#addMoon());
      moon.scale.setScalar(values.radius ?? 1);
      moon.set({ palette: null, ...values });
    });
  }

  #addMoon(): Planet {
    const moon = new Planet();
    moon.#primary = this;
    // Where it is depends on the camera, which is known only after culling.
    moon.#globe.frustumCulled = moon.#core.frustumCulled = false;
    moon.addEventListener('change', () => this.dispatchEvent({ type: 'change' }));
    this.add(moon);
    return moon;
  }

  /** Orbits keep their look from any side, as the rings do, so moons are placed for each camera. Gives the family. */
  #placeMoons(camera: Camera) {
    const { settings } = this.#store;
    const view = this.#view.turn(settings, this.#motion);
    const stations = this.#moons.map((moon) => {
      const station = orbitPositionOf(moon.#settings, view, this.#motion.time);
      placeBeside(moon, this, camera, station.centre);
      return station;
    });
    const light =
      this.sunDirection && !settings.values.sun
        ? lightFor(this, camera, this.sunDirection)
        : sunOf(settings.values, view);
    return { family: [primaryPosition(view), ...stations], light };
  }

  /** Turns the disc to a camera, and asks for other maps when its size has changed enough. */
  #face(renderer: Renderer, camera: Camera): void {
    const radius = faceCamera(this.#globe.uniforms, this, camera, renderer);
    this.#view.surround(this.#store.settings, radius);
    if (!this.#mapRadius.follow(radius) && renderer === this.#renderer) return;
    // Baked maps belong to the renderer that drew them.
    if (renderer !== this.#renderer) this.#maps.dispose();
    this.#renderer = renderer;
    this.#want();
  }

  #want(): void {
    const settings = this.#settings;
    const view = this.#mapView.surround(settings, this.#mapRadius.value);
    const frame = (this.#frame = this.#renderer && frameStateOf(settings, this.#renderer, this.#motion, view));
    if (frame) {
      this.#maps.want(frame, false);
      this.#globe.adopt(frame, this.#maps);
    }
    const ground = settings.isIncomplete ? null : this.#maps.ground.value;
    ground?.play?.(!settings.values.paused);
    this.#globe.material = frame && ground ? visibleMaterial(this.#maps.variantFor(frame)) : UNSEEN;
    this.#core.material = ground ? coreMaterial() : UNSEEN;
    if (!this.#maps.isPending) for (const resolve of this.#onSettled.splice(0)) resolve();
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
    const { family = [], light = null } = primary.#moons.length ? primary.#placeMoons(camera) : {};
    const station = family[primary.#moons.indexOf(this) + 1];
    this.#face(renderer, camera);
    const frame = this.#frame as FrameState;
    if (station && this.#primary) standAt(frame, station, primary.#motion.time);
    const { uniforms } = this.#globe;
    this.#globe.resize({ ...frame, view: this.#view }, this.#maps);
    this.#globe.pose(frame, this.#maps);
    if (station) writeShadows(uniforms, station, family, this.#primary && primary.surface === 'star' ? null : light);
    else if (this.sunDirection && !frame.values.sun)
      writeLight(uniforms, frame.view, lightFor(this, camera, this.sunDirection));
  }

  /** Runs the clock once for each of the renderer's frames. */
  #tick(renderer: Renderer): void {
    if (renderer.info.frame === this.#frameNumber) return;
    const now = performance.now();
    const seconds = (now - this.#lastFrame) / 1000;
    if (this.#store.values.date) this.#followSky().catch((error: PlanetError) => this.#report(error));
    this.#frameNumber = renderer.info.frame;
    this.#lastFrame = now;
    this.#motion.advance(!this.#store.values.paused && seconds < LONGEST_FRAME_SECONDS ? seconds : 0);
  }

  /** Loads the astronomy for a `date`, and keeps `date="now"` up with the clock for as long as it is rendered. */
  async #followSky(): Promise<void> {
    const { isIncomplete, given } = this.#store.settings;
    if (Date.now() < this.#skyDueAt || !(isIncomplete || given.date === 'now')) return;
    this.#skyDueAt = Infinity;
    const { untilSkyMoves } = await loadAstronomy().catch((cause) => Promise.reject(missingChunk('date', cause)));
    this.#store.refreshValues();
    this.#motion.followSky(this.#store.values);
    this.#skyDueAt = Date.now() + untilSkyMoves(given, this.#mapView.radius);
    if (isIncomplete) this.#onArrived();
    else this.#want();
  }
}
