import { basename, resolve } from 'node:path';
import { build } from 'vite';
import { editorOf, stubOf } from './edits.js';
import { isThree, namesInUse } from './names-in-use.js';
import { EMPTIED_MEMBERS, KNOWN_VALUES, STUBS } from './never-used.js';
import { shortNamesFor } from './short-names.js';

// The tag carries a private three, most of which a planet never runs. A bundler cannot see that inside classes, so this
// plugin edits three's sources first, and the bundler then drops whatever only the removed code used.

/** Fails if three has changed, or if the package has begun to use something that the lists rule out. */
function checkLists(found, { own }) {
  const methods = Object.entries(EMPTIED_MEMBERS).flatMap(([file, names]) => names.map((name) => `${file}.${name}`));
  const known = Object.keys(KNOWN_VALUES);
  const missing = [...Object.keys(STUBS), ...known, ...methods].filter((key) => !found.has(key));
  if (missing.length > 0) throw new Error(`three no longer has ${missing.join(', ')}.`);
  const used = known.filter((key) => key.startsWith('.') && own.has(key.slice(1).replace('()', '')));
  if (used.length > 0) throw new Error(`The package uses ${used.join(', ')}. Take that out of never-used.js.`);
}

/** Returns the id of each module, with what the bundler has kept of its code. */
async function bundleInMemory(entry, alias, plugin) {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    plugins: [plugin],
    resolve: { alias },
    build: {
      write: false,
      minify: false,
      lib: { entry, formats: ['es'] },
      rolldownOptions: { checks: { pluginTimings: false }, output: { comments: false } },
    },
  });
  return output.flatMap(({ modules = {} }) => Object.entries(modules).map(([id, { code }]) => [id, code ?? '']));
}

const sizeOf = ({ named, read, set }) => named.size + read.size + set.size;

/**
 * Returns the plugin that trims three for the code that `entry` leads to. That code is bundled again and again until nothing
 * more goes, since each member that is dropped may have been the last to need another.
 */
export async function trimThree(entry, alias) {
  const found = new Set();
  const editors = new Map();
  const pluginFor = (names) => ({
    name: 'trim-three',
    transform(original, id) {
      if (!isThree(id)) return null;
      const file = basename(id, '.js');
      const source = Object.hasOwn(STUBS, file) && found.add(file) ? stubOf(original, STUBS[file]) : original;
      if (!editors.has(id)) editors.set(id, editorOf(id, source, found));
      const code = editors.get(id)(names);
      // three says that all of `nodes/` has side effects, but the only one is to add a method to TSL's nodes.
      return { code, moduleSideEffects: /^TSL(Base)?$/.test(file) || code.includes('\naddMethodChaining(') };
    },
  });
  for (let names; ;) {
    const modules = await bundleInMemory(entry, alias, pluginFor(names));
    const fewer = namesInUse(modules);
    checkLists(found, fewer);
    if (names && sizeOf(fewer) === sizeOf(names)) return pluginFor({ ...names, short: shortNamesFor(modules) });
    names = fewer;
  }
}

const WAIT_FOR_FRAMES = /three\/src\/(utils|renderers\/webgl-fallback\/(WebGLBackend|utils\/WebGLUtils))\.js$/;

/** `src/gpu/three-internals/next-frame.ts` says why. */
export const workInHiddenTabs = {
  name: 'work-in-hidden-tabs',
  transform(code, id) {
    if (!WAIT_FOR_FRAMES.test(id)) return null;
    if (!code.includes('requestAnimationFrame(')) throw new Error(`${id} no longer waits for frames.`);
    return `import { requestAnimationFrame } from ${JSON.stringify(resolve('src/gpu/three-internals/next-frame.ts'))};\n${code}`;
  },
};
