import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { oldestBrowsers } from '../../.config/browsers.js';

function check(test, source) {
  const folder = mkdtempSync(join(tmpdir(), 'flat-planet-'));
  test.after(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'sample.ts');
  writeFileSync(file, `${source}\nexport {};`);
  const { status, stderr } = spawnSync(process.execPath, ['.config/check-browsers.js', file], { encoding: 'utf8' });
  return { status, stderr, names: [...stderr.matchAll(/: (\w+) is missing/g)].map(([, name]) => name) };
}

describe('the oldest browsers', () => {
  it('are those that the docs name', () => {
    const docs = readFileSync('docs/start.md', 'utf8');
    const titles = {
      chrome: 'Chrome',
      edge: 'Edge',
      firefox: 'Firefox',
      safari: 'Safari',
      safari_ios: 'Safari on iOS',
    };
    for (const { id, version } of oldestBrowsers)
      assert.match(docs, new RegExp(`\\| ${titles[id]} +\\| ${version} +\\|`));
  });

  it('fail the lint over a static, a method, a mixin’s member, a global or a built-in that they lack', (test) => {
    const { status, stderr, names } = check(
      test,
      `/// <reference lib="es2024.promise" />
       URL.parse('a');
       const { any } = AbortSignal;
       class Own extends HTMLElement { shows = this.checkVisibility(); }
       document.createElement('p').ariaBrailleLabel = '';
       requestIdleCallback(() => {});
       globalThis.cancelIdleCallback(1);
       new ImageDecoder({ type: '', data: new ArrayBuffer(0) });
       Promise.withResolvers();`,
    );
    assert.equal(status, 1);
    assert.deepEqual(names, [
      'parse',
      'any',
      'checkVisibility',
      'ariaBrailleLabel',
      'requestIdleCallback',
      'cancelIdleCallback',
      'ImageDecoder',
      'withResolvers',
    ]);
    assert.match(stderr, /sample\.ts:2: parse is missing in chrome 111, .*safari 17/);
  });

  it('fail it over an option that they lack', (test) => {
    const { status, stderr } = check(test, 'document.body.focus({ focusVisible: true } as object);');
    assert.equal(status, 1);
    assert.match(stderr, /focusVisible is missing from focus in chrome/);
  });

  it('pass what they have, what is guarded, and a namesake of our own', (test) => {
    const { status, stderr } = check(
      test,
      `new OffscreenCanvas(1, 1).getContext('2d');
       document.body.checkVisibility?.();
       if (typeof ImageDecoder !== 'undefined') new ImageDecoder({ type: '', data: new ArrayBuffer(0) }).close();
       ({ canParse: () => [1].at(0) }).canParse();`,
    );
    assert.deepEqual([status, stderr], [0, '']);
  });
});
