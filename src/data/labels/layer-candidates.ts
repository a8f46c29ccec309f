import { isShown, type Drawing } from '../drawing.ts';
import { arcFeature, nameOf, pathFeature, pointFeature, regionFeature, type Feature } from '../feature.ts';
import type { Region } from '../regions/region.ts';
import { countryName, regionCandidate, vectorOf, type Candidate } from './candidates.ts';

/** Each costs a little in every frame. */
const MOST_CANDIDATES = 20_000;

/** A layer's features that show, the most important first: the largest, and else the earlier in the file. */
export function layerCandidates(drawing: Drawing, lang: string | undefined): Candidate[] {
  const { dataset, points, arcs, regionRecords } = drawing;
  const { records, regions, paths, roles } = dataset;
  const textOf = (feature: Feature) =>
    feature.region?.code && !roles.name ? countryName(feature.region as Region, lang) : nameOf(feature);
  const shown: [feature: Feature, mark: number, ends: Float32Array | undefined][] = [];
  const add = (feature: Feature, mark: number, ends?: Float32Array) =>
    isShown(drawing, feature.record) && shown.push([feature, mark, ends]);
  // Marks are drawn from the largest to the smallest.
  for (let index = 0; index < points.records.length && shown.length < MOST_CANDIDATES; index++)
    add(pointFeature(drawing, points, index), drawing.options.mark === 'bar' ? 4 : (points.sizes[index] as number));
  for (const path of paths.slice(0, MOST_CANDIDATES)) add(pathFeature(drawing, path), 4, path.ends);
  if (points.records.length === 0)
    for (let index = 0; index < Math.min(arcs.records.length, MOST_CANDIDATES); index++)
      add(arcFeature(drawing, arcs, index), 4);

  const filled =
    dataset.fillsRegions && (roles.name || roles.places.join)
      ? [...regionRecords].filter((record, region) => records.region?.[record] === region)
      : [];
  return [
    ...(roles.name || roles.places.join ? shown : []).map(([feature, mark, ends]) => ({
      kind: 'data',
      vector: vectorOf(feature.anchor()),
      from: 0,
      mark,
      ...(ends && { ends }),
      text: () => textOf(feature),
    })),
    ...filled
      .slice(0, MOST_CANDIDATES)
      .map((record) =>
        regionCandidate(
          regions[records.region?.[record] as number] as Region,
          'data',
          textOf(regionFeature(drawing, record)),
        ),
      )
      .sort((a, b) => a.from - b.from),
  ];
}
