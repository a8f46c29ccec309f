import { readFileSync, writeFileSync } from 'node:fs';
import sharp from 'sharp';
import { cached } from '../../.config/cached.js';
import { pmtilesOf } from '../../.config/pmtiles.js';

// Draws a topographic map of 30 km of Tennessee from its heights, and cuts it into the tiles of the close-up demo.

const HEIGHTS = 'demo/terrain/heights.png';
const GRID = { west: -84.41375, north: 36.7329167, width: 403, height: 344, cellsInDegree: 1200 };
const BOUNDS = [GRID.west, GRID.north - GRID.height / 1200, GRID.west + GRID.width / 1200, GRID.north];
const SIDE = 256;
/** The two deepest levels reach only so many degrees from the hike. Elsewhere their parents show. */
const HIKE = { longitude: -84.267, latitude: 36.525, reach: { 14: 0.08, 15: 0.04 } };
/** In metres, for each level that has any. */
const CONTOURS = { 12: 100, 13: 50, 14: 20, 15: 20 };
const TINTS = [
  [250, [203, 224, 190]],
  [500, [226, 234, 200]],
  [750, [243, 236, 206]],
  [1000, [250, 240, 226]],
];

const RADIANS = Math.PI / 180;
const clamp = (value, low = 0, high = 1) => Math.min(Math.max(value, low), high);
const mixed = (from, to, share) => from.map((channel, index) => channel + (to[index] - channel) * share);
const latitudeAt = (down) => Math.atan(Math.sinh(Math.PI * (1 - 2 * down))) / RADIANS;
const downAt = (latitude) => 0.5 - Math.asinh(Math.tan(latitude * RADIANS)) / (2 * Math.PI);

/** Catmull and Rom's, so that contours are curves. */
const weightsOf = (t) => [((2 - t) * t - 1) * t, (3 * t - 5) * t * t + 2, ((4 - 3 * t) * t + 1) * t, (t - 1) * t * t];

function heightAt(heights, column, row) {
  const [left, top] = [Math.floor(column - 0.5), Math.floor(row - 0.5)];
  const [across, down] = [weightsOf(column - 0.5 - left), weightsOf(row - 0.5 - top)];
  let sum = 0;
  for (let at = 0; at < 16; at++) {
    const [x, y] = [clamp(left - 1 + (at % 4), 0, GRID.width - 1), clamp(top - 1 + (at >> 2), 0, GRID.height - 1)];
    sum += across[at % 4] * down[at >> 2] * heights[y * GRID.width + x];
  }
  return sum / 4;
}

function tintOf(height) {
  const at = clamp((height - TINTS[0][0]) / 250, 0, TINTS.length - 1.001);
  return mixed(TINTS[Math.floor(at)][1], TINTS[Math.floor(at) + 1][1], at % 1);
}

/** `east` and `south` are the ground's rise over one texel, which is `metres` wide. */
function colorOf(height, east, south, metres, interval) {
  const light = (0.71 + (0.5 * (east + south)) / metres) / Math.hypot(1, east / metres, south / metres);
  const shaded = mixed(tintOf(height), light > 0.71 ? [255, 255, 250] : [84, 104, 128], Math.abs(light - 0.71) * 1.25);
  if (!interval) return shaded;
  const line = Math.round(height / interval);
  const texelsAway = Math.abs(height - line * interval) / (Math.hypot(east, south) + 1e-6);
  const [width, strength] = line % 5 === 0 ? [1.25, 0.6] : [0.9, 0.34];
  return mixed(shaded, [140, 104, 66], clamp(width - texelsAway) * strength);
}

function drawTile(heights, { z, x, y }) {
  // With one texel more all round, for the slopes.
  const steps = Array.from({ length: SIDE + 2 }, (_, index) => (index - 0.5) / SIDE);
  const columns = steps.map((step) => ((360 * (x + step)) / 2 ** z - 180 - GRID.west) * GRID.cellsInDegree);
  const rows = steps.map((step) => (GRID.north - latitudeAt((y + step) / 2 ** z)) * GRID.cellsInDegree);
  const ground = rows.map((row) => columns.map((column) => heightAt(heights, column, row)));
  const metres = (40_075_000 * Math.cos(HIKE.latitude * RADIANS)) / SIDE / 2 ** z;
  const texels = new Uint8ClampedArray(4 * SIDE * SIDE);
  for (let at = 0; at < SIDE * SIDE; at++) {
    const [across, down] = [(at % SIDE) + 1, Math.floor(at / SIDE) + 1];
    const east = (ground[down][across + 1] - ground[down][across - 1]) / 2;
    const south = (ground[down + 1][across] - ground[down - 1][across]) / 2;
    const inset = Math.min(columns[across], GRID.width - columns[across], rows[down], GRID.height - rows[down]);
    texels.set([...colorOf(ground[down][across], east, south, metres, CONTOURS[z]), 255 * clamp(inset / 25)], 4 * at);
  }
  return sharp(texels, { raw: { width: SIDE, height: SIDE, channels: 4 } })
    .webp({ quality: 82 })
    .toBuffer();
}

function tilesOf(z) {
  const { longitude, latitude } = HIKE;
  const reach = HIKE.reach[z];
  const [west, south, east, north] = reach
    ? [longitude - reach, latitude - 0.8 * reach, longitude + reach, latitude + 0.8 * reach]
    : BOUNDS;
  const range = (...ends) => {
    const [first, last] = ends.map((end) => Math.floor(end * 2 ** z));
    return Array.from({ length: last - first + 1 }, (_, index) => first + index);
  };
  return range(west / 360 + 0.5, east / 360 + 0.5).flatMap((x) =>
    range(downAt(north), downAt(south)).map((y) => ({ z, x, y })),
  );
}

async function cut() {
  const bytes = await sharp(HEIGHTS).toColourspace('grey16').raw({ depth: 'ushort' }).toBuffer();
  const heights = new Uint16Array(bytes.buffer, bytes.byteOffset, bytes.length / 2);
  const tiles = await Promise.all(
    [9, 10, 11, 12, 13, 14, 15]
      .flatMap(tilesOf)
      .map(async (tile) => ({ ...tile, bytes: await drawTile(heights, tile) })),
  );
  const attribution = 'Heights from <a href="https://matplotlib.org/">Matplotlib</a>’s sample data';
  return pmtilesOf(tiles, { type: 'webp', bounds: BOUNDS, metadata: { attribution } });
}

/** The bytes of `data/cumberland.pmtiles`. */
export async function terrainTiles() {
  const sources = [HEIGHTS, 'demo/terrain/cut-tiles.js', '.config/pmtiles.js'];
  const folder = await cached('terrain', sources, async (to) => writeFileSync(`${to}/tiles`, await cut()));
  return readFileSync(`${folder}/tiles`);
}
