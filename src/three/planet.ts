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
import { MAX_CANVAS_SIDE } from '../model/contract.ts';
import { messageOf, PlanetError } from '../model/failure.ts';
import { Motion } from '../model/motion.ts';
import { names, parameters, type Input, type Name, type Values } from '../model/parameters.ts';
import { reachOf } from '../model/pose.ts';
import { Settings } from '../model/settings.ts';
import type { Source } from '../model/source.ts';
import { PlanetMaps } from '../surface/planet-maps.ts';
import { coreMaterial, visibleMaterial } from './billboard.ts';
import { aimLight, faceCamera } from './facing.ts';
import { Globe, QUAD, UNSEEN } from './globe.ts';
import { requireOwnRenderer } from './own-three.ts';
import { layersOf } from './uniform-values.ts';

/** The element's properties. Those that concern the page, such as `alt` and `controls`, have no effect here. */
export type PlanetOptions = { [N in Name]?: Input<N> } & { source?: Source | null };

export interface PlanetEventMap extends Object3DEventMap {
  /** A map has arrived or a live source has changed: a scene that renders on demand should render. */
  change: object;
  error: { error: PlanetError };
}

/** After a longer wait the planet was out of view, and its clock has stood. */
const LONGEST_FRAME_SECONDS = 1;
/** Maps are asked for again only when the disc has grown this much, so a moving camera does not keep remaking them. */
const GROWTH = 1.25;
const MAX_RADIUS = MAX_CANVAS_SIDE / 2;

type Properties = { -readonly [N in Name]: Values[N] } & { source: Source | null };

// The accessors are defined in a loop below, and this gives them their types.
export interface Planet extends Properties {}

/** A planet of radius 1 for a `WebGPURenderer` scene. It always faces the camera, and animates as it is rendered. */
export class Planet extends Object3D<PlanetEventMap> {
  static {
    for (const name of [...names, 'source'] as const) {
      Object.defineProperty(this.prototype, name, {
        get(this: Planet) {
          return name === 'source' ? this.#settings.design.source : this.values[name];
        },
        set(this: Planet, input: unknown) {
          this.set({ [name]: input ?? null });
        },
      });
    }
  }

  /** Toward the sun in world space, in place of `lightAzimuth` and `lightElevation`. Planets may share one vector. */
  sunDirection: Vector3 | null = null;
  readonly #settings = new Settings();
  readonly #motion = new Motion();
  /** What makes the two flat quads count as this ball. */
  readonly #body = { layers: this.layers, boundingSphere: new Sphere(), boundingBox: new Box3(), raycast() {} };
  readonly #globe = Object.assign(new Globe(), this.#body, { frustumCulled: true });
  readonly #core = Object.assign(new Mesh(QUAD, UNSEEN), this.#body, { uniforms: this.#globe.uniforms });
  readonly #maps = new PlanetMaps({
    arrived: () => this.#onArrived(),
    woke: () => this.dispatchEvent({ type: 'change' }),
    progressed() {},
    failed: (error) => this.#report(error),
    refused: (cause) => this.#report(new PlanetError('backend', `Planet could not draw: ${messageOf(cause)}`)),
  });
  readonly #options: PlanetOptions = {};
  #renderer: Renderer | undefined;
  #mapRadius = 0;
  #largest = { radius: 0, at: 0 };
  #lastFrame = NaN;
  #frameNumber = NaN;
  #onSettled: (() => void)[] = [];

  constructor(options: PlanetOptions = {}) {
    super();
    this.add(this.#core, this.#globe);
    // The core is drawn first, and needs this frame's uniforms too.
    for (const mesh of [this.#core, this.#globe]) {
      mesh.onBeforeRender = (renderer, _scene, camera) =>
        this.#beforeRender(renderer as unknown as Renderer, camera, mesh === this.#globe);
    }
    this.set(options);
  }

  /** Every parameter as it is now, with the preset and the defaults filled in. */
  get values(): Values {
    return { ...this.#settings.values, time: this.#motion.time };
  }

  /** Changes the parameters that are named. They are parsed as attributes are, and `null` goes back to the default. */
  set({ source, ...options }: PlanetOptions): this {
    Object.assign(this.#options, options);
    if (source !== undefined) this.#settings.setSource(source);
    for (const [name, input] of Object.entries(options) as [Name, unknown][]) {
      if (!Object.hasOwn(parameters, name)) console.warn(`Planet ignores ${name}: there is no such parameter.`);
      else {
        this.#settings.set(name, input);
        this.#motion.follow(this.#settings.values, name);
      }
    }
    this.#motion.follow(this.#settings.values);
    const reach = reachOf(this.#settings.design);
    this.#body.boundingSphere.radius = 1.2 * reach;
    this.#body.boundingBox.min.setScalar(-reach);
    this.#body.boundingBox.max.setScalar(reach);
    this.#want();
    return this;
  }

  /** Loads and bakes the maps for this view, so that the next render shows the planet. Rejects if a map fails. */
  async prepare(renderer: Renderer, camera: Camera): Promise<void> {
    requireOwnRenderer(renderer);
    await renderer.init();
    this.updateWorldMatrix(true, false);
    camera.updateWorldMatrix(true, false);
    this.#maps.retry();
    this.#measure(renderer, camera);
    if (this.#maps.isPending) await new Promise<void>((resolve) => this.#onSettled.push(resolve));
    if (this.#maps.failure) throw this.#maps.failure;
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
      if (child !== this.#core && child !== this.#globe) copy.add(child.clone());
    }
    return copy as this;
  }

  /** Frees its maps and buffers. Rendering it again would make them anew, so remove it from the scene as well. */
  override dispose(): void {
    this.#renderer = undefined;
    this.#mapRadius = 0;
    this.#maps.dispose();
    this.#chooseMaterials();
    this.#globe.dispose();
    this.#core.dispose();
    super.dispose();
  }

  #measure(renderer: Renderer, camera: Camera): number {
    const radius = faceCamera(this.#globe.uniforms, this, camera, renderer);
    // Baked maps belong to the renderer that drew them.
    if (renderer !== this.#renderer) this.#maps.dispose();
    if (renderer !== this.#renderer || radius > this.#mapRadius * GROWTH) {
      this.#renderer = renderer;
      this.#mapRadius = radius;
      this.#want();
    }
    return radius;
  }

  #want(): void {
    const renderer = this.#renderer;
    const radius = Math.min(this.#mapRadius, MAX_RADIUS);
    if (renderer) this.#maps.want({ ...this.#settings.design, renderer, radius }, false);
    this.#maps.ground.value?.play?.(!this.#settings.values.paused);
    this.#chooseMaterials();
  }

  #chooseMaterials(): void {
    const hasGround = this.#maps.ground.value !== null;
    this.#globe.material = hasGround ? visibleMaterial(layersOf(this.#settings.values, this.#maps)) : UNSEEN;
    this.#core.material = hasGround ? coreMaterial() : UNSEEN;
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

  #beforeRender(renderer: Renderer, camera: Camera, isVisiblePass: boolean): void {
    requireOwnRenderer(renderer);
    const { design, values } = this.#settings;
    const { uniforms } = this.#globe;
    const radius = this.#measure(renderer, camera);
    const moment = { ...design, motion: this.#motion, radius, detail: 1 };
    this.#globe.adopt(moment, this.#maps);
    uniforms.extent.setScalar(reachOf(design) + 1 / radius);
    if (!isVisiblePass) return;

    if (this.sunDirection) aimLight(uniforms, this, camera, this.sunDirection);
    const now = performance.now();
    // A mirror or a second eye renders the same frame again, often at another size. The gas is drawn once, for the largest.
    if (radius >= this.#largest.radius || now - this.#largest.at > 1000) this.#largest = { radius, at: now };
    if (renderer.info.frame !== this.#frameNumber) {
      const seconds = (now - this.#lastFrame) / 1000;
      this.#frameNumber = renderer.info.frame;
      this.#lastFrame = now;
      this.#motion.advance(!values.paused && seconds < LONGEST_FRAME_SECONDS ? seconds : 0);
    }
    this.#globe.pose({ ...moment, radius: this.#largest.radius }, this.#maps);
  }
}
