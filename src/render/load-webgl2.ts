/** Three's second back end, and the lending of its one canvas. A page that has WebGPU downloads neither. */
export const loadWebGl2 = () => Promise.all([import('./lending.ts'), import('../gpu/webgl2.ts')]);
