import { exp, If, select, vec4 } from 'three/tsl';
import type { Float, Vec2, Vec3, Vec4 } from '../nodes.ts';
import { planet } from '../uniforms.ts';

// How much of each layer of the air a ray crosses: the gas (x), the haze (y), the ozone (z) and the sheet (w). A column
// of 1 is what a vertical ray crosses from the ground. Points on a ray are given by `z`, their distance past its lowest
// point. Heights are (r² - 1) / 2, which near the ground is r - 1, and needs no square root.

export interface Layers {
  /** The height of each layer's middle. */
  heights: Vec4;
  /** 1 over each layer's scale height. */
  thinning: Vec4;
  /** The square root of 2 / π times each layer's scale height. */
  curves: Vec4;
  /** 1 for a layer that thins out downward too, and 0 for one that lies on the ground. */
  isAloft: Vec4;
}

export const AIR_LAYERS: Layers = {
  heights: planet.layerHeights,
  thinning: planet.layerThinning,
  curves: planet.layerCurves,
  isAloft: vec4(0, 0, 1, 1),
};

/** The height of the lowest point of a ray with this offset. */
export const heightOf = (offset: Vec2): Float => offset.dot(offset).sub(1).mul(0.5);

/** The columns from a point to space, along a ray that rises. It is `airmass()`, times the share that lies above. */
export function columnsAbove(height: Float, z: Float | number, layers = AIR_LAYERS): Vec4 {
  const { heights, thinning, curves, isAloft } = layers;
  const over = vec4(height).sub(heights).toVar();
  const rarity = exp(over.mul(thinning).clamp(-12, 30)).add(isAloft);
  // A ray meets a layer that is above it more steeply than it sets out.
  const slant = curves.mul(0.85).add(z).mul(z).add(curves.mul(curves)).sub(over.min(0).mul(isAloft).mul(2));
  const spread = rarity.toVar();
  return spread.mul(spread).mul(slant).inverseSqrt();
}

/** The columns from a point of a ray to space, toward +z. `whole` is those of the entire ray. */
export function columnsFrom(lowest: Float, z: Float, whole: Vec4, layers = AIR_LAYERS): Vec4 {
  const above = columnsAbove(lowest.add(z.pow2().mul(0.5)), z.abs(), layers).toVar();
  return select(z.lessThan(0), whole.sub(above), above) as Vec4;
}

/** The columns from a point to the sun. `z` is the point's distance past the lowest point of its ray to the sun. */
export function columnsToSun(height: Float, z: Float): Vec4 {
  const columns = columnsAbove(height, z.abs()).toVar();
  If(z.lessThan(0), () => {
    columns.assign(
      columnsAbove(height.sub(z.pow2().mul(0.5)), 0)
        .mul(2)
        .sub(columns),
    );
  });
  return columns;
}

/** The optical depth of these columns, without the ozone's. */
export const scatteringDepthOf = ({ x: gas, y: haze, w: sheet }: Vec4): Vec3 =>
  planet.airDepth.mul(planet.gasShare.mul(gas.sub(haze)).add(haze)).add(planet.sheetDepth.mul(sheet));

export const depthOf = (columns: Vec4): Vec3 => scatteringDepthOf(columns).add(planet.ozoneDepth.mul(columns.z));

/**
 * The share of red, green and blue light from space that gets through the air to the eye. `origin` is the eye in ray
 * space: see `ViewRay`. Without perspective, give it a z of 1 or more. The ground hides nothing, but the air below it does.
 */
export function transmittanceAlong(origin: Vec3): Vec3 {
  const lowest = heightOf(origin.xy).toVar();
  const columns = columnsFrom(lowest, origin.z.negate().toVar(), columnsAbove(lowest, 0).mul(2)).toVar();
  return exp(depthOf(columns).negate());
}
