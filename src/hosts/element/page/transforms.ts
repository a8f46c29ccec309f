import { pageSignal } from './observers.ts';

// No browser observer reports a change of transform, so this module watches for the events that may cause one.

/**
 * Changes are reported at most this often, because a script may restyle a parent in every frame, and measuring forces
 * layout.
 */
const SETTLE_MS = 150;

let restyles: MutationObserver | undefined;

const watchPage = pageSignal((notify, signal) => {
  let timer = 0;
  const notifySoon = () => {
    timer ||= setTimeout(() => {
      timer = 0;
      notify();
    }, SETTLE_MS);
  };
  for (const type of ['resize', 'transitionend', 'animationend'])
    addEventListener(type, notifySoon, { signal, capture: true });
  const observer = (restyles = new MutationObserver(notifySoon));
  signal.addEventListener('abort', () => observer.disconnect());
});

/** Calls `onChange` when the transform of `element`, or of anything around it, may have changed. */
export function watchTransforms(element: Element, until: AbortSignal, onChange: () => void): void {
  watchPage(until, onChange);
  for (let node: Node | null | undefined = element; node; node = node.parentNode ?? (node as ShadowRoot).host)
    restyles?.observe(node, { attributeFilter: ['style', 'class'] });
}
