import { setTimeout as sleep } from 'node:timers/promises';
import sharp from 'sharp';
import { pmtilesOf } from '../../.config/pmtiles.js';
import { sendRange } from './serve.js';

/**
 * Cuts tiles from formulas, at /tiles/RUN/LOOK/{z}/{x}/{y}.png and /tiles/RUN/LOOK.pmtiles. /tiles/RUN/log lists what
 * that run has asked for. The query says how the server behaves.
 */

const SIDE = 256;
const latitudeAt = (down) => (Math.atan(Math.sinh(Math.PI * (1 - 2 * down))) * 180) / Math.PI;
const downAt = (latitude) => 0.5 - Math.asinh(Math.tan((latitude * Math.PI) / 180)) / (2 * Math.PI);
const coverOf = (distance) => Math.min(Math.max(0.5 - distance, 0), 1);

/** Each gives a texel's colour from its place on the whole map, which is 1 across. */
const LOOKS = {
  /** Green is ten times the level. */
  level: (_across, _down, z) => [40, 10 * z, 200],
  /** Smooth all round the globe, and the same all along the map's top and its bottom. */
  smooth(across, down) {
    const width = Math.sin(Math.PI * down) ** 2;
    const wave = (shift) => 128 + 100 * width * Math.sin(2 * Math.PI * across + shift);
    return [wave(0), 128 + latitudeAt(down), wave(Math.PI / 2)];
  },
  /** A white disc of 6 texels' radius on black. */
  spot(across, down, z, { lat, lon }) {
    const distance = Math.hypot(across - (Number(lon) + 180) / 360, down - downAt(Number(lat))) * SIDE * 2 ** z;
    return Array(3).fill(255 * coverOf(distance - 6));
  },
};

function cut(look, z, x, y, query) {
  const side = look === 'level' ? Number(query.side ?? SIDE) : SIDE;
  const texels = new Uint8ClampedArray(3 * side * side);
  for (let at = 0; at < side * side; at++) {
    const [across, down] = [x + ((at % side) + 0.5) / side, y + (Math.floor(at / side) + 0.5) / side];
    texels.set(LOOKS[look](across / 2 ** z, down / 2 ** z, z, query), 3 * at);
  }
  return sharp(texels, { raw: { width: side, height: side, channels: 3 } })
    .png({ compressionLevel: 1 })
    .toBuffer();
}

const plain = new Map();
/** Tiles of one colour are cut once. */
function tileOf(look, z, x, y, query) {
  if (look !== 'level') return cut(look, z, x, y, query);
  const key = `${z} ${query.side}`;
  if (!plain.has(key)) plain.set(key, cut(look, z, 0, 0, query));
  return plain.get(key);
}

async function archiveOf(look, query) {
  const tiles = [];
  for (let z = Number(query.min ?? 0); z <= Number(query.max ?? 3); z++)
    for (let at = 0; at < 4 ** z; at++) {
      const [x, y] = [at % 2 ** z, Math.floor(at / 2 ** z)];
      if (!('east' in query) || x >= 2 ** z / 2) tiles.push({ z, x, y, bytes: await tileOf(look, z, x, y, query) });
    }
  return pmtilesOf(tiles, { type: query.type ?? 'png', metadata: { attribution: query.attribution }, leafSize: 16 });
}

const logs = new Map();

export async function tileServer(context, next) {
  const [, folder, run, look, ...numbers] = context.path.split('/');
  if (folder !== 'tiles') return next();
  const { query } = context;
  const log = logs.get(run) ?? logs.set(run, []).get(run);
  context.set('cache-control', 'no-store');
  if (look === 'log') return void (context.body = log);
  if (look.endsWith('.pmtiles')) {
    context.respond = false;
    const archive = await archiveOf(look.split('.')[0], query);
    return sendRange(
      'whole' in query ? { headers: {} } : context.req,
      context.res,
      archive,
      'application/octet-stream',
    );
  }

  const [z, x, y] = numbers.map((number) => parseInt(number));
  const entry = { z, x, y, at: Date.now(), cacheControl: context.get('cache-control') };
  const isRefused = log.push(entry) > Number(query.after ?? 0) && log.length <= Number(query.until ?? Infinity);
  context.res.on('close', () => (entry.isCancelled = !context.res.writableFinished));
  await sleep(z >= Number(query.slowFrom ?? 0) ? Number(query.delay ?? 0) : 0);
  if (query.status && isRefused) {
    if (query.retryAfter) context.set('retry-after', query.retryAfter);
    context.status = Number(query.status);
  } else if (z > Number(query.max ?? 22) || z < Number(query.min ?? 0)) context.status = Number(query.beyond ?? 404);
  else if (query.hole === `${z}/${x}/${y}`) context.status = Number(query.holeStatus ?? 404);
  else {
    context.type = 'image/png';
    context.body = await tileOf(look, z, x, 'tms' in query ? 2 ** z - 1 - y : y, query);
  }
  entry.status = context.status;
}
