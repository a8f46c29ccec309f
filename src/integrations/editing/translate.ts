declare const wp: { i18n: { __(text: string, domain: string): string } } | undefined;

/**
 * Translates a string in WordPress, and returns it unchanged in the playground. The build collects these calls into the
 * `.pot` file.
 */
export const __ = (text: string): string => (typeof wp === 'undefined' ? text : wp.i18n.__(text, 'flat-planet'));

/** Fills in `%s`, or numbered placeholders such as `%1$s` and `%2$s`, which a translation may reorder. */
export const filled = (text: string, ...values: (string | number)[]): string =>
  text.replace(/%(?:(\d)\$)?s/g, (_, place = 1) => String(values[place - 1]));
