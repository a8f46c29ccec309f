import { max, mix, vec2 } from 'three/tsl';
import type { Float, Vec2, Vec3 } from '../nodes.ts';
import { planet } from '../uniforms.ts';
import type { Variant } from '../variant.ts';
import { cloudRegion, detailLookupAt, withDetail } from './detail.ts';
import { groundChart, lookupAt, type Chart } from './mapping.ts';
import type { Patch } from './sphere.ts';

/** Well above the truth, so that shadows show at the size of a web page. */
const CLOUD_HEIGHT = 0.009;
/** In pixels. Close up the clouds come down to their true height, or they would part from their shadows. */
const LONGEST_SHADOW = 4;
const SHADOW_DEPTH = 0.7;

const follows = planet.cloudsFollowMap;

/** Generated clouds wrap the globe once, whatever lies beneath them. */
function cloudChart(variant: Variant): Chart {
  const { scale, poleMargin, repeat } = groundChart(variant);
  return {
    scale: repeat ? mix(vec2(0.5 / Math.PI, 1 / Math.PI), scale, follows) : scale,
    shift: planet.cloudShift,
    poleMargin: mix(1e-4, poleMargin, follows),
    repeat: repeat && { pinch: repeat.pinch.mul(follows), isTile: repeat.isTile.mul(follows) },
  };
}

export interface Clouds {
  cover: Float;
  /** The share of the sun that reaches the ground. */
  shadow: Float;
  /** Below 1 on the side of a cloud that is turned from the sun. */
  shading: Float;
}

/** `light` is in the patch's frame. */
export function cloudsOver(patch: Patch, light: Vec3, variant: Variant): Clouds {
  const lookup = lookupAt(patch, cloudChart(variant));
  const detail = variant.detail ? detailLookupAt(patch, cloudRegion) : null;
  const coverAt = (walk?: Vec2) => {
    const coarse = () => lookup.read(planet.cloudMap, walk);
    const texel = detail
      ? withDetail(detail.weight, coarse, () => detail.read(planet.cloudDetail, walk))
      : coarse().toVar();
    // White on black and white on nothing are both common.
    return texel.r.mul(texel.a).toVar();
  };
  const cover = coverAt();
  const sunward = coverAt(
    light.xy.mul(planet.pixel.mul(LONGEST_SHADOW).min(CLOUD_HEIGHT)).div(max(light.z, 0.3)).toVar(),
  );
  // Close up the two places are nearer to each other, and differ less.
  const contrast = detail ? mix(0.36, 0.8, detail.weight) : 0.36;
  return {
    cover,
    shadow: sunward.mul(SHADOW_DEPTH).oneMinus(),
    shading: cover.sub(sunward).mul(contrast).add(1),
  };
}
