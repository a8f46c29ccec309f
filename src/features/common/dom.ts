import type { CSSResult, ReactiveElement } from 'lit';
import { rejoin } from '../../core/text.ts';

/** The shadow root is a few fixed elements. Made by hand, they spare the first script a library of templates. */
export const create = <Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
): HTMLElementTagNameMap[Tag] => Object.assign(document.createElement(tag), properties);

/** Adds a style sheet to an element's shadow root. A sheet serves only the document that made it. */
export function adoptSheet({ shadowRoot, ownerDocument }: HTMLElement, styles: CSSResult): void {
  const view = ownerDocument.defaultView;
  const sheet = view === window ? styles.styleSheet : view && new view.CSSStyleSheet();
  if (!sheet) return;
  if (view !== window) sheet.replaceSync(styles.cssText);
  shadowRoot?.adoptedStyleSheets.push(sheet);
}

/** The value of the first of these attributes that is there, whole even if an editor has curled its quotes. */
export function attributeAsMeant(element: Element, spellings: readonly string[]): string | null {
  const attribute = spellings.find((spelling) => element.hasAttribute(spelling)) ?? '';
  const value = element.getAttribute(attribute);
  const following = () => element.getAttributeNames().slice(element.getAttributeNames().indexOf(attribute) + 1);
  return value && rejoin(value, following);
}

/**
 * Removes an attribute, and tells the element even if it was not there. Given `undefined`, Vue sets the property to ''
 * or 0, and then removes the attribute that it never wrote. The parameter should then have its default again.
 */
export function removeAndReport(
  element: ReactiveElement,
  attribute: string,
  known: ReadonlyMap<string, unknown>,
): void {
  const spelling = attribute.toLowerCase();
  if (element.hasAttribute(attribute)) Element.prototype.removeAttribute.call(element, attribute);
  else if (known.has(spelling)) element.attributeChangedCallback(spelling, null, null);
}

/** The elements that an element is laid out in, from the nearest outward, through slots and shadow roots. */
export function ancestorsOf(element: Element): Element[] {
  const parent = element.assignedSlot ?? element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;
  return parent ? [parent, ...ancestorsOf(parent)] : [];
}

/** Calls `listener` whenever a pointer is pressed anywhere on the page but on `element`. */
export function onPressOutside(element: Element, until: AbortSignal, listener: () => void): void {
  const onPress = (event: Event) => event.composedPath().includes(element) || listener();
  element.ownerDocument.addEventListener('pointerdown', onPress, { signal: until, capture: true, passive: true });
}

const SVG = 'http://www.w3.org/2000/svg';

export const createSvg = (tag: string, attributes: Readonly<Record<string, string | number>> = {}): SVGElement => {
  const element = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
};
