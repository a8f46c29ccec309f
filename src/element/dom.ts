import type { CSSResult } from 'lit';
import { rejoin } from '../core/text.ts';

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
