import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { relative, resolve } from 'node:path';
import { oldestBrowsers } from './browsers.js';
import { platformUses } from './platform-uses.js';

// Fails if src/, or the files given, use something that MDN says one of the oldest supported browsers lacks.

const { api, javascript } = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** Without WebGPU there is WebGL2, without a zoom it is 1, smoothing is only a hint, and a Mac sends no touches. */
const MAY_BE_MISSING = /^(gpu|GPU\w*|currentCSSZoom|imageSmoothingQuality|Touch(Event|List))$/;

function featureOf({ name, owners, isConstructed }) {
  const members = owners.flatMap((owner) => {
    const builtIn = owner.replace(/^Readonly|Constructor$/, '').replace(/^(Ui|I|Floa|Big).*\d.*Array$/, 'TypedArray');
    return [api[owner]?.[name], api[owner]?.[`${name}_static`], javascript.builtins[builtIn]?.[name]];
  });
  const global = owners.includes('Window') ? (api[name] ?? javascript.builtins[name]) : undefined;
  return [isConstructed && global?.[name], global, ...members].find((feature) => feature?.__compat)?.__compat;
}

const isAtMost = (version, limit) => version.replace('≤', '').localeCompare(limit, 'en', { numeric: true }) <= 0;

/** A partial implementation counts: MDN marks much so for an option or a corner that is missing. */
const supports = ({ id, version }, { support }) =>
  [support[id]]
    .flat()
    .some(
      ({ version_added: added, version_removed: removed, flags, prefix, alternative_name: otherName }) =>
        added &&
        isAtMost(added, version) &&
        !(removed && isAtMost(removed, version)) &&
        !flags &&
        !prefix &&
        !otherName,
    );

const lacking = (feature) => (feature ? oldestBrowsers.filter((browser) => !supports(browser, feature)) : []);

/** `thing?.()` is safe, and so is a file that asks `typeof thing` or `'thing' in`, of it or of its missing class. */
function isGuarded({ file, name, owners, isOptional }) {
  const missing = [name, ...owners.filter((owner) => lacking(api[owner]?.__compat).length > 0)];
  const question = (each) => new RegExp(`typeof ([\\w.]+\\.)?${each} [!=]==|'${each}' in `);
  return (
    isOptional || missing.some((each) => MAY_BE_MISSING.test(each) || question(each).test(readFileSync(file, 'utf8')))
  );
}

const sources = () =>
  readdirSync('src', { recursive: true })
    .filter((file) => file.endsWith('.ts') && !/^assets.\w+[/\\]/.test(file))
    .map((file) => `src/${file}`);
const files = (process.argv.length > 2 ? process.argv.slice(2) : sources()).map((file) => resolve(file));

for (const use of platformUses(files)) {
  const browsers = lacking(featureOf(use)).map(({ id, version }) => `${id} ${version}`);
  if (browsers.length === 0 || isGuarded(use)) continue;
  console.error(`${relative('.', use.file)}:${use.line}: ${use.name} is missing in ${browsers.join(', ')}.`);
  process.exitCode = 1;
}

/** MDN lists the options of a function, such as `createImageBitmap`'s `resizeQuality`, as features of it. */
const optionsOf = (feature) =>
  Object.entries(feature).flatMap(([key, { __compat }]) => {
    const [, name] = /^options_(\w+)_parameter$/.exec(key) ?? [];
    return name ? [[name, __compat]] : [];
  });

const functions = [api, api.Window, api.Element, api.HTMLElement].flatMap(Object.entries);

for (const file of files) {
  const text = readFileSync(file, 'utf8');
  for (const [owner, feature] of functions.filter(([name]) => text.includes(`${name}(`))) {
    for (const [name, compat] of optionsOf(feature).filter(([each]) => text.includes(`${each}:`))) {
      if (MAY_BE_MISSING.test(name) || lacking(compat).length === 0) continue;
      console.error(
        `${relative('.', file)}: ${name} is missing from ${owner} in ${lacking(compat)
          .map(({ id }) => id)
          .join(', ')}.`,
      );
      process.exitCode = 1;
    }
  }
}
