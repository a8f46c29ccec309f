import { html, type TemplateResult } from 'lit';
import type { Viewport } from '../../../geo/viewport.ts';
import { problem, warnOnce } from '../../../core/problems.ts';
import { memoizeLast } from '../../../core/memoize.ts';
import type { Drawing, GlobeData } from '../../../data/drawing.ts';
import { countOf, drawMarks, MOST_FEATURES } from '../../likeness/marks.ts';
import { isAtlas, type PlanetSettings } from '../../../spec/settings.ts';
import type { FeatureHost } from '../../../features/host.ts';
import { buildSvg } from './build-svg.ts';

/** Drops whole layers that exceed the limit on features, because part of a layer would be a misleading map. */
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

/** Draws a planet's countries and data over its SVG fallback. Only a page with no GPU, or one that prints, loads this. */
export class FlatMarks {
  readonly #host: FeatureHost;

  constructor(host: FeatureHost) {
    this.#host = host;
  }

  render(): TemplateResult {
    const { model } = this.#host;
    const data = model.isFallbackFinal && !model.conditions.hasPicture ? model.data : undefined;
    const svg = this.#draw(this.#host.themedSettings(), data, model.viewport());
    return html`<div class="likeness marks" aria-hidden="true">${svg}</div>`;
  }

  readonly #draw = memoizeLast((settings: PlanetSettings, data: GlobeData | undefined, view: Viewport) => {
    const picture = data && drawMarks(settings, { ...data, drawings: fitting(data.drawings) }, view);
    this.#host.frame().classList.toggle('outlined', isAtlas(settings) && data?.outlines !== undefined);
    return picture && buildSvg(picture);
  });
}
