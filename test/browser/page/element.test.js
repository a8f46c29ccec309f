import { expect } from 'chai';
import { FlatPlanet } from 'flat-planet';
import { passTime } from '../support/clock.js';
import { add, ask, canvasOf, claim, frames, rejection, set, show, stage, UNLIT, until } from '../support/page.js';
import { holdDownload } from '../support/stand-ins.js';
import {
  canvasPixels,
  difference,
  expectColor,
  landmarks,
  look,
  paintMap,
  Picture,
  plainMap,
  screenshot,
  within,
} from '../support/pixels.js';

const white = await plainMap(255);
const marked = (await paintMap(256, 128, landmarks)).url;

describe('attributes and properties', () => {
  it('are those of the manifest, with its defaults', async () => {
    const [{ attributes, members }] = (await (await fetch('/custom-elements.json')).json()).modules[0].declarations;
    const planet = new FlatPlanet();
    const spellings = new Set(attributes.flatMap(({ name, fieldName }) => [name, fieldName.toLowerCase()]));
    expect(FlatPlanet.observedAttributes).to.have.members([...spellings]);
    for (const member of members) {
      expect(member.name in planet, member.name).to.equal(true);
      if (member.attribute) expect(planet[member.name], member.name).to.eql(JSON.parse(member.default));
    }
  });

  it('parse alike, go back to the preset, and never write attributes', async () => {
    const planet = await show({
      preset: 'ice-giant',
      tilt: '0.25turn',
      'halo-colour': 'teal',
      crossorigin: 'USE-credentials',
      size: 32,
    });
    const markup = planet.outerHTML;
    expect(planet).to.include({ tilt: 90, haloColor: 'teal', crossOrigin: 'use-credentials' });
    Object.assign(planet, { tilt: '12°', size: 40, paused: 'false', controls: true });
    expect(planet).to.include({ tilt: 12, size: '40px', paused: false });
    planet.tilt = undefined;
    await planet.rendered();
    expect(planet.tilt).to.equal(-26);
    expect(planet.outerHTML).to.equal(markup);
    expect(set(planet, { 'halo-colour': null }).haloColor).to.equal('#62b8ff');
  });

  it('keep what was assigned before the tag was upgraded', async () => {
    const template = Object.assign(document.createElement('template'), {
      innerHTML: '<flat-planet size=32 paused></flat-planet>',
    });
    const planet = Object.assign(template.content.firstChild, {
      tilt: '33',
      source: (await paintMap(4, 2, () => 255)).canvas,
      ambient: 1,
      lightIntensity: 0,
    });
    stage.append(planet);
    await planet.rendered();
    expect(planet.tilt).to.equal(33);
    expectColor(canvasPixels(planet).at(0, 0), [255, 255, 255], 4);
  });

  it('give the same planets however the page was saved', async () => {
    const clean = `<flat-planet paused size="96" texture="${marked}" tilt="-23.4" time="2" spin="6" halo-size="0.2" halo-color="#6ab0ff" rings="1.3 2" mapping="equirect"></flat-planet>`;
    const saved = {
      'Windows line ends': clean.replaceAll('" ', '"\r\n\t'),
      capitals: clean.replace(/[\w-]+(?==")|flat-planet|equirect|#\w+/g, (word) => word.toUpperCase()),
      'single quotes': clean.replaceAll('"', "'"),
      'curly quotes': clean.replace(/"(.*?)"/g, '“$1”'),
      'curly quotes inside straight ones': clean.replace(/"(.*?)"/g, '"“$1”"'),
      'loose spacing': clean.replace(/="(.*?)"/g, ' = " $1&nbsp;"'),
      'units and commas': clean
        .replace('-23.4', '−23,4°')
        .replace('"6"', '"1 rpm"')
        .replace('0.2', '20 %')
        .replace('1.3 2', '1,3 2,0'),
      'stray paragraphs': clean.replace('></', '><p>&nbsp;</p><br>text</'),
    };
    const draw = async (markup) => {
      stage.innerHTML = markup;
      await stage.firstChild.rendered();
      expect(stage.offsetHeight).to.equal(96);
      return screenshot(stage.firstChild);
    };
    const expected = await draw(clean);
    for (const [how, markup] of Object.entries(saved))
      expect(difference(await draw(markup), expected), how).to.equal(0);
  });
});

describe('size', () => {
  const PLAIN = { ...UNLIT, texture: white, size: null };
  const boxOf = (planet) => [planet.offsetWidth, planet.offsetHeight];

  async function expectRoundDisc(planet, width, height) {
    await planet.rendered();
    expect(boxOf(planet)).to.eql([width, height]);
    const picture = await screenshot(planet);
    expect(picture.meanBrightness(within(0.97))).to.equal(255);
    expect(picture.meanBrightness((x, y) => Math.hypot(x, y) > 1.03)).to.equal(0);
  }

  const layouts = {
    'a block': ['', '', 300, 300],
    'a narrow block': ['width:120px', '', 120, 120],
    'a flex row': ['display:flex;width:400px', '', 200, 200],
    'a grid cell': ['display:grid;grid-template-columns:1fr 1fr;width:360px', '', 180, 180],
    'a float': ['float:left', '', 300, 300],
    'a wide box': ['', 'width:600px;height:200px', 600, 200],
    'a parent with no height': ['', 'width:150px;height:100%', 150, 150],
  };
  for (const [name, [outer, own, width, height]] of Object.entries(layouts)) {
    it(`is a round, uncut disc in ${name}, and stays that size`, async () => {
      stage.style.cssText = outer;
      const [planet] = [add({ ...PLAIN, style: own }), add({ ...PLAIN, style: own })];
      const before = boxOf(planet);
      await expectRoundDisc(planet, width, height);
      await frames(4);
      expect(boxOf(planet)).to.eql(before);
    });
  }

  it('takes any CSS length from size, and yields to the page’s CSS', async () => {
    stage.style.width = '400px';
    const planet = add({ ...PLAIN, size: '5REM' });
    await expectRoundDisc(planet, 80, 80);
    await expectRoundDisc(set(planet, { size: '25%' }), 100, 100);
    await expectRoundDisc(set(planet, { size: 9000 }), 400, 400);
    await expectRoundDisc(set(planet, { style: 'width:50px' }), 50, 50);
  });

  it('keeps a given size beside long text in a flex row', async () => {
    stage.style.cssText = 'display:flex;align-items:start;width:500px';
    const planet = add({ ...PLAIN, size: 150 });
    stage.append('Words that want the whole row. '.repeat(30));
    await expectRoundDisc(planet, 150, 150);
  });

  it('stays sharp under CSS zoom', async () => {
    stage.style.zoom = 2;
    expect(canvasOf(await show({ ...PLAIN, size: 70 })).width).to.equal(140);
  });

  it('keeps its styles in another document, and when it comes back', async () => {
    const planet = await show({ ...PLAIN, size: 100 });
    const frame = stage.appendChild(document.createElement('iframe'));
    frame.contentDocument.body.append(planet);
    await planet.rendered();
    expect(boxOf(planet)).to.eql([100, 100]);
    expectColor((await screenshot(frame)).rgb(60, 60), [255, 255, 255]);
    frame.remove();
    stage.append(planet);
    await expectRoundDisc(planet, 100, 100);
  });

  it('shows no blank frame while its box shrinks, on its own context or by the sheet', async () => {
    for (const backend of ['webgpu', 'webgl2']) {
      stage.style.width = '600px';
      const planet = await show({ ...PLAIN, backend, size: '100%' });
      // Resizing a canvas clears it, so each time that happens it must have been drawn again before the page paints.
      const centres = [];
      new MutationObserver(() => planet.isConnected && centres.push(canvasPixels(planet).brightness(0, 0))).observe(
        canvasOf(planet),
        { attributeFilter: ['width'] },
      );
      for (let width = 560; width >= 240; width -= 40) {
        stage.style.width = `${width}px`;
        await frames(1);
      }
      await until(() => canvasOf(planet).width === 240);
      expect(centres.length).to.be.above(3);
      expect(new Set(centres)).to.eql(new Set([255]));
      planet.remove();
    }
  });

  it('follows the pixel ratio with no reload', async () => {
    const planet = await show({ ...PLAIN, size: 120 });
    for (const ratio of [1.25, 2, 1]) {
      await ask('pixelRatio', ratio);
      await until(() => canvasOf(planet).width === 120 * ratio);
      const picture = await screenshot(planet);
      expect(picture.width).to.equal(120 * ratio);
      expect(picture.meanBrightness(within(1 - 1.2 / picture.width))).to.equal(255);
    }
  });

  it('keeps its canvas within 4,096 px', async () => {
    const planet = await show({ ...PLAIN, style: 'width:8192px;max-width:none;height:100px' });
    expect([canvasOf(planet).width, canvasOf(planet).height]).to.eql([4096, 50]);
  });
});

describe('colours', () => {
  const TINTED = { texture: white, ambient: 0, 'halo-size': 0, 'light-azimuth': 0, 'light-elevation': 0, size: 33 };
  const centreBecomes = (planet, color) =>
    until(
      async () => (await screenshot(planet)).at(0, 0).every((value, index) => Math.abs(value - color[index]) <= 1),
      10,
    );

  it('may be any CSS colour', async () => {
    const planet = await show(TINTED);
    for (const css of [
      'rebeccapurple',
      'hsl(270 50% 40%)',
      'oklch(0.44027 0.1603 303.37)',
      'color-mix(in srgb, #cc66ff 50%, #003)',
    ]) {
      expectColor((await look(planet, { 'light-color': css })).at(0, 0), [102, 51, 153]);
    }
  });

  it('follow a token, currentColor and the colour scheme with no script', async () => {
    stage.style.cssText = '--brand:#f80;color:#08f;color-scheme:light';
    const [token, current, scheme] = await Promise.all(
      ['var(--brand)', 'currentColor', 'light-dark(red, lime)'].map((css) => show({ ...TINTED, 'light-color': css })),
    );
    await Promise.all([
      centreBecomes(token, [255, 136, 0]),
      centreBecomes(current, [0, 136, 255]),
      centreBecomes(scheme, [255, 0, 0]),
    ]);
    stage.style.cssText = '--brand:#80f;color:#ff0;color-scheme:dark';
    await Promise.all([
      centreBecomes(token, [136, 0, 255]),
      centreBecomes(current, [255, 255, 0]),
      centreBecomes(scheme, [0, 255, 0]),
    ]);

    stage.style.display = 'none';
    await frames(3);
    stage.style.cssText = '--brand:#0ff';
    await centreBecomes(token, [0, 255, 255]);
  });

  it('follow a token in a palette', async () => {
    stage.style.cssText = '--tone:red';
    const planet = await show({ ...UNLIT, size: 32, palette: 'var(--tone), var(--tone)' });
    stage.style.cssText = '--tone:blue';
    await until(async () => (await screenshot(planet)).at(0, 0)[2] > 150);
  });

  it('take the default, with one warning, for a token that is missing', async () => {
    const planet = await show({ ...TINTED, 'light-color': 'var(--nothing)' });
    expectColor((await look(planet, { tilt: 1 })).at(0, 0), [255, 255, 255]);
    expect(claim('warn')).to.have.length(1);
  });

  it('take the preset’s before the default', async () => {
    const planet = await show({ preset: 'ice-giant', size: 48 });
    const expected = await screenshot(planet);
    const missing = { palette: 'var(--nothing) red', 'halo-color': 'var(--nowhere)' };
    expect(difference(await look(planet, missing), expected)).to.equal(0);
    expect(claim('warn')).to.have.length(2);
  });
});

describe('printing', () => {
  it('may start from a load listener, and leaves every planet whole', async () => {
    const planets = [1, 2, 3].map(() => add({ ...UNLIT, texture: white, size: 32 }));
    const print = () => ['beforeprint', 'afterprint'].forEach((type) => dispatchEvent(new Event(type)));
    planets[0].addEventListener('load', print);
    for (const planet of planets) {
      expectColor((await look(planet)).at(0, 0), [255, 255, 255]);
      expect([planet.events.load.length, planet.events.error]).to.eql([1, []]);
    }
  });
});

describe('toBlob', () => {
  it('gives this planet alone, with alpha, as it is on screen', async () => {
    const planet = await show({ texture: marked, time: 3, tilt: 20 });
    await planet.turnTo(30, 100, { duration: 0 });
    await planet.rendered();
    const blob = await planet.toBlob();
    const picture = await Picture.of(blob);
    expect(blob.type).to.equal('image/png');
    expect(picture.rgba(0, 0)[3]).to.equal(0);
    expect(difference(picture, await screenshot(planet), within(0.9))).to.be.below(0.1);
  });

  it('is sharp at a size far above the element’s, also offscreen', async () => {
    const values = { ...UNLIT, texture: '/demo/public/maps/earth-day.jpg' };
    const small = add({ ...values, size: 32, style: 'margin-top:9000px' });
    const picture = await Picture.of(await small.toBlob({ width: 500 }));
    small.remove();
    expect(difference(picture, canvasPixels(await show({ ...values, size: 500 })), within(0.98))).to.be.below(0.1);
  });

  it('takes a type and a shape, and refuses a size past the limit', async () => {
    const planet = add({ texture: marked });
    const blob = await planet.toBlob({ type: 'image/webp', width: 60, height: 20 });
    expect(blob.type).to.equal('image/webp');
    expect(await Picture.of(blob)).to.include({ width: 60, height: 20 });
    for (const width of [4097, 0, NaN]) expect(await rejection(planet.toBlob({ width }))).to.be.instanceOf(RangeError);
  });
});

describe('the poster', () => {
  it('shows until the first frame, from the attribute or the slot', async () => {
    const red = await plainMap([255, 0, 0]);
    const map = holdDownload('/trouble/color/0000ff?late');
    const late = { ...UNLIT, texture: map.url };
    const [byAttribute, bySlot] = [add({ ...late, poster: red }), add(late)];
    bySlot.innerHTML = `<img slot="poster" alt="" src="${red}">`;
    await until(() => map.signal && byAttribute.activeBackend && bySlot.activeBackend);
    await Promise.all([byAttribute.shadowRoot, bySlot].map((root) => root.querySelector('img').decode()));
    await passTime(300, 50);
    for (const planet of [byAttribute, bySlot]) expectColor((await screenshot(planet)).at(0.9, 0.4), [255, 0, 0]);
    map.release();
    for (const planet of [byAttribute, bySlot]) {
      const picture = await look(planet);
      expectColor(picture.at(0, 0), [0, 0, 255]);
      expectColor(picture.at(0.97, 0.4), [0, 0, 0]);
    }
  });

  it('is a part, as are the canvas and the button', async () => {
    const { shadowRoot } = await show({ texture: white, controls: '' });
    expect([...shadowRoot.querySelectorAll('[part]')].map(({ part }) => part.value)).to.eql([
      'canvas',
      'poster',
      'pause-button',
    ]);
  });
});
