/** The `lang` that applies to an element, if it is a valid language tag. */
export function languageOf(element: Element): string | undefined {
  const lang = element.closest('[lang]')?.getAttribute('lang');
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  try {
    return lang ? Intl.getCanonicalLocales(lang.trim().replace('_', '-'))[0] : host && languageOf(host);
  } catch {
    return undefined;
  }
}
