import { setTimeout } from 'node:timers/promises';

import { draw } from '../unit/support/layers.js';

// How the time to read a file, and the memory that holds it, grow with its size. It needs no GPU: see docs/performance.md.

const range = (count) => Array.from({ length: count }, (_, index) => index);
const ring = (count, [x, y], radius) =>
  range(count + 1).map((index) => {
    const angle = (2 * Math.PI * (index % count)) / count;
    const reach = radius * (1 + 0.1 * Math.sin(7 * angle));
    return [x + reach * Math.cos(angle), y + reach * Math.sin(angle)];
  });
const polygon = (...coordinates) => JSON.stringify({ type: 'Polygon', coordinates });

const FILES = {
  rows: [
    100_000,
    (count) =>
      ['lat,lon,value', ...range(count).map((n) => `${(n % 1699) / 20},${(n % 3571) / 20},${n % 997}`)].join('\n'),
  ],
  vertices: [20_000, (count) => polygon(ring(count, [0, 0], 30))],
  holes: [
    1000,
    (count) => {
      const side = Math.ceil(Math.sqrt(count));
      const middleOf = (n) => [n % side, Math.floor(n / side)].map((step) => 30 * ((step + 0.5) / side - 0.5));
      return polygon(ring(64, [0, 0], 30), ...range(count).map((n) => ring(5, middleOf(n), 8 / side)));
    },
  ],
};

async function leastTimeFor(text) {
  const times = [];
  for (const _ of range(5)) {
    const start = performance.now();
    await draw(text);
    times.push(performance.now() - start);
  }
  return Math.min(...times);
}

async function bytesInUse() {
  // The memory of a typed array is freed a moment after the array is collected.
  for (const _ of range(3)) await setTimeout(50, globalThis.gc());
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** The mean memory of several drawings, each with its own text, so that what they share counts for little. */
async function megabytesFor(makeText) {
  const before = await bytesInUse();
  const drawings = [];
  for (const _ of range(5)) drawings.push(await draw(makeText()));
  return ((await bytesInUse()) - before) / drawings.length / 1e6;
}

const table = {};
for (const [things, [count, fileOf]] of Object.entries(FILES)) {
  for (const [unit, measure] of [
    ['ms', (size) => leastTimeFor(fileOf(size))],
    ['MB', (size) => megabytesFor(() => fileOf(size))],
  ]) {
    const [large, small] = [await measure(10 * count), await measure(count)];
    const figures = Object.entries({ small, 'ten times as many': large, ratio: large / small });
    table[`${count} ${things}, ${unit}`] = Object.fromEntries(
      figures.map(([name, figure]) => [name, Number(figure.toFixed(1))]),
    );
  }
}
console.table(table);
