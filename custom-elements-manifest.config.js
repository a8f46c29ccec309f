import { writeFileSync } from 'node:fs';
import { runnerImport } from 'vite';

// A parameter table is the one description of each attribute. This reads its values and its comments, and from
// them completes the manifest and writes the properties' types.

const load = async (file) => (await runnerImport(`./src/spec/${file}.ts`, { configFile: false })).module;
const [{ parameters, attributeOf }, { layerParameters }] = await Promise.all(
  ['parameters', 'layer-parameters'].map(load),
);
const tables = { parameters, layerParameters };
const comments = { parameters: new Map(), layerParameters: new Map() };

function readComments({ ts, node }) {
  if (!ts.isVariableDeclaration(node) || !Object.hasOwn(tables, node.name.getText())) return;
  let group;
  for (const property of node.initializer.properties) {
    const [{ comment, tags = [] }] = property.jsDoc;
    const tag = (name) => tags.find(({ tagName }) => tagName.text === name)?.comment;
    group = tag('group') ?? group;
    comments[node.name.getText()].set(property.name.text, {
      description: comment,
      group,
      defaultNote: tag('default'),
      ...(tag('takes') && { accepts: tag('takes') }),
    });
  }
}

const accessorsOf = (table, prefix) =>
  [...comments[table]]
    .map(
      ([name, { description }]) => `  /** ${description} */
  get ${name}(): ${prefix}Values['${name}'];
  set ${name}(value: ${prefix}Input<'${name}'>);`,
    )
    .join('\n');

function writePropertyTypes() {
  writeFileSync(
    'src/hosts/element/properties.generated.ts',
    `// Written by \`npm run build\` from the tables in spec/parameters.ts and spec/layer-parameters.ts.
import type { LayerInput, LayerValues } from '../../spec/layer-parameters.ts';
import type { Input, Values } from '../../spec/parameters.ts';

export interface PlanetProperties {
${accessorsOf('parameters', '')}
}

export interface LayerProperties {
${accessorsOf('layerParameters', 'Layer')}
}
`,
  );
}

const LIFECYCLE = /Callback$|EventListener$|^(observedAttributes|properties)$/;
const isPublic = ({ name, privacy = 'public' }) =>
  privacy === 'public' && !name.startsWith('#') && !LIFECYCLE.test(name);

function complete(element, table) {
  const described = Object.entries(tables[table]).map(([name, { type, accepts, default: fallback }]) => [
    name,
    { type: { text: type }, default: JSON.stringify(fallback), accepts, ...comments[table].get(name) },
  ]);
  element.superclass = { name: 'LitElement', package: 'lit' };
  element.members = [
    ...described.map(([name, facts]) => ({ kind: 'field', name, attribute: attributeOf(name), ...facts })),
    ...element.members.filter(isPublic),
  ];
  element.attributes = described.map(([name, facts]) => ({ name: attributeOf(name), fieldName: name, ...facts }));
  return element;
}

function completeManifest({ customElementsManifest: manifest }) {
  const classNamed = (wanted) =>
    manifest.modules.flatMap(({ declarations }) => declarations).find(({ name }) => name === wanted);
  const declarations = [
    complete(classNamed('FlatPlanet'), 'parameters'),
    complete(classNamed('FlatPlanetLayer'), 'layerParameters'),
  ];
  declarations[0].attributes.push({
    name: 'halo-colour',
    fieldName: 'haloColor',
    type: { text: 'string' },
    description: 'The same as `halo-color`.',
  });
  // Consumers see the package's files, and not its sources.
  const path = 'dist/lib/hosts/element/index.js';
  const exportOf = (kind, key) => (each) => ({ kind, name: each[key], declaration: { name: each.name, module: path } });
  const exports = declarations.map(exportOf('js', 'name'));
  manifest.modules = [
    { kind: 'javascript-module', path, declarations, exports },
    {
      kind: 'javascript-module',
      path: 'dist/lib/index.js',
      declarations: [],
      exports: [...exports, ...declarations.map(exportOf('custom-element-definition', 'tagName'))],
    },
  ];
  writePropertyTypes();
}

export default {
  globs: [
    'src/spec/parameters.ts',
    'src/spec/layer-parameters.ts',
    'src/hosts/element/flat-planet.ts',
    'src/hosts/element/flat-planet-layer.ts',
  ],
  packagejson: false,
  plugins: [{ name: 'parameters', analyzePhase: readComments, packageLinkPhase: completeManifest }],
};
