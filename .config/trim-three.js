import { basename } from 'node:path';
import { parseAst } from 'vite';

// The tag carries a private three, most of which a planet never runs. A bundler cannot see that inside classes.

/** three's renderer imports these whether or not they are used. Each export becomes `null`, or what is given here. */
const UNUSED_MODULES = {
  'XRManager.js': 'class { enabled = false; isPresenting = false; getEnvironmentBlendMode() {} }',
  ...Object.fromEntries(
    [
      // Lit, blurred and image backgrounds.
      ...['PMREMGenerator', 'PMREMNode', 'BackgroundBlurGenerator', 'BackgroundBlurNode', 'CubeMapNode', 'DFGLUT'],
      ...['SphereGeometry'],
      // Meshes that bend, or are drawn many times over by matrices.
      ...['Morph', 'Skinning', 'Instance', 'Batch'],
      ...['ClippingNode', 'WebGPUTimestampQueryPool', 'WebGLTimestampQueryPool'],
    ].map((name) => [`${name}.js`, 'null']),
  ),
};

export const stubUnusedModules = {
  name: 'stub-unused-modules',
  transform(code, id) {
    const stub = id.includes('/three/src/') && UNUSED_MODULES[basename(id)];
    if (!stub) return null;
    const names = [...code.matchAll(/^export (?:const|function|class|\{) (\w+)/gm)].map(([, name]) => name);
    return [`export default ${stub};`, ...names.map((name) => `export const ${name} = ${stub};`)].join('\n');
  },
};

const THREES_CODE = /^\s*\/\/#region .*node_modules\/three\/src\/[^]*?\/\/#endregion/gm;

/** Every property that a piece of code names, in `root` or in the method of three's that it lies in. */
function collect(node, scope, isThrees, methods) {
  if (Array.isArray(node)) return node.forEach((child) => collect(child, scope, isThrees, methods));
  if (!node || typeof node !== 'object') return;
  if (node.type === 'MethodDefinition' && node.kind === 'method' && node.key.type === 'Identifier' && !node.computed) {
    if (isThrees(node)) methods.push((scope = { name: node.key.name, node, uses: new Set() }));
  } else if (node.type === 'MemberExpression') scope.uses.add(node.property.name);
  else if (node.type === 'Property') scope.uses.add(node.key.name);
  else if (typeof node.value === 'string') scope.uses.add(node.value);
  collect(Object.values(node), scope, isThrees, methods);
}

function methodsOf(code, root) {
  const ranges = [...code.matchAll(THREES_CODE)].map(({ index, 0: text }) => [index, index + text.length]);
  const methods = [];
  collect(parseAst(code), root, ({ start }) => ranges.some(([from, to]) => from <= start && start < to), methods);
  return methods;
}

/** The names that can be reached from outside three's methods. A name counts for every class that has it. */
function namesInUse(chunks) {
  const root = { uses: new Set() };
  const modules = Object.values(chunks).flatMap((chunk) => Object.values(chunk.modules));
  const methods = modules.flatMap(({ code }) => (code ? methodsOf(code, root) : []));
  // A set's loop also visits what is added on the way.
  for (const name of root.uses)
    for (const method of methods) if (method.name === name) for (const used of method.uses) root.uses.add(used);
  return root.uses;
}

/** Drops each method of three's whose name no code that can run ever mentions. */
export function dropUnusedMethods() {
  let used;
  return {
    name: 'drop-unused-methods',
    renderChunk(code, _chunk, _options, { chunks }) {
      used ??= namesInUse(chunks);
      let kept = '';
      let at = 0;
      for (const { name, node } of methodsOf(code, { uses: new Set() })) {
        if (used.has(name) || node.start < at) continue;
        kept += code.slice(at, node.start);
        at = node.end;
      }
      return kept + code.slice(at);
    },
  };
}
