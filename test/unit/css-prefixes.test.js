import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, it } from 'node:test';

describe('the element’s styles', () => {
  it('give user-select its prefix, without which Safari ignores it', () => {
    const uses = readdirSync('src', { recursive: true })
      .filter((file) => file.endsWith('.ts'))
      .flatMap((file) => readFileSync(`src/${file}`, 'utf8').match(/(-webkit-)?user-select:/g) ?? []);
    const prefixed = uses.filter((use) => use.startsWith('-webkit-'));
    assert.ok(prefixed.length > 0);
    assert.equal(2 * prefixed.length, uses.length);
  });
});
