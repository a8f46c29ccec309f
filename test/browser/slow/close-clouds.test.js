import { expect } from 'chai';
import { onEachBackend, show } from '../support/page.js';
import { difference, look, mean, paintMap, plainMap, screenshot } from '../support/pixels.js';

const SIZE = 160;
/** Blue ground under a high sun, with no air. Red is cloud, and a lack of blue is shadow. */
const VIEW = {
  size: SIZE,
  texture: await plainMap([0, 0, 255]),
  'halo-size': 0,
  ambient: 0,
  'cloud-spin': 0,
  altitude: 400,
  latitude: 0,
  longitude: 0,
  sun: '0,0',
};

/** Clear in the west, thin in the middle and thick in the east, with one small storm in the clear. */
const STORM = { latitude: 0, longitude: -40 };
const { url: weather } = await paintMap(1024, 512, (u, v) => {
  const [longitude, latitude] = [360 * u - 180, 180 * v - 90];
  if (Math.hypot(longitude - STORM.longitude, latitude - STORM.latitude) < 0.4) return 255;
  return longitude < -10 ? 0 : longitude < 20 ? 35 : 245;
});

const cloudOf = ([red]) => (red / 255) ** 2.2;
const coverOf = (picture) => mean(picture.collect((x, y) => cloudOf(picture.rgb(x, y))));
/** The mean step in red from one pixel to the next. */
const crispnessOf = (picture) =>
  mean(picture.collect((x, y) => Math.abs(picture.rgb(x, y)[0] - picture.rgb(Math.max(x - 1, 0), y)[0])));

function middleOf(picture, weigh) {
  const all = picture.collect((x, y) => [x + 0.5, y + 0.5, weigh(picture.rgb(x, y))]);
  const total = all.reduce((sum, [, , weight]) => sum + weight, 0);
  expect(total, 'something to find').to.be.above(20);
  return [0, 1].map((axis) => all.reduce((sum, each) => sum + each[axis] * each[2], 0) / total);
}

onEachBackend('close clouds', (backend) => {
  it('follow the map, with shapes finer than it has, and drift with it', async () => {
    const planet = await show({ backend, ...VIEW, 'cloud-map': weather, longitude: -20 });
    expect(coverOf(await screenshot(planet))).to.equal(0);
    expect(coverOf(await look(planet, { longitude: 40 }))).to.be.above(0.5);
    const thin = await look(planet, { longitude: 0 });
    expect(coverOf(thin)).to.be.within(0.03, 0.3);
    expect(crispnessOf(thin)).to.be.above(5);

    const moved = await look(planet, { longitude: 3, sun: '0,3' });
    expect(difference(moved, thin)).to.be.above(10);
    expect(difference(await look(planet, { paused: true, 'cloud-spin': 1, time: 3 }), thin)).to.be.below(0.5);
  });

  it('stand some km above the ground, and cast longer shadows at a lower sun', async () => {
    const planet = await show({ backend, ...VIEW, ...STORM, 'cloud-map': weather, sun: '0,-40' });
    const isCloud = ([red]) => Number(red > 100);
    const [x, y] = middleOf(await screenshot(planet), isCloud);
    const kilometre = SIZE / (2 * 400 * Math.tan((20 * Math.PI) / 180));

    const shadowUnder = async (sun) => {
      const picture = await look(planet, { sun });
      const lit = picture.rgb(SIZE / 2, 1)[2];
      return (x - middleOf(picture, ([, , blue]) => Math.max(0.85 * lit - blue, 0) / 10)[0]) / kilometre;
    };
    // The sun is in the east, 25° and 8° high.
    const [short, long] = [await shadowUnder('0,25'), await shadowUnder('0,42')];
    expect(short).to.be.above(10);
    expect(long).to.be.above(short + 4);

    // From the south and from the north, height moves the cloud up the picture alike, and anything else in opposite ways.
    const rises = [];
    for (const heading of [0, 180]) {
      const picture = await look(planet, { sun: '0,-40', pitch: 70, heading, fov: 10 });
      rises.push(SIZE / 2 - middleOf(picture, isCloud)[1]);
    }
    const farKilometre = SIZE / (2 * 980 * Math.tan((5 * Math.PI) / 180));
    expect(mean(rises) / farKilometre).to.be.within(2, 10);
    expect(Math.abs(y - SIZE / 2)).to.be.below(10);
  });
});
