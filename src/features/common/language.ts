/** The `lang` that holds for an element, if the browser can read it. */
export function languageOf(element: Element): string | undefined {
  const lang = element.closest('[lang]')?.getAttribute('lang');
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  try {
    return lang ? Intl.getCanonicalLocales(lang.trim().replace('_', '-'))[0] : host && languageOf(host);
  } catch {
    return undefined;
  }
}
