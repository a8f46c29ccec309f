import type { Texture } from 'three/webgpu';
import { WHITE } from '../../../shaders/nodes.ts';
import type { Ground } from '../ground.ts';
import { paletteStrip } from './strips.ts';

/** The palette of a rocky world, as the two strips that its shader paints land and sea from. */
export class RockPaint {
  land: Texture = WHITE;
  sea: Texture = WHITE;
  /** Empty unless the ground is rocky. */
  identity = '';
  #life = new AbortController();

  want(palette: readonly string[], ground: Ground | undefined): void {
    const seaColors = ground?.seas ? (palette.length >= 4 ? 2 : 1) : 0;
    const identity = ground?.kind === 'rocky' ? `${seaColors} ${palette.join()}` : '';
    if (identity === this.identity) return;
    this.identity = identity;
    const previous = this.#life;
    const { signal } = (this.#life = new AbortController());
    this.land = identity ? paletteStrip(palette.slice(seaColors), signal) : WHITE;
    this.sea = seaColors ? paletteStrip(palette.slice(0, seaColors), signal) : WHITE;
    previous.abort();
  }
}
