import { basename, resolve } from 'node:path';
import { build, parseAst } from 'vite';
import { declaredName, isThree, namesInUse, walk } from './names-in-use.js';
import { EMPTIED_METHODS, KNOWN_VALUES, STUBS } from './never-used.js';

// The tag carries a private three, most of which a planet never runs. A bundler cannot see that inside classes, so this
// plugin edits three's sources first, and the bundler then drops whatever only the removed code used.

/** A property such as `isCubeTexture`, by which three tells its classes apart. */
const TYPE_FLAG = /^is[A-Z\d]/;
const LOGGERS = ['log', 'warn', 'warnOnce', 'error', 'Error', 'NodeError'];

/** The keys under which `KNOWN_VALUES` may list an expression: for `a.b.c`, those are `a.b.c`, `b.c` and `.c`. */
function keysOf(node, code) {
  const text = (part) => code.slice(part.start, part.end).replace(/\s+/g, '');
  if (node.type === 'BinaryExpression') return [text(node)];
  const isCall = node.type === 'CallExpression' || node.type === 'NewExpression';
  if (!isCall && node.type !== 'MemberExpression') return [];
  const parts = (isCall ? `${text(node.callee)}()` : text(node)).split('.');
  return parts.map((_, from) => (from > 0 && from === parts.length - 1 ? '.' : '') + parts.slice(from).join('.'));
}

/** Lists the possible edits of one of three's files. One with an `unless` is made only if that is false for the bundle. */
function editsOf(id, code, found) {
  const file = basename(id, '.js');
  const program = parseAst(code);
  const edits = [];
  const replace = ({ start, end }, text, unless) => edits.push({ start, end, text, unless });
  walk(program, (node, parent) => {
    const member = declaredName(node);
    if (member) replace(node, '', ({ named }) => named.has(member));
    if (member && node.value && EMPTIED_METHODS[file]?.includes(member)) {
      found.add(`${file}.${member}`);
      replace(node.value, `() { throw Error('trimmed from three'); }`);
    }

    const isWritten = parent?.type.match(/^(Assignment|Update)Expression/) && parent.right !== node;
    const isRead = !isWritten && parent?.operator !== 'delete' && parent?.callee !== node;
    const key = isRead && keysOf(node, code).find((each) => Object.hasOwn(KNOWN_VALUES, each));
    if (key) found.add(key);
    if (key) replace(node, `(${KNOWN_VALUES[key]})`);
    const flag = isRead && !node.computed && node.property?.name;
    if (flag && TYPE_FLAG.test(flag)) replace(node, '(undefined)', ({ set }) => set.has(flag));

    // Only a driver's complaint is of use to a page's author. The other messages tell how three was misused.
    const [first, last] = [node.arguments?.[0], node.arguments?.at(-1)];
    const mayQuoteDriver = id.includes('/renderers/') && node.arguments?.some(({ type }) => type !== 'Literal');
    if (first && LOGGERS.includes(node.callee.name) && !mayQuoteDriver && file !== 'utils')
      replace({ start: first.start, end: last.end }, `'${file}: message trimmed'`);
    return node;
  });
  // Making a scratch object has no side effect.
  for (const { init } of program.body.flatMap(({ declarations = [] }) => declarations))
    if (init?.type === 'NewExpression') replace({ start: init.start, end: init.start }, '/* @__PURE__ */ ');
  return edits.sort((a, b) => a.start - b.start || (a.end > a.start) - (b.end > b.start) || b.end - a.end);
}

/** Makes the edits, which are in order. An edit that lies within an earlier one is skipped. */
function applyEdits(code, edits) {
  let [edited, at] = ['', 0];
  for (const { start, end, text } of edits) {
    if (start < at) continue;
    edited += code.slice(at, start) + text;
    at = end;
  }
  return edited + code.slice(at);
}

function stubOf(code, stub) {
  const names = parseAst(code)
    .body.filter(({ type }) => type === 'ExportNamedDeclaration')
    .flatMap(({ declaration, specifiers }) => declaration?.declarations ?? declaration ?? specifiers)
    .map(({ id, exported }) => (id ?? exported).name);
  return [`export default ${stub};`, ...names.map((name) => `export const ${name} = ${stub};`)].join('\n');
}

/** Fails if three has changed, or if the package has begun to use something that the lists rule out. */
function checkLists(found, { own }) {
  const methods = Object.entries(EMPTIED_METHODS).flatMap(([file, names]) => names.map((name) => `${file}.${name}`));
  const known = Object.keys(KNOWN_VALUES).filter((key) => !key.startsWith('GPU'));
  const missing = [...Object.keys(STUBS), ...known, ...methods].filter((key) => !found.has(key));
  if (missing.length > 0) throw new Error(`three no longer has ${missing.join(', ')}.`);
  const used = known.filter((key) => key.startsWith('.') && own.has(key.slice(1).replace('()', '')));
  if (used.length > 0) throw new Error(`The package uses ${used.join(', ')}. Take that out of never-used.js.`);
}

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
  return output;
}

/**
 * Returns the plugin that trims three for the code that `entry` leads to. That code is bundled again and again
 * until nothing more goes, since each member that is dropped may have been the last to need another.
 */
export async function trimThree(entry, alias) {
  const found = new Set();
  const edits = new Map();
  const pluginFor = (names) => ({
    name: 'trim-three',
    transform(source, id) {
      if (!isThree(id)) return null;
      const file = basename(id, '.js');
      if (Object.hasOwn(STUBS, file)) return found.add(file) && stubOf(source, STUBS[file]);
      if (!edits.has(id)) edits.set(id, editsOf(id, source, found));
      const code = applyEdits(
        source,
        edits.get(id).filter(({ unless }) => !unless || (names && !unless(names))),
      );
      // three says that all of `nodes/` has side effects, but only adding a method to TSL's nodes is one.
      return { code, moduleSideEffects: id.includes('/nodes/') && /^(addMethodChaining\(|export \*)/m.test(code) };
    },
  });
  let names;
  for (;;) {
    const fewer = namesInUse(await bundleInMemory(entry, alias, pluginFor(names)));
    checkLists(found, fewer);
    if (fewer.named.size === names?.named.size && fewer.set.size === names.set.size) return pluginFor(names);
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
