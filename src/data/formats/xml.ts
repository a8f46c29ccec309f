import type { LongText } from '../../core/long-text.ts';
import { ProblemError } from '../../core/problems.ts';
import type { Pause } from '../../core/tasks.ts';
import { shorten } from '../../core/text.ts';
import { readGpx, withoutTrackPoints } from './gpx.ts';
import { withoutRepeats } from './kml-repeats.ts';
import { readKml } from './kml.ts';
import { faultIn, parseXml, parseXmlInSlices, withoutPrefix } from './xml-document.ts';

/** Reads the features of a KML or GPX file. */
export async function readXml(text: LongText, pause: Pause): ReturnType<typeof readKml> {
  const { rest, runs } = await withoutTrackPoints(text, pause);
  const { rest: shortened, repeats } = await withoutRepeats(withoutPrefix(rest), pause);
  const xml = await parseXmlInSlices(shortened, pause);
  const root = xml.documentElement?.localName;
  // The fault is looked up in the whole text, so that its message gives the right line.
  const fault = faultIn(xml) && (faultIn(parseXml(withoutPrefix(text.slice(0)))) ?? faultIn(xml));
  if (fault)
    throw new ProblemError(
      'invalid-xml',
      `it is not valid XML (${shorten((fault.getElementsByTagName('div')[0] ?? fault).textContent?.trim() ?? '')}).`,
    );
  if (root !== 'gpx' && root !== 'kml')
    throw new ProblemError('unknown-format', 'it is XML, and neither KML nor GPX. Export it as CSV or GeoJSON.');
  await pause();
  return root === 'gpx' ? { features: await readGpx(xml, runs, pause), notes: [] } : readKml(xml, repeats, pause);
}
