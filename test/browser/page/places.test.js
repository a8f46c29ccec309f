import { expect } from 'chai';
import { addLayers, PLAIN, showLayers, optionsOf } from '../support/features.js';
import { expectNoLeak } from '../support/leaks.js';
import { passTime } from '../support/clock.js';
import {
  add,
  ask,
  BACKENDS,
  canvasOf,
  claim,
  frames,
  once,
  rejection,
  set,
  show,
  stage,
  until,
} from '../support/page.js';
import { expectColor, screenshot } from '../support/pixels.js';
import { fileOf, holdDownload, replace } from '../support/stand-ins.js';

const { spin: _, ...TURNING } = PLAIN;
const WIDE = { ...PLAIN, size: 360 };
const viewOf = ({ view }) => [view.latitude, view.longitude].map((degrees) => Math.round(degrees) + 0);
const arrives = (planet, ...place) => until(() => String(viewOf(planet)) === String(place));
const preferMotion = (value) => ask('media', [{ name: 'prefers-reduced-motion', value }]);
/** The kilometres across the box, by the scale at its centre. */
const spanOf = (planet, radius = 6378) => {
  const { latitude, longitude } = planet.view;
  const pixels = planet.project(latitude - 0.005, longitude).y - planet.project(latitude + 0.005, longitude).y;
  return (canvasOf(planet).clientHeight / pixels) * ((0.01 * Math.PI) / 180) * radius;
};
const isInside = (planet, latitude, longitude) => {
  const { x, y, visible } = planet.project(latitude, longitude);
  return visible && Math.min(x, y, planet.clientWidth - x, planet.clientHeight - y) > 0;
};
async function withMarkers(attributes, markup) {
  const planet = add(attributes);
  planet.innerHTML = markup.replaceAll('<b ', '<b slot="marker" ');
  await planet.rendered();
  return planet;
}
const isShown = (element) => getComputedStyle(element).visibility === 'visible';
const labelsOf = (planet, kind = 'label') => [...planet.shadowRoot.querySelectorAll(`[part~=${kind}]`)].filter(isShown);
const namesOf = (planet, kind) => labelsOf(planet, kind).map(({ textContent }) => textContent);

function expectApart(planet, elements) {
  const box = planet.getBoundingClientRect();
  elements
    .map((element) => element.getBoundingClientRect())
    .forEach((a, index, all) => {
      const name = elements[index].textContent;
      expect(
        Math.min(a.left - box.left, a.top - box.top, box.right - a.right, box.bottom - a.bottom),
        name,
      ).to.be.above(-0.6);
      for (const b of all.slice(0, index))
        expect(Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom), name).to.be.above(
          -0.6,
        );
    });
}

afterEach(() => preferMotion('no-preference'));

describe('place and span', () => {
  it('set the view before the first frame, and stop the spin', async () => {
    const planet = add({ ...TURNING, place: 'Cologne', span: '3000 km' });
    await once(planet, 'frame');
    expect([...viewOf(planet), Math.round(planet.latitude), planet.spin]).to.eql([51, 7, 51, 0]);
    expect(spanOf(planet)).to.be.closeTo(3000, 3);
  });

  it('give way to the attributes when they go, and bring the view back when they are set again', async () => {
    const planet = await show({ ...PLAIN, latitude: 5, place: 'Tokyo', span: 'fit' });
    await planet.turnTo(0, 0, { duration: 0 });
    await Object.assign(planet, { place: 'Tokyo' }).rendered();
    expect(viewOf(planet)).to.eql([36, 140]);
    await Object.assign(planet, { place: null, span: null }).rendered();
    expect([...viewOf(planet), planet.zoom]).to.eql([5, 0, 1]);
  });

  it('measure the Moon in its own kilometres', async () => {
    const planet = await show({ preset: 'luna', size: 48, place: 'Tycho', span: '200 mi' });
    expect(viewOf(planet)).to.eql([-43, -11]);
    expect(spanOf(planet, 1738)).to.be.closeTo(321.9, 1);
  });

  it('fit a country across the date line, and one over a pole', async () => {
    const planet = await show({ ...PLAIN, place: 'Fiji', span: 'fit' });
    expect([isInside(planet, -17.7, 177.3), isInside(planet, -18.2, -178.8), spanOf(planet) < 2500]).to.eql([
      true,
      true,
      true,
    ]);
    await set(planet, { place: 'Antarctica' }).rendered();
    expect([isInside(planet, -63.4, -57), isInside(planet, -66.5, 110), planet.zoom > 1.3]).to.eql([true, true, true]);
  });

  it('fit layers and markers, and again when those change', async () => {
    const planet = addLayers({ ...PLAIN, span: 'fit' }, { src: fileOf('lat,lon\n-15,175\n-20,-172') });
    await planet.rendered();
    expect(viewOf(planet)).to.eql([-18, -179]);
    expect(planet.zoom).to.be.above(5);
    planet.insertAdjacentHTML('beforeend', '<b slot="marker" data-place="Sydney">x</b>');
    await frames(2);
    await planet.rendered();
    expect([isInside(planet, -33.9, 151.2), isInside(planet, -20, -172), planet.zoom > 2]).to.eql([true, true, true]);
  });

  it('report an unknown name, move nothing, and keep the picture', async () => {
    const planet = await show({ ...PLAIN, place: 'Lisbon' });
    const error = await rejection(set(planet, { place: 'Lisbonn' }).rendered());
    expect(error).to.include({ type: 'place', attribute: 'place' });
    expect([await rejection(planet.turnTo('Atlantiss')), ...planet.events.error].map(({ type }) => type)).to.eql([
      'place',
      'place',
      'place',
    ]);
    expect([viewOf(planet), canvasOf(planet).className, claim('error').length]).to.eql([[39, -9], '', 2]);
  });

  it('show the planet when the names cannot be fetched, and ask for them again', async () => {
    let isDown = true;
    replace(window, 'fetch', (get, url, options) =>
      isDown && url.includes('/names/') ? Promise.reject(new TypeError('down')) : get(url, options),
    );
    const planet = add({ ...PLAIN, place: 'Nairobi' });
    await once(planet, 'load');
    expect([(await rejection(planet.find('Nairobi'))).type, claim('error').length]).to.eql(['place', 1]);
    isDown = false;
    await planet.rendered();
    expect([viewOf(planet), (await planet.find('Nairobi'))[0].country]).to.eql([[-1, 37], 'KE']);
  });

  it('warn of a doubt, and list the matches', async () => {
    const planet = await show({ ...PLAIN, place: 'Springfield' });
    expect(claim('warn')).to.match(/taken for Springfield, Missouri/);
    const [first, second, third] = await planet.find('paris');
    expect(first).to.eql({
      name: 'Paris',
      kind: 'town',
      country: 'FR',
      region: 'Île-de-France',
      latitude: 48.853,
      longitude: 2.349,
    });
    expect(second).to.include({ kind: 'region', country: 'FR' });
    expect(third).to.include({ country: 'US', region: 'Texas' });
  });
});

describe('the names in a layer', () => {
  const OFFICES = 'name,lat,lon\nHead office,10,20\nLisbon,-30,100';

  it('are waited for by a place, a marker and find()', async () => {
    const file = holdDownload(fileOf(OFFICES));
    const planet = addLayers({ ...PLAIN, place: 'head office' }, { src: file.url });
    planet.insertAdjacentHTML('beforeend', '<b slot="marker" data-place="Head office">x</b>');
    const matches = planet.find('Lisbon');
    await until(() => file.signal);
    file.release();
    await once(planet, 'frame');
    expect(viewOf(planet)).to.eql([10, 20]);
    await planet.rendered();
    expect(isShown(planet.querySelector('b'))).to.equal(true);
    expect((await matches).slice(0, 2).map(({ kind }) => kind)).to.eql(['point', 'town']);
  });

  it('win over a town, which shows until a slow layer has come', async () => {
    const file = holdDownload(fileOf(OFFICES));
    const planet = addLayers({ ...PLAIN, place: 'Lisbon' }, { src: file.url });
    await once(planet, 'frame');
    expect(viewOf(planet)).to.eql([39, -9]);
    file.release();
    await planet.rendered();
    expect(viewOf(planet)).to.eql([-30, 100]);
    await planet.turnTo('Head office', { duration: 0 });
    expect(viewOf(planet)).to.eql([10, 20]);
  });

  it('are the only names of an invented world', async () => {
    const planet = await showLayers({ size: 100, spin: 0, labels: '', place: 'Head office' }, { src: fileOf(OFFICES) });
    expect([namesOf(planet), await planet.find('Paris')]).to.eql([['Head office'], []]);
    expect(await rejection(planet.turnTo('Paris'))).to.include({ code: 'unknown-place' });
    expect(claim('error')).to.match(/this world has no other names/);
  });
});

describe('a flight', () => {
  it('zooms out on the way, and ends at its span', async () => {
    const planet = await show({ ...PLAIN, place: 'Lisbon', span: 500 });
    const [start, zooms] = [planet.zoom, []];
    planet.addEventListener('frame', () => zooms.push(planet.zoom));
    await planet.turnTo('Athens, Greece', { span: '400 km', duration: 4000 });
    expect(viewOf(planet)).to.eql([38, 24]);
    expect(spanOf(planet)).to.be.closeTo(400, 1);
    expect(Math.min(...zooms)).to.be.below(start / 3);
  });

  it('that takes over from another ends at that one’s zoom', async () => {
    const planet = await show({ ...PLAIN, zoom: 20 });
    // Long enough for a busy machine to draw some frames of it.
    void planet.turnTo(0, 90, { duration: 20_000 });
    await until(() => planet.zoom < 18);
    await planet.turnTo(10, 10, { duration: 100 });
    expect(planet.zoom).to.equal(20);
  });

  it('wins over a place, or an earlier flight, whose name comes later', async () => {
    const planet = add({ ...PLAIN, place: 'Lisbon' });
    await Promise.all([planet.turnTo('Tokyo'), planet.turnTo(10, 20), planet.rendered()]);
    expect(viewOf(planet)).to.eql([10, 20]);
    await Object.assign(planet, { place: 'Rome' }).toBlob();
    expect(viewOf(planet)).to.eql([42, 13]);
  });

  it('gives way to a later one while its name is looked up, and is a cut under reduced motion', async () => {
    await preferMotion('reduce');
    const planet = await show({ ...PLAIN, place: 'Lisbon' });
    const slow = planet.turnTo('Marazion, GB');
    await frames(1);
    await Promise.all([slow, planet.turnTo(10, 20)]);
    expect(viewOf(planet)).to.eql([10, 20]);
    const { frames: before } = planet.stats;
    await planet.turnTo(0, 100, { span: 900, duration: 60_000 });
    expect([viewOf(planet), planet.stats.frames - before < 3]).to.eql([[0, 100], true]);
  });
});

describe('a marker by name', () => {
  for (const backend of BACKENDS)
    it(`is a dot with its name beside it on ${backend}, and leaves nothing behind`, () =>
      expectNoLeak(backend, async () => {
        const planet = await withMarkers(
          { ...PLAIN, size: 200, backend, place: 'Lisbon', labels: '' },
          '<b data-place="Lisbon, PT" data-label data-color="red" data-size="12"></b>',
        );
        const [marker] = planet.children;
        expect(getComputedStyle(marker, '::after').content).to.equal('"Lisbon"');
        expect(marker.getBoundingClientRect().left - planet.getBoundingClientRect().left).to.be.within(104, 112);
        expectColor((await screenshot(planet)).at(0, 0), [255, 0, 0]);
        planet.remove();
      }));

  it('takes another side, and then gives up its text, but never its dot', async () => {
    const towns = ['Cologne', 'Bonn', 'Essen', 'Dortmund', 'Aachen', 'Wuppertal', 'Duisburg', 'Bochum', 'Krefeld'];
    const planet = await withMarkers(
      { ...WIDE, place: 'Cologne', span: 5000 },
      towns.map((town) => `<b data-place="${town}" data-label>${town}</b>`).join(''),
    );
    await set(planet, { span: 1100 }).rendered();
    const shown = [...planet.children].filter(isShown);
    expect(shown.length).to.be.within(3, 8);
    expectApart(planet, shown);
    expect(optionsOf(planet)).to.eql(towns);
  });

  it('sends the events of a row, from its text and from its dot', async () => {
    const planet = await withMarkers(
      { ...WIDE, place: 'Lisbon' },
      '<b data-place="Lisbon" data-label data-staff="12">Head office</b>',
    );
    const [marker] = planet.children;
    const [{ x, y, width }, box] = [marker, planet].map((each) => each.getBoundingClientRect());
    for (const point of [
      [x + width / 2, y + 7],
      [box.x + 180, box.y + 180],
    ]) {
      const [{ detail }] = await Promise.all([once(planet, 'feature-click'), ask('mouse', ['click', ...point])]);
      expect([detail.kind, detail.marker]).to.eql(['point', marker]);
      expect(detail.properties).to.include({ name: 'Head office', staff: '12', latitude: 38.717 });
    }
  });

  it('that is unknown is an error, and hidden, and the others show', async () => {
    const planet = await withMarkers(PLAIN, '<b data-place="Accra">a</b><b data-place="Atlantiss">b</b>');
    expect([...planet.children].map(isShown)).to.eql([true, false]);
    expect([planet.events.error.map(({ type }) => type), claim('error').length]).to.eql([['place'], 1]);
  });
});

describe('labels', () => {
  it('name countries, and more towns with zoom, apart from each other and from markers', async () => {
    const planet = await withMarkers({ ...WIDE, labels: '', place: 'Paris' }, '<b data-place="Lyon">Our office</b>');
    expect(namesOf(planet, 'country')).to.include('Algeria');
    expect(namesOf(planet, 'town')).to.eql([]);
    for (const [span, names] of [
      [1500, ['Paris', 'London']],
      [250, ['Paris', 'Rouen']],
    ]) {
      await set(planet, { span }).rendered();
      expect(namesOf(planet, 'town')).to.include.members(names);
      expectApart(planet, [...labelsOf(planet), ...[...planet.children].filter(isShown)]);
    }
    expect(planet.shadowRoot.querySelector('[part=credit]').textContent).to.match(/GeoNames, CC BY 4.0/);
    await set(planet, { labels: 'off' }).rendered();
    expect(labelsOf(planet)).to.eql([]);
  });

  it('are in the page’s language, and on the Moon name its features', async () => {
    expect(namesOf(await show({ ...WIDE, labels: '', lang: 'ja', place: 'Brazil' }))).to.include('ブラジル');
    const moon = await show({ preset: 'luna', size: 200, labels: '', place: 'Tycho', span: 600 });
    expect(namesOf(moon, 'crater')).to.include('Tycho');
  });

  it('name seas in italics, in the page’s language', async () => {
    const planet = await show({ ...WIDE, labels: '', lang: 'de', place: 'the Black Sea', span: 'fit' });
    const sea = labelsOf(planet, 'water').find(({ textContent }) => textContent === 'Schwarzes Meer');
    expect(getComputedStyle(sea).fontStyle).to.equal('italic');
    expect([isInside(planet, 42.5, 27.6), isInside(planet, 42, 41.6), spanOf(planet) < 1600]).to.eql([
      true,
      true,
      true,
    ]);
    expectApart(planet, labelsOf(planet));
  });

  it('of a layer let the larger win, keep text as text, and fade at the limb', async () => {
    const crowd = Array.from(
      { length: 30 },
      (_, index) => `Small town ${index},${1 + (index % 5) / 4},${index / 20},1`,
    );
    const src = fileOf(
      ['name,lat,lon,people', ...crowd, '<i>Large</i>,1,1,9', 'Limb,1,-70,1', 'Behind,1,120,1'].join('\n'),
    );
    const planet = await showLayers(WIDE, { src, 'size-by': 'people', labels: '', legend: 'none' });
    expect(namesOf(planet)).to.include.members(['<i>Large</i>', 'Limb']).and.not.include('Behind');
    expect(namesOf(planet).length).to.be.below(12);
    expectApart(planet, labelsOf(planet));
    expect(Number(labelsOf(planet).find(({ textContent }) => textContent === 'Limb').style.opacity)).to.be.within(
      0.2,
      0.9,
    );
  });

  it('do not flicker as the globe turns', async () => {
    const planet = await show({ ...WIDE, size: 240, labels: '', latitude: 45, zoom: 4 });
    const arrivals = new Map();
    let before = namesOf(planet);
    for (let longitude = 0; longitude < 20; longitude += 0.5) {
      const now = namesOf(
        await set(planet, { longitude })
          .rendered()
          .then(() => planet),
      );
      for (const name of now) if (!before.includes(name)) arrivals.set(name, (arrivals.get(name) ?? 0) + 1);
      expectApart(planet, labelsOf(planet));
      before = now;
    }
    expect(arrivals.size).to.be.above(1);
    expect(Math.max(...arrivals.values())).to.be.at.most(2);
  });
});

describe('follow', () => {
  function addStory(attributes, scrolled = 0) {
    const planet = addLayers(
      { ...TURNING, follow: '.chapter', latitude: 5, style: 'position: fixed; top: 0', ...attributes },
      { src: fileOf('country,2019,2020,2021\nPeru,1,2,3'), legend: 'none' },
    );
    const chapters = [
      'data-place="Japan" data-span="fit" data-at="2019"',
      'data-at="2020"',
      'data-latitude="-12" data-longitude="-77"',
    ];
    stage.insertAdjacentHTML(
      'beforeend',
      chapters.map((each) => `<p class="chapter" style="height: 50vh; margin: 100vh 0 50vh" ${each}></p>`).join(''),
    );
    scrollTo(0, scrolled * innerHeight);
    return planet;
  }

  it('tells a story forward and back', async () => {
    await preferMotion('reduce');
    const planet = addStory();
    await planet.rendered();
    const states = [
      [0, false, '2021'],
      [1, true, '2019'],
      [2.5, true, '2020'],
      [3.8, false, '2020'],
    ];
    for (const [scrolled, isInJapan, at] of [...states, ...states.toReversed()]) {
      scrollTo(0, scrolled * innerHeight);
      await until(() => planet.layers[0].at === at && planet.zoom > 2 === isInJapan);
      if (isInJapan) expect([isInside(planet, 45.4, 141.7), isInside(planet, 26.2, 127.7)]).to.eql([true, true]);
      else await arrives(planet, ...(scrolled ? [-12, -77] : [5, 0]));
    }
  });

  it('opens on the chapter that a page was loaded in, and flies to the next', async () => {
    const planet = addStory({}, 1.3);
    await once(planet, 'frame');
    expect(isInside(planet, 35.7, 139.7) && planet.zoom > 2).to.equal(true);
    const seen = new Set();
    planet.addEventListener('frame', () => seen.add(String(viewOf(planet))));
    scrollTo(0, 3.8 * innerHeight);
    await arrives(planet, -12, -77);
    expect(seen.size).to.be.above(3);
  });
});

describe('a tour', () => {
  const STOPS = '<b data-place="Lima">a</b><b data-place="Oslo" data-span="900 km">b</b>';

  it('goes round its markers, and waits while it is paused', async () => {
    const planet = await withMarkers({ ...TURNING, paused: null, tour: 0.3, controls: 'pause' }, STOPS);
    expect(viewOf(planet)).to.eql([-12, -77]);
    await until(() => Math.abs(spanOf(planet) - 900) < 1 && String(viewOf(planet)) === '60,11');
    planet.shadowRoot.querySelector('[part=pause-button]').click();
    await passTime(800, 50);
    expect(viewOf(planet)).to.eql([60, 11]);
    planet.paused = false;
    await arrives(planet, -12, -77);
    expect(planet.zoom).to.be.below(2);
  });

  it('ends when a hand takes over', async () => {
    const planet = await withMarkers({ ...TURNING, paused: null, tour: 0.5, controls: '' }, STOPS);
    canvasOf(planet).focus();
    await ask('key', 'ArrowLeft');
    await passTime(1200, 50);
    const view = viewOf(planet);
    await passTime(2000, 100);
    expect(viewOf(planet)).to.eql(view);
  });
});
