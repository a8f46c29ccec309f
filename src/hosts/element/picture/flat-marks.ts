import type { Viewport } from '../../../geo/viewport.ts';
import { problem, warnOnce } from '../../../core/problems.ts';
import { memoizeLast } from '../../../core/memoize.ts';
import type { Drawing, GlobeData } from '../../../data/drawing.ts';
import { countOf, drawMarks, MOST_FEATURES } from '../../likeness/marks.ts';
import { isAtlas, type PlanetSettings } from '../../../spec/settings.ts';
import { create } from '../../../features/common/dom.ts';
import { buildSvg } from './likeness.ts';

/** Some of a layer's features would be a map that is wrong, so a layer that does not fit is left out whole. */
function fitting(drawings: readonly Drawing[]): Drawing[] {
  let room = MOST_FEATURES;
  return drawings.filter((drawing) => {
    const count = countOf(drawing);
    const fits = count <= room;
    if (fits) room -= count;
    else
      warnOnce(
        problem(
          'too-many-for-fallback',
          `<flat-planet> leaves out a layer, since with no GPU it draws at most ${MOST_FEATURES} features.`,
        ),
      );
    return fits;
  });
}

/** Lays a planet's countries and data over its likeness, where no picture is coming. Only such a page loads this. */
export class FlatMarks {
  readonly #frame: HTMLElement;
  readonly #box = create('div', { className: 'likeness marks', ariaHidden: 'true' });

  constructor(frame: HTMLElement) {
    this.#frame = frame;
    frame.querySelector('.likeness')?.after(this.#box);
  }

  /** With no data it shows nothing. */
  readonly show = memoizeLast((settings: PlanetSettings, data: GlobeData | undefined, view: Viewport) => {
    const picture = data && drawMarks(settings, { ...data, drawings: fitting(data.drawings) }, view);
    this.#box.replaceChildren(...(picture ? [buildSvg(picture)] : []));
    this.#frame.classList.toggle('outlined', isAtlas(settings) && data?.outlines !== undefined);
  });
}
