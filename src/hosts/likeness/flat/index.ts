// The SVG of flat maps. A page downloads this, with d3-geo, only to show a flat map's likeness.

export { drawFlatLikeness } from './draw.ts';
export { flatTracer } from './tracer.ts';
