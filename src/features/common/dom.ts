import type { CSSResult } from 'lit';
import type { Drawing } from '../../data/drawing.ts';
import type { LayerElement } from '../host.ts';

/** Creates an element that code updates in every frame, where a template would be too slow. */
export const create = <Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
): HTMLElementTagNameMap[Tag] => Object.assign(document.createElement(tag), properties);

/** Adds a style sheet to an element's shadow root. A sheet works only in the document that created it. */
export function adoptSheet({ shadowRoot, ownerDocument }: HTMLElement, styles: CSSResult): void {
  const view = ownerDocument.defaultView;
  const sheet = view === window ? styles.styleSheet : view && new view.CSSStyleSheet();
  if (!sheet) return;
  if (view !== window) sheet.replaceSync(styles.cssText);
  shadowRoot?.adoptedStyleSheets.push(sheet);
}

/** An element's ancestors in the layout, from the nearest outward, through slots and shadow roots. */
export function ancestorsOf(element: Element): Element[] {
  const parent = element.assignedSlot ?? element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;
  return parent ? [parent, ...ancestorsOf(parent)] : [];
}

/** Calls `listener` whenever a pointer is pressed anywhere on the page but on `element`. */
export function onPressOutside(element: Element, until: AbortSignal, listener: () => void): void {
  const onPress = (event: Event) => event.composedPath().includes(element) || listener();
  element.ownerDocument.addEventListener('pointerdown', onPress, { signal: until, capture: true, passive: true });
}

/** True if an event, heard on the frame, happened on the picture. While the controls capture a pointer, its target is the frame. */
export const isOnPicture = ({ target, currentTarget }: Event): boolean =>
  target instanceof HTMLCanvasElement || target === currentTarget;

/** The element of a drawing's layer. The planet's `data` attribute and its markers have none. */
export const layerOf = (drawing: Drawing | undefined): LayerElement | undefined =>
  drawing?.key instanceof HTMLElement ? (drawing.key as LayerElement) : undefined;
