import { plainPalette, type Design } from '../model/design.ts';
import { RADIANS_PER_DEGREE } from '../model/math.ts';
import { direction, minorRadius } from '../model/pose.ts';
import type { View } from '../model/view.ts';
import { opaque } from '../surface/swatch.ts';

/** Paints a planet with CSS alone, for a visitor who has no GPU and a page that has no poster. */
export function paintDisc({ style }: HTMLElement, design: Design, view: View): void {
  const { x, y, radius, tilt } = view;
  const { values } = design;
  const palette = (plainPalette(design) ?? values.palette).map(opaque);
  const { lightAzimuth, lightElevation, haloSize, haloColor } = values;
  // The palette's middle colours, there and back again, read as bands on gas and as shading on rock.
  const middle = palette.length > 3 ? palette.slice(1, -1) : palette;
  const bands = Array.from(
    { length: values.surface === 'gas' ? 11 : 3 },
    (_, index) => middle[(index * 3 + (index >> 1)) % middle.length],
  );
  const [right, up] = direction(lightAzimuth, lightElevation);
  const shade = `radial-gradient(circle at ${50 + 34 * right}% ${50 - 34 * up}%, #0000 22%, #0006 52%, #000e 82%)`;
  style.inset = `${y - radius}px auto auto ${x - radius}px`;
  style.transform = `rotate(${tilt}deg) scaleY(${minorRadius(view)}) rotate(${-tilt}deg)`;
  style.width = style.height = `${2 * radius}px`;
  style.background = `${shade}, linear-gradient(${tilt * RADIANS_PER_DEGREE}rad in oklab, ${bands.join()})`;
  style.boxShadow =
    haloSize > 0 ? `0 0 ${0.7 * haloSize * radius}px color-mix(in srgb, ${opaque(haloColor)} 60%, transparent)` : '';
}
