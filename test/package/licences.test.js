import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { strFromU8, unzipSync } from 'fflate';

const NOTICES = 'THIRD-PARTY-NOTICES.txt';
const HOLDERS = [
  /Copyright © 2010-\d+ three\.js authors/,
  /Copyright \(c\) 2017 Google LLC/,
  /Copyright .*Mike Bostock/,
  /Don Cross/,
];
const inZip = (zip, name) => strFromU8(unzipSync(readFileSync(zip))[name]);

describe('the notices of other people’s code', () => {
  const texts = {
    'dist/': () => readFileSync(`dist/${NOTICES}`, 'utf8'),
    'the classic script, which may be used alone': () =>
      /^\/\*!.*?\*\//s.exec(readFileSync('dist/flat-planet.iife.js', 'utf8'))[0].replaceAll('\\u00a9', '©'),
    'the WordPress plugin': () => inZip('dist/flat-planet-wordpress.zip', `flat-planet/${NOTICES}`),
    'the site': () => readFileSync(`demo/dist/${NOTICES}`, 'utf8'),
    'the site’s download': () => inZip('demo/dist/flat-planet.zip', `dist/${NOTICES}`),
  };
  for (const [name, textOf] of Object.entries(texts)) {
    it(`are whole in ${name}`, () => {
      for (const pattern of [...HOLDERS, /Permission is hereby granted/, /Redistribution and use/])
        assert.match(textOf(), pattern);
    });
  }

  it('are named by the chunk that holds the code', () => {
    const engine = readdirSync('dist/chunks').find((file) => file.startsWith('engine-'));
    assert.match(readFileSync(`dist/chunks/${engine}`, 'utf8').slice(0, 300), /three \(MIT\).*THIRD-PARTY-NOTICES/);
  });
});
