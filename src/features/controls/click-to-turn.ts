import { unproject } from '../../geo/viewport.ts';
import { controlsOf } from '../../spec/controls.ts';
import type { Steering } from '../../model/steering.ts';
import { isOnPicture } from '../common/dom.ts';
import type { FeatureHost } from '../host.ts';

/** Where a double click zooms, the first click waits this long for a second. */
const DOUBLE_CLICK_MS = 300;

/**
 * Brings the place that is clicked to the middle, for visitors who cannot drag (WCAG 2.5.7). A click on a marker, a
 * point or a line only chooses it. Areas do turn the globe, since they may fill the whole view.
 */
export function turnOnClick(host: FeatureHost, steering: Steering): void {
  const { model, features } = host;
  const { rig } = model;
  const frame = host.frame();
  let timer = 0;
  frame.addEventListener('pointerdown', () => clearTimeout(timer));

  const onClick = (click: MouseEvent) => {
    const { turns, zooms } = controlsOf(model.values);
    // A click that a key or a script made has a count of 0, and no position.
    const isSingle = zooms ? click.detail === 1 : click.detail > 0;
    const place = turns && isSingle && isOnPicture(click) && unproject(model.viewport(), host.measure()(click));
    if (!place || features.data?.pointing.isOnMark(click)) return;
    // The page's listeners come first: they find the globe as it was clicked, and may move it or prevent the turn.
    const { revision } = rig;
    const turn = () => {
      const hasPageAnswered = click.defaultPrevented || rig.revision !== revision || rig.isAnimating;
      if (!hasPageAnswered && frame.isConnected) void steering.turnTo(place, undefined);
    };
    // A finger does not stop a flight when it lands, as a mouse does.
    rig.stop();
    timer = setTimeout(turn, zooms ? DOUBLE_CLICK_MS : 0);
  };
  // While capturing, so that it comes before `feature-click` too.
  frame.addEventListener('click', onClick, true);
}
