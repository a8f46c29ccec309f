import { basename, resolve } from 'node:path';
import { parseAst } from 'vite';

// For the module script. The bundler decides what goes into each chunk, and this only changes how chunks reach each
// other: each becomes a function that `src/io/chunk-loader.ts` calls. That file says why.

const LOADER = resolve('src/io/chunk-loader.ts');
const ENTRY = '\0linked-entry';

function visit(node, onNode) {
  if (!node || typeof node !== 'object') return;
  onNode(node);
  for (const child of Object.values(node)) visit(child, onNode);
}

const nameOf = (identifier) => identifier.name ?? identifier.value;

/** The bundler gives the exports that are only for other chunks names of a letter or two. The entry's are a list, which is fewer bytes. */
const listedExportsOf = ({ exports, isEntry }) => exports.filter(({ length }) => isEntry && length <= 2);
const keyOf = (chunk, name) => (listedExportsOf(chunk).includes(name) ? listedExportsOf(chunk).indexOf(name) : name);

export const linkChunks = (entry) => ({
  name: 'link-chunks',
  options: (options) => ({ ...options, input: ENTRY }),
  resolveId: (id) => (id === ENTRY ? id : null),
  load: (id) =>
    id === ENTRY
      ? `export * from ${JSON.stringify(resolve(entry))}; export { chunkLoader } from ${JSON.stringify(LOADER)};`
      : null,

  renderChunk(code, chunk, _options, { chunks }) {
    // The entry is number 0.
    const all = Object.values(chunks).sort((a, b) => b.isEntry - a.isEntry);
    const numberOf = (path) => all.findIndex(({ fileName }) => basename(fileName) === basename(path));
    const withImports = (number) => [...all[number].imports.map(numberOf).flatMap(withImports), number];
    if (all[0].imports.length > 0) throw new Error('The entry has to be one file.');

    const ast = parseAst(code);
    const edits = [];
    const exported = new Map();

    visit(ast, (node) => {
      if (node.type === 'ImportDeclaration') {
        const number = numberOf(node.source.value);
        const names = node.specifiers.map(
          ({ imported, local }) => `${keyOf(all[number], nameOf(imported))}: ${local.name}`,
        );
        edits.push([node, names.length ? `const { ${names} } = $chunks[${number}];` : '']);
      } else if (node.type === 'ImportExpression' && node.source.type === 'Literal') {
        edits.push([node, `$load([${[...new Set(withImports(numberOf(node.source.value)))].filter(Boolean)}])`]);
      } else if (node.type === 'ExportNamedDeclaration') {
        for (const { exported: name, local } of node.specifiers) exported.set(nameOf(name), local.name);
        edits.push([node, '']);
      }
    });
    const unset = ast.body
      .flatMap(({ declarations = [] }) => declarations)
      .flatMap(({ id, init }) => (init ? [] : id.name));
    const changing = [...exported.values()].find((name) => unset.includes(name));
    if (changing) throw new Error(`Another chunk would not see ${changing} change. Export a function that reads it.`);

    let body = code;
    for (const [{ start, end }, text] of edits.sort(([a], [b]) => b.start - a.start))
      body = body.slice(0, start) + text + body.slice(end);
    const named = [...exported].filter(([name]) => keyOf(chunk, name) === name);
    const inner = listedExportsOf(chunk).map((name) => exported.get(name));
    const members = [
      ...(inner.length > 0 ? [`...[${inner}]`] : []),
      ...named.map(([name, local]) => `${name}: ${local}`),
    ];
    if (!chunk.isEntry) return `export default ($load, $chunks) => { ${body}\nreturn { ${members} }; };`;

    // What stands between one name and the next is the same for all, and is written once.
    const list = all.map(({ fileName }, number) => (number ? `./${fileName}` : '')).join();
    const [joint] = /-\w{8}\.js,[^,]*\//.exec(list);
    const files = `${JSON.stringify(list.replaceAll(joint, ' '))}.replaceAll(" ", "${joint}").split(",")`;
    const own = named.filter(([name]) => name !== 'chunkLoader');
    return `${body}
var $load = ${exported.get('chunkLoader')}(${files}, { ${members} });
export { ${own.map(([name, local]) => `${local} as ${name}`)} };`;
  },
});
