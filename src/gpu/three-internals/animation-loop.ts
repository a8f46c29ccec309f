import type { Renderer } from 'three/webgpu';
import { privateMember } from './member.ts';

/**
 * `render()` starts a private animation-frame loop that nothing public stops, and an idle page must ask for no
 * frames. Given a clock that never fires, that loop does its bookkeeping once for each `render()` instead.
 */
export function disarmAnimationLoop(renderer: Renderer): void {
  const loop = privateMember<object>(renderer, '_animation');
  const setContext = privateMember<(context: object) => void>(loop, 'setContext');
  setContext.call(loop, { requestAnimationFrame: () => null, cancelAnimationFrame: () => null });
}
