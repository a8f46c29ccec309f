// The SVG of a planet under a camera. A page downloads this only to show such a planet's likeness.

export { drawCameraLikeness } from './draw.ts';
export { circle } from './circles.ts';
export { sightOf } from './sight.ts';
