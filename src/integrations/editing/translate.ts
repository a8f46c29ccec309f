declare const wp: { i18n: { __(text: string, domain: string): string } } | undefined;

/** Marks a text for the plugin's `.pot` file. WordPress translates it, and the playground shows it as it is. */
export const __ = (text: string): string => (typeof wp === 'undefined' ? text : wp.i18n.__(text, 'flat-planet'));

/** Fills in `%s`, or `%1$s` and `%2$s`, which a translation may put in another order. */
export const filled = (text: string, ...values: (string | number)[]): string =>
  text.replace(/%(?:(\d)\$)?s/g, (_, place = 1) => String(values[place - 1]));
