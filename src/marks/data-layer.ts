import type { Projection } from '../geo/projection.ts';
import type { Probe, Viewport } from '../geo/viewport.ts';
import { fillsCountries, type GlobeData } from '../data/drawing.ts';
import type { Feature } from '../data/feature.ts';
import type { FramedMesh } from '../gpu/presenter.ts';
import type { FrameState } from '../render/planet/frame-state.ts';
import { writeMarkCamera } from '../shaders/projections.ts';
import { isAtlas } from '../spec/settings.ts';
import { materialFor, NOTHING_TO_SHOW, type Pass, type PassContext } from '../render/passes/pass.ts';
import { BuiltGroup, createSharedUniforms, MarkMesh } from './mark-meshes.ts';
import type { MeshGroup } from './mark.ts';
import { MARKS } from './marks.ts';
import type { Primitive } from './primitives/batch.ts';
import { DOT } from './primitives/dots.ts';
import { writeMarkLight } from './primitives/uniforms.ts';
import { Ray } from './ray.ts';
import { borderGroup, highlightOf, landGroup, pickCountry } from './region/base-map.ts';
import { fillGroups, smallGroup } from './region/fill.ts';
import { fillOf, regionMark } from './region/regions.ts';

/** Groups that one thing draws. Its name stays the same while they change. */
type Part = readonly [owner: object, name: unknown, groups: MeshGroup[]];

const BASE_MAP = {};

/** From the bottom up. Highlights and small countries lie over the topmost layer that fills countries. */
function partsOf(data: GlobeData, frame: FrameState): Part[] {
  const layers = data.drawings.flatMap((drawing) =>
    MARKS.map((mark): Part => [drawing.key, mark, mark.groups(drawing, frame)]),
  );
  const filling = data.drawings.filter(fillsCountries);
  const highlight = highlightOf(data, frame);
  const over = layers.findIndex(([owner, name]) => owner === filling.at(-1)?.key && name === regionMark) + 1;
  const border = borderGroup(data, frame);
  const borders: Part[] = [[BASE_MAP, 'borders', [border]]];
  const liesLow = filling.some(({ options }) => !options.hasBorders) || (frame.values.tiles && border.isGround);
  return [
    [BASE_MAP, 'land', [landGroup(data, frame)]],
    ...(liesLow ? borders : []),
    ...layers.slice(0, over),
    [BASE_MAP, 'highlight', fillGroups(highlight, frame)],
    ...(liesLow ? [] : borders),
    ...filling.map((drawing): Part => [drawing.key, 'small', [smallGroup(fillOf(drawing), frame)]]),
    [BASE_MAP, 'small', [smallGroup(highlight, frame)]],
    ...layers.slice(over),
  ];
}

/** Draws a planet's countries and data, mark by mark. Only a page that has some loads this. */
export class DataLayer implements Pass {
  status = NOTHING_TO_SHOW;
  readonly #context: PassContext;
  readonly #uniforms = createSharedUniforms();
  #built: { owner: object; name: unknown; index: number; meshes: BuiltGroup }[] = [];
  /** From the bottom up. Those that wait for a shader are left out, so that the rest stay in the picture meanwhile. */
  #shown: { mesh: MarkMesh; group: MeshGroup }[] = [];
  #frame: FrameState | undefined;
  #hasShownLand = false;

  constructor(context: PassContext) {
    this.#context = context;
  }

  update(frame: FrameState): void {
    const { data } = (this.#frame = frame);
    const all = this.#build(data ? partsOf(data, frame) : []);
    const { projection } = frame.viewport;
    for (const { mesh } of all) mesh.material = mesh.primitive.material(projection);
    const waiting = all.filter(({ mesh }) => !this.#isCompiled(mesh.primitive, projection));
    this.#shown = all.filter((each) => !waiting.includes(each));

    // Nearly every file has points or small countries, so their shader need not wait for it.
    if (data?.isLoading) this.#isCompiled(DOT, projection);

    const isPending = !data || data.isPending || waiting.length > 0;
    // An atlas should not first appear as a bare sea.
    this.#hasShownLand =
      isAtlas(frame) &&
      !waiting.some(({ group }) => group.isEssential) &&
      (this.#hasShownLand || !isPending || data?.outlines !== undefined);
    this.status = {
      isReady: !isAtlas(frame) || this.#hasShownLand,
      isPending,
      failure: data?.failure,
      identity: data?.identity ?? '',
      runsOn: all.flatMap(({ group }) => group.runsOn ?? []),
      grounds: [],
    };
  }

  draw(frame: FrameState, meshes: FramedMesh[]): void {
    writeMarkCamera(this.#uniforms, frame.viewport);
    writeMarkLight(this.#uniforms, frame);
    for (const { mesh, group } of this.#shown) {
      group.animate?.(mesh.uniforms, frame);
      meshes.push(mesh);
    }
  }

  pick(point: Probe, viewport: Viewport): Feature[] | undefined {
    const frame = this.#frame as FrameState;
    const { data } = frame;
    if (!data) return undefined;
    const ray = new Ray(viewport, point);

    for (const drawing of data.drawings.toReversed()) {
      for (const mark of MARKS.toReversed()) {
        const found = mark.pick(ray, drawing, frame);
        if (found.length > 0) return found;
      }
    }
    return pickCountry(ray, data, frame);
  }

  /** Its files are the element's to load. */
  retry(): void {}

  dispose(): void {
    this.#build([]);
  }

  /** Builds the groups whose inputs are new, and frees those that are no longer drawn. */
  #build(parts: readonly Part[]): { mesh: MarkMesh; group: MeshGroup }[] {
    const unused = new Set(this.#built);
    this.#built = [];
    const all = parts.flatMap(([owner, name, groups]) =>
      groups.flatMap((group, index) => {
        const old = [...unused].find(
          (each) => each.owner === owner && each.name === name && each.index === index && each.meshes.serves(group),
        );
        const built = old ?? { owner, name, index, meshes: new BuiltGroup(group, this.#uniforms) };
        unused.delete(built);
        this.#built.push(built);
        return built.meshes.meshesFor(group).map((mesh) => ({ mesh, group }));
      }),
    );
    for (const { meshes } of unused) meshes.dispose();
    return all;
  }

  #isCompiled(primitive: Primitive, projection: Projection): boolean {
    const material = primitive.material(projection);
    const createSample = () =>
      new MarkMesh({ primitive, geometry: primitive.sample() }, createSharedUniforms(), material);
    return materialFor(this.#context, material, createSample) !== undefined;
  }
}
