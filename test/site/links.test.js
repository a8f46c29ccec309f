import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { manual, pages, pathOf, useSite } from './support.js';

describe('the site’s links', () => {
  const { read, url } = useSite(['--disable-gpu']);
  const pathIn = (address) => address.replace(url(''), '');

  it('all lead to a file, a page and a place on it, once the pages’ scripts have run', async () => {
    const page = await read('icon.svg');
    /** For each address without its fragment: the pages that link to it, and with which fragment. */
    const targets = new Map([[url('index.html'), []]]);
    const idsOf = new Map();
    const broken = [];

    // A Map's iterator also visits the entries that are added on the way.
    for (const address of targets.keys()) {
      // The playground takes its query as a design, and the gallery's test opens those.
      const isPage = /\.html($|\?)/.test(address) && !address.includes('playground.html?');
      if (!(await fetch(address, { method: 'HEAD' })).ok) continue;
      idsOf.set(address, []);
      if (!isPage) continue;
      await page.goto(address);
      const { title, ids, links } = await page.evaluate(() => ({
        title: document.title,
        ids: [...document.querySelectorAll('[id]')].map(({ id }) => id),
        links: [...document.querySelectorAll('a[href], img[src]')].map(({ href, src }) => href ?? src),
      }));
      assert.equal(new Set(ids).size, ids.length, `the ids of ${pathIn(address)} are unique`);
      if (title.startsWith('Page not found')) idsOf.delete(address);
      else idsOf.set(address, ids);
      for (const link of links.filter((each) => !/^(https|data):/.test(each))) {
        const [to, fragment] = link.split('#');
        if (to.startsWith(url(''))) targets.set(to, [...(targets.get(to) ?? []), { from: address, fragment }]);
        else broken.push(`${pathIn(address)} leaves the site for ${link}`);
      }
    }

    for (const [to, links] of targets) {
      for (const { from, fragment } of links) {
        const ids = idsOf.get(to);
        if (!ids || (fragment && !ids.includes(decodeURIComponent(fragment))))
          broken.push(`${pathIn(from)} links to ${pathIn(to)}#${fragment ?? ''}`);
      }
    }
    assert.deepEqual(broken, []);
    assert.deepEqual(
      [...pages, ...manual.map(pathOf)].filter((path) => !targets.has(url(path))),
      [],
      'each page can be reached from the front page',
    );
  });
});
