/** What a test in the page may ask of the browser around it. */
const actions = {
  screenshot: (page, clip) =>
    page.screenshot({ clip, encoding: 'base64', captureBeyondViewport: false, optimizeForSpeed: true }),
  // Zooming changes the viewport too. Without that, an emulated ratio sends the page no event at all.
  pixelRatio: (page, ratio) => page.setViewport({ width: 800, height: 596 + 4 * ratio, deviceScaleFactor: ratio }),
  media: (page, features) => page.emulateMediaFeatures(features),
  mouse: (page, [method, ...values]) => page.mouse[method](...values),
  key: (page, key) => page.keyboard.press(key),
  layouts: async (page) => (await page.metrics()).LayoutCount,
  async swipe(page, { from: [x, y], by: [right, down] }) {
    const session = await page.createCDPSession();
    const touch = (type, share) =>
      session.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: type === 'touchEnd' ? [] : [{ x: x + right * share, y: y + down * share }],
      });
    await touch('touchStart', 0);
    for (let step = 1; step <= 8; step++) await touch('touchMove', step / 8);
    // A finger that rests before it lifts throws nothing.
    await new Promise((resolve) => setTimeout(resolve, 200));
    await touch('touchEnd');
    await session.detach();
  },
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
