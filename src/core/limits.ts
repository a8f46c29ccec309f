/** The largest canvas width or height, in device pixels. Every GPU that supports WebGL2 can draw this size. */
export const MAX_CANVAS_SIDE = 4096;
