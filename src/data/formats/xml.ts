import { gpx } from '@tmcw/togeojson';
import { ProblemError } from '../../core/problems.ts';
import { shorten } from '../../core/text.ts';
import { readKml } from './kml.ts';

interface Policy {
  createHTML(text: string): string;
}

/** A page may allow a parser only text that a policy has passed. This document is never shown, so nothing in it runs. */
const policy = (
  globalThis as { trustedTypes?: { createPolicy(name: string, rules: Policy): Policy } }
).trustedTypes?.createPolicy('flat-planet', { createHTML: (text) => text });

/** The features of a KML or GPX file. */
export function readXml(written: string): ReturnType<typeof readKml> {
  // Some programs put a prefix on every element, as in <kml:Placemark>, and the library looks for the bare names.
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
