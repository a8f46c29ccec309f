import type { Projection } from '../geo/projection.ts';
import type { Probe, Viewport } from '../geo/viewport.ts';
import { hasGeometry } from '../data/dataset.ts';
import { fillsCountries, type Drawing, type GlobeData } from '../data/drawing.ts';
import type { Feature } from '../data/feature.ts';
import type { FramedMesh } from '../gpu/presenter.ts';
import { codeRequest } from '../io/code.ts';
import { Resource } from '../io/resource.ts';
import type { FrameState } from '../render/planet/frame-state.ts';
import { shaderOf, writeMarkCamera } from '../shaders/projections.ts';
import { isAtlas } from '../spec/settings.ts';
import { materialFor, NOTHING_TO_SHOW, type Pass, type PassContext } from '../render/passes/pass.ts';
import { createSharedUniforms, MarkMesh } from './mark-meshes.ts';
import { marksOf, type Mark } from './mark.ts';
import type { MarkMeshes, MeshGroup } from './mesh-group.ts';
import { MeshStore, type Part } from './mesh-store.ts';
import type { Primitive } from './primitives/batch.ts';
import { writeMarkLight } from './primitives/uniforms.ts';
import { Ray } from './ray.ts';
import { borderGroup, coastGroup, graticuleGroups, highlightOf, landGroup, pickCountry } from './region/base-map.ts';
import { fillGroup, fillOf, smallGroup } from './region/fill.ts';

/** One mark of one layer, with the download of the code that draws it. */
interface LayerMark {
  readonly drawing: Drawing;
  readonly mark: Mark;
  readonly meshes: Resource<MarkMeshes>;
}

const BASE_MAP = {};

/**
 * Everything to draw, from the bottom up. Highlights and small countries lie over the top layer that fills countries.
 * The graticule lies under all layers, and the coasts over the top layer that fills any regions.
 */
function partsOf(marks: readonly LayerMark[], data: GlobeData, frame: FrameState): Part[] {
  const layers = marks.map(({ drawing, mark, meshes }): Part => [
    drawing.key,
    mark.name,
    meshes.value?.groups(drawing, frame) ?? [],
  ]);
  const filling = data.drawings.filter(fillsCountries);
  const highlight = highlightOf(data, frame);
  const over = marks.findLastIndex(({ drawing, mark }) => fillsCountries(drawing) && mark.geometry === 'regions') + 1;
  const overRegions = marks.findLastIndex(({ mark }) => mark.geometry === 'regions') + 1;
  const coasts: Part[] = [[BASE_MAP, 'coasts', data.outlines?.coasts ? [coastGroup(data, frame)] : []]];
  const border = borderGroup(data, frame);
  const borders: Part[] = [[BASE_MAP, 'borders', [border]]];
  const areBordersUnder = filling.some(({ options }) => !options.hasBorders) || (frame.values.tiles && border.isGround);
  return [
    [BASE_MAP, 'land', [landGroup(data, frame)]],
    ...(areBordersUnder ? borders : []),
    [BASE_MAP, 'graticule', data.graticule ? graticuleGroups(data.graticule, frame) : []],
    ...layers.slice(0, over),
    [BASE_MAP, 'highlight', [fillGroup(highlight, frame)]],
    ...(areBordersUnder ? [] : borders),
    ...(overRegions > over ? [] : coasts),
    ...filling.map((drawing): Part => [drawing.key, 'small', [smallGroup(fillOf(drawing), frame)]]),
    [BASE_MAP, 'small', [smallGroup(highlight, frame)]],
    ...layers.slice(over, overRegions),
    ...(overRegions > over ? coasts : []),
    ...layers.slice(overRegions),
  ];
}

/** Draws a planet's countries and the marks of its layers. Only a page that has some downloads this pass. */
export class MarksPass implements Pass {
  status = NOTHING_TO_SHOW;
  readonly #context: PassContext;
  readonly #uniforms = createSharedUniforms();
  /** The GPU code of each mark that this planet has used. */
  readonly #code = new Map<Mark, Resource<MarkMeshes>>();
  /** From the bottom up. */
  #marks: LayerMark[] = [];
  readonly #meshes: MeshStore;
  /**
   * The meshes to draw, from the bottom up. A mesh whose shader is still compiling is left out, and the rest show
   * meanwhile.
   */
  #shown: { mesh: MarkMesh; group: MeshGroup }[] = [];
  #frame: FrameState | undefined;
  #hasShownLand = false;
  #shownIn: Projection | undefined;

  constructor(context: PassContext) {
    this.#context = context;
    this.#meshes = new MeshStore(this.#uniforms, context.gpu.renderer, context.listener);
  }

  update(frame: FrameState): void {
    const { data } = (this.#frame = frame);
    this.#marks = (data?.drawings ?? []).flatMap((drawing) =>
      marksOf(drawing)
        .filter(({ geometry }) => hasGeometry(drawing.dataset, geometry))
        .map((mark) => ({ drawing, mark, meshes: this.#load(mark) })),
    );
    const all = this.#meshes.update(data ? partsOf(this.#marks, data, frame) : []);
    const { projection } = frame.viewport;
    for (const { mesh } of all) mesh.drawIn(projection);
    const waiting = all.filter(({ mesh }) => !this.#isCompiled(mesh.primitive, projection));
    this.#shown = all.filter((each) => !waiting.includes(each));
    const unready = [...waiting.map(({ group }) => group), ...this.#meshes.unbuilt];
    for (const primitive of this.#meshes.comingPrimitives) this.#isCompiled(primitive, projection);

    for (const mark of (data?.expectedMarks ?? []) as readonly Mark[])
      for (const primitive of this.#load(mark).value?.primitives ?? []) this.#isCompiled(primitive, projection);

    const isPending = !data || data.isPending || unready.length > 0 || this.#marks.some(({ meshes }) => meshes.pending);
    // An atlas should not first appear as a bare sea.
    this.#hasShownLand =
      isAtlas(frame) &&
      !waiting.some(({ group }) => group.isEssential) &&
      (this.#hasShownLand || !unready.some(({ isEssential }) => isEssential)) &&
      (this.#hasShownLand || !isPending || data?.outlines !== undefined);
    // Marks that are on screen must not vanish while the shaders of another projection compile.
    if (waiting.length === 0 || !this.#shownIn) this.#shownIn = projection;
    this.status = {
      isReady: (!isAtlas(frame) || this.#hasShownLand) && this.#shownIn === projection,
      isPending,
      failure: data?.failure ?? this.#marks.find(({ meshes }) => meshes.failure)?.meshes.failure,
      identity: data?.identity ?? '',
      runsOn: all.flatMap(({ group }) => group.runsOn ?? []),
      grounds: [],
    };
  }

  draw(frame: FrameState, meshes: FramedMesh[]): void {
    writeMarkCamera(this.#uniforms, frame.viewport);
    writeMarkLight(this.#uniforms, frame);
    const { sheets } = shaderOf(frame.viewport.projection);
    for (const { mesh, group } of this.#shown) {
      group.animate?.(mesh.uniforms, frame);
      if (!sheets) meshes.push(mesh);
      else for (const sheet of sheets(frame.viewport, !mesh.primitive.isPointlike)) meshes.push(mesh.onSheet(sheet));
    }
  }

  pick(point: Probe, viewport: Viewport): Feature[] | undefined {
    const frame = this.#frame as FrameState;
    const { data } = frame;
    if (!data) return undefined;
    const ray = new Ray(viewport, point);

    for (const { drawing, meshes } of this.#marks.toReversed()) {
      const found = meshes.value?.pick(ray, drawing, frame);
      if (found?.length) return found;
    }
    return pickCountry(ray, data, frame);
  }

  retry(): void {
    for (const { meshes } of this.#marks) meshes.retry();
  }

  dispose(): void {
    this.#meshes.update([]);
    for (const code of this.#code.values()) code.want(undefined);
  }

  #load(mark: Mark): Resource<MarkMeshes> {
    const code = this.#code.get(mark) ?? new Resource<MarkMeshes>(this.#context.listener);
    this.#code.set(mark, code);
    code.want(codeRequest('data', mark.loadMeshes));
    return code;
  }

  #isCompiled(primitive: Primitive, projection: Projection): boolean {
    const material = primitive.material(projection);
    const createSample = () =>
      new MarkMesh({ primitive, geometry: primitive.sample() }, createSharedUniforms(), material);
    return materialFor(this.#context, material, createSample) !== undefined;
  }
}
