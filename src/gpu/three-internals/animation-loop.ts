import type { Renderer } from 'three/webgpu';
import { privateMember } from './member.ts';

/**
 * three's `render()` starts a private animation-frame loop that no public method stops, but an idle page must request
 * no frames. Given a timer that never fires, the loop does its bookkeeping once in each `render()` instead.
 */
export function disarmAnimationLoop(renderer: Renderer): void {
  const loop = privateMember<object>(renderer, '_animation');
  const setContext = privateMember<(context: object) => void>(loop, 'setContext');
  setContext.call(loop, { requestAnimationFrame: () => null, cancelAnimationFrame: () => null });
}
