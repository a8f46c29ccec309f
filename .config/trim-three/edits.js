import { basename } from 'node:path';
import { parseAst } from 'vite';
import { declaredName, fieldSetBy, walk } from './names-in-use.js';
import { EMPTIED_MEMBERS, KNOWN_VALUES, WEBGPU_VALUES } from './never-used.js';

// The edits that trim one of three's files. Each rule looks at one node of the syntax tree, and may return a part to replace
// and its new text. Where that depends on the rest of the bundle, the text is a function of the names in use.

/** The keys under which `KNOWN_VALUES` may list an expression: for `a.b.c`, those are `a.b.c`, `b.c` and `.c`. */
function keysOf(node, code) {
  const text = (part) => code.slice(part.start, part.end).replace(/\s+/g, '');
  if (node.type === 'BinaryExpression') return [text(node)];
  if (node.type !== 'CallExpression' && node.type !== 'MemberExpression') return [];
  const parts = (node.callee ? `${text(node.callee)}()` : text(node)).split('.');
  return parts.map((_, from) => (from > 0 && from === parts.length - 1 ? '.' : '') + parts.slice(from).join('.'));
}

/** False for what is assigned to, deleted or called. */
const isValue = (node, { type, right, operator, callee }) =>
  (!/^(Assignment|Update)Expression/.test(type) || right === node) && operator !== 'delete' && callee !== node;

function dropUnnamedMember(node) {
  const name = declaredName(node);
  return name && [node, ({ named }) => (named.has(name) ? undefined : '')];
}

/** The platform reads the fields of a descriptor, though no code does. */
function dropUnreadField(node, { id }) {
  const name = !id.includes('/descriptors/') && fieldSetBy(node);
  return name && [node, ({ read }) => (read.has(name) ? undefined : ';')];
}

function emptyMember(node, { file, found }) {
  if (!EMPTIED_MEMBERS[file]?.includes(node.key?.name)) return undefined;
  found.add(`${file}.${node.key.name}`);
  return [node.value, node.type === 'Property' ? 'null' : `() { throw Error('trimmed from three by never-used.js'); }`];
}

const VALUES = new Map(Object.entries({ ...KNOWN_VALUES, ...WEBGPU_VALUES }));

function inlineKnownValue(node, { parent, code, found }) {
  const key = keysOf(node, code).find((each) => VALUES.has(each));
  return key && isValue(node, parent) && found.add(key) && [node, `(${VALUES.get(key)})`];
}

/** three tells its classes apart by flags such as `isCubeTexture`. One that no code sets is never true. */
function inlineUnsetFlag(node, { parent }) {
  const name = !node.computed && node.property?.name;
  const isFlag = name && /^is[A-Z\d]/.test(name) && isValue(node, parent);
  return isFlag && [node, ({ set }) => (set.has(name) ? undefined : '(undefined)')];
}

const LOGGERS = ['log', 'warn', 'warnOnce', 'error', 'Error', 'NodeError'];

/** Only a driver's complaint is of use to a page's author. The other messages say how three was misused. */
function trimMessage({ callee, arguments: parts }, { id, file }) {
  if (!LOGGERS.includes(callee?.name) || parts.length === 0 || file === 'utils') return undefined;
  const mayQuoteDriver = id.includes('/renderers/') && parts.some(({ type }) => type !== 'Literal');
  return !mayQuoteDriver && [{ start: parts[0].start, end: parts.at(-1).end }, `'${file}: message trimmed'`];
}

/** Lets the bundler drop a file's scratch objects, such as `const _vector = new Vector3()`, once nothing uses them. */
function markScratchObject(node, { parent }) {
  const { init } = (parent?.type === 'Program' && node.declarations?.[0]) || {};
  return init?.type === 'NewExpression' && [{ start: init.start - 1, end: init.start }, ' /* @__PURE__ */ '];
}

function shortenName({ key, property = key, computed, shorthand }) {
  if (computed || property?.type !== 'Identifier') return undefined;
  const { name } = property;
  return [property, ({ short }) => (short?.has(name) ? short.get(name) + (shorthand ? `: ${name}` : '') : undefined)];
}

const RULES = [
  dropUnnamedMember,
  dropUnreadField,
  emptyMember,
  inlineKnownValue,
  inlineUnsetFlag,
  trimMessage,
  markScratchObject,
  shortenName,
];

/**
 * Returns a function that gives the file's code for the names in use, which are unknown in the first round. What the
 * file has of `never-used.js` is added to `found`.
 */
export function editorOf(id, code, found) {
  const file = basename(id, '.js');
  const edits = [];
  walk(parseAst(code), (node, parent) => {
    const context = { id, file, code, found, parent };
    for (const rule of RULES) edits.push(rule(node, context));
    return node;
  });
  const inOrder = edits.filter(Boolean).sort(([a], [b]) => a.start - b.start || b.end - a.end);
  return (names) => {
    let [edited, at] = ['', 0];
    for (const [{ start, end }, replacement] of inOrder) {
      const text = typeof replacement === 'string' ? replacement : names && replacement(names);
      // A part may lie within one that has been replaced already.
      if (text === undefined || start < at) continue;
      edited += code.slice(at, start) + text;
      at = end;
    }
    return edited + code.slice(at);
  };
}

/** The code of a module whose exports all are `stub`. */
export function stubOf(code, stub) {
  const names = parseAst(code)
    .body.filter(({ type }) => type === 'ExportNamedDeclaration')
    .flatMap(({ declaration, specifiers }) => declaration?.declarations ?? declaration ?? specifiers)
    .map(({ id, exported }) => (id ?? exported).name);
  return [`export default ${stub};`, ...names.map((name) => `export const ${name} = ${stub};`)].join('\n');
}
