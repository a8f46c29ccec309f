import type { SvgNode } from '../../likeness/svg.ts';

/** Turns a tree of SVG nodes into DOM. It parses no markup, so it works where Trusted Types are required. */
export function buildSvg([tag, attributes, ...children]: SvgNode): SVGElement {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children.map(buildSvg));
  return element;
}
