import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { runnerImport } from 'vite';
import { colorOf, isRed, planetsDrawn, useBrowser } from '../tools/visit.js';
import { startWordPress } from './wordpress.js';

const { asHtml, asIframe, asShortcode } = (await runnerImport('./demo/playground/snippets.ts', { configFile: false }))
  .module;
const AWKWARD = `" onload="window.ran=1"><script>window.ran=1</script> [b] \\ é`;

describe('in WordPress', () => {
  const visit = useBrowser();
  let site;
  let values;
  before(async () => {
    site = await startWordPress();
    values = new Map(
      Object.entries({
        palette: 'red red',
        'halo-size': '0',
        size: '120',
        paused: '',
        alt: AWKWARD,
        poster: `${site.origin}/poster.png`,
      }),
    );
  });
  after(() => site?.stop());

  const htmlBlock = (markup) => `<!-- wp:html -->\n${markup}\n<!-- /wp:html -->`;
  const read = (login, content) => visit(site.publish(login, content));

  async function expectPlanet(page, frame = page, selector = 'flat-planet') {
    assert.deepEqual(await planetsDrawn(frame), ['webgpu']);
    assert.ok(isRed(await colorOf(page, selector)));
    assert.deepEqual(
      await frame.$eval('flat-planet', ({ alt, paused, offsetWidth }) => [alt, paused, offsetWidth, 'ran' in window]),
      [AWKWARD, true, 120, false],
    );
    assert.deepEqual(page.problems, []);
  }

  for (const [editor, wrap] of Object.entries({ 'a Custom HTML block': htmlBlock, 'the classic editor': String })) {
    it(`the snippet draws from ${editor}`, async () => {
      await expectPlanet(await read('administrator', wrap(asHtml(values, `${site.origin}/dist/`))));
    });
  }

  it('the snippet leaves its poster when an Author’s role strips it', async () => {
    const page = await read('author', htmlBlock(asHtml(values, `${site.origin}/dist/`)));
    assert.equal(await page.$('flat-planet'), null);
    assert.equal(
      await page.$eval('img[src$="poster.png"]', (image) => image.decode().then(() => image.naturalWidth)),
      128,
    );
  });

  it('the iframe draws', async () => {
    const page = await read('administrator', htmlBlock(asIframe(values, `${site.origin}/dist/`)));
    const frame = await page.waitForFrame((candidate) => candidate.url().includes('embed.html'));
    await expectPlanet(page, frame, 'iframe');
  });

  for (const login of ['administrator', 'author']) {
    it(`the shortcode draws for an ${login}`, async () => {
      await expectPlanet(await read(login, `Before\n\n${asShortcode(values)}\n\nAfter`));
    });
  }

  it('the shortcode passes on the element’s attributes, as text, and no others', async () => {
    const typed = `[flat_planet onclick="window.ran=1" style="color:red" alt='x" onload="window.ran=1' size='1px;color:red' Halo_Color=teal rings=“1.3 2” controls poster="javascript:window.ran=1"]`;
    const page = await read('author', typed);
    await planetsDrawn(page);
    const planet = await page.$eval('flat-planet', (element) => [
      element.getAttributeNames(),
      element.alt,
      element.haloColor,
      element.rings,
      element.children.length,
    ]);
    assert.deepEqual(planet, [
      ['alt', 'size', 'halo-color', 'rings', 'controls', 'poster'],
      'x" onload="window.ran=1',
      'teal',
      [1.3, 2],
      0,
    ]);
  });

  it('a post without the shortcode loads no script for it', async () => {
    assert.equal(await (await read('author', 'No planet here.')).$('script[src*="flat-planet"]'), null);
  });
});
