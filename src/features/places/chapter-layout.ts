import { alphaOf } from '../../io/css-color.ts';
import { ancestorsOf } from '../common/dom.ts';

// Measures where a story's chapters lie on the screen, in client coordinates.

function scrolls(element: Element): boolean {
  const { body, documentElement } = element.ownerDocument;
  // The overflow of <body> and <html> applies to the window.
  if (element === body || element === documentElement) return false;
  return element.scrollHeight > element.clientHeight + 1 && /auto|scroll/.test(getComputedStyle(element).overflowY);
}

/**
 * The y coordinate that a chapter has to reach to become current: the middle of its scroll container, else of the
 * window.
 */
export function readingLineOf(chapter: Element): number {
  const windowHeight = chapter.ownerDocument.defaultView?.innerHeight ?? 0;
  const box = ancestorsOf(chapter).find(scrolls)?.getBoundingClientRect();
  // The middle of a box that is taller than the window may never be seen.
  return box && box.height <= windowHeight ? box.top + box.height / 2 : windowHeight / 2;
}

const overlap = (a: DOMRect, b: DOMRect): boolean =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/**
 * The rectangles with which a chapter covers the `picture`: its card, or its bare text. Many chapters are tall,
 * transparent boxes around a small card.
 */
export function coversOf(node: Node, picture: DOMRect): DOMRect[] {
  if (node instanceof Text) {
    const range = new Range();
    range.selectNode(node);
    return node.data.trim() ? [range.getBoundingClientRect()] : [];
  }
  if (!(node instanceof Element)) return [];
  const rect = node.getBoundingClientRect();
  if (!overlap(rect, picture)) return [];
  const { backgroundColor, backgroundImage } = getComputedStyle(node);
  const isSolid = alphaOf(backgroundColor) > 0 || backgroundImage !== 'none' || node.matches('img, video, svg, iframe');
  return isSolid ? [rect] : [...node.childNodes].flatMap((child) => coversOf(child, picture));
}
