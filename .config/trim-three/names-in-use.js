import { parseAst } from 'vite';

// Works out from a bundle which of three's members can be reached. A name counts for every class that has it.

export const isThree = (id) => id.includes('/three/src/');

/** No object of three's ever comes to these, so the names that they use keep none of its members. */
const APART =
  /\/node_modules\/(?!three\/)|\/src\/(data|io|spec|worlds|model|hosts\/likeness|features\/(data|layers|markers|controls|labels|places|credit))\//;

/**
 * The name of the member that a node declares, if it is one that can be dropped: a method, an accessor, or a method
 * that `addMethodChaining()` gives to all TSL nodes.
 */
export function declaredName(node) {
  if (node.type === 'MethodDefinition' && node.kind !== 'constructor' && !node.computed) return node.key.name;
  const call = node.type === 'ExpressionStatement' && node.expression;
  return call?.callee?.name === 'addMethodChaining' ? call.arguments[0].value : undefined;
}

/** Calls `visit` for each node of a syntax tree. What it returns is passed to the calls for that node's children. */
export function walk(node, visit, state) {
  if (!node || typeof node !== 'object') return;
  const inner = node.type ? visit(node, state) : state;
  for (const key in node) walk(node[key], visit, inner);
}

const newScope = () => ({ named: new Set(), set: new Set() });

/** Notes what the code names and what it sets: in `roots`, or under the name of the member of three that it lies in. */
function scan(id, code, roots, members) {
  walk(
    parseAst(code),
    (node, scope) => {
      const member = declaredName(node);
      if (member && isThree(id)) {
        if (!members.has(member)) members.set(member, newScope());
        return members.get(member);
      }
      const defined = member ?? node.key?.name ?? node.left?.property?.name;
      const text = typeof node.value === 'string' ? node.value : undefined;
      const named = node.property?.name ?? node.key?.name ?? text;
      if (named) scope.named.add(named);
      // TSL derives `addAssign()` from `add()`.
      if (named?.endsWith('Assign')) scope.named.add(named.slice(0, -'Assign'.length));
      if (node.type !== 'BinaryExpression' && node.type !== 'LogicalExpression') scope.set.add(defined ?? text);
      return scope;
    },
    roots,
  );
}

/** The properties that reachable code names, those that it sets, and those that the package's own code names. */
export function namesInUse(chunks) {
  const [all, own, members] = [newScope(), newScope(), new Map()];
  for (const [id, { code }] of chunks.flatMap(({ modules = {} }) => Object.entries(modules)))
    if (isThree(id) || !APART.test(id)) scan(id, code ?? '', isThree(id) ? all : own, members);
  const add = ({ named, set }) => {
    for (const name of named) all.named.add(name);
    for (const name of set) all.set.add(name);
  };
  add(own);
  // A set's loop also visits what is added on the way.
  for (const name of all.named) {
    if (!members.has(name)) continue;
    all.set.add(name);
    add(members.get(name));
  }
  return { ...all, own: own.named };
}
