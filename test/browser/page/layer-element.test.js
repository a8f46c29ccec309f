import { expect } from 'chai';
import { addLayers, PLAIN, showLayers, spotOf, optionsOf } from '../support/features.js';
import { expectNoLeak } from '../support/leaks.js';
import { passTime } from '../support/clock.js';
import {
  activityDuring,
  ask,
  canvasOf,
  claim,
  once,
  rejection,
  set,
  skipUntil,
  stage,
  until,
} from '../support/page.js';
import { expectColor, look, screenshot } from '../support/pixels.js';
import { calls } from '../support/spies.js';
import { fileOf, replace } from '../support/stand-ins.js';

const WIDE = { ...PLAIN, size: 320 };
const YEARS = 'name,lat,lon,2019,2020,2021\nMill,1,1,1000.50,2000,3000\nFord,30,30,10,20,30';

const partsOf = (layer, name) => [...layer.shadowRoot.querySelectorAll(`[part=${name}]`)];
const textsOf = (layer, name) => partsOf(layer, name).map(({ textContent }) => textContent.replace(/\s+/g, ' ').trim());
const centreOf = (element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
};
const preferMotion = (value) => ask('media', [{ name: 'prefers-reduced-motion', value }]);
const showLayer = async (layer, planet = WIDE) => (await showLayers(planet, layer)).layers[0];

describe('a layer’s file', () => {
  it('is accounted for in the report, and in one warning', async () => {
    const layer = await showLayer({
      src: fileOf('Visitors\n\nEntity,Year,Count\nPeru,2020,1\nPeru,2021,2\nWorld,2021,9\nFiji,2021,3'),
    });
    const { problems, ...report } = layer.report;
    expect(problems.map(({ code }) => code)).to.eql(['total-row']);
    expect(report).to.eql({
      rows: 4,
      drawn: 2,
      columns: { place: 'Entity', color: 'Count', time: 'Year' },
      times: ['2020', '2021'],
      skipped: [{ row: 6, reason: '"World" is a total, and no country' }],
      notes: [],
    });
    expect(layer.at).to.equal('2021');
    await set(layer, { at: '2020', palette: 'viridis' }).rendered();
    expect(layer.report.drawn).to.equal(1);
    expect(claim('warn')).to.have.length(1);
  });

  it('that needs where is an error of both elements, which where cures with no new fetch', async () => {
    const src = fileOf('country,Sex,value\nPeru,Men,1\nPeru,Women,2');
    const planet = addLayers(PLAIN, { src });
    const [layer] = planet.layers;
    const [{ detail }, error] = await Promise.all([once(layer, 'error'), rejection(planet.rendered())]);
    expect([detail, ...planet.events.error]).to.eql([error, error]);
    expect(error).to.include({ type: 'data', attribute: 'src', url: src });
    expect(claim('error'))
      .to.have.length(1)
      .and.match(/where="Sex = Men"/);
    await set(layer, { where: 'sex = women' }).rendered();
    expect([optionsOf(planet), calls.fetches.filter((url) => url === src).length]).to.eql([['Peru: 2'], 1]);
  });

  const GBK = Uint8Array.from('name,lat,lon\n\xb1\xb1\xbe\xa9,1,1', (letter) => letter.charCodeAt(0));
  const files = {
    'in its encoding': { src: fileOf(GBK), encoding: 'GBK' },
    'in the server’s charset': { src: '/trouble/gbk' },
    'with no header': { src: fileOf('北京;1,5;1'), columns: 'name, lat, lon' },
    'as KML': {
      src: fileOf(
        '<kml xmlns="http://www.opengis.net/kml/2.2"><Placemark><name>北京</name><Point><coordinates>1,1</coordinates></Point></Placemark></kml>',
      ),
    },
    'as GPX': {
      src: fileOf(
        '<gpx><trk><name>北京</name><trkseg><trkpt lat="1" lon="1"/><trkpt lat="2" lon="2"/></trkseg></trk></gpx>',
      ),
    },
    'as WKT': { src: fileOf('name,geom\n北京,POINT (1 1)') },
    'as one object of TopoJSON': {
      src: `${fileOf('{"type":"Topology","arcs":[],"objects":{"a":{"type":"Point","coordinates":[9,9]},"b":{"type":"Point","coordinates":[1,1],"properties":{"name":"北京"}}}}')}#b`,
    },
  };
  for (const [name, attributes] of Object.entries(files)) {
    it(`is read ${name}`, async () => {
      const planet = await showLayers(PLAIN, attributes);
      expect(planet.featureAt(...spotOf(planet, [1, 1]).client).properties.name).to.equal('北京');
    });
  }

  for (const [attributes, message] of [
    [{ src: fileOf('<gpx><wpt></gpx>') }, /not valid XML/],
    [{ src: fileOf(GBK), encoding: 'klingon' }, /encoding="klingon" is no encoding/],
    [{ src: fileOf('id,n\n1,2'), shapes: '/trouble/missing' }, /shapes="\/trouble\/missing".*404/],
  ]) {
    it(`is refused with ${message}`, async () => {
      expect((await rejection(addLayers(PLAIN, attributes).rendered())).message).to.match(message);
      expect(claim('error')).to.have.length(1);
    });
  }

  it('may be a table in the page, which stays for screen readers and is followed', async () => {
    stage.lang = 'de';
    const planet = addLayers(WIDE, {});
    const [layer] = planet.layers;
    layer.innerHTML =
      '<table><caption>Gäste</caption><tr><th>Land<th>Gäste<tr><td>Frankreich<sup><a>7</a></sup><td>1.234<tr><td>Peru<td>56,5</table>';
    await planet.rendered();
    expect(optionsOf(planet)).to.eql(['Frankreich: 1.234', 'Peru: 56,5']);
    expect(layer.firstChild.checkVisibility({ visibilityProperty: true })).to.equal(true);
    layer.querySelector('tr:last-child').remove();
    layer.querySelector('td:last-child').textContent = '7';
    await planet.rendered();
    expect(optionsOf(planet)).to.eql(['Frankreich: 7']);
    stage.removeAttribute('lang');
  });

  it('says that it is loading', async () => {
    const planet = addLayers({ ...PLAIN, 'loading-label': 'Lädt' }, { src: '/trouble/point/red?delay=600' });
    const status = () => planet.shadowRoot.querySelector('[part=loading]')?.textContent;
    await until(() => status() === 'Lädt');
    await planet.rendered();
    expect(status()).to.equal('');
  });
});

describe('a legend', () => {
  const data = [
    { name: 'Mill', lat: 1, lon: 1, Depth: 5, Mass: 1e6, Kind: 'b' },
    { lat: 9, lon: 9, Depth: 100, Mass: 2e5, Kind: 'a' },
    { lat: 5, lon: 20, Mass: 1, Kind: 'a' },
  ];

  it('has round ticks, units, sizes and what is missing, as text in the page’s font and language', async () => {
    stage.style.cssText = 'color: rgb(1, 2, 3); font-family: serif';
    const layer = await showLayer({
      data,
      'color-by': 'depth',
      'size-by': 'mass',
      unit: 'km',
      lang: 'de',
      'missing-label': 'Keine',
    });
    expect(textsOf(layer, 'legend-title')).to.eql(['Depth', 'Mass']);
    expect(textsOf(layer, 'legend-item')).to.eql([
      '20',
      '40',
      '60',
      '80',
      '100 km',
      'Keine',
      '1 Mio.',
      '200.000',
      '100.000',
    ]);
    expect(getComputedStyle(partsOf(layer, 'legend-item')[0])).to.include({
      color: 'rgb(1, 2, 3)',
      fontFamily: 'serif',
    });
    await set(layer, { 'color-by': 'kind', 'size-by': null, label: '<b>Kinds</b>' }).rendered();
    expect([...textsOf(layer, 'legend-title'), ...textsOf(layer, 'legend-item')]).to.eql(['<b>Kinds</b>', 'a', 'b']);
  });

  it('is absent with no scale and no label', async () => {
    const layer = await showLayer({ data });
    expect([partsOf(layer, 'legend').length, canvasOf(layer.parentNode).clientHeight]).to.eql([0, 320]);
    await set(layer, { label: 'Mills' }).rendered();
    expect(textsOf(layer, 'legend')).to.eql(['Mills']);
  });

  for (const legend of ['bottom', 'top', 'left', 'right']) {
    it(`at the ${legend} takes its room from the picture, with another beside it`, async () => {
      const planet = await showLayers(
        WIDE,
        { data, legend, 'color-by': 'depth', palette: '#f00 #f00', 'size-range': 12 },
        { data: [data[1]], legend, label: 'More' },
      );
      const [whole, ...boxes] = [planet, canvasOf(planet), ...planet.layers].map((each) =>
        each.getBoundingClientRect(),
      );
      const overlap = (a, b) =>
        Math.max(Math.min(a.right, b.right) - Math.max(a.left, b.left), 0) *
        Math.max(Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top), 0);
      expect([whole.width, whole.height]).to.eql([320, 320]);
      for (const own of boxes)
        expect(boxes.map((other) => overlap(own, other)).reduce((sum, area) => sum + area))
          .to.be.closeTo(overlap(own, whole), 1)
          .and.above(500);
      expect(
        Math.min(...planet.layers.map((layer) => Math.abs(layer.getBoundingClientRect()[legend] - whole[legend]))),
      ).to.be.below(1);
      const { pixel, client } = spotOf(planet, [1, 1]);
      expectColor((await screenshot(planet)).rgb(...pixel), [255, 0, 0]);
      expect(planet.featureAt(...client).properties.name).to.equal('Mill');
    });
  }

  it('follows the page’s theme, as the globe does', async () => {
    stage.style.setProperty('--ink', '#f00');
    const layer = await showLayer({ data: [data[0]], label: 'Mills', color: 'var(--ink)', 'size-range': 20 });
    stage.style.setProperty('--ink', '#00f');
    await until(
      () =>
        getComputedStyle(layer.shadowRoot.querySelector('[part=legend-item] i')).backgroundColor === 'rgb(0, 0, 255)',
    );
    expectColor((await look(layer.parentNode)).rgb(...spotOf(layer.parentNode, [1, 1]).pixel), [0, 0, 255]);
  });

  it('has a tooltip beside it that keeps the file’s digits, and its text as text', async () => {
    const planet = await showLayers(WIDE, { src: fileOf(YEARS), at: 2019, unit: 't' });
    const tooltip = planet.shadowRoot.querySelector('[part=tooltip]');
    async function hover(attributes) {
      await ask('mouse', ['move', 700, 500]);
      await set(planet.layers[0], attributes).rendered();
      await ask('mouse', ['move', ...spotOf(planet, [1, 1]).client]);
      return tooltip.hidden ? null : tooltip.textContent;
    }
    expect(await hover({})).to.equal('Mill: 1,000.50 t');
    expect(await hover({ tooltip: '<i>{NAME}</i> {time}: {value}, then {2021} {other}', lang: 'de' })).to.equal(
      '<i>Mill</i> 2019: 1.000,50, then 3.000 {other}',
    );
    expect(await hover({ tooltip: 'none' })).to.equal(null);
    await ask('mouse', ['move', 700, 500]);
  });

  it('tells a small number, a share, a price and a year as the file has them', async () => {
    for (const [heading, cell] of [
      ['value', '0.0004'],
      ['value', '12%'],
      ['value', '$40'],
      ['Founded', '1957'],
    ]) {
      const layer = await showLayer({ src: fileOf(`name,lat,lon,${heading}\nMill,1,1,${cell}`), 'color-by': heading });
      expect(optionsOf(layer.parentNode)).to.eql([`Mill: ${cell}`]);
    }
  });

  it('keeps the labels of its ramp apart on a phone', async () => {
    const src = fileOf('lat,lon,value\n1,1,400\n2,2,900\n3,3,1500\n4,4,');
    for (const steps of ['', '1000 1050 1100 1150 1200 1250 1300 1350']) {
      const layer = await showLayer({ src, steps }, { ...PLAIN, size: 288, style: 'font-family: "DejaVu Sans"' });
      const boxes = [...layer.shadowRoot.querySelectorAll('.ticks > span')].map((tick) => {
        const range = new Range();
        range.selectNodeContents(tick);
        return range.getBoundingClientRect();
      });
      const touch = (a, b) => a !== b && a.left < b.right + 2 && b.left < a.right + 2 && Math.abs(a.top - b.top) < 12;
      expect(boxes.length).to.be.above(5);
      expect(boxes.filter((a) => boxes.some((b) => touch(a, b))).length, steps).to.equal(0);
    }
  });

  it('reads a number that is in doubt by its decimal attribute', async () => {
    const src = fileOf('name\tlat\tlon\tvalue\nMill\t1\t1\t1,234');
    for (const [decimal, text] of [
      ['point', 'Mill: 1,234'],
      ['Comma', 'Mill: 1.234'],
    ]) {
      const layer = await showLayer({ src, decimal });
      expect([optionsOf(layer.parentNode), layer.report.notes]).to.eql([[text], []]);
    }
  });
});

describe('the time slider', () => {
  async function showYears(attributes) {
    const layer = await showLayer({ src: fileOf(YEARS), slider: '', ...attributes });
    layer.times = [];
    layer.parentNode.addEventListener('time-change', ({ detail }) => layer.times.push(detail.at));
    return [layer, partsOf(layer, 'slider')[0], partsOf(layer, 'play-button')[0]];
  }

  it('is moved by keys, mouse and touch, and tells screen readers the time', async () => {
    const [layer, slider] = await showYears({ 'time-label': 'Jahr' });
    expect(slider).to.include({ ariaLabel: 'Jahr', ariaValueText: '2021' });
    slider.focus();
    await ask('key', 'ArrowLeft');
    const { left, right, y } = slider.getBoundingClientRect();
    await ask('mouse', ['click', left + 4, y + 14]);
    await ask('tap', [right - 4, y + 14]);
    await until(() => layer.times.length === 3);
    expect([layer.times, slider.ariaValueText]).to.eql([['2020', '2019', '2021'], '2021']);
    layer.at = 2019;
    await layer.rendered();
    expect([slider.value, optionsOf(layer.parentNode)]).to.eql(['0', ['Mill: 1,000.50', 'Ford: 10']]);
  });

  it('spaces its stops by time, and moves by one of them for a key or a screen reader', async () => {
    const rows = [2000, 2008, 2009, 2010].flatMap((year) => [`1,1,${year},1`, `2,2,${year},2`]);
    const [layer, slider] = await showYears({ src: fileOf(['lat,lon,year,value', ...rows].join('\n')) });
    const { left, width, y } = slider.getBoundingClientRect();
    await ask('mouse', ['click', left + 0.6 * width, y + 14]);
    await until(() => layer.times.length === 1);
    expect(slider.value / slider.max).to.be.closeTo(0.8, 0.001);
    await ask('key', 'ArrowLeft');
    await until(() => layer.times.length === 2);
    slider.valueAsNumber += 0.05 * slider.max;
    slider.dispatchEvent(new Event('input'));
    await until(() => layer.times.length === 3);
    expect([layer.times, slider.ariaValueText]).to.eql([['2008', '2000', '2008'], '2008']);
  });

  it('fits a narrow box with a long date', async () => {
    const src = fileOf('time,lat,lon\n2018-02-06T00:10:00Z,1,1\n2018-02-07T01:26:00Z,2,2');
    const layer = await showLayer({ src, slider: '' }, { ...PLAIN, size: 240 });
    const box = layer.parentNode.getBoundingClientRect();
    for (const each of layer.shadowRoot.querySelectorAll('.time > *')) {
      const { left, right } = each.getBoundingClientRect();
      expect(
        [left, right].every((x) => x >= box.left && x <= box.right),
        each.localName,
      ).to.equal(true);
    }
    expect(partsOf(layer, 'slider')[0].clientWidth).to.be.above(100);
  });

  it('plays from the start, round and round, until a hand stops it', async () => {
    const [layer, slider, button] = await showYears({ duration: '1.2s' });
    await ask('mouse', ['click', ...centreOf(button)]);
    await until(() => layer.times.length >= 4);
    expect([layer.times.slice(0, 4), button.ariaPressed]).to.eql([['2019', '2020', '2021', '2019'], 'true']);
    slider.focus();
    await ask('key', layer.at === '2021' ? 'Home' : 'End');
    await until(() => !layer.playing);
    expect(await activityDuring(600)).to.eql({ gpuWork: 0, animationFrames: 0 });
  });

  it('waits for its button under reduced motion, and stands offscreen', async () => {
    await preferMotion('reduce');
    try {
      const [layer, , button] = await showYears({ playing: '', duration: 0.3 });
      await passTime(400, 50);
      expect([layer.times, button.ariaPressed]).to.eql([[], 'false']);
      button.click();
      await until(() => layer.times.length > 2);
      stage.style.marginTop = '3000px';
      await passTime(300, 50);
      const count = layer.times.length;
      await passTime(400, 50);
      expect(layer.times).to.have.length(count);
    } finally {
      await preferMotion('no-preference');
    }
  });
});

describe('live data', () => {
  it('is fetched again while it is seen, and a failure keeps the picture', async () => {
    let [text, count] = ['name,lat,lon\nOld,1,1', 0];
    replace(window, 'fetch', (get, url, options) =>
      url.endsWith('/feed.csv') && ++count
        ? Promise.resolve(new Response(text, { status: text ? 200 : 500 }))
        : get(url, options),
    );
    const planet = await showLayers(PLAIN, { src: '/feed.csv', refresh: 1 });
    await skipUntil(() => count > 1);
    expect(planet.events.load).to.have.length(1);
    text = '';
    const failedAt = count;
    await skipUntil(() => count > failedAt + 1);
    expect([optionsOf(planet), planet.events.error.length, claim('error').length]).to.eql([['Old'], 1, 1]);
    text = 'name,lat,lon\nNew,1,1';
    await skipUntil(() => optionsOf(planet)[0] === 'New');

    for (const [leave, come] of [
      [() => (stage.style.marginTop = '3000px'), () => (stage.style.marginTop = '')],
      [() => ask('hide', true).then(() => until(() => document.hidden)), () => ask('hide', false)],
    ]) {
      await leave();
      await passTime(300, 50);
      const before = count;
      await passTime(1200, 100);
      const after = count;
      await come();
      expect(after).to.equal(before);
      await until(() => count > before);
    }
  });

  it('comes from a stream, which reconnects after a drop and after a refusal', async () => {
    const planet = await showLayers(PLAIN, { stream: `/trouble/stream/${Date.now()}` });
    await until(() => optionsOf(planet).length === 2);
    expect(optionsOf(planet)).to.eql(['Row 1', 'Row 3']);
    expect(planet.events.error.map(({ attribute }) => attribute)).to.eql(['stream']);
    expect(claim('error')).to.have.length(1);
  });

  it('is added to a file’s rows, and a country’s newest value wins', async () => {
    const layer = await showLayer({ src: fileOf('Country,Votes\nPeru,1\nFiji,2') });
    layer.add([
      { country: 'Peru', votes: 5 },
      { country: 'Mali', votes: 3 },
    ]);
    layer.add({ country: 'Peru', votes: 7 });
    await layer.rendered();
    expect(optionsOf(layer.parentNode)).to.have.members(['Fiji: 2', 'Mali: 3', 'Peru: 7']);
    expect(() => layer.add('Peru')).to.throw(TypeError);
  });

  for (const backend of ['webgpu', 'webgl2']) {
    it(`pulses, fades and goes on ${backend}, and leaves nothing behind`, () =>
      expectNoLeak(backend, async () => {
        const planet = await showLayers(
          { backend, ...PLAIN, paused: null },
          { lifetime: 60, color: '#f00', 'size-range': 10, data: [{ lat: -50, lon: 0 }] },
        );
        // Seconds from now at which the row is looked at. The page's clock then stands.
        const start = performance.now();
        let seconds = 0;
        replace(performance, 'now', () => start + 1000 * seconds);
        planet.layers[0].add({ lat: 0.01, lon: 0 });
        const redsAt = async (time) => {
          seconds = time;
          const picture = await look(planet, { alt: time });
          return [0, 16.5].map((offset) => picture.rgb(80 + offset, 80)[0]);
        };
        const [young, grown, old, gone] = [await redsAt(0.8), await redsAt(10), await redsAt(52), await redsAt(61)];
        expect(young[1]).to.be.above(grown[1] + 30);
        expect([young[0], grown[0], gone[0], planet.layers[0].report.drawn]).to.eql([255, 255, 40, 1]);
        expect(old[0]).to.be.within(70, 220);
        planet.remove();
      }));
  }
});
