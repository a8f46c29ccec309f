/** In device pixels. Every GPU that can run WebGL2 draws so much. */
export const MAX_CANVAS_SIDE = 4096;
