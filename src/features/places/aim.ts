import { changed, type ShotChange } from '../../geo/camera.ts';
import { framingOf, zoomForSpan } from '../../geo/framing.ts';
import { viewportOf, type Viewport } from '../../geo/viewport.ts';
import { problem, warnOnce } from '../../core/problems.ts';
import { clamp } from '../../core/math.ts';
import type { Place } from '../../core/place.ts';
import { kilometresPerDegree } from '../../spec/radius.ts';
import { MAX_ZOOM, MIN_ZOOM, type Values } from '../../spec/parameters.ts';
import type { ElementModel } from '../../model/element-model.ts';

/** What the camera should look at. */
export interface Aim {
  readonly place?: Place | undefined;
  /** The points that `span="fit"` has to show, as unit vectors. */
  readonly ground?: ArrayLike<number>;
}

/**
 * If fitting the data would zoom in by less than this factor, the whole planet is shown, and not one with its sides cut
 * off.
 */
const LEAST_CLOSER = { globe: 1.4, worldMap: 2 };
const ANY_SQUARE = { width: 300, height: 300, pixelRatio: 1 };

/** The viewport to aim in. A hidden planet has no size, so it is treated as a square. */
export function viewportFor(
  { sceneSettings, values, rig, conditions: { box } }: ElementModel,
  change: ShotChange = {},
): Viewport {
  return viewportOf(
    sceneSettings,
    changed(rig.camera, change, values),
    box.width > 0 && box.height > 0 ? box : ANY_SQUARE,
  );
}

/** The place to bring to the middle, and the zoom for a span. Either is `undefined` if it should not change. */
export function aimAt(
  { place, ground = [] }: Aim,
  span: Values['span'],
  model: ElementModel,
  change?: ShotChange,
): { place: Place | undefined; zoom: number | undefined } {
  const viewport = viewportFor(model, change);
  if (span === 'fit' && ground.length > 0) {
    const isWorldMap = viewport.projection.latitudesFor !== undefined;
    const framing = framingOf(ground, viewport, place ? 1 : LEAST_CLOSER[isWorldMap ? 'worldMap' : 'globe']);
    // A whole world map shows everything already, and centring the data would only cut it in an odd place.
    const keepsMiddle = framing.isWhole && !place && isWorldMap;
    return { place: keepsMiddle ? undefined : framing.place, zoom: clamp(framing.zoom, MIN_ZOOM, MAX_ZOOM) };
  }
  if (typeof span !== 'number' || (change ?? model.values).altitude) return { place, zoom: undefined };
  const zoom = zoomForSpan(viewport, span / kilometresPerDegree(model.values.preset), place);
  if (zoom > MAX_ZOOM)
    warnOnce(
      problem(
        'zoom-limit',
        `<flat-planet> shows ${Math.round((span * zoom) / MAX_ZOOM)} km where its span asks for less, since zoom ends at ${MAX_ZOOM}.`,
        { attribute: 'span' },
      ),
    );
  return { place, zoom: clamp(zoom, MIN_ZOOM, MAX_ZOOM) };
}
