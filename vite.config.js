import { cpSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, extname, resolve } from 'node:path';
import { zipSync } from 'fflate';
import { marked } from 'marked';
import { defineConfig } from 'vite';
import { bannerFor, NOTICES_FILE, thirdPartyNotices } from './.config/licences.js';
import { terrainTiles } from './demo/terrain/cut-tiles.js';

// The site. The library itself is built by .config/build.js.

const here = (path) => resolve(import.meta.dirname, path);
const part = (name) => readFileSync(here(`demo/site/${name}.html`), 'utf8');

/** Each section opens on its first page. */
const SECTIONS = {
  Examples: {
    'gallery.html': 'Gallery',
    'solar-system.html': 'Solar system',
    'component.html': 'Component',
    'alien-sky.html': 'Alien sky',
    'crowd.html': 'Crowd',
  },
  Data: {
    'countries.html': 'Countries',
    'regions.html': 'States',
    'earthquakes.html': 'Earthquakes',
    'live.html': 'Live events',
    'moon-landings.html': 'Moon landings',
  },
  Places: {
    'offices.html': 'Offices',
    'voyage.html': 'A voyage',
    'close-up.html': 'Close up',
    'descent.html': 'From orbit',
    'moon-atlas.html': 'Moon atlas',
  },
  Playground: { 'playground.html': 'Playground' },
  'How it works': { 'how-it-works.html': 'The disc', 'relief-lab.html': 'Relief lab' },
  Docs: { 'docs.html': 'Docs' },
};

const link = (page, title, current) => `<a href="${page}"${current ? ` aria-current="${current}"` : ''}>${title}</a>`;

function headerOf(page) {
  const sections = Object.entries(SECTIONS).map(([title, pages]) =>
    link(Object.keys(pages)[0], title, page in pages && 'true'),
  );
  const siblings = Object.entries(Object.values(SECTIONS).find((pages) => page in pages) ?? {}).map(([file, title]) =>
    link(file, title, file === page && 'page'),
  );
  return part('header')
    .replace('<!-- sections -->', sections.join(''))
    .replace(
      '<!-- pages -->',
      siblings.length > 1 ? `<nav class="pages" aria-label="Section">${siblings.join('')}</nav>` : '',
    );
}

/** Gives every page the same head, header and footer. */
const layout = {
  name: 'layout',
  transformIndexHtml: {
    order: 'pre',
    handler(html, { filename }) {
      return html
        .replace('<head>', `<head>${part('head')}`)
        .replace('<main', `${headerOf(basename(filename))}<main`)
        .replace('</main>', `</main>${part('footer')}`);
    },
  },
};

/** Lets the site import docs/ as HTML, so that it shows those very files. */
const markdown = {
  name: 'markdown',
  transform: (text, id) => (id.endsWith('.md') ? `export default ${JSON.stringify(marked.parse(text))};` : null),
};

/** The built library sits at dist/ in the site, for its iframe page and its WordPress plugin. */
const library = {
  name: 'library',
  // The names of places and the finest outlines are hundreds of files, so the site's own pages read them from there too.
  load: (id) =>
    /assets\/locate-(names|outlines|states)\.ts$/.test(id)
      ? 'const locate = (file) => new URL(`dist/assets/${file}`, document.baseURI).href; export { locate as locateNames, locate as locateOutlines, locate as locateStates };'
      : null,
  configureServer({ middlewares }) {
    const types = {
      '.html': 'text/html',
      '.js': 'text/javascript',
      '.zip': 'application/zip',
      '.webp': 'image/webp',
      '.json': 'application/json',
      '.css': 'text/css',
      '.txt': 'text/plain',
    };
    middlewares.use('/dist', (request, response, next) => {
      const file = here(`dist${new URL(request.url, 'http://localhost').pathname}`);
      const type = types[extname(file)];
      // As GitHub Pages does, so that another page can load the library from here.
      const headers = { 'content-type': type, 'access-control-allow-origin': '*' };
      if (type && existsSync(file)) response.writeHead(200, headers).end(readFileSync(file));
      else next();
    });
  },
  writeBundle: ({ dir }) =>
    cpSync(here('dist'), `${dir}/dist`, { recursive: true, filter: (path) => !/dist.(lib|types)$/.test(path) }),
};

/** What a page with no bundler needs, and the data files that the examples name. */
function zipOfLibrary() {
  const filesIn = (root, folder) =>
    readdirSync(here(root + folder), { recursive: true })
      .map((name) => `${folder}/${name.replaceAll('\\', '/')}`)
      .filter((path) => statSync(here(root + path)).isFile() && !/^dist\/(lib|types)\/|\.zip$/.test(path))
      .map((path) => [path, readFileSync(here(root + path))]);
  const licence = ['dist/LICENSE', readFileSync(here('LICENSE'))];
  return zipSync(Object.fromEntries([...filesIn('', 'dist'), licence, ...filesIn('demo/public/', 'data')]));
}

const TILES = 'data/cumberland.pmtiles';

/** The close-up demo's tiles are cut by the build. As one of the public files, Vite serves them by ranges. */
const terrain = {
  name: 'terrain',
  config: async () => writeFileSync(here(`demo/public/${TILES}`), await terrainTiles()),
};

const download = {
  name: 'download',
  configureServer({ middlewares }) {
    middlewares.use(`/${NOTICES_FILE}`, (_, response) => response.end(readFileSync(here(`dist/${NOTICES_FILE}`))));
    middlewares.use('/flat-planet.zip', (_, response) =>
      response.writeHead(200, { 'content-type': 'application/zip' }).end(zipOfLibrary()),
    );
  },
  writeBundle: ({ dir }) => writeFileSync(`${dir}/flat-planet.zip`, zipOfLibrary()),
};

export default defineConfig({
  root: 'demo',
  base: './',
  appType: 'mpa',
  plugins: [thirdPartyNotices(), layout, markdown, library, terrain, download],
  resolve: { alias: { 'flat-planet/three': here('src/hosts/three/index.ts'), 'flat-planet': here('src/index.ts') } },
  build: {
    chunkSizeWarningLimit: 1000,
    rolldownOptions: {
      output: { postBanner: (chunk) => bannerFor(chunk) },
      input: readdirSync(here('demo'))
        .filter((file) => file.endsWith('.html'))
        .map((file) => here(`demo/${file}`)),
    },
  },
});
