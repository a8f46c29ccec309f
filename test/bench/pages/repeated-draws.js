// Times the GPU's work on a frame of any built package, on either back end, by repeating each of the frame's draws.

let repeats = 1;
/** When the GPU was first given work in this frame. */
let start;
/** Resolves when the GPU has done all the work that it was given. */
let drain;

/** Replaces a method. The replacement is given the object, and a function that makes the original call. */
function wrap(prototype, name, replacement) {
  const original = prototype[name];
  prototype[name] = function (...values) {
    replacement(this, () => original.apply(this, values));
  };
}

function repeat(draw) {
  for (let count = 0; count < repeats; count++) draw();
}

for (const name of ['draw', 'drawIndexed']) wrap(GPURenderPassEncoder.prototype, name, (_, draw) => repeat(draw));
wrap(GPUQueue.prototype, 'submit', (queue, submit) => {
  submit();
  start ??= performance.now();
  drain = () => queue.onSubmittedWorkDone();
});
for (const name of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced'])
  wrap(WebGL2RenderingContext.prototype, name, (gl, draw) => {
    start ??= performance.now();
    repeat(draw);
    // Chrome's finish() does not wait, but reading a pixel does.
    drain = () => gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  });

/** The milliseconds that the GPU takes over the frame that `change()` causes: the least of 3 runs, after a first. */
export async function timeFrame(planet, change, count) {
  const runs = [];
  for (let run = 0; run < 4; run++) {
    await planet.rendered();
    await drain();
    [repeats, start] = [count, undefined];
    change();
    await new Promise((resolve) => planet.addEventListener('frame', resolve, { once: true }));
    repeats = 1;
    await drain();
    runs.push((performance.now() - start) / count);
  }
  return Math.min(...runs.slice(1));
}
