import { readFileSync } from 'node:fs';
import { basename, relative } from 'node:path';
import { parseAst, Visitor } from 'vite';

/**
 * Each chunk, with a pattern for the files that it starts from. A chunk also holds what those files import, unless an
 * earlier chunk does, so it can depend only on the chunks above it. Code that only one file format or mark needs gets
 * a chunk of its own. Without this list, whatever two chunks share would become a third, and there would be 90.
 */
const CHUNKS = {
  land: /likeness\/(land|tracer)/,
  // The work that starts while three downloads, and the small helpers that several features share.
  start:
    /head-start|io\/(backoff|css-color|open-asset)|core\/(place\.|sun\.|collections)|geo\/projection\.|ground-in-view|regions\/cells|locate-outlines|color-probes|common\/language|places\/errors|named-world/,
  // This is 20 KB smaller than the rest of the engine, so on a slow link it arrives a tenth of a second sooner.
  shaders: /shaders\/(disc\/planet|series)|render\/planet\/(lighting|uniform-values)/,
  engine: /element\/engine|three\/src\/core\/Instanced/,
  // The shader's optional parts, and what all generated maps share. The Earth's first picture needs none of it.
  extras: /disc\/extras|texture-shader|generate\/equirect/,
  // A planet has one of two kinds of air, and physical air has layers in a close view.
  halo: /disc\/atmosphere/,
  air: /air\/scatter/,
  strata: /air\/(layers|columns)|air-table/,
  webgl2: /gpu\/(webgl2|lending)/,
  gas: /generated\/gas/,
  bakes: /generated\/bakes/,
  clouds: /generated\/cloud-layer\.ts/,
  any: /spec\/any-world/,
  live: /planet\/live\//,
  // Both places and flat maps need this.
  framing: /geo\/framing/,
  flat: /features\/projection\//,
  flatshaders: /shaders\/flat\//,
  camera: /features\/camera\/|geo\/perspective\//,
  // The SVG of a planet under a camera.
  'camera-likeness': /likeness\/camera\//,
  perspective: /shaders\/perspective\//,
  // The text of markers and labels, and `toBlob()`, which paints that text on its picture.
  lettering: /\/lettering\/(inscription|styles)|render-to-blob/,
  controls: /features\/controls\//,
  markers: /features\/markers\//,
  credit: /features\/credit\/|io\/tiles\/source/,
  tiles: /features\/tiles\//,
  sky: /features\/(sky|moons)\//,
  // The sun as a camera sees it.
  sun: /features\/sun\//,
  date: /features\/date\/|spec\/astronomy/,
  // What places, labels and data share: the names and outlines of countries, and the gazetteer.
  countries: /layers\/gazetteer|data\/(ground\.|places\/doubts|regions\/(outlines|states\/shown)|labels\/candidates)/,
  // What is invented for the ground of a close view, and the Earth's coasts in one.
  close: /close\/(close-ground|errors)/,
  coasts: /close\/coasts/,
  places: /features\/(places|labels)\//,
  data: /features\/data\/|flat-marks|style\/painted|marks\/\w+\/(measures|heat-of)/,
  marks: /marks\/(marks-pass|\w+\/meshes)/,
  reader: /data\/reader/,
  scales: /data\/style\//,
  layers: /features\/layers\//,
  // The SVG of flat maps, with d3-geo.
  'flat-likeness': /likeness\/flat\//,
};

/** A small file that both the coasts and the outlines need. */
const IN_FIRST_SCRIPT = 'core/packed-line';

/** Asks Chromium to compile the engine's functions while they download. Most of them run before the first picture. */
export const compileHintFor = ({ name }) => (/^(shaders|engine)$/.test(name) ? '//# allFunctionsCalledOnLoad\n' : '');

/** The bundler's `onLog` option for a classic script. zip.js looks for its own address, which only its unused workers need. */
export function logExceptZipAddress(level, log, report) {
  if (log.code !== 'EMPTY_IMPORT_META' || !log.id?.includes('@zip.js')) report(level, log);
}

/** The bundler's `codeSplitting` option, for a first script that starts from the file `entry`. */
export const chunksAfter = (entry) => ({
  groups: Object.entries({ index: new RegExp(`${entry}|${IN_FIRST_SCRIPT}`), ...CHUNKS }).map(([name, pattern]) => ({
    name,
    test: (id) => pattern.test(relative('.', id).replaceAll('\\', '/')),
  })),
});

const COPY = '?for-d3-geo';

/**
 * d3-array is a single module, so it can be in only one chunk, and a flat map's likeness would need the chunk of the
 * scales and all that those import. This gives d3-geo a copy, from which it uses three small functions.
 */
export const copyD3Array = {
  name: 'copy-d3-array',
  enforce: 'pre',
  async resolveId(source, importer) {
    if (source !== 'd3-array' || !importer?.includes('d3-geo')) return null;
    const resolved = await this.resolve(source, importer);
    return { ...resolved, id: resolved.id + COPY };
  },
  load: (id) => (id.endsWith(COPY) ? readFileSync(id.slice(0, -COPY.length), 'utf8') : null),
};

/**
 * Lets chunks use the copy of the first script that is running. A plain `import '../flat-planet.js'` would start a second
 * copy whenever the page has loaded it by another URL: with `?v=2`, under another name, or through a CDN's redirect. The
 * usual cure, a stub that imports the real script, costs a round trip. So the script leaves its exports under a global
 * symbol that is named after its folder, and chunks read them there.
 */
export const shareFirstScript = {
  name: 'share-first-script',
  // An `import()` of a file within a chunk needs the bundler's helper for namespaces. Unless the first script has a namespace
  // too, that helper becomes a chunk, and costs all the others a round trip.
  transform(code, id) {
    return this.getModuleInfo(id)?.isEntry ? `${code}\nexport * as ns from './hosts/element/notice.ts';` : null;
  },
  renderChunk(code, { isEntry, imports }, _options, { chunks }) {
    if (isEntry && imports.length > 0) throw new Error(`The first script would wait for ${imports}.`);
    const { fileName } = Object.values(chunks).find((chunk) => chunk.isEntry);
    const isFirstScript = ({ source }) => basename(source.value ?? '') === fileName;
    // A chunk may have a variable of its own named `URL`, as the shapefile library has.
    const shared = `globalThis[Symbol.for(new globalThis.URL('${isEntry ? '.' : '..'}', import.meta.url).href)]`;
    const program = parseAst(code);
    const unset = program.body.flatMap(({ declarations = [] }) => declarations).filter(({ init }) => !init);
    const edits = [];
    new Visitor({
      ImportDeclaration(node) {
        const names = node.specifiers.map(({ imported, local }) => `${imported.name}: ${local.name}`);
        if (isFirstScript(node)) edits.push([node, `const { ${names} } = ${shared};`]);
      },
      ImportExpression(node) {
        if (isFirstScript(node)) edits.push([node, `Promise.resolve(${shared})`]);
      },
      ExportNamedDeclaration(node) {
        if (!isEntry) return;
        const changing = node.specifiers.find(({ local }) => unset.some(({ id }) => id.name === local.name));
        if (changing) throw new Error(`A chunk would not see ${changing.local.name} change. Export a function for it.`);
        const names = node.specifiers.map(({ exported, local }) => `${exported.name}: ${local.name}`);
        // The exports that are only for chunks have names of one or two letters.
        const own = node.specifiers.filter(({ exported }) => exported.name.length > 2);
        const list = own.map(({ start, end }) => code.slice(start, end));
        edits.push([node, `${shared} ??= { ${names} }; export { ${list} };`]);
      },
    }).visit(program);
    return edits.reduceRight((text, [{ start, end }, next]) => text.slice(0, start) + next + text.slice(end), code);
  },
};
