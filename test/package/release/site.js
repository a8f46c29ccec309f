import { join } from 'node:path';
import { serve } from '../../tools/serve.js';

/** Serves a built checkout. `open` takes a page's markup, or `{ path }`. */
export async function serveBuild(root, visit) {
  const folders = { '/dist/': 'dist', '/site/': 'demo/dist', '/maps/': 'demo/public/maps' };
  const server = await serve(Object.fromEntries(Object.entries(folders).map(([at, path]) => [at, join(root, path)])));
  return { open: (page) => visit(page.path ? server.origin + page.path : server.page(page)), close: server.close };
}
