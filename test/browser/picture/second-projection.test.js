import '../support/spies.js';
// The elements come from the source here, not from the build, so that the test can add a projection to them.
import '../../../src/index.ts';
import { expect } from 'chai';
import { arc, box, collection, GROUND, line, point, polygon, positions, showLayers } from '../support/features.js';
import { onEachBackend, show, UNLIT } from '../support/page.js';
import { expectColor, largest, look, paintMap, plainMap, screenshot } from '../support/pixels.js';
import { FLAT } from '../support/plate-carree.js';
import { tileServer } from '../support/tiles.js';

// Proves that only a `Projection` and its twin know the shape of the view: all is drawn and picked through another one.

const RED = [255, 0, 0];
const BLACK = [0, 0, 0];
/** At this size a degree is a pixel. */
const SIZE = 360;
const VIEW = { latitude: 10, longitude: 20 };
const MAP = { ...UNLIT, ...FLAT, ...VIEW, size: SIZE, spin: 0, 'arc-flow': 0, texture: await plainMap(GROUND) };
const BARE = { legend: 'none', color: '#f00' };

const pixelOf = ([longitude, latitude]) => [SIZE / 2 + longitude - VIEW.longitude, SIZE / 2 - latitude + VIEW.latitude];

function pickAt(planet, position) {
  const [{ left, top }, [x, y]] = [planet.getBoundingClientRect(), pixelOf(position)];
  return planet.featureAt(left + x, top + y);
}

/** Each lies where a globe would hide it. `on` are positions that it covers, and `off` some that it does not. */
const MARKS = {
  point: {
    layer: { data: collection(point([-140, 50], { size: 12 })) },
    on: positions(-140, 50, -137, 50),
    off: positions(-125, 50, -140, 35),
  },
  line: {
    layer: { data: collection(line(positions(150, -60, 150, 0, 150, 60), { 'stroke-width': 6 })) },
    on: positions(150, -50, 150, 55),
    off: positions(160, 0, 150, 70),
  },
  // Along the equator an arc's height is all that lifts it, and 0.35 radii are 20 pixels.
  arc: {
    layer: { data: arc([-150, 0], [29.9, 0], { n: 1 }), 'size-by': 'n', 'size-range': '6 6' },
    on: positions(-60, 20, -105, 15),
    off: positions(-60, 0, -60, 35),
  },
  region: {
    layer: { data: collection(polygon([box(-150, -60, -110, -20)], { 'fill-opacity': 1 })) },
    on: positions(-147, -57, -113, -23),
    off: positions(-153, -40, -130, -16),
  },
  bar: {
    layer: { data: [{ lat: -30, lon: 160, n: 1 }], mark: 'bar', 'size-range': '0 40' },
    on: positions(160, -28, 160, 8),
    off: positions(160, 20, 160, -40, 170, -10),
  },
  heat: {
    layer: { data: Array.from({ length: 40 }, () => ({ lat: 20, lon: -130 })), mark: 'heat', palette: '#f00 #f00' },
    on: positions(-130, 20),
    off: positions(-70, 20, -130, -40),
  },
};
const KINDS = { point: 'point', line: 'path', arc: 'arc', region: 'polygon', bar: 'point', heat: 'point' };

/** The greatest difference between the map and `colorAt(longitude, latitude)`, away from the map's edges. */
const errorOf = (picture, colorAt, zoom = 1) =>
  largest(
    picture.collect(
      (x, y) => {
        const expected = colorAt(
          VIEW.longitude + (x + 0.5 - SIZE / 2) / zoom,
          VIEW.latitude - (y + 0.5 - SIZE / 2) / zoom,
        );
        return largest(picture.rgb(x, y).map((channel, index) => Math.abs(channel - expected[index])));
      },
      (x, y) => Math.abs(x) < 0.98 * zoom && Math.abs(VIEW.latitude + (180 * y) / zoom) < 80,
    ),
  );

const wave = (degrees) => 100 * Math.sin((degrees * Math.PI) / 180);

onEachBackend('a projection that only a test knows', (backend) => {
  it('draws the ground, without atmosphere, rings, moons or stars', async () => {
    const colorAt = (longitude, latitude) => [128 + wave(longitude), 128 + latitude, 128 + wave(longitude + 90)];
    const { url: texture } = await paintMap(360, 180, (u, v) => colorAt(360 * u - 180, 180 * v - 90));
    const space = { 'halo-size': 0.2, rings: '1.2 2', moons: 2, stars: 1 };
    const planet = await show({ backend, ...MAP, ...space, texture });
    const picture = await screenshot(planet);
    expect(errorOf(picture, colorAt)).to.be.below(3);
    const isOffMap = (_x, y) => Math.abs(VIEW.latitude + 180 * y) > 91;
    expect(largest(picture.collect((x, y) => largest(picture.rgb(x, y)), isOffMap))).to.equal(0);
  });

  it('draws tiles', async () => {
    const planet = await show({ backend, ...MAP, zoom: 2, tiles: tileServer('smooth', 'max=2').template });
    const colorAt = (longitude, latitude) => {
      const width = Math.cos(Math.asinh(Math.tan((latitude * Math.PI) / 180)) / 2) ** 2;
      return [128 + width * wave(longitude + 180), 128 + latitude, 128 + width * wave(longitude + 270)];
    };
    expect(errorOf(await screenshot(planet), colorAt, 2)).to.be.below(4);
  });

  for (const [name, { layer, on, off }] of Object.entries(MARKS)) {
    it(`draws and picks the mark ${name}`, async () => {
      const planet = await showLayers({ backend, ...MAP, 'arc-height': 0.35 }, { ...BARE, ...layer });
      const picture = await screenshot(planet);
      for (const position of on) {
        expectColor(picture.rgb(...pixelOf(position)), RED, name === 'heat' ? 25 : 2);
        expect(pickAt(planet, position)?.kind, `${position}`).to.equal(KINDS[name]);
      }
      for (const position of off) {
        expectColor(picture.rgb(...pixelOf(position)), GROUND);
        expect(pickAt(planet, position), `${position}`).to.equal(null);
      }
    });
  }

  it('answers project() and locate(), and frames a place', async () => {
    const planet = await show({ backend, ...MAP });
    const { left, top } = planet.getBoundingClientRect();
    const { x, y, visible } = planet.project(50, -140);
    expect([Math.round(x), Math.round(y), visible]).to.eql([...pixelOf([-140, 50]), true]);
    const { latitude, longitude } = planet.locate(left + x, top + y);
    expect(Math.hypot(latitude - 50, longitude + 140)).to.be.below(1e-6);
    expect(planet.locate(left + 5, top + 5)).to.equal(null);

    const data = collection(point([-100, -10]), point([40, -10]));
    await Object.assign(planet, { data, span: 'fit' }).rendered();
    const [west, east] = [planet.project(-10, -100), planet.project(-10, 40)];
    expect(west.x).to.be.closeTo(0.08 * SIZE, 0.5);
    expect(east.x).to.be.closeTo(0.92 * SIZE, 0.5);
    expect(west.y).to.be.within(0.45 * SIZE, 0.55 * SIZE);
  });

  it('keeps its own materials, so a planet can change to the globe and back', async () => {
    const planet = await showLayers({ backend, ...MAP }, { ...BARE, data: collection(point([80, 10], { size: 12 })) });
    const [onMap, leftEdge] = [pixelOf([80, 10]), [3, 105]];
    const onGlobe = await look(planet, { alt: 'A globe' });
    const { x, y } = planet.project(10, 80);
    expectColor(onGlobe.rgb(x, y), RED);
    expectColor(onGlobe.rgb(...onMap), GROUND);
    expectColor(onGlobe.rgb(...leftEdge), BLACK);
    const flat = await look(planet, FLAT);
    expectColor(flat.rgb(...onMap), RED);
    expectColor(flat.rgb(x, y), GROUND);
    expectColor(flat.rgb(...leftEdge), GROUND);
  });
});
