import { unproject } from '../../geo/viewport.ts';
import { controlsOf } from '../../spec/controls.ts';
import type { Steering } from '../../model/steering.ts';
import { isOnPicture } from '../common/dom.ts';
import type { FeatureHost } from '../host.ts';

/** When a double click zooms, a single click waits this long in case a second one follows. */
const DOUBLE_CLICK_MS = 300;

/**
 * Brings a clicked place to the middle, for users who cannot drag (WCAG 2.5.7). A click on a marker, a point or a line
 * only selects it. A click on an area does turn the globe, because areas may fill the whole view.
 */
export function turnOnClick(host: FeatureHost, steering: Steering): void {
  const { model, features } = host;
  const { rig } = model;
  const frame = host.frame();
  let timer = 0;
  frame.addEventListener('pointerdown', () => clearTimeout(timer));

  const onClick = (click: MouseEvent) => {
    const { turns, zooms } = controlsOf(model.values);
    // A click from the keyboard or from a script has a `detail` of 0, and no position.
    const isSingle = zooms ? click.detail === 1 : click.detail > 0;
    const place = turns && isSingle && isOnPicture(click) && unproject(model.viewport(), host.measure()(click));
    if (!place || features.data?.pointing.isOnMark(click)) return;
    // The turn waits for the page's listeners, so they see the globe as it was clicked, and can move it or prevent the
    // turn.
    const { lastMove } = rig;
    const turn = () => {
      const hasPageAnswered = click.defaultPrevented || rig.lastMove !== lastMove || rig.isAnimating;
      if (!hasPageAnswered && frame.isConnected) void steering.turnTo(place);
    };
    // A mouse press has already stopped any flight, but a touch has not.
    rig.stop();
    timer = setTimeout(turn, zooms ? DOUBLE_CLICK_MS : 0);
  };
  // Listens in the capture phase, so that this runs before `feature-click` is sent.
  frame.addEventListener('click', onClick, true);
}
