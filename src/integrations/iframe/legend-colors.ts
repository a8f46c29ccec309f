import { linearColor } from '../../io/css-color.ts';

/** The luminance at which text has equal contrast on white and on black. */
const MIDDLE_LUMINANCE = 0.18;

/**
 * Gives the legend in `embed.html` a background that contrasts with its text. The iframe is transparent and cannot see
 * a cross-origin page behind it, so this keeps the legend readable on light and dark pages. `textColor` comes from the
 * URL.
 */
export function colorLegend(planet: HTMLElement, textColor = ''): void {
  if (frameElement) planet.style.color = getComputedStyle(frameElement).color;
  if (CSS.supports('color', textColor)) planet.style.color = textColor;
  // Freeze the computed colour, so that the text does not follow a change of colour scheme without its background.
  planet.style.color = getComputedStyle(planet).color;
  const [red, green, blue] = linearColor(planet.style.color);
  const isLight = 0.2126 * red + 0.7152 * green + 0.0722 * blue > MIDDLE_LUMINANCE;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`::part(legend) { background: ${isLight ? '#14161c' : '#fff'}; border-radius: 8px }`);
  document.adoptedStyleSheets.push(sheet);
}
