import { onAbort } from '../core/abort.ts';
import { PlanetError, ShaderRejected } from '../core/errors.ts';
import { causedBy, problem } from '../core/problems.ts';
import type { Backend } from '../spec/parameters.ts';
import type { BackendChoice, GpuClient, Tenant } from './client.ts';
import { contextFor, forgiveLosses, MayRecover } from './context-pool.ts';
import type { GpuContext } from './gpu-context.ts';

/**
 * - `connecting`: waiting for a context, for the first time or after a loss.
 * - `connected`: the planet has a scene on a working context.
 * - `refused`: the GPU works, but refuses this planet's current settings.
 * - `unavailable`: no back end could be opened.
 */
export type ConnectionState<Scene> =
  | { readonly name: 'connecting' }
  | { readonly name: 'connected'; readonly gpu: GpuContext; readonly scene: Scene }
  | { readonly name: 'refused' | 'unavailable'; readonly error: PlanetError };

export interface ConnectionOptions<Scene> {
  readonly client: GpuClient;
  /** The page's pool of contexts by default. */
  readonly contextFor?: typeof contextFor;
  /** `until` aborts when the connection leaves the scene. The scene's reports should be ignored after that. */
  createScene(gpu: GpuContext, until: AbortSignal): Scene;
  onChange(): void;
  onError(error: PlanetError): void;
}

/** Keeps a planet on a working GPU. It gets a context, and gets another if that one is lost or rejects a shader. */
export class Connection<Scene extends { dispose(): void }> implements Tenant {
  state: ConnectionState<Scene> = { name: 'connecting' };
  /** While the planet moves to another context, its canvas keeps the last frame. This is that frame's `picture()`. */
  keptPicture: object | undefined;
  onShown?: () => void;
  readonly #options: ConnectionOptions<Scene>;
  /** The back end that the author asked for. */
  #requested: BackendChoice = 'auto';
  /** The back end to reconnect to after a loss. A planet that has moved between WebGL2 contexts stays on WebGL2. */
  #choice: BackendChoice = 'auto';
  #attempt = new AbortController();
  /** The previous scene. It keeps the shared downloads alive until the new scene has taken them over. */
  #retired: Scene | undefined;
  /** True from the loss of a context until the next frame. Further losses in that time are not reported. */
  #isRecovering = false;

  constructor(options: ConnectionOptions<Scene>) {
    this.#options = options;
  }

  get scene(): Scene | undefined {
    return this.state.name === 'connected' ? this.state.scene : undefined;
  }

  get client(): GpuClient {
    return this.#options.client;
  }

  get hasFailed(): boolean {
    return 'error' in this.state;
  }

  get backend(): Backend | null {
    return this.state.name === 'connected' ? this.state.gpu.backend : this.keptPicture ? 'webgl2' : null;
  }

  open(choice: BackendChoice): void {
    this.#choice = this.#requested = choice;
    void this.#connect(choice);
  }

  move(hasDrawn: boolean): void {
    if (hasDrawn) this.keptPicture = this.client.picture();
    this.#choice = 'webgl2';
    void this.#connect('webgl2');
  }

  /** Tries again after a failure that may have been temporary. */
  readonly retry = (): void => {
    if (!('error' in this.state && this.state.error instanceof MayRecover)) return;
    forgiveLosses();
    this.open(this.#requested);
  };

  close(): void {
    this.#attempt.abort();
    this.#retire();
    this.#dropRetired();
  }

  /** Call this after each frame. The scene then holds all that it needs, so the previous scene can go. */
  confirm(): void {
    this.#isRecovering = false;
    this.keptPicture = undefined;
    this.#dropRetired();
    this.onShown?.();
  }

  /** Handles a GPU that refused this planet's work: tries WebGL2 for a rejected shader, or else reports a failure. */
  async refuse(cause: unknown): Promise<void> {
    if (this.state.name !== 'connected') return;
    const { gpu } = this.state;
    const { signal } = this.#attempt;
    this.#retire();
    this.#options.onChange();
    // A GPU that has just been lost refuses everything, and `#onLost` handles that case.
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
      const gpu = await (this.#options.contextFor ?? contextFor)(choice, signal, this);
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
      this.#report(new PlanetError('lost', problem('gpu-lost', '<flat-planet> lost its GPU, and is starting again.')));
  };

  #fail(name: 'refused' | 'unavailable', error: PlanetError): void {
    this.state = { name, error };
    this.#options.onChange();
    this.#report(error);
  }

  #report(error: PlanetError): void {
    this.keptPicture = undefined;
    if (error instanceof MayRecover) addEventListener('online', this.retry, { signal: this.#attempt.signal });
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
