import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { PHONE, useSite } from './support.js';

describe('the site’s header', () => {
  const { read } = useSite(['--disable-gpu']);

  it('has all its links in sight, and Download beside the name, at every width', async () => {
    // This page's section has the most pages.
    const page = await read('crowd.html');
    for (const width of [320, 360, 390, 600, 759, 760, 780, 899, 900, 1280]) {
      await page.setViewport({ ...PHONE, width });
      const links = await page.$$eval('header a:not(.skip)', (all) =>
        all.map((link) => {
          const { left, right, top, bottom } = link.getBoundingClientRect();
          const middle = (top + bottom) / 2;
          const isWhole = [left + 1, right - 1].every((x) => document.elementFromPoint(x, middle) === link);
          return { text: link.text, middle, isWhole: isWhole && link.scrollWidth <= link.clientWidth + 1 };
        }),
      );
      const middleOf = (name) => links.find(({ text }) => text === name).middle;
      const areLevel = (a, b) => Math.abs(middleOf(a) - middleOf(b)) < 4;
      assert.deepEqual(
        links.filter(({ isWhole }) => !isWhole),
        [],
        `at ${width} px`,
      );
      assert.ok(areLevel('Download', '<flat-planet>'), `Download is in the first row at ${width} px`);
      if (width >= 360) assert.ok(areLevel('Examples', 'Docs'), `the sections are in one row at ${width} px`);
    }
  });
});
