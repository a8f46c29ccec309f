import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { ALL_FORMATS, BufferSource, EncodedPacketSink, Input } from 'mediabunny';
import sharp from 'sharp';
import { runnerImport } from 'vite';
import { planetsDrawn } from '../tools/visit.js';
import { copy, difference, pixelsOf, press, save, set, shown, textOf, type, usePlayground } from './playground.js';

const axe = readFileSync('node_modules/axe-core/axe.min.js', 'utf8');
const [{ attributes }] = JSON.parse(readFileSync('custom-elements.json', 'utf8')).modules[0].declarations;
const load = async (name) => (await runnerImport(`./demo/playground/${name}.ts`, { configFile: false })).module;

/** The pixels of each frame of a video track. The page decodes them, since Node cannot. */
async function framesIn(track, page) {
  const { codec, description } = await track.getDecoderConfig();
  const chunks = [];
  for await (const { type: kind, timestamp, data } of new EncodedPacketSink(track).packets())
    chunks.push({ type: kind, timestamp: 1e6 * timestamp, data: [...data] });
  const pngs = await page.evaluate(
    async (config, all) => {
      const pictures = [];
      function output(frame) {
        const canvas = Object.assign(document.createElement('canvas'), { width: 48, height: 48 });
        canvas.getContext('2d', { willReadFrequently: true }).drawImage(frame, 0, 0);
        frame.close();
        pictures.push(canvas.toDataURL().split(',')[1]);
      }
      const decoder = new VideoDecoder({ output, error: reportError });
      decoder.configure({ ...config, description: config.description && new Uint8Array(config.description) });
      for (const chunk of all) decoder.decode(new EncodedVideoChunk({ ...chunk, data: new Uint8Array(chunk.data) }));
      await decoder.flush();
      return pictures;
    },
    { codec, description: description && [...description] },
    chunks,
  );
  return Promise.all(pngs.map((png) => pixelsOf(Buffer.from(png, 'base64'))));
}

describe('editing in the playground', () => {
  const playground = usePlayground();
  const { open } = playground;
  const fieldsOf = (page) => page.$$eval('.field > label', (all) => all.map(({ control }) => control.id));

  it('opens on a picture of every preset, shows the few controls of a world and all on demand, and passes axe', async () => {
    const page = await open();
    const pictured = await page.$$eval('.presets img', (images) =>
      Promise.all(images.map((image) => image.decode().then(() => image.parentElement.value))),
    );
    assert.deepEqual(
      pictured.sort(),
      attributes
        .find(({ name }) => name === 'preset')
        .accepts.split(', ')
        .sort(),
    );

    await press(page, '#tab-Look');
    const gas = await fieldsOf(page);
    assert.ok(gas.includes('storms') && !gas.includes('craters') && gas.length < 15, String(gas));
    await page.focus('#rings');
    const isInView = await page.$eval('flat-planet', (planet) => {
      const { x, y, width, height } = planet.getBoundingClientRect();
      return scrollY > 200 && y >= 0 && document.elementFromPoint(x + width / 2, y + height / 2) === planet;
    });
    assert.ok(isInView, 'the preview stays in view');
    await page.keyboard.press('Tab');
    assert.equal(await page.evaluate(() => document.activeElement.id), 'copy');

    await press(page, '#tab-All');
    assert.deepEqual(
      await fieldsOf(page),
      attributes.filter(({ group }) => group).map(({ name }) => name),
    );
    await page.select('#preset', 'moon');
    await press(page, '#tab-Look');
    const rocky = await fieldsOf(page);
    assert.ok(rocky.includes('craters') && !rocky.includes('storms'), String(rocky));
    await press(page, '#undo');

    await press(page, '#tab-Places');
    for (let times = 0; times < 2; times++) await press(page, '::-p-text(Add one at the centre)');
    await page.evaluate(axe);
    for (const tab of ['Places', 'Data', 'Look', 'Moons', 'Frame', 'Export']) {
      await press(page, `#tab-${tab}`);
      const violations = await page.evaluate(async () =>
        (await window.axe.run('.editor')).violations.map(({ id, nodes }) => `${id}: ${nodes[0].target}`),
      );
      assert.deepEqual(violations, [], tab);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), 0, `${tab} fits`);
    }
  });

  it('undoes and redoes, a run of keys as one step, and keeps a bad value and a turn by hand in their places', async () => {
    const page = await open('?size=64&spin=0');
    const tag = async () => /^<flat-planet size="64px" spin="0" ?(.*?)>/.exec(await copy(page))[1];
    await press(page, '#tab-Look');
    await page.$eval('#bands', (input) => {
      for (let times = 0; times < 3; times++) input.dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowUp' }));
    });
    await type(page, '#bands', 'many');
    assert.equal(await textOf(page, '#bands-problem'), 'It takes a whole number from 1 to 40.');
    assert.equal(await tag(), 'bands="17"');

    await planetsDrawn(page);
    await page.$eval('flat-planet >>> canvas', (canvas) => {
      for (const key of ['ArrowLeft', 'ArrowDown', 'ArrowDown'])
        canvas.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
    });
    await page.waitForSelector('#snippet ::-p-text(latitude)');
    assert.equal(await tag(), 'bands="17" latitude="20" longitude="10"');

    await press(page, '#undo');
    assert.deepEqual(await page.$eval('flat-planet', ({ view }) => view), { latitude: 0, longitude: 0 });
    await page.keyboard.down('Control');
    await page.keyboard.press('z');
    await page.keyboard.up('Control');
    assert.equal(await tag(), '');
    await press(page, '#redo');
    assert.equal(await tag(), 'bands="17"');
    assert.deepEqual(page.problems, []);
  });

  /** The step from the last frame to the first has to be like any other, though the weather has moved on. */
  function expectLoop(frames, start) {
    const steps = frames.map((frame, index) => difference(frame, frames.at(index - 1)));
    assert.ok(Math.min(...steps) > 0.3, `it moves in every frame: ${steps}`);
    assert.ok(steps[0] <= 1.3 * Math.max(...steps.slice(1, frames.length / 2)), `it has no seam: ${steps}`);
    assert.ok(difference(frames[0], start) < 4, `it starts ${difference(frames[0], start)} from the view on screen`);
  }

  it('saves a GIF and a video that loop, with progress and Cancel, by encoders that it loads only then', async () => {
    const { requests } = playground.site;
    const page = await open();
    // The GIF has only weather, which does not repeat, and the video only a turn.
    await set(page, { size: '48', spin: '0', clouds: '0.5', 'cloud-spin': '60' });
    const start = await shown(page);
    await press(page, '#tab-Export');
    await type(page, '[name=loopWidth]', '48');
    await type(page, '[name=loopSeconds]', '60');
    const encoders = () => requests.flatMap((path) => /assets\/(gif|video|zip)-/.exec(path)?.[1] ?? []);
    assert.deepEqual(encoders(), []);

    await press(page, '[value=GIF]');
    await page.waitForFunction(() => document.querySelector('progress').value > 0);
    await press(page, '#cancel');
    await page.waitForFunction(() => document.querySelectorAll('flat-planet').length === 1);
    assert.deepEqual([await textOf(page, '#message'), await page.evaluate(() => window.downloads)], ['Cancelled.', []]);

    await type(page, '[name=loopSeconds]', '1');
    const gif = (await save(page, '[value=GIF]')).bytes;
    const { width, pages, loop, delay } = await sharp(gif).metadata();
    assert.deepEqual([width, pages, loop, delay[0]], [48, 20, 0, 50]);
    expectLoop(await Promise.all(delay.map((_, index) => pixelsOf(gif, { page: index }))), start);

    await set(page, { spin: '6', 'cloud-spin': '0' });
    const video = await save(page, '[value=video]');
    const input = new Input({ source: new BufferSource(video.bytes), formats: ALL_FORMATS });
    assert.equal(video.name, `planet.${(await input.getFormat()).mimeType.split('/')[1]}`);
    assert.ok(Math.abs((await input.computeDuration()) - 1) < 0.04);
    expectLoop(await framesIn(await input.getPrimaryVideoTrack(), page), start);
    assert.deepEqual([encoders(), page.problems], [['gif', 'video'], []]);
  });

  it('tells a kind of map from a description in a file’s name', async () => {
    const { roleOf } = await load('files/roles');
    const expected = {
      texture: ['earth-display.jpg', 'midnight-planet.jpg', 'ocean-world.jpg', 'earth_with_clouds.jpg', 'normandy.jpg'],
      'normal-map': ['earth-normal-directx.png', 'Rock_NormalGL.png', 'rock_nor_gl_2k.jpg'],
      'height-map': ['earthbump1k.jpg', 'rock_disp_2k.png'],
      'night-map': ['8k_earth_nightmap.jpg', 'earthlights1k.jpg'],
      'cloud-map': ['2k_earth_clouds (1).jpg'],
      'specular-map': ['earth-ocean.png', 'earthspec1k.jpg'],
      'ring-texture': ['2k_saturn_ring_alpha.png'],
      src: ['heights.CSV', 'ocean.geojson'],
    };
    for (const [role, names] of Object.entries(expected)) {
      for (const name of names) assert.equal(roleOf({ name, type: '' }), role, name);
    }
  });

  it('encodes a typed address once, and finds it from the folder of a frame', async () => {
    const { encodePath, seenFrom } = await load('files/paths');
    for (const [typed, encoded] of [
      ['/images/mars #2.jpg', '/images/mars%20%232.jpg'],
      ['é%20100%.png?v=2&w=3', '%C3%A9%20100%25.png?v=2&w=3'],
      ['https://example.com/a.svg#north', 'https://example.com/a.svg#north'],
      ['[{"lat": 1, "lon": 2}]', '[{"lat": 1, "lon": 2}]'],
    ])
      assert.deepEqual([encodePath(typed), encodePath(encoded)], [encoded, encoded]);
    for (const [folder, path, seen] of [
      ['./js/dist/', 'maps/a.jpg', '../../maps/a.jpg'],
      ['dist/', '/a.jpg', '/a.jpg'],
      ['/dist/', 'a.jpg', null],
      ['../dist/', 'a.jpg', null],
      ['https://example.com/dist/', '/a.jpg', null],
    ])
      assert.equal(seenFrom(folder, path), seen, `${path} from ${folder}`);
  });
});
