import { once } from 'node:events';
import { createServer } from 'node:http';
import { after, afterEach, beforeEach, describe, it } from 'node:test';
import { expect } from 'chai';
import { LayerLoader } from '../../src/model/layers/layer-loader.ts';
import { inline, requestFor, settle } from './support/layers.js';

const TOWNS = 'name,lat,lon,people,year\nA,10,20,5,2000\nA,10,20,7,2001\nB,30,40,9,2000\nB,30,40,8,2001\n';

// Node has no FileReader, which decodes a fetched file.
globalThis.FileReader ??= class {
  async readAsText(blob) {
    this.result = await blob.text();
    this.onloadend();
  }
};

const files = new Map();
const server = createServer(({ url }, response) =>
  response.writeHead(files.has(url) ? 200 : 404, { connection: 'close' }).end(files.get(url)),
).unref();
await once(server.listen(0, '127.0.0.1'), 'listening');
const served = (path) => ({ text: path, base: `http://127.0.0.1:${server.address().port}` });

describe('LayerLoader', () => {
  let loader, errors, warnings;
  beforeEach(() => {
    [errors, warnings] = [[], []];
    const listener = { changed() {}, failed: (error) => errors.push(error) };
    loader = new LayerLoader(listener, (warning) => warnings.push(warning));
    files.set('/towns.csv', TOWNS);
  });
  afterEach(() => loader.release());
  after(() => server.close());

  async function load(file, given, live) {
    await settle(loader, { ...requestFor(file, given), ...live });
    return loader.drawing;
  }

  it('repeats only the stages whose inputs have changed', async () => {
    const file = inline(TOWNS);
    const first = await load(file, { at: '2000' });
    const { table } = loader.opened;
    expect(await load(file, { at: '2000' })).to.equal(first);

    const later = await load(file, { at: '2001' });
    expect(later.moment.period.label).to.equal('2001');
    expect(later.options).to.equal(first.options);

    const restyled = await load(file, { at: '2001', palette: 'viridis' });
    expect(restyled.options).not.to.equal(first.options);
    expect(restyled.dataset).to.equal(first.dataset);

    const filtered = await load(file, { at: '2001', where: 'name = A' });
    expect([first.dataset.kept, filtered.dataset.kept]).to.eql([4, 2]);
    expect(loader.opened.table).to.equal(table);
  });

  it('keeps the rows of a refreshed file that has not changed, or that fails', async () => {
    const file = served('/towns.csv');
    const { dataset } = await load(file);
    expect((await load(file, {}, { refreshes: 1 })).dataset).to.equal(dataset);

    files.delete('/towns.csv');
    expect((await load(file, {}, { refreshes: 2 })).dataset).to.equal(dataset);
    expect([loader.hasFailed, errors.map(({ code }) => code)]).to.eql([true, ['http-status']]);

    files.set('/towns.csv', 'name,lat,lon\nC,1,2\n');
    expect((await load(file, {}, { refreshes: 3 })).dataset.kept).to.equal(1);
    expect(loader.hasFailed).to.equal(false);
  });

  it('drops the rows of the previous file when another file fails', async () => {
    await load(served('/towns.csv'));
    expect(await load(served('/missing.csv'))).to.equal(undefined);
    expect(errors).to.have.length(1);
    expect(errors[0].message).to.include('<flat-planet-layer> could not load src="/missing.csv"');
  });

  it('shows the old drawing, and says that it is loading, until a new file has been read', async () => {
    const old = await load(inline(TOWNS));
    const loading = load(inline('name,lat,lon\nC,1,2\n'));
    expect(loader.drawing).to.equal(old);
    expect([loader.isLoading, loader.isCurrent]).to.eql([true, false]);
    expect((await loading).dataset.kept).to.equal(1);
    expect([loader.isLoading, loader.isCurrent]).to.eql([false, true]);
  });

  it('joins added rows to those of the file', async () => {
    const added = { rows: [{ name: 'D', lat: 3, lon: 4 }], births: [0], count: 1 };
    expect((await load(inline('name,lat,lon\nC,1,2\n'), {}, { added })).dataset.kept).to.equal(2);
  });

  it('warns once of the rows that it skips', async () => {
    const file = inline('name,lat,lon\nA,1,2\nB,3,4\nC,5,6\nD,,\n');
    await load(file);
    await load(file, { opacity: 0.5 });
    expect(warnings).to.have.length(1);
  });
});
