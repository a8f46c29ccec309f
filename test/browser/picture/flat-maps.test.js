import { expect } from 'chai';
import { geoPath } from 'd3-geo';
import { d3MapOf, FLAT_MAPS } from '../support/d3-maps.js';
import { arc, box, collection, GROUND, line, point, polygon, positions, showLayers } from '../support/features.js';
import { onEachBackend, show } from '../support/page.js';
import { expectColor, largest, look, paintMap, Picture, plainMap, screenshot } from '../support/pixels.js';
import { tileServer } from '../support/tiles.js';

const RED = [255, 0, 0];
const SIZE = 360;
/** The map's edge is the meridian 110° W. */
const VIEW = { size: SIZE, latitude: 10, longitude: 70, 'arc-flow': 0 };
const PLAIN = { ...VIEW, texture: await plainMap(GROUND) };
const BARE = { legend: 'none', color: '#f00' };
const SOLID = { 'fill-opacity': 1, 'stroke-width': 0 };

const wave = (degrees) => 100 * Math.sin((degrees * Math.PI) / 180);
const smoothColor = (longitude, latitude) => [128 + wave(longitude), 128 + latitude, 128 + wave(longitude + 90)];
const SMOOTH = (await paintMap(360, 180, (u, v) => smoothColor(360 * u - 180, 180 * v - 90))).url;

/** Draws GeoJSON with d3-geo. A `width` strokes it, and none fills it. */
function drawnByD3(map, { width, height }, ...shapes) {
  const context = new OffscreenCanvas(width, height).getContext('2d');
  for (const [shape, lineWidth] of shapes) {
    context.beginPath();
    geoPath(map, context)(shape);
    if (lineWidth) Object.assign(context, { lineWidth, lineCap: 'square' }).stroke();
    else context.fill();
  }
  return new Picture(context.canvas);
}

const AROUND = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => [x, y]));

/** The alpha that a pixel shares with all its neighbours, or `undefined` if an edge passes there. */
function steadyAlpha(picture, x, y) {
  // The map's own edge runs along the picture's.
  if (x === 0 || x === picture.width - 1) return undefined;
  const [alpha, ...others] = AROUND.map(([right, down]) => picture.rgba(x + right, y + down)[3]);
  return others.every((other) => other === alpha) ? alpha : undefined;
}

/** The greatest difference from `colorAt(longitude, latitude)` on the map, short of its poles, and from black off it. */
function groundError(picture, map, colorAt) {
  const outline = drawnByD3(map, picture, [{ type: 'Sphere' }]);
  return largest(
    picture.collect((x, y) => {
      const [alpha, place] = [steadyAlpha(outline, x, y), map.invert([x + 0.5, y + 0.5])];
      if (alpha === 0) return largest(picture.rgb(x, y));
      const isAtRim = Math.hypot(x - SIZE / 2, y - SIZE / 2) > 0.49 * SIZE && map.clipAngle();
      if (alpha !== 255 || isAtRim || Math.abs(place[1]) > 70) return 0;
      return largest(colorAt(...place).map((channel, index) => Math.abs(channel - picture.rgb(x, y)[index])));
    }),
  );
}

const redness = ([red, green]) => (red - green) / 255;

/** The centre of the red that lies within 8 pixels of a point. */
function centreOfRed(picture, [nearX, nearY]) {
  const weights = picture.collect((x, y) =>
    Math.hypot(x - nearX, y - nearY) < 8 ? [x + 0.5, y + 0.5, picture.rgb(x, y)] : [0, 0, GROUND],
  );
  const sum = (value) => weights.reduce((all, [x, y, rgb]) => all + value(x, y) * redness(rgb), 0);
  return [sum((x) => x) / sum(() => 1), sum((_, y) => y) / sum(() => 1)];
}

/** GeoJSON's edges are straight in degrees, and d3-geo's are great circles, so it gets many short ones. */
const inSteps = (corners) =>
  corners.flatMap(([east, north], index) => {
    const [nextEast, nextNorth] = corners[index + 1] ?? [];
    const stepAt = (_, step) => [east + ((nextEast - east) * step) / 200, north + ((nextNorth - north) * step) / 200];
    return nextEast === undefined ? [[east, north]] : Array.from({ length: 200 }, stepAt);
  });
const d3Area = (ring) => ({ type: 'Polygon', coordinates: [inSteps(ring).toReversed()] });
const d3Line = (coordinates) => ({ type: 'LineString', coordinates });

const ACROSS_EDGE = box(-150, 25, -70, 50);
const ACROSS_MIDDLE = box(50, -30, 100, -10);
const POLAR_CAP = box(-180, -90, 180, -68);
const ROUTE = positions(-170, -50, -40, -35);
const FLIGHT = positions(140, 36, -74, 58);
const DOTS = positions(20, 20, -140, 5, 170, -20, -30, 0);

function pickAt(planet, [x, y]) {
  const { left, top } = planet.getBoundingClientRect();
  return planet.featureAt(left + x, top + y)?.kind;
}

for (const projection of Object.keys(FLAT_MAPS)) {
  const view = { ...VIEW, projection };

  onEachBackend(`projection="${projection}"`, (backend) => {
    it('fills its element with the evenly lit ground, and has no atmosphere, rings, moons or stars', async () => {
      const space = { 'halo-size': 0.2, rings: '1.2 2', moons: 2, stars: 1, tilt: 30, flattening: 0.2 };
      const planet = await show({ backend, ...view, ...space, texture: SMOOTH });
      const [picture, size] = [await screenshot(planet), planet.getBoundingClientRect()];
      const map = d3MapOf(view, size);
      const [[left, top], [right, bottom]] = geoPath(map).bounds({ type: 'Sphere' });
      expect(Math.hypot(left, top, right - size.width, bottom - size.height)).to.be.below(0.5);
      expect(groundError(picture, map, smoothColor)).to.be.below(4);
    });

    it('draws and picks marks where d3-geo has them, cut at its edge and at the pole', async () => {
      const areas = [ACROSS_EDGE, ACROSS_MIDDLE, POLAR_CAP].map((ring) => polygon([ring], SOLID));
      const dots = DOTS.map((place) => point(place, { size: 7 }));
      const planet = await showLayers(
        { backend, ...PLAIN, projection },
        { ...BARE, data: collection(...areas, line(ROUTE, { 'stroke-width': 6 }), ...dots) },
        { ...BARE, data: arc(...FLIGHT, { n: 1 }), 'size-by': 'n', 'size-range': '6 6' },
      );
      const picture = await screenshot(planet);
      const map = d3MapOf(view, picture);
      const cap = { type: 'Polygon', coordinates: [inSteps(positions(-180, -68, 180, -68))] };
      const shapes = [[d3Area(ACROSS_EDGE)], [d3Area(ACROSS_MIDDLE)], [cap], [d3Line(inSteps(ROUTE)), 6]];
      const expected = drawnByD3(map, picture, ...shapes, [d3Line(FLIGHT), 6]);
      const outline = drawnByD3(map, picture, [{ type: 'Sphere' }]);
      const ends = [...DOTS, ...ROUTE, ...FLIGHT].map(map);
      const wrong = picture.collect((x, y) => {
        const [alpha, onMap] = [steadyAlpha(expected, x, y), steadyAlpha(outline, x, y)];
        if (onMap === undefined || ends.some(([endX, endY]) => Math.hypot(x - endX, y - endY) < 8)) return [];
        return Math.abs(redness(picture.rgb(x, y)) - Math.min(alpha, onMap) / 255) > 0.25 ? `${x} ${y}` : [];
      });
      expect(wrong.flat()).to.eql([]);

      for (const place of DOTS) {
        const [[x, y], found] = [map(place), centreOfRed(picture, map(place))];
        expect(Math.hypot(found[0] - x, found[1] - y), `${place}`).to.be.below(0.25);
        expect(pickAt(planet, [x, y])).to.equal('point');
      }
      const picked = positions(-120, 30, -100, 30, -105, -42.5, 30, -42.5).map((place) => pickAt(planet, map(place)));
      expect(picked).to.eql(['polygon', 'polygon', 'path', undefined]);
    });
  });

  describe(`projection="${projection}", 2 km across`, () => {
    it('still has each point within half a pixel', async () => {
      const close = { ...view, latitude: 48.85, longitude: 2.35, zoom: 16384 };
      const places = positions(2.352, 48.851, 2.345, 48.848);
      const data = collection(...places.map((place) => point(place, { size: 7 })));
      const picture = await screenshot(await showLayers({ ...PLAIN, ...close }, { ...BARE, data }));
      for (const [x, y] of places.map(d3MapOf(close, picture))) {
        const found = centreOfRed(picture, [x, y]);
        expect(Math.hypot(found[0] - x, found[1] - y)).to.be.below(0.5);
      }
    });
  });
}

onEachBackend('a flat map', (backend) => {
  const view = { ...VIEW, projection: 'equal-earth' };

  it('draws tiles up to its edge', async () => {
    const planet = await show({ backend, ...PLAIN, ...view, tiles: tileServer('smooth', 'max=2').template });
    const colorAt = (longitude, latitude) => {
      const width = Math.cos(Math.asinh(Math.tan((latitude * Math.PI) / 180)) / 2) ** 2;
      return [128 + width * wave(longitude + 180), 128 + latitude, 128 + width * wave(longitude + 270)];
    };
    const picture = await screenshot(planet);
    expect(groundError(picture, d3MapOf(view, picture), colorAt)).to.be.below(5);
  });

  it('stands bars upright, and shows heat on both sides of its edge', async () => {
    const planet = await showLayers(
      { backend, ...PLAIN, ...view },
      { ...BARE, data: [{ lat: -30, lon: 160, n: 1 }], mark: 'bar', 'size-range': '0 40' },
      { ...BARE, data: Array.from({ length: 40 }, () => ({ lat: 0, lon: -110 })), mark: 'heat', palette: '#f00 #f00' },
    );
    const picture = await screenshot(planet);
    const [x, y] = d3MapOf(view, picture)([160, -30]);
    expectColor(picture.rgb(x, y - 36), RED);
    expectColor(picture.rgb(x, y - 46), GROUND);
    expect(pickAt(planet, [x, y - 36])).to.equal('point');
    for (const column of [2, SIZE - 3]) expectColor(picture.rgb(column, picture.height / 2), RED, 25);
    expectColor(picture.rgb(SIZE / 3, picture.height / 2), GROUND);
  });

  it('has a night only if there is a sun', async () => {
    const planet = await show({ backend, ...view, texture: await plainMap([200, 200, 200]), sun: '0 70' });
    const lit = await screenshot(planet);
    expectColor(lit.rgb(0.7 * SIZE, lit.height / 2), [200, 200, 200]);
    expect(lit.rgb(0.9 * SIZE, lit.height / 2)[0]).to.be.within(20, 60);
    expectColor((await look(planet, { sun: null })).rgb(0.9 * SIZE, lit.height / 2), [200, 200, 200]);
  });

  it('shows Alaska and Hawaii as insets of the United States', async () => {
    const areas = [box(-124, 33, -70, 48), box(-165, 58, -142, 69), box(-158, 19.5, -155.5, 21.5)];
    const planet = await showLayers(
      { backend, size: SIZE, texture: SMOOTH, projection: 'flat', span: 'fit' },
      { ...BARE, data: collection(...areas.map((ring) => polygon([ring], SOLID))) },
    );
    const [picture, { left, top }] = [await screenshot(planet), planet.getBoundingClientRect()];
    const texas = planet.project(31, -100);
    expect(planet.project(40, -70).x - planet.project(40, -124).x).to.be.above(0.75 * SIZE);
    for (const [latitude, longitude, isFilled] of [
      [64, -150, true],
      [20.5, -157, true],
      [55, -160, false],
    ]) {
      const { x, y, visible } = planet.project(latitude, longitude);
      expect(visible && x > 0 && x < texas.x && y > texas.y && y < picture.height).to.equal(true);
      expectColor(picture.rgb(x, y), isFilled ? RED : smoothColor(longitude, latitude), 4);
      expect(pickAt(planet, [x, y])).to.equal(isFilled ? 'polygon' : undefined);
      expect(planet.locate(left + x, top + y).longitude).to.be.closeTo(longitude, 0.01);
    }
  });
});
