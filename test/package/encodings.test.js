import assert from 'node:assert/strict';
import { isAscii } from 'node:buffer';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { unzipSync } from 'fflate';
import { serve } from '../tools/serve.js';
import { colorOf, isRed, planetsDrawn, useBrowser } from '../tools/visit.js';

const PAGE = `<!doctype html><script src="/dist/flat-planet.iife.js"></script>
<flat-planet size="64" palette="red red" halo-size="0" tilt="23&deg;" spin="&ldquo;&minus;4&rdquo;"></flat-planet>`;

describe('the built scripts', () => {
  const visit = useBrowser();

  it('are ASCII', () => {
    const loose = readdirSync('dist', { recursive: true }).map((name) => [name, () => readFileSync(`dist/${name}`)]);
    const zipped = Object.entries(unzipSync(readFileSync('dist/flat-planet-wordpress.zip')));
    const scripts = [...loose, ...zipped.map(([name, bytes]) => [name, () => bytes])].filter(([name]) =>
      name.endsWith('.js'),
    );
    assert.ok(scripts.length > 3);
    assert.deepEqual(
      scripts.filter(([, read]) => !isAscii(read())).map(([name]) => name),
      [],
    );
  });

  for (const encoding of ['Shift_JIS', 'GBK', 'windows-1252']) {
    it(`draw, and read 23°, on a page in ${encoding}`, async (test) => {
      const server = await serve(
        { '/dist/': 'dist' },
        ({ url }, response) =>
          url === '/' && response.writeHead(200, { 'content-type': `text/html; charset=${encoding}` }).end(PAGE),
      );
      test.after(server.close);
      const page = await visit(server.origin);
      assert.deepEqual(page.problems, []);
      assert.deepEqual(await page.$eval('flat-planet', ({ tilt, spin }) => [document.characterSet, tilt, spin]), [
        encoding,
        23,
        -4,
      ]);
      assert.deepEqual(await planetsDrawn(page), ['webgpu']);
      assert.ok(isRed(await colorOf(page, 'flat-planet')));
    });
  }
});
