import type { CSSResult } from 'lit';

/** Adds a style sheet to an element's shadow root. A sheet serves only the document that made it. */
export function adoptSheet({ shadowRoot, ownerDocument }: HTMLElement, styles: CSSResult): void {
  const view = ownerDocument.defaultView;
  const sheet = view === window ? styles.styleSheet : view && new view.CSSStyleSheet();
  if (!sheet) return;
  if (view !== window) sheet.replaceSync(styles.cssText);
  shadowRoot?.adoptedStyleSheets.push(sheet);
}
