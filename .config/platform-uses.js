import * as is from 'typescript/ast/is';
import { API } from 'typescript/sync';

// Finds what source files use of the platform. It asks the type checker, so `list.at` is known to be an array's.

function namesIn(node, found = []) {
  if (is.isTypeNode(node) && !is.isHeritageClause(node.parent)) return found;
  if (is.isIdentifier(node)) found.push(node);
  node.forEachChild((child) => void namesIn(child, found));
  return found;
}

/** A type's name and those of its ancestors: `role` is declared by a mixin, and documented under `Element`. */
function lineageOf(type, checker) {
  if (type.isUnionType() || type.isIntersectionType())
    return type.getTypes().flatMap((part) => lineageOf(part, checker));
  const symbol = checker.getApparentType(type).getSymbol();
  if (!symbol) return [];
  const declared = checker.getDeclaredTypeOfSymbol(symbol);
  const bases = declared.isClassOrInterface() ? checker.getBaseTypes(declared) : [];
  return [symbol.name, ...bases.flatMap((base) => lineageOf(base, checker))];
}

function platformUse(node, { program, checker }) {
  const { parent } = node;
  const isAccess = is.isPropertyAccessExpression(parent) && parent.name === node;
  const isUnpacked =
    is.isBindingElement(parent) &&
    is.isObjectBindingPattern(parent.parent) &&
    (parent.propertyName ?? parent.name) === node;
  const receiver =
    isAccess || isUnpacked ? checker.getTypeAtLocation(isAccess ? parent.expression : parent.parent) : null;
  const symbol = isUnpacked ? checker.getPropertyOfType(receiver, node.text) : checker.getSymbolAtLocation(node);
  if (!symbol?.declarations.some(({ path }) => program.getSourceFileMetadataByPath(path)?.isDefaultLibrary)) return [];

  const use = isAccess ? parent : node;
  // A class's statics have a type with no name, so they go by what they are read from.
  const from = isAccess ? parent.expression : isUnpacked ? parent.parent.parent.initializer : undefined;
  const holder = (from?.name ?? from)?.text;
  const isGlobal = !receiver || holder === 'globalThis';
  return {
    node,
    name: node.text,
    owners: isGlobal ? ['Window'] : [...lineageOf(receiver, checker), holder ?? ''],
    isOptional: Boolean(use.parent.questionDotToken) && use.parent.expression === use,
    isConstructed: is.isNewExpression(use.parent) && use.parent.expression === use,
  };
}

/** Each use of a global, or of a member, that TypeScript's own libraries declare. */
export function platformUses(files) {
  const api = new API();
  try {
    const { options } = api.parseConfigFile('tsconfig.json');
    const program = api.createProgram(files, options);
    const { checker } = program.getProject();
    return files.flatMap((file) => {
      const source = program.getSourceFile(file);
      return namesIn(source)
        .flatMap((node) => platformUse(node, { program, checker }))
        .map(({ node, ...use }) => ({ ...use, file, line: source.text.slice(0, node.end).split('\n').length }));
    });
  } finally {
    api.close();
  }
}
