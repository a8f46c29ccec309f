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

/** The field that a statement sets to a constant, as in `this.isMesh = true`, `this.list = []` or `Color.NAMES = names`. */
export function fieldSetBy({ type, expression }) {
  const { operator, left, right } = (type === 'ExpressionStatement' && expression) || {};
  const name = operator === '=' && !left.computed && left.property?.name;
  if (!name) return undefined;
  if (/^[A-Z_]+$/.test(name)) return name;
  const parts = right.type === 'NewExpression' ? right.arguments : (right.elements ?? right.properties);
  return left.object.type === 'ThisExpression' && (right.type === 'Literal' || parts?.length === 0) ? name : undefined;
}

/** The properties that code names in any way, those that it may read, and those that it may set. */
const newUses = () => ({ named: new Set(), read: new Set(), set: new Set() });

function addUses(to, from) {
  for (const kind in from) for (const name of from[kind]) to[kind].add(name);
}

/** Notes each use of a property: in `roots`, or under the name of the member of three that it lies in. */
function scan(id, code, roots, members) {
  const visit = (node, { uses, parent }) => {
    const member = declaredName(node);
    if (member && isThree(id)) {
      if (!members.has(member)) members.set(member, newUses());
      // Assigning to a setter has an effect, so it counts as a read.
      for (const kind of ['read', 'set']) members.get(member)[kind].add(member);
      return { uses: members.get(member), parent: node };
    }
    const name = node.property?.name ?? node.key?.name ?? (typeof node.value === 'string' ? node.value : undefined);
    if (name) {
      const isAssigned = parent.type === 'AssignmentExpression' && parent.left === node;
      uses.named.add(name);
      if (!isAssigned || parent.operator !== '=') uses.read.add(name);
      if (isAssigned || !node.property) uses.set.add(name);
      // TSL derives `addAssign()` from `add()`.
      if (name.endsWith('Assign')) uses.named.add(name.slice(0, -'Assign'.length));
    }
    return { uses, parent: node };
  };
  walk(parseAst(code), visit, { uses: roots });
}

/** The uses of properties in all code that can be reached. `own` has the names in the package's own code. */
export function namesInUse(modules) {
  const [all, own, members] = [newUses(), newUses(), new Map()];
  for (const [id, code] of modules)
    if (isThree(id) || !APART.test(id)) scan(id, code, isThree(id) ? all : own, members);
  addUses(all, own);
  // A set's loop also visits what is added on the way.
  for (const name of all.named) addUses(all, members.get(name));
  return { ...all, own: own.named };
}
