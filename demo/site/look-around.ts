const KEY_PIXELS = 40;
const ARROWS: Record<string, readonly [number, number]> = {
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/**
 * Reports a drag over a view, or the arrow keys, in pixels to the right and down. Left and Right work anywhere within
 * `keyTarget`. Up and Down scroll the page, unless the view itself has the focus.
 */
export function onLookAround(view: HTMLElement, turn: (right: number, down: number) => void, keyTarget = view): void {
  let last: PointerEvent | undefined;
  view.addEventListener('pointerdown', (event) => view.setPointerCapture((last = event).pointerId));
  view.addEventListener('pointermove', (event) => {
    if (!last || !view.hasPointerCapture(event.pointerId)) return;
    turn(event.clientX - last.clientX, event.clientY - last.clientY);
    last = event;
  });
  keyTarget.addEventListener('keydown', (event) => {
    const arrow = ARROWS[event.key];
    // With a modifier the key is the browser's, as Alt+Left is.
    if (!arrow || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (arrow[1] !== 0 && event.target !== view) return;
    event.preventDefault();
    turn(arrow[0] * KEY_PIXELS, arrow[1] * KEY_PIXELS);
  });
}
