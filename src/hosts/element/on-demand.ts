import type { ReactiveController, ReactiveElement } from 'lit';
import type { PlanetError } from '../../core/errors.ts';
import { codeRequest } from '../../io/code.ts';
import { Resource, type LoadRequest } from '../../io/resource.ts';

export interface OnDemandOptions<Module> {
  /** The attribute or slot that calls for it. */
  readonly name: string;
  isNeeded(): boolean;
  load(): Promise<Module>;
  /** Called once, when the code is there. */
  start(module: Module): unknown;
}

/** A part of the element whose code is downloaded only by pages that use it. */
export class OnDemand<Module> implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #isNeeded: () => boolean;
  readonly #request: LoadRequest<Module>;
  readonly #code: Resource<Module>;

  constructor(host: ReactiveElement, options: OnDemandOptions<Module>, failed: (error: PlanetError) => void) {
    const changed = () => {
      if (this.#code.value) options.start(this.#code.value);
      host.requestUpdate();
    };
    this.#host = host;
    this.#isNeeded = options.isNeeded;
    this.#request = codeRequest(options.name, options.load);
    this.#code = new Resource({ changed, failed });
    host.addController(this);
  }

  get isPending(): boolean {
    return !this.#code.value && !this.#code.failure && this.#isNeeded();
  }

  hostUpdated(): void {
    if (!this.#code.value) this.#code.want(this.#isNeeded() ? this.#request : undefined);
  }

  /** A failure waits for the connection to come back, which would keep a removed element alive. */
  hostDisconnected(): void {
    setTimeout(() => this.#code.failure && !this.#host.isConnected && this.#code.want(undefined));
  }

  /** Loads it if it is needed, and tries again if it has failed. */
  async ready(): Promise<void> {
    this.hostUpdated();
    this.#code.retry();
    await this.#code.settled();
    if (this.#code.failure) throw this.#code.failure;
  }
}
