/** Moves one finger for each point, from one list of points to the other. */
async function touch(page, from, to) {
  const session = await page.createCDPSession();
  const fingersAt = (share) =>
    from.map(([x, y], id) => ({ id, x: x + (to[id][0] - x) * share, y: y + (to[id][1] - y) * share }));
  const send = (type, touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  await send('touchStart', fingersAt(0));
  for (let step = 1; step <= 8; step++) await send('touchMove', fingersAt(step / 8));
  // A finger that rests before it lifts throws nothing.
  await new Promise((resolve) => setTimeout(resolve, 200));
  await send('touchEnd', []);
  await session.detach();
}

/** What a test in the page may ask of the browser around it. */
const actions = {
  screenshot: (page, clip) =>
    page.screenshot({ clip, encoding: 'base64', captureBeyondViewport: false, optimizeForSpeed: true }),
  // Zooming changes the viewport too. Without that, an emulated ratio sends the page no event at all.
  pixelRatio: (page, ratio) => page.setViewport({ width: 800, height: 596 + 4 * ratio, deviceScaleFactor: ratio }),
  media: (page, features) => page.emulateMediaFeatures(features),
  mouse: (page, [method, ...values]) => page.mouse[method](...values),
  key: (page, key) => page.keyboard.press(key),
  async withKey(page, [key, method, ...values]) {
    await page.keyboard.down(key);
    await page.mouse[method](...values);
    await page.keyboard.up(key);
  },
  tap: (page, [x, y]) => page.touchscreen.tap(x, y),
  pinch: (page, { from, to }) => touch(page, from, to),
  layouts: async (page) => (await page.metrics()).LayoutCount,
  swipe: (page, { from: [x, y], by: [right, down] }) => touch(page, [[x, y]], [[x + right, y + down]]),
  /** Really hides the tab, behind another one. */
  async hide(page, isHidden) {
    if (isHidden) await (page.cover = await page.browser().newPage()).bringToFront();
    else await page.cover.close().then(() => page.bringToFront());
  },
};

export const commands = {
  name: 'commands',
  async executeCommand({ command, payload, session }) {
    if (command === 'setting') return process.env[payload] ?? false;
    return (await actions[command](session.browser.getPage(session.id), payload)) ?? true;
  },
};
