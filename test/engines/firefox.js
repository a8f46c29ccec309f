import puppeteer from 'puppeteer-core';

/** Firefox ESR, as the `page` of one tab. */
export async function startFirefox(env) {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: '/usr/bin/firefox-esr',
    headless: false,
    env,
  });
  return { page: await browser.newPage(), close: () => browser.close() };
}
