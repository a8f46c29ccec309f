import type { Pause } from '../../core/tasks.ts';

/** Parses KML or GPX into a DOM. `DOMParser` takes 0.2 s for a megabyte, so long runs of places are parsed in slices. */

const SLICE_CHARACTERS = 60_000;
const PLACEHOLDER = 'flat-planet-slice';

interface Policy {
  createHTML(text: string): string;
}

/**
 * A Trusted Types policy for pages that require one for `DOMParser`. The parsed document is never shown, so nothing in
 * it runs.
 */
const policy = (
  globalThis as { trustedTypes?: { createPolicy(name: string, rules: Policy): Policy } }
).trustedTypes?.createPolicy('flat-planet', { createHTML: (text) => text });

export const parseXml = (text: string): Document =>
  new DOMParser().parseFromString(policy?.createHTML(text) ?? text, 'text/xml');

export const faultIn = (xml: Document): Element | undefined => xml.getElementsByTagName('parsererror')[0];

/** Removes a namespace prefix, as in <kml:Placemark>, because the library looks for unprefixed names. */
export function withoutPrefix(text: string): string {
  const [, prefix] = /<(\w+):(?:kml|gpx)[\s>]/.exec(text.slice(0, 2000)) ?? [];
  return (prefix ? text.replace(new RegExp(`(</?)${prefix}:`, 'g'), '$1') : text).trim();
}

/** The indices at which a text can be cut between two places, about a slice apart. */
function cutsIn(text: string): number[] {
  const between = /<\/(Placemark|wpt)>(?=\s*<\1[\s>])/g;
  const cuts = [];
  for (; between.test(text); between.lastIndex += SLICE_CHARACTERS) cuts.push(between.lastIndex);
  return cuts;
}

export async function parseXmlInSlices(text: string, pause: Pause): Promise<Document> {
  const [rootTag, rootName] = /<(kml|gpx)(\s[^>]*)?>/.exec(text.slice(0, 2000)) ?? [];
  const cuts = rootTag ? cutsIn(text) : [];
  const slices: Element[] = [];
  let rest = text.slice(0, cuts[0]);
  for (const [index, from] of cuts.entries()) {
    const slice = text.slice(from, cuts[index + 1]);
    // A slice that does not parse by itself, as when a folder or a comment ends in it, stays in the rest of the text.
    const endsComment = /<!--|-->/.exec(slice)?.[0] === '-->';
    const xml = index < cuts.length - 1 && !endsComment && parseXml(`${rootTag}${slice}</${rootName}>`);
    rest += xml && !faultIn(xml) ? `<${PLACEHOLDER} index="${slices.push(xml.documentElement) - 1}"/>` : slice;
    await pause();
  }
  const xml = parseXml(rest);
  for (const placeholder of Array.from(xml.getElementsByTagName(PLACEHOLDER))) {
    const { childNodes = [] } = slices[Number(placeholder.getAttribute('index'))] ?? {};
    for (const child of Array.from(childNodes)) placeholder.parentNode?.insertBefore(child, placeholder);
    await pause();
  }
  return xml;
}
