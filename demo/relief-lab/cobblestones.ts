import { mix, smoothstep, wrap } from '../../src/core/math.ts';
import { randomFor } from '../../src/core/random.ts';

const STONES_ACROSS = 7;

/** A square tile of rounded stones: the cells around scattered points, each bulging from its edges. */
export function cobblestones(side = 512): { color: ImageData; height: ImageData } {
  const random = randomFor('cobblestones', 'stones');
  const stones = Array.from({ length: STONES_ACROSS ** 2 }, () => ({
    x: random(0.2, 0.8),
    y: random(0.2, 0.8),
    top: random(0.7, 1),
    shade: random(0.7, 1.1),
    warmth: random(-0.08, 0.22),
  }));
  const color = new ImageData(side, side);
  const height = new ImageData(side, side);

  for (let texel = 0; texel < side * side; texel++) {
    const x = (((texel % side) + 0.5) / side) * STONES_ACROSS;
    const y = ((Math.floor(texel / side) + 0.5) / side) * STONES_ACROSS;
    const near = Array.from({ length: 9 }, (_, index) => {
      const column = Math.floor(x) + (index % 3) - 1;
      const row = Math.floor(y) + Math.floor(index / 3) - 1;
      const stone = stones[
        wrap(row, STONES_ACROSS) * STONES_ACROSS + wrap(column, STONES_ACROSS)
      ] as (typeof stones)[number];
      return { stone, distance: Math.hypot(column + stone.x - x, row + stone.y - y) };
    });
    const own = near.reduce((nearest, other) => (other.distance < nearest.distance ? other : nearest));
    // A product over all neighbours, and not the nearest edge alone, leaves the stone without creases.
    const bulge = near.reduce(
      (dome, other) => (other === own ? dome : dome * (1 - Math.exp(-4 * (other.distance - own.distance)))),
      1,
    );
    const rise = smoothstep(0, 1, bulge);
    const isStone = smoothstep(0.12, 0.3, bulge);
    const light = random(0.9, 1.1) * mix(70, 178 * own.stone.shade, isStone);
    const warmth = mix(0.12, own.stone.warmth, isStone);
    color.data.set([light * (1 + warmth), light * mix(1.08, 1, isStone), light * (1 - warmth), 255], 4 * texel);
    const level = 255 * rise * own.stone.top;
    height.data.set([level, level, level, 255], 4 * texel);
  }
  return { color, height };
}
