import assert from 'node:assert/strict';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import * as vite from 'vite';
import { serve } from '../tools/serve.js';
import { colorOf, isRed, planetsDrawn, useBrowser } from '../tools/visit.js';
import { install, run, tool } from './commands.js';
import { expectEarthPixels } from '../package/earth.js';

// The package as its users get it: installed outside the checkout, into a real app. This needs the npm registry.

const FRAMEWORKS = {
  react: '19',
  'react-dom': '19',
  '@types/react': '19',
  '@types/react-dom': '19',
  vue: '3',
  svelte: '5',
  three: '0.188',
  '@types/three': '0.188',
};
const scratch = mkdtempSync(join(tmpdir(), 'flat-planet-'));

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
    tarball = join(repository, run(repository, 'npm', 'pack', '--silent').stdout.trim().split('\n').at(-1));
  });
  after(() => rmSync(scratch, { recursive: true, force: true }));

  it('passes publint', () => assert.match(run('.', tool('publint'), 'run', tarball, '--strict').stdout, /All good/));

  it('passes are-the-types-wrong', () => {
    // It knows only scripts, so it cannot resolve a style sheet.
    const options = ['--profile', 'esm-only', '--exclude-entrypoints', 'flat-planet.css'];
    assert.match(run('.', tool('attw'), tarball, ...options).stdout, /bundler/);
  });

  async function openBuilt(test, app) {
    if (!existsSync(join(app, 'dist'))) run(app, tool('vite'), 'build');
    const server = await serve({ '/scripts/': join(app, 'node_modules/flat-planet/dist'), '/': join(app, 'dist') });
    test.after(server.close);
    return visit(server.origin);
  }

  describe('beside three 0.188 and the frameworks', () => {
    const app = join(scratch, 'frameworks');
    before(() => {
      cpSync('test/apps/app', app, { recursive: true });
      assert.deepEqual(install(app, FRAMEWORKS, tarball), []);
    });

    it('has every file that is promised', () => {
      for (const file of [
        'flat-planet.js',
        'flat-planet.iife.js',
        'flat-planet.css',
        'embed.html',
        '../custom-elements.json',
        '../LICENSE',
      ]) {
        assert.ok(existsSync(join(app, 'node_modules/flat-planet/dist', file)), file);
      }
    });

    it('does not bring the WordPress plugin', () => {
      assert.ok(!existsSync(join(app, 'node_modules/flat-planet/dist/flat-planet-wordpress.zip')));
    });

    it('imports in Node', () => {
      const script = `for (const entry of ['', '/element', '/three', '/likeness']) console.log(Object.keys(await import('flat-planet' + entry)).join());`;
      assert.equal(
        run(app, process.execPath, '--input-type=module', '-e', script).stdout,
        'FlatPlanet,FlatPlanetLayer\nFlatPlanet,FlatPlanetLayer\nPlanet,parallax,presets\nlikeness\n',
      );
    });

    it('has types for the element, JSX, Vue and Svelte', () => assert.equal(run(app, tool('tsc')).stdout, ''));

    it('draws in a Vite app: plain, in React under StrictMode, in Vue and in three.js', async (test) => {
      // StrictMode mounts twice only in React's development build.
      writeFileSync(join(app, '.env'), 'NODE_ENV=development');
      const page = await openBuilt(test, app);
      await page.waitForFunction(
        () =>
          document.body.dataset.sceneDrawn &&
          [...document.querySelectorAll('div > flat-planet')].filter(({ palette }) => palette[0] === 'red').length ===
            2,
      );
      assert.deepEqual(await planetsDrawn(page), ['webgpu', 'webgpu', 'webgpu', 'webgpu']);
      assert.equal(await page.$eval('#layered', async (planet) => (await planet.find('Cologne'))[0].country), 'DE');
      for (const selector of ['#plain', '#layered', '#react flat-planet', '#vue flat-planet', '#scene'])
        assert.ok(isRed(await colorOf(page, selector)), selector);
      const notices = /^(Lit is in dev mode|Feature flags __VUE)/;
      assert.deepEqual(
        page.problems.filter((problem) => !notices.test(problem)),
        [],
      );
    });

    it('gives one class from both of the tag’s entry points', () => {
      const script = `console.log((await import('flat-planet')).FlatPlanet === (await import('flat-planet/element')).FlatPlanet)`;
      assert.equal(run(app, process.execPath, '--input-type=module', '-e', script).stdout, 'true\n');
    });
  });

  describe('finds the Earth’s maps, for the tag and for flat-planet/three,', () => {
    const app = join(scratch, 'earth');
    before(() => {
      cpSync('test/apps/earth-app', app, { recursive: true });
      install(app, { three: '0.188', webpack: '5', vite: '7' }, tarball);
    });

    async function expectEarths(url) {
      const page = await visit(url);
      assert.deepEqual(await planetsDrawn(page), ['webgpu']);
      await page.evaluate(() => window.drawScene());
      for (const selector of ['flat-planet', 'canvas']) await expectEarthPixels(page, selector);
      assert.deepEqual(
        page.problems.filter((problem) => !problem.startsWith('Lit is in dev mode')),
        [],
      );
    }

    async function expectEarthsInBuild(test, folder) {
      const server = await serve({ '/shop/': join(app, folder) });
      test.after(server.close);
      await expectEarths(`${server.origin}/shop/`);
      assert.equal(new Set(server.requests.filter((path) => path.endsWith('.webp'))).size, 5, 'none is in a script');
    }

    it('in a Vite build', async (test) => {
      run(app, tool('vite'), 'build', '--base=/shop/');
      await expectEarthsInBuild(test, 'dist');
    });

    it('in a webpack build', async (test) => {
      assert.equal(run(app, process.execPath, 'build-with-webpack.js').stdout, 'webpack compiled successfully');
      await expectEarthsInBuild(test, 'built-by-webpack');
    });

    // Both move the package's scripts to a cache, and only the newer one mends their URLs.
    const devServers = {
      'Vite 8': () => vite,
      'Vite 7': () => import(pathToFileURL(join(app, 'node_modules/vite/dist/node/index.js'))),
    };
    for (const [name, load] of Object.entries(devServers)) {
      it(`from the dev server of ${name}`, async (test) => {
        const server = await (
          await load()
        ).createServer({
          root: app,
          logLevel: 'error',
          optimizeDeps: { force: true, entries: 'index.html' },
          server: { host: '127.0.0.1', port: 0, watch: null },
        });
        test.after(() => server.close());
        await server.listen();
        await expectEarths(server.resolvedUrls.local[0]);
      });
    }
  });

  for (const react of ['18', '19']) {
    describe(`in React ${react} with a server, and in Vue`, () => {
      const app = join(scratch, `react-${react}`);
      const valuesOf = async (page, selector, names) =>
        (await page.waitForSelector(`${selector} flat-planet`)).evaluate(
          (planet, keys) => Object.fromEntries(keys.map((key) => [key, planet[key]])),
          names,
        );
      const expectValues = async (page, selector, values) =>
        assert.deepEqual(await valuesOf(page, selector, Object.keys(values)), values);

      before(() => {
        cpSync('test/apps/server-app', app, { recursive: true });
        const packages = ['react', 'react-dom', '@types/react', '@types/react-dom'].map((name) => [name, react]);
        install(app, { ...Object.fromEntries(packages), vue: '3' }, tarball);
        run(app, tool('vite'), 'build', '--ssr', 'server.tsx', '--outDir', 'built-server');
        const markup = run(app, process.execPath, 'built-server/server.js').stdout.trim();
        const index = join(app, 'index.html');
        writeFileSync(index, readFileSync(index, 'utf8').replace('<!-- markup -->', markup));
      });

      it('has types that offer only what the markup carries', () => assert.equal(run(app, tool('tsc')).stdout, ''));

      it('keeps its values through hydration, and is heard', async (test) => {
        const page = await openBuilt(test, app);
        await page.waitForFunction(
          () => document.querySelector('[data-hydrated=true] flat-planet')?.palette[0] === 'red',
        );
        await expectValues(page, '#hydrated', {
          haloColor: 'teal',
          haloSize: 0,
          lightAzimuth: 0,
          reliefShadows: false,
          reliefRefine: false,
          paused: true,
          controls: false,
        });
        await planetsDrawn(page);
        assert.ok(isRed(await colorOf(page, '#hydrated flat-planet')));
        assert.deepEqual(page.problems, []);
      });

      it('takes lists and false in the browser, and Vue’s undefined as the default', async (test) => {
        const page = await openBuilt(test, app);
        await expectValues(page, '#react', {
          palette: ['red', 'lime'],
          rings: [1.5, 2],
          haloColor: 'teal',
          reliefShadows: false,
          reliefRefine: false,
        });
        await expectValues(page, '#vue', { alt: 'Planet', spin: 6, reliefShadows: true, reliefRefine: false });
      });
    });
  }

  // A git URL is built as it is installed, which is slow, so it takes one of these turns.
  const hosts = [
    ['a git URL', () => `git+${pathToFileURL(repository)}`, '0.170'],
    ['npm pack', () => tarball, '0.170'],
    ['npm pack', () => tarball, '0.187'],
    ['npm pack', () => tarball, null],
  ];
  for (const [index, [route, source, version]] of hosts.entries()) {
    describe(`installed from ${route} beside ${version ? `three ${version}` : 'no three'}`, () => {
      const app = join(scratch, `host-${index}`);
      let warnings;
      before(() => {
        cpSync('test/apps/three-app', app, { recursive: true });
        if (!version) writeFileSync(join(app, 'host.js'), '');
        warnings = install(app, version ? { three: version, '@types/three': version } : {}, source());
      });

      it('needs no flag, and conflicts with nothing', () => assert.deepEqual(warnings, []));

      it('draws in a Vite app, and leaves the page’s three alone', async (test) => {
        const page = await openBuilt(test, app);
        assert.deepEqual(await planetsDrawn(page), ['webgpu']);
        assert.ok(isRed(await colorOf(page, 'flat-planet')));
        await page.addScriptTag({ url: '/scripts/flat-planet.iife.js' });
        assert.equal(await page.evaluate(() => window.__THREE__), version?.slice(2));
        assert.deepEqual(page.problems, []);
      });

      it('draws a layer with a legend, and finds a place', async (test) => {
        const page = await openBuilt(test, app);
        await page.evaluate(() => {
          document.body.innerHTML = `<flat-planet preset="atlas" place="Algeria" size="200"><flat-planet-layer palette="blue red">
            <table><tr><th>Country<th>Sales<tr><td>Algeria<td>9<tr><td>Peru<td>1</table></flat-planet-layer></flat-planet>`;
        });
        await planetsDrawn(page);
        const { x, y } = await page.$eval('flat-planet', (planet) => planet.project(28, 2));
        assert.ok(isRed(await colorOf(page, 'flat-planet', (x - 2) / 200, (y - 2) / 200)));
        assert.equal(await page.$eval('>>> [part=legend-title]', ({ textContent }) => textContent.trim()), 'Sales');
        assert.equal(await page.$eval('flat-planet', async (planet) => (await planet.find('Köln'))[0].country), 'DE');
        assert.deepEqual(page.problems, []);
      });

      if (!version) return;
      it('says which three flat-planet/three needs', async (test) => {
        const page = await openBuilt(test, app);
        const messages = await page.evaluate(() => window.tryPlanetInScene());
        assert.equal(messages.length, 3);
        for (const message of messages) assert.match(message, /^flat-planet\/three needs a \w+ from three 0\.188\./);
      });
    });
  }
});
