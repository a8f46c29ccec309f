import { onAbort } from '../core/abort.ts';
import { PlanetError, ShaderRejected } from '../core/errors.ts';
import { causedBy, problem } from '../core/problems.ts';
import type { GpuContext } from '../gpu/gpu-context.ts';
import type { Backend } from '../spec/parameters.ts';

export type BackendChoice = Backend | 'auto';

/**
 * - `connecting`: waiting for a context, for the first time or after a loss.
 * - `connected`: it has a scene on a context.
 * - `refused`: the GPU works, but not for this planet as it is.
 * - `unavailable`: no back end could be opened.
 */
export type ConnectionState<Scene> =
  | { readonly name: 'connecting' }
  | { readonly name: 'connected'; readonly gpu: GpuContext; readonly scene: Scene }
  | { readonly name: 'refused' | 'unavailable'; readonly error: PlanetError };

export interface ConnectionOptions<Scene> {
  contextFor(choice: BackendChoice, until: AbortSignal): Promise<GpuContext>;
  /** `until` aborts when the scene is left, after which its reports mean nothing. */
  createScene(gpu: GpuContext, until: AbortSignal): Scene;
  onChange(): void;
  onError(error: PlanetError): void;
}

/** Keeps a planet on a working GPU: it finds a context, and finds another when that is lost or rejects a shader. */
export class Connection<Scene extends { dispose(): void }> {
  state: ConnectionState<Scene> = { name: 'connecting' };
  readonly #options: ConnectionOptions<Scene>;
  #choice: BackendChoice = 'auto';
  #attempt = new AbortController();
  /** A scene on a context that was left. It holds the downloads until its successor has taken them over. */
  #retired: Scene | undefined;
  /** From a loss until the next frame. Further losses in that time are not reported. */
  #isRecovering = false;

  constructor(options: ConnectionOptions<Scene>) {
    this.#options = options;
  }

  get scene(): Scene | undefined {
    return this.state.name === 'connected' ? this.state.scene : undefined;
  }

  open(choice: BackendChoice): void {
    this.#choice = choice;
    void this.#connect(choice);
  }

  close(): void {
    this.#attempt.abort();
    this.#retire();
    this.#dropRetired();
  }

  /** The scene has shown a frame, so it holds all that it needs. */
  confirm(): void {
    this.#isRecovering = false;
    this.#dropRetired();
  }

  /** The GPU would not do what this planet asked of it. */
  async refuse(cause: unknown): Promise<void> {
    if (this.state.name !== 'connected') return;
    const { gpu } = this.state;
    const { signal } = this.#attempt;
    this.#retire();
    this.#options.onChange();
    // A GPU that was lost a moment ago refuses everything, and that has its own cure.
    if (!(await gpu.confirmAlive()) || signal.aborted) return;
    const hasFallback = this.#choice === 'auto' && gpu.backend === 'webgpu';
    if (cause instanceof ShaderRejected && hasFallback) await this.#connect('webgl2');
    else
      this.#fail(
        'refused',
        new PlanetError('backend', causedBy(cause, '<flat-planet> could not draw:', undefined, 'no-backend')),
      );
  }

  async #connect(choice: BackendChoice): Promise<void> {
    this.#attempt.abort();
    this.#retire();
    const { signal } = (this.#attempt = new AbortController());
    this.#options.onChange();
    try {
      const gpu = await this.#options.contextFor(choice, signal);
      if (signal.aborted) return;
      if (gpu.lost.aborted) return await this.#connect(choice);
      gpu.lost.addEventListener('abort', this.#onLost);
      onAbort(signal, () => gpu.lost.removeEventListener('abort', this.#onLost));
      this.state = { name: 'connected', gpu, scene: this.#options.createScene(gpu, signal) };
      this.#options.onChange();
    } catch (cause) {
      if (signal.aborted) return;
      this.#dropRetired();
      this.#fail('unavailable', cause as PlanetError);
    }
  }

  readonly #onLost = (): void => {
    const isFirst = !this.#isRecovering;
    this.#isRecovering = true;
    void this.#connect(this.#choice);
    if (isFirst)
      this.#options.onError(
        new PlanetError('lost', problem('gpu-lost', '<flat-planet> lost its GPU, and is starting again.')),
      );
  };

  #fail(name: 'refused' | 'unavailable', error: PlanetError): void {
    this.state = { name, error };
    this.#options.onChange();
    this.#options.onError(error);
  }

  #retire(): void {
    const { scene } = this;
    this.state = { name: 'connecting' };
    if (!scene) return;
    this.#dropRetired();
    this.#retired = scene;
  }

  #dropRetired(): void {
    this.#retired?.dispose();
    this.#retired = undefined;
  }
}
