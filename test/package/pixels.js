import sharp from 'sharp';

/** What the viewport shows, as a function from a point to its red, green, blue and alpha. It runs no script in the page. */
export async function screenOf(page, options) {
  const png = await page.screenshot({ captureBeyondViewport: false, ...options });
  const { data, info } = await sharp(png).ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  return (x, y) => {
    const start = 4 * (Math.floor(y) * info.width + Math.floor(x));
    return [...data.subarray(start, start + 4)];
  };
}

export const boxesOf = (page, selector) =>
  page.$$eval(selector, (elements) => elements.map((element) => element.getBoundingClientRect().toJSON()));
