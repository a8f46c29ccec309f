import { expect } from 'chai';
import { box, collection, FRAMED, line, PLAIN, polygon, positions, showLayers } from '../support/features.js';
import { add, set, show, stage, until } from '../support/page.js';
import { difference, look, Picture, screenshot } from '../support/pixels.js';

const labelsOf = (planet) => [...planet.shadowRoot.querySelectorAll('[part~=label].shown')];
const textsOf = (planet) => labelsOf(planet).map(({ textContent }) => textContent);

function centreOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

describe('the label of a feature whose middle is out of view', () => {
  it('lies on the part of an area that shows, once', async () => {
    const data = collection(polygon([box(0, 0, 20, 20)], { name: 'Reserve' }));
    const planet = await showLayers({ ...PLAIN, size: 240, zoom: 20 }, { data, labels: '' });
    expect(textsOf(planet)).to.eql(['Reserve']);
    expect(planet.featureAt(...centreOf(labelsOf(planet)[0])).properties.name).to.equal('Reserve');
    await set(planet, { longitude: -20 }).rendered();
    expect(textsOf(planet)).to.eql([]);
  });

  it('lies beside the part of a line that shows', async () => {
    const data = collection(line(positions(-5, 1, 30, 1, 60, 1), { name: 'Road' }));
    const planet = await showLayers({ ...PLAIN, size: 240, zoom: 20 }, { data, labels: '' });
    expect(textsOf(planet)).to.eql(['Road']);
    expect(centreOf(labelsOf(planet)[0])[1]).to.be.closeTo(planet.project(1, 0).y, 15);
  });

  it('names a country', async () => {
    const planet = await show({ preset: 'atlas', labels: '', size: 240, latitude: -9, longitude: -41, zoom: 12 });
    expect(textsOf(planet)).to.include('Brazil');
  });
});

describe('labels', () => {
  const MARKER = '<b slot="marker" data-label data-latitude="0" data-longitude="0">Here</b>';

  it('are dark on a light ground, which may be the page, and follow its theme', async () => {
    const planet = await show({ ...FRAMED, preset: 'dots', 'sea-color': 'transparent' });
    planet.innerHTML = MARKER;
    await planet.rendered();
    const isWhite = () => getComputedStyle(planet.firstChild).color === 'rgb(255, 255, 255)';
    expect(isWhite()).to.equal(true);
    stage.style.cssText = 'background:#fff;color:#222';
    await until(() => !isWhite());
    await set(planet, { 'sea-color': 'navy' }).rendered();
    expect(isWhite()).to.equal(true);
    stage.style.cssText = '';
    await set(planet, { 'sea-color': 'white' }).rendered();
    expect(isWhite()).to.equal(false);
  });
});

describe('toBlob', () => {
  const VALUES = { ...PLAIN, size: 240 };
  const data = [{ name: 'A town with a very long name indeed', latitude: 30, longitude: -40 }];
  const MARKER = '<b slot="marker" data-label="Office" data-latitude="-30" data-longitude="0"></b>';

  function lettered(attributes) {
    const planet = add({ ...VALUES, ...attributes });
    planet.innerHTML = `${MARKER}<flat-planet-layer labels></flat-planet-layer>`;
    planet.lastChild.data = data;
    return planet;
  }

  /** The bounds of the white letters in the upper or the lower half, in pixels of a picture 240 high. */
  function inkOf(picture, isUpper) {
    const scale = 240 / picture.height;
    const white = picture
      .collect(
        (x, y) => [x, y],
        (_, y) => y > 0 === isUpper,
      )
      .filter(([x, y]) => Math.min(...picture.rgba(x, y)) > 150);
    const along = (axis) => white.map((pixel) => scale * pixel[axis]);
    return white.length > 0 ? [0, 1].flatMap((axis) => [Math.min(...along(axis)), Math.max(...along(axis))]) : [];
  }

  function expectInk(picture, screen) {
    for (const isUpper of [true, false]) {
      const [actual, expected] = [inkOf(picture, isUpper), inkOf(screen, isUpper)];
      expect([actual.length, expected.length]).to.eql([4, 4]);
      actual.forEach((edge, at) => expect(edge).to.be.closeTo(expected[at], 2.5));
    }
  }

  it('has the labels and the markers’ texts where the screen has them, at any size', async () => {
    const planet = lettered();
    const screen = await look(planet);
    for (const width of [240, 480]) expectInk(await Picture.of(await planet.toBlob({ width })), screen);
    const bare = await Picture.of(await planet.toBlob({ labels: false }));
    expect([inkOf(bare, true), inkOf(bare, false)]).to.eql([[], []]);
    expect(difference(screen, await screenshot(planet))).to.equal(0);
  });

  it('holds all that span="fit" showed, in a picture of another shape too', async () => {
    const ends = [-10, 10].map((longitude) => ({ latitude: 1, longitude, color: 'red' }));
    const planet = await showLayers({ ...PLAIN, span: 'fit', style: 'width:360px;height:120px' }, { data: ends });
    const picture = await Picture.of(await planet.toBlob({ width: 360, height: 360 }));
    const isRed = ([red, green]) => red > 200 && green < 60;
    const dots = ends.map(({ latitude, longitude }) => planet.project(latitude, longitude));
    expect(dots.map(({ x, y }) => isRed(picture.rgb(x, y + 120)))).to.eql([true, true]);
  });

  it('has them for a planet that has never been on screen', async () => {
    const planet = lettered({ style: 'margin-top:9000px' });
    const picture = await Picture.of(await planet.toBlob({ width: 480 }));
    expectInk(picture, await look(planet, { style: null }));
  });
});
