import { expect } from 'chai';
import { ask, canvasOf, set } from './page.js';

export class Picture {
  constructor(source) {
    const context = new OffscreenCanvas(source.width, source.height).getContext('2d', { willReadFrequently: true });
    context.drawImage(source, 0, 0);
    this.width = source.width;
    this.height = source.height;
    this.data = context.getImageData(0, 0, source.width, source.height).data;
  }

  static async of(blob) {
    return new Picture(await createImageBitmap(blob));
  }

  rgba(x, y) {
    const start = 4 * (Math.floor(y) * this.width + Math.floor(x));
    return [...this.data.subarray(start, start + 4)];
  }

  rgb(x, y) {
    return this.rgba(x, y).slice(0, 3);
  }

  /** The colour at a point given from the centre, with y up and 1 at the nearer edge. */
  at(x, y) {
    const half = Math.min(this.width, this.height) / 2;
    return this.rgb(this.width / 2 + x * half, this.height / 2 - y * half);
  }

  brightness(x, y) {
    return mean(this.at(x, y));
  }

  /** `measure(x, y)` for each pixel whose centre, in the units of `at`, passes `where`. */
  collect(measure, where = () => true) {
    const half = Math.min(this.width, this.height) / 2;
    const values = [];
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) {
        if (where((x + 0.5 - this.width / 2) / half, (this.height / 2 - y - 0.5) / half)) values.push(measure(x, y));
      }
    }
    expect(values.length, 'pixels measured').to.be.above(0);
    return values;
  }

  meanBrightness(where) {
    return mean(this.collect((x, y) => mean(this.rgb(x, y)), where));
  }
}

export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
export const largest = (values) => values.reduce((most, value) => Math.max(most, value));
export const within = (radius) => (x, y) => Math.hypot(x, y) < radius;
export const distance = (a, b) => mean(a.map((value, index) => Math.abs(value - b[index])));

export function differences(a, b, where) {
  expect([a.width, a.height]).to.eql([b.width, b.height]);
  return a.collect((x, y) => distance(a.rgb(x, y), b.rgb(x, y)), where);
}

/** The mean difference of the channels, out of 255. */
export const difference = (a, b, where) => mean(differences(a, b, where));

export function expectColor(actual, expected, tolerance = 2) {
  expect(
    largest(actual.map((value, index) => Math.abs(value - expected[index]))),
    `${actual} should be ${expected}`,
  ).to.be.at.most(tolerance);
}

/** What is on the screen where an element is, with the page behind it. */
export async function screenshot(element) {
  // A likeness may still be fading.
  const planets = [element, ...element.querySelectorAll('flat-planet')];
  const fades = planets.flatMap(({ shadowRoot }) => shadowRoot?.getAnimations() ?? []);
  await Promise.allSettled(fades.map(({ finished }) => finished));
  const { x, y, width, height } = element.getBoundingClientRect();
  const png = await ask('screenshot', { x: x + scrollX, y: y + scrollY, width, height });
  return Picture.of(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]));
}

/** Sets attributes, waits for them, and takes a screenshot. */
export async function look(planet, attributes = {}) {
  await set(planet, attributes).rendered();
  return screenshot(planet);
}

/** The canvas itself, with its alpha. A WebGPU canvas can be read only in the frame that drew it. */
export const canvasPixels = (planet) => new Picture(canvasOf(planet));

/** Paints a map. `paint(u, v)` has v = 1 at the top, and gives a grey level or red, green, blue and maybe alpha. */
export async function paintMap(width, height, paint) {
  const pixels = new ImageData(width, height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const value = paint((x + 0.5) / width, 1 - (y + 0.5) / height);
      pixels.data.set(
        Array.isArray(value) ? [...value, 255].slice(0, 4) : [value, value, value, 255],
        4 * (y * width + x),
      );
    }
  }
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext('2d').putImageData(pixels, 0, 0);
  return { pixels, canvas, url: URL.createObjectURL(await canvas.convertToBlob()) };
}

export const plainMap = async (value) => (await paintMap(8, 4, () => value)).url;

const wave = (turns) => Math.sin(2 * Math.PI * turns);

/** It repeats both ways, and has no symmetry that could hide a flip or a shift. */
export const landmarks = (u, v) => [
  128 + 100 * wave(u) + 20 * wave(5 * v),
  128 + 100 * wave(v + 0.1) + 20 * wave(4 * u),
  128 + 90 * wave(3 * u + 2 * v),
];
