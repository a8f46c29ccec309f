import type { LongText } from '../../core/long-text.ts';
import { ProblemError } from '../../core/problems.ts';
import type { Pause } from '../../core/tasks.ts';
import { shorten } from '../../core/text.ts';
import { readGpx, withoutTrackPoints } from './gpx.ts';
import { readKml } from './kml.ts';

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

function parseXml(written: string): Document {
  // Remove a namespace prefix, as in <kml:Placemark>, because the library looks for unprefixed names.
  const [, prefix] = /<(\w+):(?:kml|gpx)[\s>]/.exec(written.slice(0, 2000)) ?? [];
  const text = (prefix ? written.replace(new RegExp(`(</?)${prefix}:`, 'g'), '$1') : written).trim();
  return new DOMParser().parseFromString(policy?.createHTML(text) ?? text, 'text/xml');
}

const faultIn = (xml: Document): Element | undefined => xml.getElementsByTagName('parsererror')[0];

/** Reads the features of a KML or GPX file. */
export async function readXml(text: LongText, pause: Pause): ReturnType<typeof readKml> {
  const { rest, runs } = await withoutTrackPoints(text, pause);
  const xml = parseXml(rest);
  const root = xml.documentElement?.localName;
  // The fault is looked up in the whole text, so that its message gives the right line.
  const fault = faultIn(xml) && (faultIn(parseXml(text.slice(0))) ?? faultIn(xml));
  if (fault)
    throw new ProblemError(
      'invalid-xml',
      `it is not valid XML (${shorten((fault.getElementsByTagName('div')[0] ?? fault).textContent?.trim() ?? '')}).`,
    );
  if (root !== 'gpx' && root !== 'kml')
    throw new ProblemError('unknown-format', 'it is XML, and neither KML nor GPX. Export it as CSV or GeoJSON.');
  await pause();
  return root === 'gpx' ? { features: await readGpx(xml, runs, pause), notes: [] } : readKml(xml, pause);
}
