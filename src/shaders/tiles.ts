import { dFdx, dFdy, dot, Fn, If, log, max, min, mix, select, smoothstep, sqrt, vec2, vec3, vec4 } from 'three/tsl';
import { Matrix3, Vector2, Vector3, Vector4 } from 'three/webgpu';
import { anglesOf } from './disc/sphere.ts';
import { references, WHITE, type Float, type Sampler, type Vec2, type Vec3, type Vec4 } from './nodes.ts';

/**
 * From a pixel of the box to Web Mercator, whose map is 1 across. A float holds a place only to some metres. So all is
 * a difference from the anchor, a place in view that the CPU knows in doubles, and no two large numbers are subtracted.
 */

/** What all the tiles of one view share. */
export const createViewUniforms = () => ({
  /** On the ball's upright disc: the way from the box's centre to its right edge (xy), and to its top (zw). */
  halfBox: new Vector4(),
  /** There too: the way from the anchor to the box's centre. */
  toCentre: new Vector2(),
  /** The anchor, as the ball's normal in that view. */
  normal: new Vector3(0, 0, 1),
  /** From that view to the ground, turned so that the anchor is at longitude 0, and the anchor there. */
  toGround: new Matrix3(),
  ground: new Vector3(0, 0, 1),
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

/** How much longer `from + step` is than `from`, as the difference of their squares. */
const growthOf = <V extends Vec2 | Vec3>(from: V, step: V): Float =>
  dot(from as Vec3, step as Vec3)
    .mul(2)
    .add(dot(step as Vec3, step as Vec3));

/** From the anchor to the ground under a point of the box, which runs from -1 to 1. Past the rim it gives the rim. */
function stepTo(corner: Vec2): Vec3 {
  const { normal } = tile;
  const across = tile.halfBox.xy.mul(corner.x).add(tile.halfBox.zw.mul(corner.y)).add(tile.toCentre).toVar();
  const growth = growthOf(normal.xy, across).toVar();
  const rise = sqrt(max(normal.z.pow2().sub(growth), 0)).toVar();
  const onRim = vec3(normal.xy.add(across).add(1e-9).normalize(), 0).sub(normal);
  return tile.toGround.mul(select(rise.greaterThan(0), vec3(across, growth.negate().div(rise.add(normal.z))), onRim));
}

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
  const { ground, parallel } = tile;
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
export const tileColor = (corner: Vec2): Vec4 =>
  Fn(() => {
    const at = onMap(stepTo(corner).toVar()).toVar();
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
