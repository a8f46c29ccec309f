import type { Attributes, Design } from './design.ts';

/** The markers and moons inside a planet. The preview and the snippets are both made from these. */

export interface Child {
  readonly tag: 'span' | 'flat-planet';
  readonly attributes: Attributes;
  readonly text: string;
}

export function childrenOf({ markers, moons }: Pick<Design, 'markers' | 'moons'>): Child[] {
  const idOf = (index: number) => `place-${index + 1}`;
  return [
    ...moons.map((moon): Child => ({ tag: 'flat-planet', attributes: new Map([['slot', 'moon'], ...moon]), text: '' })),
    ...markers.map(({ label, latitude, longitude, hasArc }, index): Child => {
      const attributes = new Map([
        ['slot', 'marker'],
        ['data-latitude', String(latitude)],
        ['data-longitude', String(longitude)],
        ['data-label', ''],
      ]);
      if (hasArc && index > 0) attributes.set('id', idOf(index));
      if (markers[index + 1]?.hasArc) attributes.set('data-arc-to', idOf(index + 1));
      return { tag: 'span', attributes, text: label };
    }),
  ];
}
