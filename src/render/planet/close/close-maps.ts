import { disposedWith } from '../../../core/abort.ts';
import { messageOf, problem, warnOnce } from '../../../core/problems.ts';
import { codeRequest } from '../../../io/code.ts';
import { Resource, type ResourceListener } from '../../../io/resource.ts';
import { WHITE } from '../../../shaders/nodes.ts';
import type { Uniforms } from '../../../shaders/uniforms.ts';
import type { FrameState } from '../frame-state.ts';
import type { CloseGround } from './close-ground.ts';
import { closenessOf, closeStyleOf, type CloseStyle } from './style.ts';

/** A planet is still right without its close detail, so a failure to load that is only a warning. */
export const warnOfCoarseSurface = (error: Error): void =>
  warnOnce(problem('coarse-surface', `<flat-planet> shows a coarser surface than it should: ${messageOf(error)}`));

/** Loads the code and the textures of a close view when the camera comes near. Without them the maps are only magnified. */
export class CloseMaps {
  readonly #listener: ResourceListener;
  readonly #ground: Resource<CloseGround>;
  #closeness = 0;
  /** True if the view is close, or a flight will bring it there. */
  #isWanted = false;

  constructor(changed: () => void) {
    this.#listener = { changed, failed: warnOfCoarseSurface };
    this.#ground = new Resource(this.#listener);
  }

  /** The name of the shader for `Variant.close`. */
  get shader(): string | undefined {
    return this.#isWanted ? this.#ground.value?.shader : undefined;
  }

  get isPending(): boolean {
    return this.#ground.pending !== undefined || (this.#closeness > 0 && Boolean(this.#ground.value?.isPending));
  }

  /** What has been made is kept while the camera draws back, because it is likely to return. */
  update(frame: FrameState, mayLoad: boolean): void {
    const ground = this.#ground;
    const style = closeStyleOf(frame);
    this.#closeness = style ? closenessOf(frame, style) : 0;
    this.#isWanted = this.#closeness > 0 || frame.flownCamera === 'altitude';
    const request = style && { ...codeRequest('zoom', (until) => this.#open(style, until)), identity: style };
    if (ground.held?.identity !== style) ground.drop();
    ground.want(ground.value || (mayLoad && this.#isWanted) ? request : undefined);
    if (this.#isWanted) ground.value?.update(frame, this.#closeness > 0);
  }

  isStale(frame: FrameState): boolean {
    return this.#closeness > 0 && Boolean(this.#ground.value?.isStale(frame));
  }

  write(uniforms: Uniforms, frame: FrameState): void {
    uniforms.swatch = uniforms.secondSwatch = uniforms.coasts = WHITE;
    uniforms.closeness = this.#ground.value?.write(uniforms, frame) ? this.#closeness : 0;
  }

  retry(): void {
    (this.#ground.value ?? this.#ground).retry();
  }

  dispose(): void {
    this.#ground.want(undefined);
  }

  async #open(style: CloseStyle, until: AbortSignal): Promise<CloseGround> {
    const [{ CloseGround }, earth] = await Promise.all([
      import('./close-ground.ts'),
      style === 'earth' ? import('./coasts.ts') : undefined,
    ]);
    return disposedWith(until, new CloseGround(style, this.#listener, earth && new earth.Coasts(this.#listener)));
  }
}
