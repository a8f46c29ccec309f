import type { Point } from '../../../geo/viewport.ts';
import { rectAround, type Rect } from '../../../core/label-placer.ts';

/** How a label looks on the page, as plain data that can be painted on a canvas later. Lengths are CSS pixels. */
export interface Inscription {
  readonly opacity: number;
  /** The label's background, and a town's dot. */
  readonly patches: readonly (Rect & { readonly color: string; readonly radius: number; readonly halo: string })[];
  readonly lines: readonly Line[];
}

/** One line of text. Its point is the centre of the line. */
export interface Line extends Point {
  readonly text: string;
  readonly font: string;
  readonly color: string;
  /** The colour of the text's halo, or an empty string if it has none. */
  readonly halo: string;
  readonly letterSpacing: string;
  readonly direction: CanvasDirection;
}

/** The colour of a computed `box-shadow` or `text-shadow`, which browsers write first. */
const colorOfShadow = (shadow: string): string => /^\w+\([^)]*\)/.exec(shadow)?.[0] ?? '';

const TRANSFORMS: Readonly<Record<string, (text: string) => string>> = {
  uppercase: (text) => text.toUpperCase(),
  lowercase: (text) => text.toLowerCase(),
};

/** The text of a node, split where the browser has broken its lines. */
function linesIn(node: Text): { text: string; rect: DOMRect }[] {
  const range = new Range();
  const rectOf = (start: number, end: number) => {
    range.setStart(node, start);
    range.setEnd(node, end);
    return range.getBoundingClientRect();
  };
  const lines: { start: number; end: number; bottom: number }[] = [];
  for (const { index: start, 0: letter } of node.data.matchAll(/\S/gu)) {
    const end = start + letter.length;
    const { top, bottom } = rectOf(start, end);
    const last = lines.at(-1);
    if (last && (top + bottom) / 2 < last.bottom) last.end = end;
    else if (bottom > top) lines.push({ start, end, bottom });
  }
  return lines.map(({ start, end }) => ({
    text: node.data.slice(start, end).replace(/\s+/g, ' '),
    rect: rectOf(start, end),
  }));
}

/**
 * Reads a label's layout and styles. `middle` is the label's centre in the picture. `name` is the text of an empty
 * marker, which comes from CSS and so has no text node.
 */
export function inscriptionOf(label: HTMLElement, middle: Point, name = ''): Inscription {
  const own = label.getBoundingClientRect();
  // A transform may have scaled the planet. `offsetWidth` is rounded, so a difference under a pixel means no scaling.
  const scale = Math.abs(own.width - label.offsetWidth) < 1 ? 1 : label.offsetWidth / own.width;
  const placed = ({ x, y, width, height }: DOMRect): Point => ({
    x: middle.x + scale * (x + width / 2 - own.x - own.width / 2),
    y: middle.y + scale * (y + height / 2 - own.y - own.height / 2),
  });
  const parts = [label, ...label.querySelectorAll('*')].map((part) => ({ part, style: getComputedStyle(part) }));
  const patches = parts.map(({ part, style }) => {
    const rect = part.getBoundingClientRect();
    const [width, height] = [scale * rect.width, scale * rect.height];
    const corner = style.borderTopLeftRadius;
    const radius = (parseFloat(corner) || 0) * (corner.endsWith('%') ? width / 100 : 1);
    const halo = colorOfShadow(style.boxShadow);
    return { ...rectAround(placed(rect), width, height), radius, color: style.backgroundColor, halo };
  });
  const lines = parts.flatMap(({ part, style }) => {
    const written = [...part.childNodes].flatMap((node) => (node instanceof Text ? linesIn(node) : []));
    return (part === label && name ? [{ text: name, rect: own }] : written).map(({ text, rect }): Line => ({
      ...placed(rect),
      text: TRANSFORMS[style.textTransform]?.(text) ?? text,
      font: `${style.fontStyle} ${style.fontWeight} ${style.fontSize} ${style.fontFamily}`,
      color: style.color,
      halo: colorOfShadow(style.textShadow),
      letterSpacing: `${parseFloat(style.letterSpacing) || 0}px`,
      direction: style.direction as CanvasDirection,
    }));
  });
  // A label that is still fading in is painted at its final opacity.
  return { opacity: Number(label.style.opacity || getComputedStyle(label).opacity), patches, lines };
}
