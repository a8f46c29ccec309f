import type { Renderer } from 'three/webgpu';
import { nextTask } from '../core/tasks.ts';
import { BuiltGroup, type MarkMesh, type SharedUniforms } from './mark-meshes.ts';
import type { MeshGroup } from './mesh-group.ts';
import type { Primitive } from './primitives/batch.ts';

/**
 * The groups of one mark or of one part of the base map. `owner` and `name` identify them from one frame to the next.
 */
export type Part = readonly [owner: object, name: string, groups: MeshGroup[]];

interface Version {
  readonly group: MeshGroup;
  readonly built: BuiltGroup;
}

/** The place of one group in the picture. */
interface Place {
  readonly owner: object;
  readonly name: string;
  readonly index: number;
}

const isSamePlace = (a: Place, b: Place): boolean => a.owner === b.owner && a.name === b.name && a.index === b.index;

interface Slot extends Place {
  readonly wanted: Version;
  shown: Version | undefined;
}

interface Listener {
  /** Called when meshes that were not whole at the last `update()` have become so. */
  changed(): void;
  refused(cause: unknown): void;
}

/** Meshes are built for this long in one task. A batch that starts just before the end adds a few milliseconds. */
const SLICE_MS = 10;
/** The task that asks for new meshes also makes the legends, and lays out the page. */
const FIRST_SLICE_MS = 4;

/**
 * Keeps the meshes of a planet's marks, and builds those whose inputs have changed. Large ones are built in time slices.
 * Until all of a layer's new meshes are whole, it shows its old ones.
 */
export class MeshStore {
  readonly #uniforms: SharedUniforms;
  readonly #renderer: Renderer;
  readonly #listener: Listener;
  #slots: Slot[] = [];
  #isContinuing = false;

  constructor(uniforms: SharedUniforms, renderer: Renderer, listener: Listener) {
    this.#uniforms = uniforms;
    this.#renderer = renderer;
    this.#listener = listener;
  }

  /** The groups that were wanted at the last `update()`, and are not yet shown. */
  get unbuilt(): MeshGroup[] {
    return this.#slots.flatMap(({ wanted, shown }) => (wanted === shown ? [] : wanted.group));
  }

  /** The primitives of the meshes that are being built, whose shaders can compile meanwhile. */
  get comingPrimitives(): Primitive[] {
    return this.#slots.flatMap(({ wanted }) => wanted.built.near.map(({ primitive }) => primitive));
  }

  /** Returns the meshes to draw, from the bottom up, and frees those that are no longer needed. */
  update(parts: readonly Part[]): { mesh: MarkMesh; group: MeshGroup }[] {
    const before = this.#slots;
    this.#slots = parts.flatMap(([owner, name, groups]) =>
      groups.map((group, index): Slot => {
        const old = before.find((each) => isSamePlace(each, { owner, name, index }));
        const kept = [old?.wanted, old?.shown].find((version) => version?.built.serves(group));
        const built = kept?.built ?? new BuiltGroup(group, this.#uniforms);
        return { owner, name, index, wanted: { group, built }, shown: old?.shown };
      }),
    );
    if (!this.#isContinuing && !this.#buildSlice(FIRST_SLICE_MS))
      this.#continue().catch((cause) => this.#listener.refused(cause));
    const waiting = new Set(this.#slots.filter(({ wanted }) => !wanted.built.isWhole).map(({ owner }) => owner));
    for (const slot of this.#slots) if (!waiting.has(slot.owner)) slot.shown = slot.wanted;
    // Meshes that have no successor also stay until then, since what they show may be moving into another group.
    for (const old of before.filter(({ owner }) => waiting.has(owner))) {
      if (!old.shown || this.#slots.some((slot) => isSamePlace(slot, old))) continue;
      this.#slots.splice(this.#slots.findLastIndex(({ owner }) => owner === old.owner) + 1, 0, {
        ...old,
        wanted: old.shown,
      });
    }

    const builtIn = (slots: readonly Slot[]) => slots.flatMap(({ wanted, shown }) => [wanted.built, shown?.built]);
    const used = new Set(builtIn(this.#slots));
    for (const built of new Set(builtIn(before))) if (!used.has(built)) built?.dispose();
    return this.#slots.flatMap(
      ({ shown }) => shown?.built.meshesFor(shown.group).map((mesh) => ({ mesh, group: shown.group })) ?? [],
    );
  }

  /** Returns true once every group is whole. */
  #buildSlice(milliseconds: number): boolean {
    const deadline = performance.now() + milliseconds;
    return this.#slots.every(({ wanted: { built } }) => (built.buildUntil(deadline, this.#renderer), built.isWhole));
  }

  async #continue(): Promise<void> {
    this.#isContinuing = true;
    try {
      do await nextTask();
      while (!this.#buildSlice(SLICE_MS));
    } finally {
      this.#isContinuing = false;
    }
    if (this.unbuilt.length > 0) this.#listener.changed();
  }
}
