import { alphaOf, linearColor } from '../../../io/css-color.ts';
import { ancestorsOf } from '../../../features/common/dom.ts';

/** The luminance above which dark text reads better than white. */
const MIDDLE = 0.25;

function isLight(css: string): boolean {
  const [red, green, blue] = linearColor(css);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > MIDDLE;
}

/**
 * True if the page behind an element is light. The nearest background colour decides. Where that is an image or a
 * gradient, or there is none, dark text means a light page.
 */
export function isOnLightPage(element: Element, textColor: string): boolean {
  for (const each of [element, ...ancestorsOf(element)]) {
    const { backgroundColor, backgroundImage } = getComputedStyle(each);
    if (backgroundImage !== 'none') break;
    if (alphaOf(backgroundColor) > 0.5) return isLight(backgroundColor);
  }
  return !isLight(textColor);
}
