import { existsSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';

const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

/** All of it, or the bytes that were asked for. */
export function sendRange({ headers }, response, bytes, type) {
  const [, first, last] = /^bytes=(\d+)-(\d*)$/.exec(headers.range ?? '') ?? [];
  const part = bytes.subarray(Number(first ?? 0), last ? Number(last) + 1 : undefined);
  const range = first && { 'content-range': `bytes ${first}-${Number(first) + part.length - 1}/${bytes.length}` };
  response.writeHead(first ? 206 : 200, { 'content-type': type, 'content-length': part.length, ...range }).end(part);
}

/**
 * Serves folders on loopback, each under its prefix, and notes what is asked for.
 * `answer(request, response)` may take a request first, by returning true.
 */
export async function serve(folders, answer = () => false) {
  const requests = [];
  const pages = new Map();
  const server = createServer((request, response) => {
    const path = decodeURIComponent(new URL(request.url, 'http://localhost').pathname);
    requests.push(path);
    if (answer(request, response)) return;
    if (pages.has(path)) return void response.writeHead(200, { 'content-type': TYPES['.html'] }).end(pages.get(path));
    const prefix = Object.keys(folders).find((start) => path.startsWith(start));
    const file = prefix && join(folders[prefix], path.slice(prefix.length), path.endsWith('/') ? 'index.html' : '');
    if (!file || !existsSync(file) || !statSync(file).isFile())
      response.writeHead(path === '/favicon.ico' ? 204 : 404).end();
    else sendRange(request, response, readFileSync(file), TYPES[extname(file)] ?? 'application/octet-stream');
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const origin = `http://127.0.0.1:${server.address().port}`;
  return {
    origin,
    requests,
    /** Serves some markup as a page, and gives its address. */
    page(markup) {
      const path = `/markup-${pages.size}`;
      pages.set(path, `<!doctype html>${markup}`);
      return origin + path;
    },
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
