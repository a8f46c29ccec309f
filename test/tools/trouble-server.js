import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

const earth = readFileSync('demo/public/maps/earth-day.jpg');
const clean = readFileSync('test/fixtures/clean.png');
const swatch = (color) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="64" height="32"><rect width="64" height="32" fill="#${color}"/></svg>`;

const connections = {};

/** Answers /trouble/NAME the way that real servers go wrong. `?delay=` holds any answer back by so many milliseconds. */
export async function troubleServer(context, next) {
  const [, folder, name, color] = context.path.split('/');
  if (folder !== 'trouble') return next();
  await sleep(Number(context.query.delay ?? 0));
  const answer = (type, body) => Object.assign(context, { type, body });
  const byHand = (headers, start) => {
    context.respond = false;
    if (headers) context.res.writeHead(200, headers).write(start);
  };
  context.set('cache-control', 'no-store');
  if (context.query.cors) context.set('access-control-allow-origin', '*');
  const answers = {
    color: () => answer('image/svg+xml', swatch(color)),
    point: () => answer('text/csv', `latitude,longitude,color,size\n0.01,0,${color},20`),
    earth: () => answer('image/jpeg', earth),
    missing: () => (context.status = 404),
    html: () => answer('text/plain', '<!DOCTYPE html><title>Log in</title>'),
    garbage: () => answer('image/png', Buffer.alloc(500, 7)),
    empty: () => answer('image/png', Buffer.alloc(0)),
    'cut-jpeg': () => answer('image/jpeg', earth.subarray(0, 20_000)),
    'cut-png': () => answer('image/png', clean.subarray(0, clean.length / 2)),
    'wrong-type': () => answer('application/octet-stream', clean),
    never: () => byHand(),
    stalls: () => byHand({ 'content-length': earth.length }, earth.subarray(0, 5000)),
    heavy: () => byHand({ 'content-length': 257 * 2 ** 20 }, clean),
    gbk: () => answer('text/csv; Charset=gbk', Buffer.from('name,lat,lon\n\xb1\xb1\xbe\xa9,1,1', 'latin1')),
    // Each connection gets one row, whose longitude counts them. The first is dropped, and the second refused.
    stream() {
      const count = (connections[color] = (connections[color] ?? 0) + 1);
      if (count === 2) return void (context.status = 503);
      byHand(
        { 'content-type': 'text/event-stream' },
        `retry: 50\ndata: {"name": "Row ${count}", "lat": 0, "lon": ${10 * count}}\n\n`,
      );
      if (count === 1) context.res.end();
    },
    // Like many CDNs: the header comes only when asked for, and nothing tells the cache so.
    'cors-on-request': () => {
      context.set('cache-control', 'max-age=600');
      if (context.get('origin')) context.set('access-control-allow-origin', '*');
      answer('image/svg+xml', swatch(color));
    },
    async trickles() {
      const piece = Math.ceil(clean.length / 12);
      byHand({ 'content-type': 'image/png', 'cache-control': 'no-store' }, clean.subarray(0, piece));
      for (let start = piece; start < clean.length; start += piece)
        context.res.write(await sleep(Number(context.query.pause), clean.subarray(start, start + piece)));
      context.res.end();
    },
  };
  return void answers[name]();
}
