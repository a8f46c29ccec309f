import { kmlGen } from '@tmcw/togeojson';
import type { Feature, Geometry } from 'geojson';
import { memoize } from '../../core/memoize.ts';
import { problem, ProblemError, type Problem } from '../../core/problems.ts';
import type { Pause } from '../../core/tasks.ts';
import { featuresOfRun, type Repeat } from './kml-repeats.ts';

/** Reads the placemarks of a KML file that Google Earth would show, and reports what is left out. */

const OVERLAYS = ['GroundOverlay', 'ScreenOverlay', 'PhotoOverlay', 'Model'];

const childText = (element: Element, name: string): string | undefined =>
  Array.from(element.childNodes)
    .find(({ nodeName }) => nodeName === name)
    ?.textContent?.trim();

/** True if the element, or any folder that contains it, has a visibility of 0. */
const isHidden: (element: Element) => boolean = memoize(
  (element: Element) =>
    /^(0|false)$/.test(childText(element, 'visibility') ?? '') ||
    (element.parentNode?.nodeType === 1 && isHidden(element.parentNode as Element)),
);

/** Uses the start of a placemark's TimeSpan as its timestamp. */
function withTime(feature: Feature<Geometry | null>): Feature<Geometry | null> {
  const { timespan, ...others } = feature.properties ?? {};
  if (!timespan) return feature;
  return { ...feature, properties: { timestamp: timespan.begin, ...others, until: timespan.end } };
}

/** `repeats` are the placemarks that `withoutRepeats()` has taken out of the document's text. */
export async function readKml(
  xml: Document,
  repeats: ReadonlyMap<unknown, readonly Repeat[]>,
  pause: Pause,
): Promise<{ features: Feature<Geometry | null>[]; notes: Problem[] }> {
  const named = (name: string) => Array.from(xml.getElementsByTagName(name));
  const leftOut: string[] = [];
  const remove = (elements: Element[], name: string) => {
    for (const element of elements) element.parentNode?.removeChild(element);
    const count = elements.reduce((sum, each) => sum + 1 + (repeats.get(each.getAttribute('id'))?.length ?? 0), 0);
    if (count > 0) leftOut.push(`${count} ${name}${count > 1 ? 's' : ''}`);
  };
  const hasLinks = named('NetworkLink').length > 0;
  const hidden = [];
  for (const placemark of named('visibility').length > 0 ? named('Placemark') : []) {
    if (isHidden(placemark)) hidden.push(placemark);
    await pause();
  }
  remove(hidden, 'hidden Placemark');
  for (const name of [...OVERLAYS, 'NetworkLink']) remove(named(name), name);

  const features = [];
  await pause();
  for (const feature of kmlGen(xml)) {
    const run = repeats.get(feature.id);
    for (const each of run ? featuresOfRun(feature, run) : [feature]) features.push(each);
    await pause();
  }
  if (features.length === 0 && hasLinks)
    throw new ProblemError('linked-kml', 'it is KML that only links to another file. Export it with its data.');
  if (features.length === 0 && leftOut.length > 0)
    throw new ProblemError('left-out', `it is KML with nothing that can be drawn, only ${leftOut.join(', ')}.`);
  const notes = [];
  if (leftOut.length > 0)
    notes.push(
      problem('left-out', `These parts of the KML are left out: ${leftOut.join(', ')}.`, { values: { leftOut } }),
    );
  if (features.some(({ properties }) => properties?.timespan?.end))
    notes.push(problem('left-out', 'The end of each TimeSpan is left out: a placemark shows from its beginning on.'));
  return { features: features.map(withTime), notes };
}
