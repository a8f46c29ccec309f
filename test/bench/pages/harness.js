/** What every benchmark page shares. A page drives itself, and ends by posting its result to /done. */

export const query = Object.fromEntries(new URLSearchParams(location.search));
const errors = [];
addEventListener('error', ({ message }) => errors.push(message));
addEventListener('unhandledrejection', ({ reason }) => errors.push(String(reason)));

// Script time is that of all animation-frame callbacks, whoever asked for them.
const requestFrame = requestAnimationFrame.bind(window);
let scriptTime = 0;
window.requestAnimationFrame = (callback) =>
  requestFrame((now) => {
    const start = performance.now();
    callback(now);
    scriptTime += performance.now() - start;
  });

export const nextFrame = () => new Promise(requestFrame);
export const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Runs frames until `goesOn(elapsed)` is false. */
export async function measureFrames(goesOn) {
  const start = await nextFrame();
  const scriptBefore = scriptTime;
  let frames = 0;
  let elapsed = 0;
  for (; goesOn(elapsed); frames++) elapsed = (await nextFrame()) - start;
  return { frames, fps: (1000 * frames) / elapsed, scriptMs: (scriptTime - scriptBefore) / frames };
}

export async function finish(result) {
  const { vendor, architecture, description } = (await navigator.gpu?.requestAdapter())?.info ?? {};
  const body = JSON.stringify({
    page: location.pathname.slice(1),
    ...query,
    ...result,
    adapter: description || `${vendor} ${architecture}`,
    errors: errors.slice(0, 3),
  });
  await fetch('/done', { method: 'POST', body });
}
