import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { it } from 'node:test';
import { TAGS } from '../package/release/worlds.js';
import { serveBuild } from '../package/release/site.js';
import { planetsDrawn, useBrowser } from './visit.js';

// `node test/tools/shader-text.js CHECKOUT FOLDER` writes each shader that a built checkout gives the GPU for the stored
// tags, named by its hash. Two such folders show whether a change has touched any shader. Maps arrive in any order, so
// each may also hold a few shaders for a planet that had only some of its maps.

const [root, folder] = process.argv.slice(2).map((path) => resolve(path));
const visit = useBrowser();

function keepShaders() {
  window.shaders = [];
  for (const [owner, name, codeOf] of [
    [GPUDevice.prototype, 'createShaderModule', ({ code }) => code],
    [WebGL2RenderingContext.prototype, 'shaderSource', (_, code) => code],
  ]) {
    const original = owner[name];
    owner[name] = function (...values) {
      window.shaders.push(codeOf(...values));
      return original.apply(this, values);
    };
  }
}

/** three numbers some names by the order in which it happened to make their nodes. */
const withoutIds = (code) => code.replace(/(NodeBuffer_|buffer|fn)\d+/g, '$1');

for (const backend of ['webgpu', 'webgl2']) {
  it(`writes the shaders for ${backend}`, async (test) => {
    const { open, close } = await serveBuild(root, (url) =>
      visit(url, (page) => page.evaluateOnNewDocument(keepShaders)),
    );
    test.after(close);
    const tags = Object.values(TAGS).flatMap(Object.values);
    const markup = tags.map((each) => `<flat-planet size="32" backend="${backend}" ${each}></flat-planet>`);
    const page = await open(`<script type="module" src="/dist/flat-planet.js"></script>${markup.join('')}`);
    await planetsDrawn(page);
    mkdirSync(folder, { recursive: true });
    for (const code of (await page.evaluate(() => window.shaders)).map(withoutIds))
      writeFileSync(join(folder, `${createHash('sha1').update(code).digest('hex').slice(0, 10)}.${backend}`), code);
  });
}
