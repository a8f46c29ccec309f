const originals = [];

/** Until the test ends, calls `replacement(original, ...values)` in place of a method. */
export function replace(owner, name, replacement) {
  const original = owner[name];
  originals.unshift([owner, name, original]);
  owner[name] = function (...values) {
    return replacement.call(this, original.bind(this ?? owner), ...values);
  };
}

afterEach(() => originals.splice(0).forEach(([owner, name, original]) => (owner[name] = original)));

export const fileOf = (...parts) => URL.createObjectURL(new Blob(parts));

export const svgMap = (width, height, content) =>
  fileOf(`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${content}</svg>`);
