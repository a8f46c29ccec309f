import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, extname, resolve } from 'node:path';
import { marked } from 'marked';
import { defineConfig } from 'vite';

// The site. The library itself is built by .config/build.js.

const here = (path) => resolve(import.meta.dirname, path);

const NAVIGATION = {
  'gallery.html': 'Gallery',
  'solar-system.html': 'Solar system',
  'offices.html': 'Data',
  'playground.html': 'Playground',
  'component.html': 'Component',
  'how-it-works.html': 'How it works',
  'relief-lab.html': 'Relief lab',
  'alien-sky.html': 'Alien sky',
  'crowd.html': 'Crowd',
  'docs.html': 'Docs',
};

/** Gives every page the same head, header and footer. */
const layout = {
  name: 'layout',
  transformIndexHtml: {
    order: 'pre',
    handler(html, { filename }) {
      const links = Object.entries(NAVIGATION).map(
        ([page, title]) => `<a href="${page}"${page === basename(filename) ? ' aria-current="page"' : ''}>${title}</a>`,
      );
      const part = (name) =>
        readFileSync(here(`demo/site/${name}.html`), 'utf8').replace('<!-- links -->', links.join(''));
      return html
        .replace('<head>', `<head>${part('head')}`)
        .replace('<main', `${part('header')}<main`)
        .replace('</main>', `</main>${part('footer')}`);
    },
  },
};

/** Lets the site import docs/ as HTML, so that it shows those very files. */
const markdown = {
  name: 'markdown',
  transform: (text, id) => (id.endsWith('.md') ? `export default ${JSON.stringify(marked.parse(text))};` : null),
};

/** The built library sits at dist/ in the site, where the playground's snippets point. */
const library = {
  name: 'library',
  configureServer({ middlewares }) {
    const types = {
      '.html': 'text/html',
      '.js': 'text/javascript',
      '.zip': 'application/zip',
      '.webp': 'image/webp',
      '.json': 'application/json',
      '.css': 'text/css',
    };
    middlewares.use('/dist', (request, response, next) => {
      const file = here(`dist${new URL(request.url, 'http://localhost').pathname}`);
      const type = types[extname(file)];
      if (type && existsSync(file)) response.writeHead(200, { 'content-type': type }).end(readFileSync(file));
      else next();
    });
  },
  writeBundle: ({ dir }) =>
    cpSync(here('dist'), `${dir}/dist`, { recursive: true, filter: (path) => !/dist.(lib|types)$/.test(path) }),
};

export default defineConfig({
  root: 'demo',
  base: './',
  appType: 'mpa',
  plugins: [layout, markdown, library],
  resolve: { alias: { 'flat-planet/three': here('src/three/index.ts'), 'flat-planet': here('src/index.ts') } },
  build: {
    chunkSizeWarningLimit: 1000,
    rolldownOptions: {
      input: readdirSync(here('demo'))
        .filter((file) => file.endsWith('.html'))
        .map((file) => here(`demo/${file}`)),
    },
  },
});
