import { dFdx, dFdy, Fn, If, log, min, mix, select, smoothstep, vec2, vec4 } from 'three/tsl';
import { Vector2, Vector3, Vector4 } from 'three/webgpu';
import { growthOf } from './ball.ts';
import { anchor, createAnchorUniforms } from './camera-uniforms.ts';
import { anglesOf } from './disc/sphere.ts';
import { references, WHITE, type Float, type Sampler, type Vec2, type Vec3, type Vec4 } from './nodes.ts';
import type { ProjectionShader } from './projection.ts';

/**
 * From a pixel of the box to Web Mercator, whose map is 1 across. A float holds a place only to some metres. So all is
 * a difference from the anchor, a place in view that the CPU knows in doubles, and no two large numbers are subtracted.
 */

/** What all the tiles of one view share. */
export const createViewUniforms = () => ({
  ...createAnchorUniforms(),
  /** The parallel that the map's y is counted from: its sine (x), its cosine squared (y), and the anchor's sine less its own (z). */
  parallel: new Vector3(0, 1, 0),
  /** The map's top edge (x), the width over which neighbours blend (y), and 1 if `root` is there (z). */
  map: new Vector3(),
});

export const createTileUniforms = () => ({
  ...createViewUniforms(),
  /** The quad's centre (xy) and half size (zw) in the box. */
  part: new Vector4(),
  /** Of the ground that it draws: west, north, east and south. */
  edges: new Vector4(),
  /** The finest tile that has come for that ground, and the one before it. Each has the anchor's uv (xy) and its scale (z). */
  fine: WHITE,
  fineFrame: new Vector3(),
  coarse: WHITE,
  coarseFrame: new Vector3(),
  /** How much shows of each. */
  shares: new Vector2(),
  root: WHITE,
});

export type ViewUniforms = ReturnType<typeof createViewUniforms>;
export type TileUniforms = ReturnType<typeof createTileUniforms>;

export const tile = references(createTileUniforms());

/** Its series keeps the digits of a small number, which the logarithm would lose. */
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

/** Mercator's y is atanh(sin latitude), and atanh a − atanh b = atanh((a − b) / (1 − ab)). */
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

/** Of a box filter around `at`, the share within the edges. The shares of neighbours add up to 1, so they meet in no seam. */
function shareAt(at: Vec2): Float {
  const width = tile.map.y;
  const inside = (edge: Vec2) => edge.sub(at).div(width).add(0.5).saturate();
  const share = inside(tile.edges.zw).sub(inside(tile.edges.xy));
  return share.x.mul(share.y);
}

const premultiplied = (texel: Vec4): Vec4 => vec4(texel.rgb, 1).mul(texel.a);

const CAP_SAMPLES = 16;
/** Past the map's edge its last row fades into the cap's colour over so much of the map, which is a degree and a half. */
const CAP_FADE = 0.06;

/** The mean of the whole map's first or last row. */
const capColor = (row: Float): Vec4 =>
  Array.from({ length: CAP_SAMPLES }, (_, index) =>
    premultiplied(tile.root.level(vec2((index + 0.5) / CAP_SAMPLES, row), 1)),
  )
    .reduce((sum, sample) => sum.add(sample))
    .mul(tile.map.z.div(CAP_SAMPLES));

/** One tile's part of a pixel: linear, premultiplied, and to be added to its neighbours'. */
export const tileColor = (corner: Vec2, projection: ProjectionShader): Vec4 =>
  Fn(() => {
    const at = onMap(projection.fromAnchor(corner).toVar()).toVar();
    // The map repeats eastward, so both the place and its change go the short way.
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
