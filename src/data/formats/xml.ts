import { gpx, kml } from '@tmcw/togeojson';
import type { Feature } from 'geojson';
import { ProblemError } from '../../core/problems.ts';
import { shorten } from '../../core/text.ts';

interface Policy {
  createHTML(text: string): string;
}

/** A page may allow a parser only text that a policy has passed. This document is never shown, so nothing in it runs. */
const policy = (
  globalThis as { trustedTypes?: { createPolicy(name: string, rules: Policy): Policy } }
).trustedTypes?.createPolicy('flat-planet', { createHTML: (text) => text });

/** The features of a KML or GPX file. */
export function featuresOfXml(text: string): Feature<Feature['geometry'] | null>[] {
  const xml = new DOMParser().parseFromString(policy?.createHTML(text.trim()) ?? text.trim(), 'text/xml');
  const root = xml.documentElement?.localName;
  const [problem] = xml.getElementsByTagName('parsererror');
  if (problem)
    throw new ProblemError(
      'invalid-xml',
      `it is not valid XML (${shorten((problem.getElementsByTagName('div')[0] ?? problem).textContent?.trim() ?? '')}).`,
    );
  if (root !== 'gpx' && root !== 'kml')
    throw new ProblemError('unknown-format', 'it is XML, and neither KML nor GPX. Export it as CSV or GeoJSON.');
  const { features } = root === 'gpx' ? gpx(xml) : kml(xml);
  if (features.length === 0 && xml.getElementsByTagName('NetworkLink').length > 0)
    throw new ProblemError('linked-kml', 'it is KML that only links to another file. Export it with its data.');
  return features;
}
