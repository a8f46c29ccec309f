import { writeFileSync } from 'node:fs';
import { runnerImport } from 'vite';

// The parameter table is the one description of each attribute. This reads its values and its comments, and from
// them completes the manifest and writes the properties' types.

const { module: model } = await runnerImport('./src/spec/parameters.ts', { configFile: false });
const comments = new Map();

function readComments({ ts, node }) {
  if (!ts.isVariableDeclaration(node) || node.name.getText() !== 'parameters') return;
  let group;
  for (const property of node.initializer.properties) {
    const [{ comment, tags = [] }] = property.jsDoc;
    const tag = (name) => tags.find(({ tagName }) => tagName.text === name)?.comment;
    group = tag('group') ?? group;
    comments.set(property.name.text, { description: comment, group, defaultNote: tag('default') });
  }
}

function describe(name) {
  const { type, accepts, default: fallback } = model.parameters[name];
  return { type: { text: type }, default: JSON.stringify(fallback), accepts, ...comments.get(name) };
}

function writePropertyTypes() {
  const accessors = model.names.map(
    (name) => `  /** ${comments.get(name).description} */
  get ${name}(): Values['${name}'];
  set ${name}(value: Input<'${name}'>);`,
  );
  writeFileSync(
    'src/element/properties.generated.ts',
    `// Written by \`npm run build\` from the table in spec/parameters.ts.
import type { Input, Values } from '../spec/parameters.ts';

export interface PlanetProperties {
${accessors.join('\n')}
}
`,
  );
}

const LIFECYCLE = /Callback$|EventListener$|^(observedAttributes|properties)$/;
const isPublic = ({ name, privacy = 'public' }) =>
  privacy === 'public' && !name.startsWith('#') && !LIFECYCLE.test(name);

function completeManifest({ customElementsManifest: manifest }) {
  const classes = manifest.modules.flatMap(({ declarations }) => declarations);
  const element = classes.find(({ name }) => name === 'FlatPlanet');
  const source = classes.find(({ name }) => name === 'ParameterElement').members.find(({ name }) => name === 'source');
  const own = element.members.filter((member) => isPublic(member) && member.name !== 'source');
  element.superclass = { name: 'ReactiveElement', package: '@lit/reactive-element' };
  element.members = [
    ...model.names.map((name) => ({ kind: 'field', name, attribute: model.attributeOf(name), ...describe(name) })),
    source,
    ...own,
  ];
  element.attributes = [
    ...model.names.map((name) => ({ name: model.attributeOf(name), fieldName: name, ...describe(name) })),
    { name: 'halo-colour', fieldName: 'haloColor', type: { text: 'string' }, description: 'The same as `halo-color`.' },
  ];
  // Consumers see the package's files, and not its sources.
  const declaration = { name: 'FlatPlanet', module: 'dist/lib/element/index.js' };
  const exported = { kind: 'js', name: 'FlatPlanet', declaration };
  manifest.modules = [
    { kind: 'javascript-module', path: declaration.module, declarations: [element], exports: [exported] },
    {
      kind: 'javascript-module',
      path: 'dist/lib/index.js',
      declarations: [],
      exports: [exported, { kind: 'custom-element-definition', name: 'flat-planet', declaration }],
    },
  ];
  writePropertyTypes();
}

export default {
  globs: ['src/spec/parameters.ts', 'src/element/parameter-element.ts', 'src/element/flat-planet.ts'],
  packagejson: false,
  plugins: [{ name: 'parameters', analyzePhase: readComments, packageLinkPhase: completeManifest }],
};
