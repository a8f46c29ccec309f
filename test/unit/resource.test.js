import { describe, it } from 'node:test';
import { setImmediate as settled, setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'chai';
import { Resource } from '../../src/io/resource.ts';

const page = new EventTarget();
globalThis.addEventListener = page.addEventListener.bind(page);

/** A resource whose loads end when the test says so. */
function open() {
  const [loads, errors] = [[], []];
  const resource = new Resource({ changed() {}, failed: (error) => errors.push(error.message) });
  const request = (identity) => ({
    identity,
    describe: (cause) => new Error(`${identity}: ${cause}`),
    load: (until) =>
      new Promise((resolve, reject) =>
        loads.push({
          until,
          arrive: () => settled(resolve(identity)),
          fail: () => settled(reject('down')).then(() => sleep(0)),
        }),
      ),
  });
  return { resource, loads, errors, request, want: (...names) => resource.want(...names.map(request)) };
}

describe('a resource', () => {
  it('keeps the old until the new is there, and then ends it', async () => {
    const { resource, loads, want } = open();
    want('a');
    want('a');
    await loads[0].arrive();
    want('b');
    expect([resource.value, loads[0].until.aborted]).to.eql(['a', false]);
    await loads[1].arrive();
    expect([resource.value, loads[0].until.aborted, loads.length]).to.eql(['b', true, 2]);
    want();
    expect([resource.value, loads[1].until.aborted]).to.eql([undefined, true]);
  });

  it('aborts what is overtaken, and hears no more of it', async () => {
    const { resource, loads, errors, want } = open();
    want('a');
    want('b');
    await loads[1].arrive();
    await loads[0].fail();
    expect([loads[0].until.aborted, resource.value, errors]).to.eql([true, 'b', []]);
  });

  it('lets a file finish that would otherwise be overtaken for ever', async () => {
    const { resource, loads, request } = open();
    for (const name of 'abcd') resource.want({ ...request(name), file: {} });
    expect(loads.map(({ until }) => until.aborted)).to.eql([true, false, true, false]);
    await loads[1].arrive();
    expect([resource.value, resource.pending.identity]).to.eql(['b', 'd']);
    await loads[3].arrive();
    expect([resource.value, loads[1].until.aborted]).to.eql(['d', true]);
  });

  it('reports a failure once, and asks again when told to and when back online', async () => {
    const { resource, loads, errors, want } = open();
    want('a');
    await loads[0].fail();
    want('a');
    expect(loads).to.have.length(1);
    resource.retry();
    await loads[1].fail();
    page.dispatchEvent(new Event('online'));
    await loads[2].arrive();
    expect([resource.value, resource.failure, errors]).to.eql(['a', undefined, ['a: down']]);
  });

  it('loads a fallback in place of what failed, and only once', async () => {
    const { resource, loads, want } = open();
    want('a', 'plain');
    await loads[0].fail();
    want('a', 'plain');
    await loads[1].fail();
    want('a', 'plain');
    expect(loads).to.have.length(2);
    want('a', 'other');
    await loads[2].arrive();
    expect([resource.value, resource.failure.message, resource.failure.cause]).to.eql(['other', 'a: down', 'down']);
    want();
  });
});
