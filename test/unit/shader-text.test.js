import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { expect } from 'chai';
import { MESHES, shaderTextOf } from './support/shaders.js';

// Holds each generated shader to its stored text, so that no change reaches a shader by accident. After a change that is
// meant to, run `npm run shaders`, and read the difference before you commit it.

const FOLDER = new URL('../shaders/', import.meta.url);

describe('the generated shader', () => {
  for (const [name, createMesh] of Object.entries(MESHES))
    for (const language of ['wgsl', 'glsl'])
      it(`${name}.${language} is as it was stored`, () => {
        const [file, text] = [new URL(`${name}.${language}`, FOLDER), shaderTextOf(createMesh(), language)];
        if (process.argv.includes('--store')) {
          mkdirSync(FOLDER, { recursive: true });
          writeFileSync(file, text);
        }
        const [lines, stored] = [text, readFileSync(file, 'utf8')].map((each) => each.split(/\r?\n/));
        const first = lines.findIndex((line, index) => line !== stored[index]);
        expect(lines[first], `line ${first + 1}`).to.equal(stored[first]);
        expect(lines).to.have.length(stored.length);
      });
});
