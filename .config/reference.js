import { readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { runnerImport } from 'vite';

export const [element, layer] = JSON.parse(readFileSync('custom-elements.json', 'utf8')).modules[0].declarations;

const { PROBLEM_CODES } = (await runnerImport('./src/core/problem-codes.ts', { configFile: false })).module;

const GENERATED = /(<!-- from [\w.-]+ -->).*(<!-- end -->)/s;

const code = (text) => `\`${text}\``;
const row = (cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|').replace(/\s*\n\s*/g, ' ')).join(' | ')} |`;
const table = (head, rows) => [head, head.map(() => '---'), ...rows].map(row).join('\n');

function defaultOf({ default: json, defaultNote }) {
  const value = JSON.parse(json);
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  return defaultNote ?? (value === null || value === '' ? 'none' : code(value));
}

function signatureOf({ kind, name, parameters = [] }) {
  const names = parameters.map((parameter) => (parameter.default ? `${parameter.name}?` : parameter.name));
  return code(kind === 'method' ? `${name}(${names.join(', ')})` : name);
}

const named = (head, list) =>
  table(
    [head, 'Meaning'],
    list.map(({ name, description }) => [name ? code(name) : '(default)', description]),
  );

const attributeTables = ({ attributes }) =>
  [...new Set(attributes.flatMap(({ group }) => group ?? []))].flatMap((title) => [
    `### ${title}`,
    table(
      ['Attribute', 'Meaning', 'Takes', 'Default'],
      attributes
        .filter(({ group }) => group === title)
        .map((attribute) => [code(attribute.name), attribute.description, attribute.accepts, defaultOf(attribute)]),
    ),
  ]);

const memberTable = ({ members }) =>
  table(
    ['Member', 'Meaning'],
    members.filter(({ attribute }) => !attribute).map((member) => [signatureOf(member), member.description]),
  );

/** The manifest as Markdown tables. */
const referenceTables = () =>
  [
    '## Attributes',
    ...attributeTables(element),
    '## Script',
    memberTable(element),
    '## Events, slots and parts',
    '### Events',
    'No event of the planet bubbles.',
    named('Event', element.events),
    '### Slots',
    named('Slot', element.slots),
    '### Parts',
    named('Part', element.cssParts),
    '## Layers',
    `${code(`<${layer.tagName}>`)} is a child of the planet, and ${code('hidden')} takes it out. [A globe from a table](data.md) shows it in use.`,
    ...attributeTables(layer),
    '### A layer from a script',
    memberTable(layer),
    named('Event', layer.events),
    named('Part', layer.cssParts),
  ].join('\n\n');

const problemTables = () =>
  Object.entries(PROBLEM_CODES)
    .flatMap(([title, codes]) => [
      `### ${title}`,
      named(
        'Code',
        Object.entries(codes).map(([name, description]) => ({ name, description })),
      ),
    ])
    .join('\n\n');

async function writeTables(file, tables) {
  const page = readFileSync(file, 'utf8').replace(GENERATED, (_, start, end) => `${start}\n\n${tables}\n\n${end}`);
  writeFileSync(file, await format(page, { ...(await resolveConfig(file)), filepath: file }));
}

export async function writeReference() {
  await writeTables('docs/reference.md', referenceTables());
  await writeTables('docs/problems.md', problemTables());
}
