import { dFdx, dFdy, Fn, If, log, min, mix, select, smoothstep, vec2, vec4 } from 'three/tsl';
import { Vector2, Vector3, Vector4 } from 'three/webgpu';
import { growthOf } from './ball.ts';
import { anchor, createAnchorUniforms } from './camera-uniforms.ts';
import { anglesOf } from './disc/sphere.ts';
import { references, WHITE, type Float, type Sampler, type Vec2, type Vec3, type Vec4 } from './nodes.ts';
import type { ProjectionShader } from './projection.ts';

/**
 * Finds each pixel's place on the Web Mercator map, which is 1 wide, and reads its tile. A float holds a place only to
 * a few metres. So every position is a difference from the anchor, a place in view that the CPU knows in double
 * precision, and no two large numbers are ever subtracted.
 */

/** The uniforms that all the tiles of one view share. */
export const createViewUniforms = () => ({
  ...createAnchorUniforms(),
  /**
   * The latitude that the map's y is measured from: its sine (x), its cosine squared (y), and the anchor's sine minus x
   * (z).
   */
  parallel: new Vector3(0, 1, 0),
  /** The map's top edge (x), the width over which neighbouring tiles blend (y), and 1 if `root` has loaded (z). */
  map: new Vector3(),
});

export const createTileUniforms = () => ({
  ...createViewUniforms(),
  /** The quad's centre (xy) and half size (zw) in the box. */
  part: new Vector4(),
  /** The west, north, east and south edges of the ground that the quad draws, on the map. */
  edges: new Vector4(),
  /**
   * The finest loaded tile for this ground, and the next coarser. Their frames hold the anchor's uv (xy) and a scale
   * (z).
   */
  fine: WHITE,
  fineFrame: new Vector3(),
  coarse: WHITE,
  coarseFrame: new Vector3(),
  /** The weights of the fine tile (x) and the coarse one (y), for fading between them. */
  shares: new Vector2(),
  root: WHITE,
});

export type ViewUniforms = ReturnType<typeof createViewUniforms>;
export type TileUniforms = ReturnType<typeof createTileUniforms>;

export const tile = references(createTileUniforms());

/** The inverse hyperbolic tangent. Near 0 it uses the power series, because the logarithm would lose digits. */
const atanh = (x: Float): Float =>
  select(
    x.abs().lessThan(0.1),
    x.mul(
      x
        .pow2()
        .mul(
          x
            .pow2()
            .div(5)
            .add(1 / 3),
        )
        .add(1),
    ),
    log(x.add(1).div(x.oneMinus())).mul(0.5),
  );

/**
 * Converts a step from the anchor into one on the map. Mercator's y is atanh(sin latitude), and atanh a − atanh b =
 * atanh((a − b) / (1 − ab)).
 */
function onMap(step: Vec3): Vec2 {
  const [{ ground }, { parallel }] = [anchor, tile];
  const point = ground.add(step).toVar();
  const lengthening = growthOf(ground, step).div(point.length().add(ground.length()));
  const sine = step.y
    .sub(lengthening.mul(ground.y.div(ground.length())))
    .div(point.length())
    .add(parallel.z)
    .toVar();
  const north = atanh(
    sine
      .div(parallel.y.sub(parallel.x.mul(sine)))
      .clamp(-0.999999, 0.999999)
      .toVar(),
  );
  return vec2(anglesOf(point).x, north.negate()).div(2 * Math.PI);
}

/**
 * The share of a box filter around `at` that lies in this tile. Neighbours' shares add up to 1, so there is no seam.
 */
function shareAt(at: Vec2): Float {
  const width = tile.map.y;
  const inside = (edge: Vec2) => edge.sub(at).div(width).add(0.5).saturate();
  const share = inside(tile.edges.zw).sub(inside(tile.edges.xy));
  return share.x.mul(share.y);
}

const premultiplied = (texel: Vec4): Vec4 => vec4(texel.rgb, 1).mul(texel.a);

const CAP_SAMPLES = 16;
/** Beyond the map's edge, its last row fades into the polar cap's colour over this distance: about 1.5 degrees. */
const CAP_FADE = 0.06;

/** The mean of the whole map's first or last row. */
const capColor = (row: Float): Vec4 =>
  Array.from({ length: CAP_SAMPLES }, (_, index) =>
    premultiplied(tile.root.level(vec2((index + 0.5) / CAP_SAMPLES, row), 1)),
  )
    .reduce((sum, sample) => sum.add(sample))
    .mul(tile.map.z.div(CAP_SAMPLES));

/** One tile's contribution to a pixel, in linear premultiplied colour. Neighbouring tiles are added together. */
export const tileColor = (corner: Vec2, projection: ProjectionShader): Vec4 =>
  Fn(() => {
    const at = onMap(projection.fromAnchor(corner).toVar()).toVar();
    // The map wraps in x, so both the position and its derivatives take the shorter way round.
    const onImage = vec2(at.x, at.y.clamp(tile.map.x, tile.map.x.add(1))).toVar();
    const [dx, dy] = [dFdx(onImage), dFdy(onImage)].map((change) =>
      change.sub(vec2(change.x.round(), 0)).toVar(),
    ) as unknown as [Vec2, Vec2];
    at.x.subAssign(at.x.sub(tile.edges.x.add(tile.edges.z).mul(0.5)).round());
    const share = shareAt(at).toVar();
    const color = vec4(0).toVar();
    If(share.greaterThan(0), () => {
      const read = (image: Sampler, frame: Vec3) =>
        premultiplied(
          image.grad(vec2(at.x, onImage.y).mul(frame.z).add(frame.xy), dx.mul(frame.z), dy.mul(frame.z)).toVar(),
        );
      color.assign(read(tile.fine, tile.fineFrame).mul(tile.shares.x));
      color.addAssign(read(tile.coarse, tile.coarseFrame).mul(tile.shares.y));
      const down = at.y.sub(tile.map.x).toVar();
      const pastEdge = min(down, down.oneMinus()).negate().toVar();
      If(pastEdge.greaterThan(0), () => {
        const cap = capColor(down.saturate()).mul(tile.shares.x.add(tile.shares.y));
        color.assign(mix(color, cap, smoothstep(0, CAP_FADE, pastEdge)));
      });
    });
    return color.mul(share);
  })();
