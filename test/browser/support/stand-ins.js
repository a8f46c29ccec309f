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

/**
 * Makes the download of a URL wait for `release()`. The result has the request's `signal` once the file has been asked
 * for, and `hasEnded` once that request has been answered or has failed.
 */
export function holdDownload(url) {
  const file = { url };
  const released = new Promise((resolve) => (file.release = resolve));
  replace(window, 'fetch', async (get, asked, options) => {
    if (!String(asked).endsWith(url)) return get(asked, options);
    file.signal = options.signal;
    await released;
    return get(asked, options).finally(() => (file.hasEnded = true));
  });
  return file;
}

export const fileOf = (...parts) => URL.createObjectURL(new Blob(parts));

export const svgMap = (width, height, content) =>
  fileOf(`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${content}</svg>`);
