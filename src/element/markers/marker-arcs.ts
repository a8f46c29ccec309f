import type { Feature } from 'geojson';
import { warnOnce } from '../../core/errors.ts';
import { wrapDegrees } from '../../core/math.ts';
import type { Place } from '../../core/place.ts';

type Places = ReadonlyMap<HTMLElement, Place | null>;

/**
 * An arc from each marker to each marker whose id is in its `data-arc-to`. It gives `last` again if they are the same,
 * so that a marker which moves in each frame does not have the arcs of others built again.
 */
export function arcsBetween(places: Places, last: readonly Feature[]): readonly Feature[] {
  const arcs = readArcs(places);
  return JSON.stringify(arcs) === JSON.stringify(last) ? last : arcs;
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
            coordinates: [start, end].map(({ longitude, latitude }) => [wrapDegrees(longitude), latitude]),
          },
        };
      if (document.readyState !== 'loading') warnOnce(`draws no arc to "${to}": none of its markers has that id.`);
      return [];
    }),
  );
}
