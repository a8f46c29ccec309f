import { html, type TemplateResult } from 'lit';
import { lacksProjection } from '../../../geo/projections.ts';
import { isSlanted, type Viewport } from '../../../geo/viewport.ts';
import { problem, warnOnce } from '../../../core/problems.ts';
import { memoizeLast } from '../../../core/memoize.ts';
import type { Drawing, GlobeData } from '../../../data/drawing.ts';
import { cameraTracer, type CameraCode } from '../../likeness/camera-tracer.ts';
import { countOf, drawMarks, MOST_FEATURES } from '../../likeness/marks.ts';
import { isAtlas, type PlanetSettings } from '../../../spec/settings.ts';
import type { FeatureHost } from '../../../features/host.ts';
import { buildSvg } from './build-svg.ts';

/** The code that draws flat maps and a camera's view as SVG, as far as it has loaded. */
export interface ViewCode {
  flat?: typeof import('../../likeness/flat/index.ts');
  camera?: CameraCode;
}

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

  render(code: ViewCode): TemplateResult {
    const { model } = this.#host;
    const [{ sceneSettings }, view] = [model, model.viewport()];
    const lacksCode =
      lacksProjection(sceneSettings) || (isSlanted(view) ? !code.camera : !view.projection.isGlobe && !code.flat);
    const data = model.isFallbackFinal && !model.conditions.hasPicture && !lacksCode ? model.data : undefined;
    const svg = this.#draw(this.#host.themedSettings(), data, view, code);
    return html`<div class="likeness marks" aria-hidden="true">${svg}</div>`;
  }

  readonly #draw = memoizeLast(
    (settings: PlanetSettings, data: GlobeData | undefined, view: Viewport, { flat, camera }: ViewCode) => {
      this.#host.frame().classList.toggle('outlined', isAtlas(settings) && data?.outlines !== undefined);
      if (!data) return undefined;
      const onGlobe = () => (camera && isSlanted(view) ? cameraTracer(view, camera) : undefined);
      const tracer = view.projection.isGlobe ? onGlobe() : flat?.flatTracer(view, settings);
      return buildSvg(drawMarks(settings, { ...data, drawings: fitting(data.drawings) }, view, tracer));
    },
  );
}
