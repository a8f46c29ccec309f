import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { serve } from '../tools/serve.js';
import { colorOf, isRed, planetsDrawn, useBrowser } from '../tools/visit.js';

// The package as its users get it: installed outside the checkout, into a real app. This needs the npm registry.

const FRAMEWORKS = {
  react: '19',
  'react-dom': '19',
  '@types/react': '19',
  '@types/react-dom': '19',
  vue: '3',
  svelte: '5',
  '@types/three': '0.188',
};
const scratch = mkdtempSync(join(tmpdir(), 'flat-planet-'));
const tool = (name) => resolve('node_modules/.bin', name);
// npm's own variables would make an inner npm act on this project.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(config_local_prefix|package|lifecycle)|NODE_TEST)/.test(name),
  ),
);

function run(cwd, command, ...values) {
  try {
    return execFileSync(command, values, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
  } catch ({ stdout, stderr }) {
    return assert.fail(`${command} ${values.join(' ')}\n${stdout}\n${stderr}`);
  }
}

describe('the package', () => {
  const visit = useBrowser();
  const repository = join(scratch, 'repository');
  let tarball;

  // Packing builds, so it happens in a copy: the other tests are reading dist/.
  before(() => {
    const isSource = (path) => !/^(node_modules|dist|demo.dist|test|\.(?!config|prettier|gitignore).+)$/.test(path);
    cpSync('.', repository, { recursive: true, filter: isSource });
    for (const step of [
      ['init', '-q'],
      ['add', '.'],
      [
        '-c',
        'user.name=Test',
        '-c',
        'user.email=test@example.com',
        '-c',
        'commit.gpgsign=false',
        'commit',
        '-qm',
        'Copy',
      ],
    ])
      run(repository, 'git', ...step);
    symlinkSync(resolve('node_modules'), join(repository, 'node_modules'), 'junction');
    tarball = join(repository, run(repository, 'npm', 'pack', '--silent').trim().split('\n').at(-1));
  });
  after(() => rmSync(scratch, { recursive: true, force: true }));

  it('passes publint', () => assert.match(run('.', tool('publint'), 'run', tarball, '--strict'), /All good/));

  it('passes are-the-types-wrong', () =>
    assert.match(run('.', tool('attw'), tarball, '--profile', 'esm-only'), /bundler/));

  const routes = { 'npm pack': () => tarball, 'a git URL': () => `git+${pathToFileURL(repository)}` };
  for (const [route, source] of Object.entries(routes)) {
    describe(`installed from ${route}`, () => {
      const app = join(scratch, route.replaceAll(' ', '-'));
      before(() => {
        cpSync('test/package/app', app, { recursive: true });
        writeFileSync(
          join(app, 'package.json'),
          JSON.stringify({ private: true, type: 'module', dependencies: FRAMEWORKS }),
        );
        run(app, 'npm', 'install', '--prefer-offline', source());
      });

      it('has every file that is promised', () => {
        for (const file of [
          'flat-planet.js',
          'flat-planet.iife.js',
          'embed.html',
          'flat-planet-wordpress.zip',
          '../custom-elements.json',
          '../LICENSE',
        ]) {
          assert.ok(existsSync(join(app, 'node_modules/flat-planet/dist', file)), file);
        }
      });

      it('imports in Node', () => {
        const script = `for (const entry of ['', '/element', '/three']) console.log(Object.keys(await import('flat-planet' + entry)).join());`;
        assert.equal(
          run(app, process.execPath, '--input-type=module', '-e', script),
          'FlatPlanet\nFlatPlanet\nPlanet,parallax,presets\n',
        );
      });

      it('has types for the element, JSX, Vue and Svelte', () => assert.equal(run(app, tool('tsc')), ''));

      it('draws in a Vite app: plain, in React under StrictMode, in Vue and in three.js', async (test) => {
        // StrictMode mounts twice only in React's development build.
        writeFileSync(join(app, '.env'), 'NODE_ENV=development');
        run(app, tool('vite'), 'build');
        const server = await serve({ '/': join(app, 'dist') });
        test.after(server.close);
        const page = await visit(server.origin);
        await page.waitForFunction(
          () =>
            document.body.dataset.sceneDrawn &&
            [...document.querySelectorAll('div > flat-planet')].filter(({ palette }) => palette[0] === 'red').length ===
              2,
        );
        assert.deepEqual(await planetsDrawn(page), ['webgpu', 'webgpu', 'webgpu']);
        for (const selector of ['#plain', '#react flat-planet', '#vue flat-planet', '#scene'])
          assert.ok(isRed(await colorOf(page, selector)), selector);
        const notices = /^(Lit is in dev mode|Feature flags __VUE)/;
        assert.deepEqual(
          page.problems.filter((problem) => !notices.test(problem)),
          [],
        );
      });
    });
  }
});
