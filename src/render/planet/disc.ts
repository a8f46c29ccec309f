import { PlaneGeometry, type BufferGeometry } from 'three/webgpu';
import { clamp } from '../../core/math.ts';

const SIDES = 32;
/** How far the polygon's sides stay outside the circle, as a share of its radius. */
const MARGIN = 0.02;
/** In pixels. From this radius on, the margin holds the pixels that antialias the outline. */
export const SMALLEST_DISC = 128;

/**
 * A polygon around the circle that fits in the planet's quad. It is cut into one square in the middle, and ever thinner triangles
 * toward the rim. Pixels at the limb march the longest rays, and a GPU finishes pixels in order. In the thin triangles
 * those slow pixels are shaded together, and do not hold up the quick ones.
 */
function createDisc(): BufferGeometry {
  // With the same attributes as the quad, the disc needs no shader of its own.
  const disc = new PlaneGeometry(2, 2, SIDES / 2 - 1, 1);
  const radius = (1 + MARGIN) / Math.cos(Math.PI / SIDES);
  const inQuad = (value: number) => clamp(radius * value, -1, 1);
  for (let corner = 0; corner < SIDES; corner++) {
    const angle = (2 * Math.PI * corner) / SIDES;
    disc.getAttribute('position').setXY(corner, inQuad(Math.cos(angle)), inQuad(Math.sin(angle)));
  }
  const triangles = [];
  for (let span = SIDES / 4; span >= 1; span /= 2)
    for (let first = 0; first < SIDES; first += 2 * span)
      triangles.push(first, first + span, (first + 2 * span) % SIDES);
  return disc.setIndex(triangles);
}

export const DISC = /* @__PURE__ */ createDisc();
