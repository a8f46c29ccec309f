import { GEOMETRIES, markFor, type Geometry } from '../data/channels.ts';
import type { Drawing } from '../data/drawing.ts';
import { nameOf } from '../data/feature.ts';
import {
  countryName,
  regionCandidate,
  sparingSmallRegions,
  vectorOf,
  type Candidate,
} from '../data/labels/candidates.ts';
import { localNameOf, type Region } from '../data/regions/region.ts';
import { marksOf } from './mark.ts';

/** The most candidates that one mark of a layer may offer, since each costs a little time in every frame. */
const MOST_CANDIDATES = 20_000;

/** Where labels collide, the geometry with the lower rank keeps its label. */
const RANKS: Record<Geometry, number> = { points: 0, paths: 1, links: 2, regions: 3 };

/** The labels that a layer's features could have, the most important first. */
export function layerCandidates(drawing: Drawing, lang: string | undefined): Candidate[] {
  const { roles } = drawing.dataset;
  if (!roles.name && !roles.places.join) return [];
  return GEOMETRIES.toSorted((a, b) => RANKS[a] - RANKS[b]).flatMap((geometry) => {
    const candidates: Candidate[] = [];
    for (const { feature, size, ends } of markFor(marksOf(drawing), geometry).labels(drawing)) {
      const region = feature.region as Region;
      const ownName = () => (feature.region?.code ? countryName(region, lang) : localNameOf(region, lang));
      const text = () => (!roles.name && ownName()) || nameOf(feature);
      const candidate =
        size === undefined
          ? regionCandidate(region, 'data', text())
          : { kind: 'data', vector: vectorOf(feature.anchor()), from: 0, mark: size, ...(ends && { ends }), text };
      if (candidates.push(candidate) === MOST_CANDIDATES) break;
    }
    // A country that is too small to see is drawn as a dot, and gets its label only when zoomed in.
    const hasSmall = geometry === 'regions' && drawing.dataset.regionKind !== 'countries';
    return (hasSmall ? sparingSmallRegions(candidates) : candidates).sort(
      (a, b) => Number(a.isKeptClear ?? 0) - Number(b.isKeptClear ?? 0) || a.from - b.from,
    );
  });
}
