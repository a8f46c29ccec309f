import type { Attributes, Design } from './design.ts';

/** The tags inside a planet. The preview and the snippets are both made from these. */

export interface Child {
  readonly tag: 'span' | 'flat-planet';
  readonly attributes: Attributes;
  readonly text: string;
}

/** In CSS pixels. */
export const MARKER = { font: '600 13px/16px system-ui, sans-serif', line: 16, height: 44, dot: 4, outline: 3 };

/** The element centres a marker on its place, so the dot is in the middle of the box and the label above it. */
export const MARKER_RULE = `flat-planet > span[slot="marker"] {
    min-width: 10px; height: ${MARKER.height}px;
    background: radial-gradient(circle, #fff ${MARKER.dot - 1}px, #000 ${MARKER.dot}px, transparent ${MARKER.dot + 1}px);
    color: #fff; font: ${MARKER.font}; -webkit-text-stroke: ${MARKER.outline}px #000; paint-order: stroke;
  }`;

export function childrenOf({ markers, moons }: Pick<Design, 'markers' | 'moons'>): Child[] {
  const idOf = (index: number) => `place-${index + 1}`;
  return [
    ...moons.map((moon): Child => ({ tag: 'flat-planet', attributes: new Map([['slot', 'moon'], ...moon]), text: '' })),
    ...markers.map(({ label, latitude, longitude, hasArc }, index): Child => {
      const attributes = new Map([
        ['slot', 'marker'],
        ['data-latitude', String(latitude)],
        ['data-longitude', String(longitude)],
      ]);
      if (hasArc && index > 0) attributes.set('id', idOf(index));
      if (markers[index + 1]?.hasArc) attributes.set('data-arc-to', idOf(index + 1));
      return { tag: 'span', attributes, text: label };
    }),
  ];
}
