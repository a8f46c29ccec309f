let runs = 0;

/** A server of its own, as `test/tools/tile-server.js` describes it. */
export function tileServer(look, query = '') {
  const root = `/tiles/${Date.now()}-${runs++}`;
  return {
    template: `${root}/${look}/{z}/{x}/{y}.png?${query}`,
    archive: `${root}/${look}.pmtiles?${query}`,
    log: async () => (await fetch(`${root}/log`)).json(),
  };
}

/** Of the `level` tile that shows at a point. */
export const levelAt = (picture, x = 0, y = 0) => Math.round(picture.at(x, y)[1] / 10);
