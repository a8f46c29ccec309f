import { expect } from 'chai';
import { collection, line, point } from '../support/features.js';
import { ellipsoidAt } from '../support/formulas.js';
import { add, onEachBackend, set, show, UNLIT } from '../support/page.js';
import { expectColor, largest, look, Picture, screenshot } from '../support/pixels.js';
import { levelAt, tileServer } from '../support/tiles.js';

const SIZE = 200;
const BARE = { ...UNLIT, size: SIZE, spin: 0 };

/** What the server's `smooth` tiles have at a place. */
function smoothAt(latitude, longitude) {
  const down = 0.5 - Math.asinh(Math.tan((latitude * Math.PI) / 180)) / (2 * Math.PI);
  const wave = (shift) =>
    128 + 100 * Math.sin(Math.PI * down) ** 2 * Math.sin(((longitude + 180) * Math.PI) / 180 + shift);
  return [wave(0), 128 + latitude, wave(Math.PI / 2)];
}

/** The middle of all that `weigh` finds. */
function middleOf(picture, weigh) {
  const all = picture.collect((x, y) => [x + 0.5, y + 0.5, Math.max(weigh(picture.rgb(x, y)), 0)]);
  const total = all.reduce((sum, [, , weight]) => sum + weight, 0);
  expect(total, 'something to find').to.be.above(1000);
  return [0, 1].map((axis) => all.reduce((sum, each) => sum + each[axis] * each[2], 0) / total);
}

onEachBackend('tiles', (backend) => {
  it('lie where Web Mercator puts them, with no seam at the date line, between tiles or at the caps', async () => {
    const planet = await show({ backend, ...BARE, tiles: tileServer('smooth', 'max=2').template });
    const views = [
      { latitude: 10, longitude: 180, tilt: 0, flattening: 0, zoom: 1 },
      { latitude: 90, longitude: 20, tilt: 0, flattening: 0, zoom: 4 },
      { latitude: -70, longitude: -100, tilt: 30, flattening: 0.2, zoom: 1.3 },
      { latitude: 0, longitude: -180, tilt: 0, flattening: 0, zoom: 40 },
    ];
    for (const view of views) {
      const picture = await look(planet, view);
      const errors = picture.collect(
        (x, y) => {
          const [right, up] = [x + 0.5 - SIZE / 2, SIZE / 2 - y - 0.5].map((pixels) => pixels / (SIZE / 2) / view.zoom);
          const { latitude, longitude } = ellipsoidAt(right, up, view);
          const expected = smoothAt(Math.min(Math.max(latitude, -85), 85), longitude);
          return largest(picture.rgb(x, y).map((channel, index) => Math.abs(channel - expected[index])));
        },
        (x, y) => Math.hypot(x, y) < 0.7 * view.zoom,
      );
      expect(largest(errors), JSON.stringify(view)).to.be.below(3);
    }
  });

  it('agree with a marker, a point and a line within a pixel at zoom 16,384, wherever the view is dragged', async () => {
    const [latitude, longitude] = [47.376887, -122.541694];
    const { template } = tileServer('spot', `lat=${latitude}&lon=${longitude}`);
    const planet = add({ backend, ...BARE, size: 400, flattening: 0.00335, zoom: 16_384, latitude, longitude });
    planet.innerHTML = `<i slot="marker" data-latitude="${latitude}" data-longitude="${longitude}" style="width:2px;height:2px"></i>`;
    // Each line has its positions far off, and is straight in longitude and latitude.
    const marks = collection(
      point([longitude, latitude], { color: 'red', size: 9 }),
      line(
        [-3.3, 0.7, 3].map((east) => [longitude + east, latitude]),
        { stroke: 'blue', 'stroke-width': 2 },
      ),
    );
    const offsets = { spot: [], point: [], line: [] };
    for (const [north, east] of [
      [0, 0],
      [0.0007, 0.0011],
      [-0.00051, 0.00023],
      [0.00013, -0.0009],
    ]) {
      set(planet, { latitude: latitude + north, longitude: longitude + east, tiles: template });
      planet.data = null;
      const spot = middleOf(await look(planet), ([red]) => red - 20);
      const { x, y, width, height } = planet.firstChild.getBoundingClientRect();
      const marker = [x + width / 2, y + height / 2];
      planet.data = marks;
      const picture = await look(set(planet, { tiles: null, palette: 'black black', surface: 'rocky', relief: 0 }));
      offsets.spot.push(spot.map((at, axis) => at - marker[axis]));
      offsets.point.push(middleOf(picture, ([red]) => red - 130).map((at, axis) => at - marker[axis]));
      offsets.line.push([0, middleOf(picture, ([, , blue]) => blue)[1] - marker[1]]);
    }
    for (const [name, all] of Object.entries(offsets)) {
      expect(largest(all.map((offset) => Math.hypot(...offset))), name).to.be.below(0.7);
      // What is left is the rounding of the place itself, which is the same in every frame.
      const trembling = all.map(([x, y]) => Math.hypot(x - all[0][0], y - all[0][1]));
      expect(largest(trembling), `${name} trembles`).to.be.below(0.15);
    }
  });

  it('lie under a camera where locate() finds them, up to the horizon', async () => {
    const planet = await show({ backend, ...BARE, altitude: 420, tiles: tileServer('smooth', 'max=2').template });
    for (const view of [
      { latitude: 10, longitude: 179, altitude: 420, pitch: 70, heading: 80, fov: 60 },
      { latitude: -60, longitude: 20, altitude: 6000, pitch: 40, heading: 20, flattening: 0.1 },
      { latitude: 0, longitude: 0, altitude: 5, pitch: 88, heading: -130, flattening: 0 },
    ]) {
      const picture = await look(planet, view);
      const { left, top } = planet.getBoundingClientRect();
      const errors = picture.collect((x, y) => {
        const place = planet.locate(left + x + 0.5, top + y - 2) && planet.locate(left + x + 0.5, top + y + 0.5);
        if (!place || Math.abs(place.latitude) > 80) return -1;
        const expected = smoothAt(place.latitude, place.longitude);
        return largest(picture.rgb(x, y).map((channel, index) => Math.abs(channel - expected[index])));
      });
      expect(errors.filter((error) => error >= 0).length).to.be.above(SIZE ** 2 / 3);
      expect(largest(errors), JSON.stringify(view)).to.be.below(3);
    }
  });

  it('agree with project() within a pixel from 5 km, and do not tremble', async () => {
    const [latitude, longitude] = [47.376887, -122.541694];
    const tiles = tileServer('spot', `lat=${latitude}&lon=${longitude}`).template;
    const camera = { altitude: 5, pitch: 50, heading: 140, fov: 5, latitude, longitude };
    const planet = add({ backend, ...BARE, ...camera, flattening: 0.00335, tiles });
    const offsets = [];
    for (const [north, east] of [
      [0, 0],
      [0.0007, 0.0011],
      [-0.00051, 0.00023],
      [0.00013, -0.0009],
    ]) {
      const picture = await look(planet, { latitude: latitude + north, longitude: longitude + east });
      const [spot, { x, y }] = [middleOf(picture, ([red]) => red - 20), planet.project(latitude, longitude)];
      offsets.push([spot[0] - x, spot[1] - y]);
    }
    expect(largest(offsets.map((offset) => Math.hypot(...offset)))).to.be.below(0.7);
    expect(largest(offsets.map(([x, y]) => Math.hypot(x - offsets[0][0], y - offsets[0][1])))).to.be.below(0.15);
  });

  it('take the level whose texels match the pixels', async () => {
    const planet = await show({ backend, ...BARE, tiles: tileServer('level').template });
    for (const [zoom, latitude] of [
      [8, 0],
      [8, 62],
      [1000, 0],
      [16_384, 30],
    ]) {
      const level = levelAt(await look(planet, { zoom, latitude }));
      const pixelsInTexel = (Math.PI * SIZE * zoom * Math.cos((latitude * Math.PI) / 180)) / 256 / 2 ** level;
      expect(pixelsInTexel, `zoom ${zoom}`).to.be.within(0.45, 1.26);
    }
    const wide = levelAt(await Picture.of(await planet.toBlob({ width: 2 * SIZE })));
    expect(wide).to.equal(levelAt(await screenshot(planet)) + 1);
  });

  it('of a PMTiles file replace the land of an atlas where they reach, under its data', async () => {
    const tiles = tileServer('level', 'min=1&max=3&east').archive;
    const planet = add({
      backend,
      ...BARE,
      preset: 'atlas',
      tiles,
      'land-color': 'white',
      latitude: 17,
      longitude: 0,
      zoom: 16,
    });
    planet.data = collection(point([1, 17], { color: 'red', size: 12 }));
    const picture = await look(planet);
    expectColor(picture.at(-0.5, 0), [255, 255, 255]);
    expectColor(picture.at(0.6, 0.5), [40, 30, 200]);
    const { x, y } = planet.project(17, 1);
    expectColor(picture.rgb(x, y), [255, 0, 0]);
  });

  it('show in their own colours close up, by night and under clouds too, and give the ground back', async () => {
    const view = { preset: 'earth', size: 64, latitude: 50, longitude: -30, zoom: 500, 'light-azimuth': 170 };
    const planet = await show({ backend, ...view, tiles: tileServer('level', 'max=5').template });
    expectColor((await screenshot(planet)).at(0, 0), [40, 50, 200]);
    expect((await look(planet, { tiles: null })).brightness(0, 0)).to.be.below(30);
  });
});
