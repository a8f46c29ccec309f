/** What is on the screen where each match of `selector` is, as `{ width, height, data }`. All must be in the viewport. */
export async function screenshotOf(page, selector) {
  const png = await page.screenshot({ encoding: 'base64', captureBeyondViewport: false });
  const pictures = await page.evaluate(
    async (base64, matching) => {
      const bitmap = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]));
      return [...document.querySelectorAll(matching)].map((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        const context = new OffscreenCanvas(width, height).getContext('2d');
        context.drawImage(bitmap, -x, -y);
        return { width, height, bytes: context.getImageData(0, 0, width, height).data.join() };
      });
    },
    png,
    selector,
  );
  return pictures.map(({ width, height, bytes }) => ({ width, height, data: bytes.split(',').map(Number) }));
}
