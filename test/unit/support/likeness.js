import sharp from 'sharp';
import { wrap } from '../../../src/core/math.ts';
import { crossingsOf, shapeOfRings } from '../../../src/data/geometry/shapes.ts';
import { unproject } from '../../../src/geo/viewport.ts';
import { likeness } from '../../../src/hosts/likeness/index.ts';

// Draws an SVG fallback, and compares its pixels with a projection.

export const BOX = { width: 240, height: 150, pixelRatio: 1 };

export async function pixelsOf(svg) {
  const { data, info } = await sharp(Buffer.from(svg)).ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  return (x, y) => [...data.subarray(4 * (Math.floor(y) * info.width + Math.floor(x))).subarray(0, 4)];
}

export const pixelsOfLikeness = (given, { width, height } = BOX) =>
  pixelsOf(likeness(given).replace('width="100%" height="100%"', `width="${width}" height="${height}"`));

const markup = ([tag, attributes, ...children]) =>
  `<${tag} ${Object.entries(attributes)
    .map(([name, value]) => `${name}="${value}"`)
    .join(' ')}>${children.map(markup).join('')}</${tag}>`;

export function pixelsOfTraces({ clips }, traces, look) {
  const { width, height } = BOX;
  const paths = traces.map((trace) => ['path', { ...trace, ...look }]);
  return pixelsOf(markup(['svg', { width, height, viewBox: `0 0 ${10 * width} ${10 * height}` }, ...clips, ...paths]));
}

/** The pixels at which `shown` differs from what is `expected` of the ground there, and of the ground a pixel around. */
export function wrongPixels(view, expected, shown) {
  const wrong = [];
  const kindAt = (x, y) => expected(unproject(view, { x, y }));
  for (let x = 1.5; x < view.width; x += 6)
    for (let y = 1.5; y < view.height; y += 6) {
      const kind = kindAt(x, y);
      if (shown(x, y) === kind) continue;
      const around = [-1, 0, 1].flatMap((right) => [-1, 0, 1].map((down) => kindAt(x + right, y + down)));
      if (around.every((each) => each === kind)) wrong.push([x, y]);
    }
  return wrong;
}

export function insideOf(rings) {
  const shapes = rings.map((ring) => shapeOfRings([Float64Array.from(ring.flat())]));
  return ({ longitude, latitude }) =>
    shapes.filter((shape) =>
      [0, 1].some(
        (turn) =>
          crossingsOf(shape, latitude).filter((at) => at < shape.west + wrap(longitude - shape.west, 360) + 360 * turn)
            .length % 2,
      ),
    ).length %
      2 ===
    1;
}
