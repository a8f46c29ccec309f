import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { parseSync, Visitor } from 'vite';

// Checks the imports in src/, or in the folder given. Dynamic imports and type imports count like any other.

/** A file may import only from its own folder and from the folders after it. */
const ORDER = [
  'pipelines',
  'integrations',
  'index.ts',
  'hosts',
  'features',
  'marks',
  'render',
  'gpu',
  'shaders',
  'gpu/three-internals',
  'model',
  'geo',
  'data',
  'io',
  'assets',
  'worlds',
  'spec',
  'core',
];
/** The folders within `assets/` run only during the build, so no other file may import them. */
const PIPELINE = /^assets\/\w+\/.*\.ts$/;
/** These folders run in Node, so they may not import three or Lit. `.oxlintrc.json` keeps the DOM's globals out of them. */
const HEADLESS = /^(model|geo|data|io|worlds|spec|core|hosts\/likeness)\//;
const THREE = /^three($|\/)/;
const LIT = /^@?lit($|\/)/;

const root = process.argv[2] ?? 'src';

/** Each import's `target` is a path from the root, or a package's name. `isEager` is true if it loads with the file. */
function importsOf(file) {
  const imports = [];
  const add = ({ source }, isEager) => {
    if (typeof source?.value !== 'string') return;
    const name = source.value.replace(/\?.*/, '');
    imports.push({
      target: name.startsWith('.') ? posix.join(file, '..', name) : name,
      isLocal: name[0] === '.',
      isEager,
    });
  };
  const addDeclaration = (node) => add(node, (node.importKind ?? node.exportKind) !== 'type');
  new Visitor({
    ImportDeclaration: addDeclaration,
    ExportAllDeclaration: addDeclaration,
    ExportNamedDeclaration: addDeclaration,
    ImportExpression: (node) => add(node, false),
    TSImportType: (node) => add(node, false),
  }).visit(parseSync(file, readFileSync(`${root}/${file}`, 'utf8')).program);
  return imports;
}

const graph = new Map(
  readdirSync(root, { recursive: true })
    .filter((file) => /\.tsx?$/.test(file))
    .map((file) => file.replaceAll('\\', '/'))
    .sort()
    .map((file) => [file, importsOf(file)]),
);

/** Maps each file or package that `start` leads to, through imports that pass `follows`, to the shortest chain there. */
function chainsFrom(start, follows = () => true) {
  const chains = new Map();
  const queue = [[start]];
  for (const chain of queue) {
    for (const { target } of graph.get(chain.at(-1))?.filter(follows) ?? []) {
      if (chains.has(target)) continue;
      chains.set(target, [...chain, target]);
      queue.push([...chain, target]);
    }
  }
  return chains;
}

const rankOf = (file) =>
  PIPELINE.test(file) ? ORDER.indexOf('pipelines') : ORDER.findLastIndex((name) => `${file}/`.startsWith(`${name}/`));
const faults = new Set();

for (const [file, imports] of graph) {
  if (rankOf(file) < 0) faults.add(`${file} is in a folder that has no place in the order.`);
  for (const { target, isLocal } of imports) {
    const isManifest = target === '../custom-elements.json' || target === '../package.json';
    if (isLocal && !isManifest && rankOf(target) < rankOf(file))
      faults.add(`${file} imports ${target}, which is above it.`);
    if (HEADLESS.test(file) && (THREE.test(target) || LIT.test(target)))
      faults.add(`${file} imports ${target}, but has to run without three and the DOM.`);
  }
  const cycle = chainsFrom(file).get(file);
  // Every file in a cycle finds it, and only the first in the alphabet reports it.
  if (cycle?.every((other) => file <= other)) faults.add(`Cycle: ${cycle.join(' > ')}`);
}

for (const [target, chain] of chainsFrom('index.ts', ({ isEager }) => isEager)) {
  if (THREE.test(target)) faults.add(`three may load only through a dynamic import: ${chain.join(' > ')}`);
}

for (const fault of faults) console.error(fault);
if (faults.size > 0) process.exitCode = 1;
