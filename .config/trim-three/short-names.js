import { readdirSync, readFileSync } from 'node:fs';
import { parseAst } from 'vite';
import { isThree, walk } from './names-in-use.js';

// A minifier shortens variables but not members, since it cannot know who else uses them. Nobody else uses this three.

/** Every word in TypeScript's declarations of the language and of the browser. */
function platformWords() {
  const typescript = import.meta.resolve(`@typescript/typescript-${process.platform}-${process.arch}/package.json`);
  const folder = new URL('lib/', typescript);
  return readdirSync(folder)
    .filter((file) => file.endsWith('.d.ts'))
    .flatMap(
      (file) =>
        readFileSync(new URL(file, folder), 'utf8')
          .replace(/\/\*[^]*?\*\//g, '')
          .match(/\w+/g) ?? [],
    );
}

/** TSL puts these names together as it runs: `setXY()`, `flipY()` and `addAssign()`. */
const COMPOSED = /^(set|flip)[A-Z]{1,4}$|Assign$/;

const CAPITALS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
const SECOND_CHARACTERS = ['', ...'abcdefghijklmnopqrstuvwxyz0123456789', ...CAPITALS];
/** Each starts with a capital, because TSL's swizzles have taken the names in lower case. */
const SHORT_NAMES = CAPITALS.flatMap((first) => SECOND_CHARACTERS.map((second) => first + second));

/**
 * Maps to a short name each member that one of three's classes declares, unless the name also occurs in the platform, in code
 * other than three's, in a string or in a pattern.
 */
export function shortNamesFor(modules) {
  const taken = new Set(platformWords());
  const declared = new Set();
  const used = new Set();
  for (const [id, code] of modules) {
    walk(parseAst(code), ({ type, key, property = key, left, value, regex }) => {
      const words = regex?.pattern.match(/\w+/g) ?? (typeof value === 'string' ? [value] : []);
      for (const word of words) taken.add(word);
      if (!isThree(id) || id.includes('/descriptors/')) return void taken.add(property?.name);
      if (type === 'MethodDefinition') declared.add(key.name);
      if (type === 'AssignmentExpression' && left.object?.type === 'ThisExpression') declared.add(left.property.name);
      used.add(property?.name);
    });
  }
  const free = SHORT_NAMES.filter((name) => !taken.has(name) && !used.has(name));
  const long = [...declared].filter((name) => name && !taken.has(name) && !COMPOSED.test(name));
  // three skips the fields that start with an underscore when it looks for a node's children.
  return new Map(long.slice(0, free.length).map((name, at) => [name, (name[0] === '_' ? '_' : '') + free[at]]));
}
