import { readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';

export const [element] = JSON.parse(readFileSync('custom-elements.json', 'utf8')).modules[0].declarations;

const PAGE = 'docs/reference.md';
const GENERATED = /(<!-- from custom-elements\.json -->).*(<!-- end -->)/s;

const code = (text) => `\`${text}\``;
const row = (cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|').replace(/\s*\n\s*/g, ' ')).join(' | ')} |`;
const table = (head, rows) => [head, head.map(() => '---'), ...rows].map(row).join('\n');

function defaultOf({ default: json, defaultNote }) {
  const value = JSON.parse(json);
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  return defaultNote ?? (value === null ? 'none' : code(value));
}

function signatureOf({ kind, name, parameters = [] }) {
  const names = parameters.map((parameter) => (parameter.default ? `${parameter.name}?` : parameter.name));
  return code(kind === 'method' ? `${name}(${names.join(', ')})` : name);
}

/** The manifest as Markdown tables. */
function referenceTables() {
  const groups = [...new Set(element.attributes.flatMap(({ group }) => group ?? []))];
  const attributesIn = (title) =>
    table(
      ['Attribute', 'Meaning', 'Takes', 'Default'],
      element.attributes
        .filter(({ group }) => group === title)
        .map((attribute) => [code(attribute.name), attribute.description, attribute.accepts, defaultOf(attribute)]),
    );
  const named = (head, list) =>
    table(
      [head, 'Meaning'],
      list.map(({ name, description }) => [code(name), description]),
    );
  const members = element.members.filter(({ attribute }) => !attribute);
  return [
    '## Attributes',
    ...groups.flatMap((title) => [`### ${title}`, attributesIn(title)]),
    '## Script',
    table(
      ['Member', 'Meaning'],
      members.map((member) => [signatureOf(member), member.description]),
    ),
    '## Events, slots and parts',
    '### Events',
    'No event bubbles.',
    named('Event', element.events),
    '### Slots',
    named('Slot', element.slots),
    '### Parts',
    named('Part', element.cssParts),
  ].join('\n\n');
}

export async function writeReference() {
  const page = readFileSync(PAGE, 'utf8').replace(
    GENERATED,
    (_, start, end) => `${start}\n\n${referenceTables()}\n\n${end}`,
  );
  writeFileSync(PAGE, await format(page, { ...(await resolveConfig(PAGE)), filepath: PAGE }));
}
