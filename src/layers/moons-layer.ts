import { Motion } from '../camera/motion.ts';
import { View } from '../camera/viewport.ts';
import type { PlanetError } from '../core/errors.ts';
import { clamp } from '../core/math.ts';
import type { GpuContext } from '../gpu/gpu-context.ts';
import type { FramedMesh } from '../gpu/presenter.ts';
import { standAt, writeShadows } from '../planet/eclipses.ts';
import { frameStateOf, type FrameState } from '../planet/ground.ts';
import { PlanetMaps, type MapsListener } from '../planet/planet-maps.ts';
import { PlanetMesh } from '../planet/planet-mesh.ts';
import { MAX_CANVAS_SIDE } from '../scene/contract.ts';
import { complete } from '../spec/parameter-store.ts';
import type { PlanetSettings } from '../spec/settings.ts';
import {
  generatedMoons,
  isBehind,
  orbitPositionOf,
  primaryPosition,
  sunOf,
  underParent,
  type OrbitPosition,
} from '../worlds/moons.ts';

/** One moon: a planet like any other, on a quad of its own in its parent's canvas. */
class Moon {
  readonly globe = new PlanetMesh();
  readonly maps: PlanetMaps;
  isReady = false;
  awaitedShader: Promise<void> | undefined;
  readonly #listener: MapsListener;
  readonly #motion = new Motion();
  #frame!: FrameState;

  constructor(listener: MapsListener) {
    this.#listener = listener;
    this.maps = new PlanetMaps(listener);
  }

  get isPending(): boolean {
    return this.maps.isPending || this.awaitedShader !== undefined || this.#frame.isIncomplete;
  }

  prepare(settings: PlanetSettings, parent: FrameState, stage: GpuContext): void {
    const { maps } = this;
    // Its maps are of the whole globe, wherever the box cuts it.
    const radius = Math.min(settings.values.radius * parent.mapRadius, MAX_CANVAS_SIDE / 2);
    const frame = frameStateOf(settings, stage.renderer, this.#motion, new View().surround(settings, radius));
    this.#frame = frame;
    maps.want(frame, false);
    const isWhole = maps.ground.value !== null && !settings.isIncomplete;
    const material = stage.materialFor(maps.variantFor(frame, !isWhole));
    const shader = material instanceof Promise ? material : undefined;
    if (shader !== this.awaitedShader) shader?.then(this.#listener.arrived, this.#listener.refused);
    this.awaitedShader = shader;
    if (!(material instanceof Promise)) this.globe.material = material;
    this.isReady = isWhole && !shader;
  }

  stationIn({ view, motion }: FrameState): OrbitPosition {
    return orbitPositionOf(this.#frame, view, motion.time);
  }

  pose(station: OrbitPosition, { view: box, motion }: FrameState): void {
    const { globe, maps } = this;
    standAt(this.#frame, station, motion.time);
    globe.adopt(this.#frame, maps);
    globe.pose(this.#frame, maps);
    this.#place(station, box);
  }

  /** Puts its quad where it stands in the parent's box. */
  #place({ centre: [x, y], radius }: OrbitPosition, box: View): void {
    const { reach } = this.#frame.view;
    const pixel = 1 / (radius * box.radius);
    const [left, top] = [box.x + x * box.radius, box.y - y * box.radius];
    const { uniforms } = this.globe;
    uniforms.pixel = pixel;
    uniforms.offset.set((box.width / 2 - left) * pixel, (top - box.height / 2) * pixel);
    uniforms.extent.set((box.width / 2) * pixel, (box.height / 2) * pixel);
    // Cut to the box, which on a sheet has other planets around it.
    const span = (offset: number, extent: number) => {
      const [low, high] = [-1, 1].map((side) => clamp((side * (reach + pixel) - offset) / extent, -1, 1)) as [
        number,
        number,
      ];
      return [(low + high) / 2, (high - low) / 2] as const;
    };
    const [across, down] = [span(uniforms.offset.x, uniforms.extent.x), span(uniforms.offset.y, uniforms.extent.y)];
    uniforms.part.set(across[0], down[0], across[1], down[1]);
  }

  dispose(): void {
    this.globe.dispose();
    this.maps.dispose();
  }
}

/** The moons of one planet. Only a page that has some loads this. */
export class Moons {
  readonly #stage: GpuContext;
  readonly #listener: MapsListener;
  readonly #moons: Moon[] = [];

  constructor(stage: GpuContext, listener: MapsListener) {
    this.#stage = stage;
    this.#listener = listener;
  }

  get isPending(): boolean {
    return this.#moons.some(({ isPending }) => isPending);
  }

  get failure(): PlanetError | undefined {
    return this.#moons.find(({ maps }) => maps.failure)?.maps.failure ?? undefined;
  }

  get identity(): string {
    return this.#moons.map(({ maps }) => maps.identity).join();
  }

  prepare(parent: FrameState): void {
    const generated = generatedMoons(parent.values).map((given): PlanetSettings => ({
      given,
      values: complete(given),
      files: {},
      source: null,
      isIncomplete: false,
    }));
    const all = [...generated, ...(parent.children ?? [])];
    for (const moon of this.#moons.splice(all.length)) moon.dispose();
    all.forEach((own, index) => {
      const settings = underParent(own, parent.values, index - generated.length);
      const files = { ...settings.files, assets: settings.files.assets ?? parent.files.assets };
      (this.#moons[index] ??= new Moon(this.#listener)).prepare({ ...settings, files }, parent, this.#stage);
    });
  }

  retry(): void {
    for (const { maps } of this.#moons) maps.retry();
  }

  /** Before each frame, and after the planet's own pose. Gives `meshes` with the moons among them, back to front. */
  pose(parent: FrameState, planet: PlanetMesh, meshes: readonly FramedMesh[]): FramedMesh[] {
    const { values, view } = parent;
    const shown = this.#moons
      .filter(({ isReady }) => isReady)
      .map((moon) => ({ moon, station: moon.stationIn(parent) }))
      .sort((a, b) => a.station.centre[2] - b.station.centre[2]);
    const primary = primaryPosition(view);
    const family = [primary, ...shown.map(({ station }) => station)];
    const light = sunOf(values, view);
    writeShadows(planet.uniforms, primary, family, light);
    for (const { moon, station } of shown) {
      moon.pose(station, parent);
      writeShadows(moon.globe.uniforms, station, family, values.surface === 'star' ? null : light);
    }
    const on = (side: boolean) =>
      shown.filter(({ station }) => isBehind(station, view) === side).map(({ moon }) => moon.globe);
    return [...on(true), ...meshes, ...on(false)];
  }

  dispose(): void {
    for (const moon of this.#moons.splice(0)) moon.dispose();
  }
}
