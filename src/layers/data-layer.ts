import type { Point, Viewport } from '../camera/viewport.ts';
import type { Feature } from '../data/features.ts';
import type { FramedMesh } from '../gpu/presenter.ts';
import type { FrameState } from '../planet/frame-state.ts';
import { writeMarkCamera } from '../shaders/camera-uniforms.ts';
import { isAtlas } from '../spec/settings.ts';
import { materialFor, NOTHING_TO_SHOW, type Layer, type LayerContext } from './layer.ts';
import { BuiltGroup, createSharedUniforms, MarkMesh } from './mark-meshes.ts';
import type { MeshGroup } from './mark.ts';
import { MARKS } from './marks.ts';
import type { Primitive } from './primitives/batch.ts';
import { writeMarkLight } from './primitives/uniforms.ts';
import { Ray } from './ray.ts';

/** Draws a planet's countries and data, mark by mark. Only a page that has some loads this. */
export class DataLayer implements Layer {
  status = NOTHING_TO_SHOW;
  readonly #context: LayerContext;
  readonly #uniforms = createSharedUniforms();
  readonly #built: BuiltGroup[] = [];
  /** From the bottom up. Those that wait for a shader are left out, so that the rest stay in the picture meanwhile. */
  #shown: { mesh: MarkMesh; group: MeshGroup }[] = [];
  #frame: FrameState | undefined;
  #hasShownLand = false;

  constructor(context: LayerContext) {
    this.#context = context;
  }

  update(frame: FrameState): void {
    const { data } = (this.#frame = frame);
    const groups = data ? MARKS.flatMap((mark) => mark.groups(data, frame)) : [];
    const all = groups.flatMap((group, index) => this.#build(group, index).map((mesh) => ({ mesh, group })));
    const waiting = all.filter(({ mesh }) => !this.#isCompiled(mesh.primitive));
    this.#shown = all.filter((each) => !waiting.includes(each));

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
      runsOn: groups.flatMap(({ runsOn }) => runsOn ?? []),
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

  pick(point: Point, viewport: Viewport): Feature | undefined {
    const { data, values } = this.#frame as FrameState;
    const ray = new Ray(viewport, point);
    return (
      data && MARKS.reduceRight<Feature | undefined>((found, mark) => found ?? mark.pick(ray, data, values), undefined)
    );
  }

  /** Its files are the element's to load. */
  retry(): void {}

  dispose(): void {
    for (const built of this.#built.splice(0)) built.dispose();
  }

  #build(group: MeshGroup, index: number): MarkMesh[] {
    let built = this.#built[index];
    if (!built?.serves(group)) {
      built?.dispose();
      built = this.#built[index] = new BuiltGroup(group, this.#uniforms);
    }
    return built.meshesFor(group);
  }

  #isCompiled(primitive: Primitive): boolean {
    const createSample = () => new MarkMesh({ primitive, geometry: primitive.sample() }, createSharedUniforms());
    return materialFor(this.#context, primitive, createSample) !== undefined;
  }
}
