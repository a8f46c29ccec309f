import { withTimeout } from '../../../io/code.ts';
import { assetNamed } from '../../../spec/assets.ts';
import type { FrameState } from '../frame-state.ts';
import type { MapRequest } from '../maps/map-resource.ts';

import { cloudLayerShare, type CloudLayer } from './cloud-layer-share.ts';

/** True for any clouds under a camera, and for the Earth's own in an orthographic close-up. */
const mayHaveLayer = ({ values, viewport, crop }: FrameState): boolean =>
  values.shading !== 'soft' &&
  (viewport.projection.isOblique
    ? values.cloudMap !== null || values.clouds > 0
    : crop !== null && assetNamed(values.cloudMap) !== undefined);

/** Requests the code and the patterns of clouds with height, if the view is close enough or a flight will bring it there. */
export function cloudLayerRequest(frame: FrameState): MapRequest<CloudLayer> | undefined {
  if (!mayHaveLayer(frame) || (cloudLayerShare(frame) === 0 && frame.flownCamera !== 'altitude')) return undefined;
  const { renderer } = frame;
  const load = async (until: AbortSignal) =>
    (await withTimeout(import('./cloud-layer.ts'))).openCloudLayer(renderer, until);
  return { identity: 'cloud layer', size: 0, load };
}
