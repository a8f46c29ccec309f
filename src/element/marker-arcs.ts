import { warnOnce } from '../model/failure.ts';
import type { Feature } from '../model/features.ts';
import type { Place } from '../model/pose.ts';

const NONE: readonly Feature[] = [];

/** An arc from each marker to each marker whose id is in its `data-arc-to`. */
export function arcsBetween(places: ReadonlyMap<HTMLElement, Place | null>): readonly Feature[] {
  const starts = [...places].filter(([{ dataset }, place]) => dataset.arcTo && place);
  if (starts.length === 0) return NONE;
  const ends = new Map([...places].map(([{ id }, place]) => [id, place]));
  return starts.flatMap(([{ id: from, dataset }, start]) =>
    (dataset.arcTo?.match(/[^\s,#]+/g) ?? []).flatMap((to): Feature | [] => {
      const end = ends.get(to);
      if (start && end)
        return {
          kind: 'arc',
          properties: { from, to },
          positions: [start, end].map(({ longitude, latitude }) => [longitude, latitude]),
        };
      if (document.readyState !== 'loading') warnOnce(`draws no arc to "${to}": none of its markers has that id.`);
      return [];
    }),
  );
}
