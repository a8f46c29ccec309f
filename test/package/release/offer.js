import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { pathToFileURL } from 'node:url';

// What a build offers, as short statements. A later build may add to them, and must not drop one.

const readJson = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'));
const keywordsOf = ({ type }) => [...type.text.matchAll(/'([^']+)'/g)].map(([, keyword]) => keyword);

function declarationIn(root) {
  const { modules } = readJson(root, readJson(root, 'package.json').customElements);
  return modules.flatMap(({ declarations }) => declarations).find(({ tagName }) => tagName === 'flat-planet');
}

/** What editors and frameworks are told. */
function manifest(root) {
  const { attributes, members, events, slots, cssParts } = declarationIn(root);
  const kinds = { attribute: attributes, member: members, event: events, slot: slots, part: cssParts };
  return Object.entries(kinds).flatMap(([kind, list]) => list.map(({ name }) => `${kind} ${name}`));
}

/** Chunks are named by their hash, what lies in lib/ is reached through the entry points, and assets/ through presets. */
const files = (root) =>
  readdirSync(join(root, 'dist'), { recursive: true })
    .map((path) => `dist/${path.replaceAll(sep, '/')}`)
    .filter((path) => /\.\w+$/.test(path) && !/^dist\/(chunks|lib|assets)\//.test(path));

function membersOf(Planet) {
  const planet = new Planet();
  const names = [];
  let owner = planet;
  for (; owner.constructor.name !== 'Object3D'; owner = Object.getPrototypeOf(owner))
    names.push(...Object.getOwnPropertyNames(owner));
  const inherited = ['constructor', ...Object.getOwnPropertyNames(new owner.constructor())];
  return names
    .filter((name) => !inherited.includes(name))
    .map((name) => `Planet.${name}${typeof planet[name] === 'function' ? '()' : ''}`);
}

async function entryPoints(root) {
  const statements = [];
  for (const [entry, target] of Object.entries(readJson(root, 'package.json').exports)) {
    const name = `flat-planet${entry.slice(1)}`;
    for (const path of typeof target === 'string' ? [target] : [target.types, target.default])
      if (path && existsSync(join(root, path.replace('*', '')))) statements.push(`${name} is ${path}`);
    if (!target.default) continue;
    const module = await import(pathToFileURL(join(root, target.default)));
    statements.push(...Object.keys(module).map((key) => `${name} exports ${key}`));
    if (module.Planet) statements.push(...membersOf(module.Planet));
    if (module.presets) statements.push(...Object.keys(module.presets).map((key) => `presets has ${key}`));
  }
  return statements;
}

/** Runs in the page. The manifest only says where to look: each statement is what the element then does. */
async function tryElement(attributes, members) {
  const statements = new Set();
  const create = () => document.createElement('flat-planet');
  // The exports with minified names are there for the chunks.
  for (const key of Object.keys(await import('/dist/flat-planet.js')))
    if (key.length > 2) statements.add(`flat-planet.js exports ${key}`);
  for (const key of Object.keys(window.flatPlanet)) statements.add(`flat-planet.iife.js sets flatPlanet.${key}`);

  for (const { name, fieldName, keywords } of attributes) {
    const planet = create();
    if (!planet.constructor.observedAttributes.includes(name)) continue;
    statements.add(`${name} is .${fieldName}, by default ${JSON.stringify(planet[fieldName])}`);
    for (const keyword of keywords) {
      planet.setAttribute(name, keyword);
      if (planet[fieldName] === keyword) statements.add(`${name} takes ${keyword}`);
    }
  }

  const planet = Object.assign(create(), { size: 32, controls: true, poster: '/maps/earth-ocean.png' });
  for (const name of members)
    if (name in planet) statements.add(`.${name}${typeof planet[name] === 'function' ? '()' : ''}`);
  const details = { load: [], progress: ['fraction'], error: ['type', 'attribute', 'url', 'message'] };
  for (const [type, keys] of Object.entries({ ...details, 'view-change': ['latitude', 'longitude'] })) {
    planet.addEventListener(type, ({ detail }) => {
      statements.add(`sends ${type}`);
      for (const key of keys) if (detail?.[key] !== undefined) statements.add(`sends ${type} with ${key}`);
    });
  }
  planet.innerHTML = '<b slot="poster"></b><b slot="marker" data-latitude="0" data-longitude="0"></b>';
  planet.texture = '/maps/earth-day.jpg';
  await document.body.appendChild(planet).updateComplete;
  const noteShadow = () => {
    for (const { assignedSlot } of planet.children) if (assignedSlot) statements.add(`slot ${assignedSlot.name}`);
    for (const { part } of planet.shadowRoot.querySelectorAll('[part]'))
      for (const name of part) statements.add(`part ${name}`);
  };
  noteShadow();
  await planet.rendered();
  noteShadow();
  await planet.turnTo(10, 20, { duration: 0 });
  await planet.rendered();
  const { x, y } = planet.getBoundingClientRect();
  const results = {
    '.stats': planet.stats,
    '.view': planet.view,
    '.locate()': planet.locate(x + 16, y + 16),
    '.project()': planet.project(10, 20),
  };
  for (const [name, result] of Object.entries(results))
    for (const key of Object.keys(result)) statements.add(`${name} gives ${key}`);
  planet.texture = '/maps/missing.png';
  await planet.rendered().catch(() => statements.add('.rendered() rejects when a map fails'));
  return [...statements];
}

async function element(root, open) {
  const { attributes, members } = declarationIn(root);
  const page = await open('<script src="/dist/flat-planet.iife.js"></script>');
  return page.evaluate(
    tryElement,
    attributes.map((attribute) => ({ ...attribute, keywords: keywordsOf(attribute) })),
    members.map(({ name }) => name),
  );
}

/** Each takes the folder of a built checkout, and a function that opens a page of that build with some markup. */
export const OFFERS = { manifest, files, 'entry points': entryPoints, element };
