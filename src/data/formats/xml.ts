import { gpx } from '@tmcw/togeojson';
import { ProblemError } from '../../core/problems.ts';
import { shorten } from '../../core/text.ts';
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

/** Reads the features of a KML or GPX file. */
export function readXml(written: string): ReturnType<typeof readKml> {
  // Remove a namespace prefix, as in <kml:Placemark>, because the library looks for unprefixed names.
  const [, prefix] = /<(\w+):(?:kml|gpx)[\s>]/.exec(written.slice(0, 2000)) ?? [];
  const text = (prefix ? written.replace(new RegExp(`(</?)${prefix}:`, 'g'), '$1') : written).trim();
  const xml = new DOMParser().parseFromString(policy?.createHTML(text) ?? text, 'text/xml');
  const root = xml.documentElement?.localName;
  const [fault] = xml.getElementsByTagName('parsererror');
  if (fault)
    throw new ProblemError(
      'invalid-xml',
      `it is not valid XML (${shorten((fault.getElementsByTagName('div')[0] ?? fault).textContent?.trim() ?? '')}).`,
    );
  if (root !== 'gpx' && root !== 'kml')
    throw new ProblemError('unknown-format', 'it is XML, and neither KML nor GPX. Export it as CSV or GeoJSON.');
  return root === 'gpx' ? { features: gpx(xml).features, notes: [] } : readKml(xml);
}
