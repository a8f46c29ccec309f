import { linearColor } from '../io/css-color.ts';

/** Text of this luminance has as much contrast on white as on black. */
const MIDDLE_LUMINANCE = 0.18;

/**
 * A frame is transparent, and cannot see a page of another origin behind it. So the legend gets a background of its own
 * that suits its text, and stays readable on a light page and on a dark one. `textColor` is the one in the address.
 */
export function colorLegend(planet: HTMLElement, textColor = ''): void {
  if (frameElement) planet.style.color = getComputedStyle(frameElement).color;
  if (CSS.supports('color', textColor)) planet.style.color = textColor;
  // Fixed now, so that the text cannot follow a change of colour scheme that its background does not.
  planet.style.color = getComputedStyle(planet).color;
  const [red, green, blue] = linearColor(planet.style.color);
  const isLight = 0.2126 * red + 0.7152 * green + 0.0722 * blue > MIDDLE_LUMINANCE;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`::part(legend) { background: ${isLight ? '#14161c' : '#fff'}; border-radius: 8px }`);
  document.adoptedStyleSheets.push(sheet);
}
