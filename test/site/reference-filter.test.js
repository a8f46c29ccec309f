import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { runnerImport } from 'vite';
import { useSite } from './support.js';

const load = async (name) => (await runnerImport(`./demo/site/${name}.ts`, { configFile: false })).module;
const { EVERYDAY_WORDS } = await load('everyday-words');
const { isNamed } = await load('reference-search');

describe('the reference’s filter', () => {
  const { read } = useSite(['--disable-gpu']);

  /** Gives a function that types a text into the filter, and returns the names that are left. */
  async function openFilter() {
    const page = await read('docs.html?page=reference');
    return (value) =>
      page.$eval(
        '[type=search]',
        (field, text) => {
          Object.assign(field, { value: text }).dispatchEvent(new Event('input'));
          const cells = [...document.querySelectorAll('td:first-child')].filter((cell) => cell.checkVisibility());
          return cells.map(({ textContent }) => textContent.replace(/[(,].*/, ''));
        },
        value,
      );
  }

  it('knows everyday words, also half typed and in the plural', async () => {
    const filter = await openFilter();
    const halo = ['halo-color', 'halo-intensity', 'halo-size', 'halo-absorption'];
    const meant = { speed: ['spin'], rotate: ['spin'], 'Rotation speed': ['spin'], atmosphere: halo, atmos: halo };
    for (const [words, names] of Object.entries({ ...meant, popups: ['tooltip'], color: ['palette'] })) {
      const found = await filter(words);
      assert.deepEqual(
        names.filter((name) => !found.includes(name)),
        [],
        words,
      );
      assert.ok(!found.includes('crossorigin'), words);
    }
    assert.deepEqual(await filter('xylophone'), []);
  });

  it('has everyday words only for rows that exist', async () => {
    const rows = (await (await openFilter())('')).map((name) => ({ name }));
    const patterns = Object.values(EVERYDAY_WORDS).flatMap((names) => names.split(' '));
    assert.deepEqual(
      patterns.filter((pattern) => !rows.some((row) => isNamed(row, pattern))),
      [],
    );
  });

  it('finds the same in American and British spelling', async () => {
    const filter = await openFilter();
    for (const pair of ['color colour', 'halo-color halo-colour', 'center centre', 'centered centred', 'gray grey']) {
      const [american, british] = pair.split(' ');
      const found = await filter(american);
      assert.ok(found.length > 0, american);
      assert.deepEqual(await filter(british), found);
    }
  });

  it('finds each attribute of pasted markup, whatever its value', async () => {
    const filter = await openFilter();
    for (const text of ['preset="earth"', 'preset=earth', 'preset = “earth”', 'preset="ea', '<flat-planet preset'])
      assert.deepEqual(await filter(text), ['preset'], text);
    assert.deepEqual(await filter(`<flat-planet preset="earth" alt='My size > yours' paused></flat-planet>`), [
      'preset',
      'paused',
      'alt',
    ]);
    assert.ok((await filter('speed="2"')).includes('spin'));
  });
});
