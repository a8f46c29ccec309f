import type { Feature } from 'geojson';
import { problem, warnOnce } from '../../core/problems.ts';
import { wrapDegrees } from '../../core/math.ts';
import type { Place } from '../../core/place.ts';

import { isLabelled } from './marker-layout.ts';

type Places = ReadonlyMap<HTMLElement, Place | null>;

const positionOf = ({ longitude, latitude }: Place) => [wrapDegrees(longitude), latitude];

/** Returns a marker's `data-` attributes, in the form of a row's columns. */
export type PropertiesOf = (element: HTMLElement, place: Place) => Record<string, unknown>;

/**
 * The markers as GeoJSON features: first a dot for each marker with `data-label`, and then an arc to each id in a
 * `data-arc-to`.
 */
export function featuresOfMarkers(
  places: Places,
  propertiesOf: PropertiesOf,
): { features: Feature[]; dots: HTMLElement[] } {
  const dots = [...places].filter((entry): entry is [HTMLElement, Place] => entry[1] !== null && isLabelled(entry[0]));
  const points = dots.map(([element, place]): Feature => {
    const { name, color, size } = propertiesOf(element, place);
    return {
      type: 'Feature',
      properties: { name, ...(color !== undefined && { 'marker-color': color }), ...(size !== undefined && { size }) },
      geometry: { type: 'Point', coordinates: positionOf(place) },
    };
  });
  return { features: [...points, ...readArcs(places)], dots: dots.map(([element]) => element) };
}

function readArcs(places: Places): readonly Feature[] {
  const starts = [...places].filter(([{ dataset }, place]) => dataset.arcTo && place);
  if (starts.length === 0) return [];
  const ends = new Map([...places].map(([{ id }, place]) => [id, place]));
  return starts.flatMap(([{ id: from, dataset }, start]) =>
    (dataset.arcTo?.match(/[^\s,#]+/g) ?? []).flatMap((to): Feature | [] => {
      const end = ends.get(to);
      if (start && end)
        return {
          type: 'Feature',
          properties: { from, to },
          geometry: {
            type: 'LineString',
            coordinates: [start, end].map(positionOf),
          },
        };
      // A marker whose name is still being looked up has no place yet, which is no reason to warn.
      if (document.readyState !== 'loading' && !ends.has(to))
        warnOnce(
          problem('unknown-marker', `<flat-planet> draws no arc to "${to}": none of its markers has that id.`, {
            attribute: 'data-arc-to',
          }),
        );
      return [];
    }),
  );
}
