import { float, If, max, mix, vec3, vec4 } from 'three/tsl';
import type { Float, Vec2, Vec3 } from '../nodes.ts';
import { planet } from '../uniforms.ts';
import type { Variant } from '../variant.ts';
import { cloudChart } from './cloud-chart.ts';
import { cloudRegion, detailLookupAt, withDetail, type DetailLookup } from './detail.ts';
import type { Clouds } from './heaped-clouds.ts';

import { extras } from './load-extras.ts';
import { lookupAt } from './mapping.ts';
import type { Patch } from './sphere.ts';

/** The clouds' height in radii. It is exaggerated, so that their shadows show on a small planet. */
const CLOUD_HEIGHT = 0.009;
/** The greatest cloud height in pixels. Without this limit, clouds would be far from their shadows close up. */
const LONGEST_SHADOW = 4;
const SHADOW_DEPTH = 0.7;

function flatClouds(patch: Patch, detail: DetailLookup | null, light: Vec3, variant: Variant): Clouds {
  const lookup = lookupAt(patch, cloudChart(variant));
  const coverAt = (walk?: Vec2) => {
    const coarse = () => lookup.readBroad(planet.cloudMap, walk);
    // The detail map's alpha holds the sea's calmness, not opacity.
    const texel = detail
      ? withDetail(detail.weight, coarse, () => vec4(detail.read(planet.cloudDetail, walk).rgb, 1))
      : coarse();
    // Cloud maps come as white on black or as white on transparent, and this reads both.
    return texel.r.mul(texel.a).toVar();
  };
  const cover = coverAt();
  const sunward = coverAt(
    light.xy.mul(planet.pixel.mul(LONGEST_SHADOW).min(CLOUD_HEIGHT)).div(max(light.z, 0.3)).toVar(),
  );
  return {
    cover,
    shadow: sunward.mul(SHADOW_DEPTH).oneMinus(),
    shading: vec3(cover.sub(sunward).mul(0.36).add(1)),
    calm: float(1),
  };
}

const clearSky = () => ({
  cover: float(0).toVar(),
  shadow: float(1).toVar(),
  shading: vec3(1).toVar(),
  calm: float(1).toVar(),
});

/** The flat clouds that fade out under clouds with height, which are drawn over the ground later. */
function underLayer(patch: Patch, light: Vec3, variant: Variant): Clouds {
  const clouds = clearSky();
  const share = planet.cloudLayer.x;
  If(share.lessThan(1), () => {
    const { cover, shadow, shading } = flatClouds(patch, null, light, variant);
    // Together with the layer's share on top of it, this makes up the whole cover.
    clouds.cover.assign(cover.mul(share.oneMinus()).div(cover.mul(share).oneMinus().max(1e-4)));
    clouds.shadow.assign(mix(shadow, 1, share));
    clouds.shading.assign(shading);
  });

  return clouds;
}

/** The clouds over a patch of ground. `light` and `eye` are given as east, north and up. */
export function cloudsOver(patch: Patch, light: Vec3, eye: Vec3, variant: Variant): Clouds {
  if (variant.cloudLayer) return underLayer(patch, light, variant);
  if (!variant.detail) return flatClouds(patch, null, light, variant);
  const detail = detailLookupAt(patch, cloudRegion);
  const clouds = clearSky();
  const blendIn = ({ cover, shadow, shading, calm }: Clouds, weight: Float) => {
    clouds.cover.assign(mix(clouds.cover, cover, weight));
    clouds.shadow.assign(mix(clouds.shadow, shadow, weight));
    clouds.shading.assign(mix(clouds.shading, shading, weight));
    clouds.calm.assign(mix(clouds.calm, calm, weight));
  };
  const heaped = detail.weight.mul(extras.closeness(planet.cloudDetailTexel)).toVar();
  If(heaped.lessThan(1), () => blendIn(flatClouds(patch, detail, light, variant), float(1)));
  If(heaped.greaterThan(0), () => blendIn(extras.heapedClouds(detail, light, eye), heaped));
  return clouds;
}
