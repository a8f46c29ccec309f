import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { describe, it } from 'node:test';
import { strFromU8, unzipSync } from 'fflate';

// Those rules of WordPress's Plugin Check that can be told from the files alone.

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
const files = unzipSync(readFileSync('dist/flat-planet-wordpress.zip'));
const paths = Object.keys(files);
const textOf = (name) => strFromU8(files[`flat-planet/${name}`]);
const headerOf = (text, name) => new RegExp(`^(?: \\* )?${name}: (.+)$`, 'm').exec(text)?.[1];
const filesWith = (ending, pattern) =>
  paths.filter((path) => ending.test(path) && pattern.test(strFromU8(files[path])));

describe('the WordPress plugin’s zip', () => {
  const [plugin, readme] = ['flat-planet.php', 'readme.txt'].map(textOf);

  it('has a readme that agrees with the plugin’s header', () => {
    assert.ok(readme.startsWith(`=== ${headerOf(plugin, 'Plugin Name')} ===\n`));
    assert.deepEqual([headerOf(readme, 'Stable tag'), headerOf(plugin, 'Version')], [version, version]);
    for (const name of ['License', 'License URI', 'Requires at least', 'Requires PHP'])
      assert.equal(headerOf(readme, name), headerOf(plugin, name) ?? 'missing', name);
    assert.match(headerOf(readme, 'Tested up to'), /^\d+\.\d$/);
    assert.ok(headerOf(readme, 'Tags').split(',').length <= 5);
    assert.match(readme.split('\n\n')[1], /^[^=].{20,149}$/, 'the short description has at most 150 characters');
    assert.equal(headerOf(plugin, 'Text Domain'), 'flat-planet');
  });

  it('leaves updates, translations and the tags of its files to WordPress', () => {
    assert.deepEqual(filesWith(/\.php$/, /Update URI|load_plugin_textdomain|<script|rel=["']stylesheet|<<</), []);
  });

  it('has no PHP that runs when it is asked for directly, and no global name without its prefix', () => {
    assert.deepEqual(filesWith(/\.php$/, /^defined\( 'ABSPATH' \) \|\| exit;$/m), filesWith(/\.php$/, /^<\?php/));
    assert.deepEqual(filesWith(/\.php$/, /^(\$|(function|const|class) (?!flat_planet_))/im), []);
  });

  it('names no development server or CDN', () => {
    assert.deepEqual(filesWith(/\.(php|js|css)$/, /\/\/(localhost|127\.0\.0\.1|cdn|unpkg)/), []);
  });

  it('has only plain files, each with a name of its own', () => {
    const names = paths.map((path) => basename(path).toLowerCase());
    assert.deepEqual(
      names.filter((name) => !/^\w[\w.-]*\.(php|js|css|json|webp|txt|md|pot)$/.test(name)),
      [],
    );
    assert.equal(new Set(names).size, names.length);
  });

  it('has every map, outline and name of the package', () => {
    const assets = readdirSync('dist/assets', { recursive: true }).filter((name) => name.includes('.'));
    for (const name of assets)
      assert.ok(
        readFileSync(`dist/assets/${name}`).equals(files[`flat-planet/assets/${name.replaceAll('\\', '/')}`]),
        name,
      );
  });
});
