import { Globe } from '../globe/globe.ts';
import { standAt, writeShadows } from '../globe/stations.ts';
import { MAX_CANVAS_SIDE } from '../model/contract.ts';
import type { Design } from '../model/design.ts';
import type { PlanetError } from '../model/failure.ts';
import { clamp } from '../model/math.ts';
import {
  generatedMoons,
  isBehind,
  primaryStation,
  stationOf,
  sunOf,
  underParent,
  type Station,
} from '../model/moons.ts';
import { Motion } from '../model/motion.ts';
import { complete } from '../model/settings.ts';
import { View } from '../model/view.ts';
import { momentOf, type Moment } from '../surface/ground.ts';
import { PlanetMaps, type MapsListener } from '../surface/planet-maps.ts';
import type { FramedMesh } from './presenter.ts';
import type { Stage } from './stage.ts';

/** One moon: a planet like any other, on a quad of its own in its parent's canvas. */
class Moon {
  readonly globe = new Globe();
  readonly maps: PlanetMaps;
  isReady = false;
  awaitedShader: Promise<void> | undefined;
  readonly #listener: MapsListener;
  readonly #motion = new Motion();
  #moment!: Moment;

  constructor(listener: MapsListener) {
    this.#listener = listener;
    this.maps = new PlanetMaps(listener);
  }

  get isPending(): boolean {
    return this.maps.isPending || this.awaitedShader !== undefined || this.#moment.isIncomplete;
  }

  prepare(design: Design, parent: Moment, stage: Stage): void {
    const { maps } = this;
    // Its maps are of the whole globe, wherever the box cuts it.
    const radius = Math.min(design.values.radius * parent.mapRadius, MAX_CANVAS_SIDE / 2);
    const moment = momentOf(design, stage.renderer, this.#motion, new View().surround(design, radius));
    this.#moment = moment;
    maps.want(moment, false);
    const isWhole = maps.ground.value !== null && !design.isIncomplete;
    const material = stage.materialFor(maps.layersFor(moment, !isWhole));
    const shader = material instanceof Promise ? material : undefined;
    if (shader !== this.awaitedShader) shader?.then(this.#listener.arrived, this.#listener.refused);
    this.awaitedShader = shader;
    if (!(material instanceof Promise)) this.globe.material = material;
    this.isReady = isWhole && !shader;
  }

  stationIn({ view, motion }: Moment): Station {
    return stationOf(this.#moment, view, motion.time);
  }

  pose(station: Station, { view: box, motion }: Moment): void {
    const { globe, maps } = this;
    standAt(this.#moment, station, motion.time);
    globe.adopt(this.#moment, maps);
    globe.pose(this.#moment, maps);
    this.#place(station, box);
  }

  /** Puts its quad where it stands in the parent's box. */
  #place({ centre: [x, y], radius }: Station, box: View): void {
    const { reach } = this.#moment.view;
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
  readonly #stage: Stage;
  readonly #listener: MapsListener;
  readonly #moons: Moon[] = [];

  constructor(stage: Stage, listener: MapsListener) {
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

  prepare(parent: Moment): void {
    const generated = generatedMoons(parent.values).map((given): Design => ({
      given,
      values: complete(given),
      files: {},
      source: null,
      isIncomplete: false,
    }));
    const designs = [...generated, ...(parent.children ?? [])];
    for (const moon of this.#moons.splice(designs.length)) moon.dispose();
    designs.forEach((own, index) => {
      const design = underParent(own, parent.values, index - generated.length);
      const files = { ...design.files, assets: design.files.assets ?? parent.files.assets };
      (this.#moons[index] ??= new Moon(this.#listener)).prepare({ ...design, files }, parent, this.#stage);
    });
  }

  retry(): void {
    for (const { maps } of this.#moons) maps.retry();
  }

  /** Before each frame, and after the planet's own pose. Gives `meshes` with the moons among them, back to front. */
  pose(parent: Moment, planet: Globe, meshes: readonly FramedMesh[]): FramedMesh[] {
    const { values, view } = parent;
    const shown = this.#moons
      .filter(({ isReady }) => isReady)
      .map((moon) => ({ moon, station: moon.stationIn(parent) }))
      .sort((a, b) => a.station.centre[2] - b.station.centre[2]);
    const primary = primaryStation(view);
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
