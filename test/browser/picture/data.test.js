import { expect } from 'chai';
import { holdClock } from '../support/clock.js';
import {
  box,
  collection,
  FRAMED,
  GROUND,
  line,
  pixelOf,
  placeOf,
  PLAIN,
  point,
  polygon,
  positions,
  RADIUS,
  arc,
  showArcs,
  showData,
  SIZE,
} from '../support/features.js';
import { add, ask, claim, frames, onEachBackend, set, show, stage, until } from '../support/page.js';
import {
  canvasPixels,
  difference,
  differences,
  distance,
  expectColor,
  largest,
  look,
  mean,
  Picture,
  plainMap,
  screenshot,
  within,
} from '../support/pixels.js';

const RED = [255, 0, 0];
const GREEN = [0, 255, 0];
const BLUE = [0, 0, 255];
const WHITE = [255, 255, 255];
const ATLAS = { ...FRAMED, preset: 'atlas', 'sea-color': '#00f', 'land-color': '#0f0', 'border-color': '#0000' };
const DOTS = { ...FRAMED, preset: 'dots', 'sea-color': '#000', 'land-color': '#fff' };
const SOLID = { fill: '#f00', 'fill-opacity': 1, 'stroke-width': 0 };
const [ALGERIA, CHAD, CONGO, LIBYA] = positions(3, 27, 19, 15, 23, -3, 18, 27);
const [ATLANTIC, AUSTRALIA] = positions(-15, -15, 134, -24);
const AFRICA = { latitude: 10, longitude: 15 };
const white = await plainMap(255);

const sum = (values) => values.reduce((total, value) => total + value, 0);
const colorAt = (picture, ...where) => picture.rgb(...pixelOf(...where));
const lookWith = (planet, data, attributes) => look(Object.assign(planet, { data }), attributes);
/** How much of a pixel of the plain ground is covered by a colour that has all of this channel. */
const coverage = (picture, x, y, channel) => Math.max(picture.rgb(x, y)[channel] - 40, 0) / 215;
/** The width of what crosses a column of pixels near `y`. */
const widthAt = (picture, [x, y], channel) =>
  sum(Array.from({ length: 17 }, (_, step) => coverage(picture, x, y + step - 8, channel)));

/** The patches of pixels that pass `isIn`, each as a list of their centres. */
function patchesOf(picture, isIn) {
  // A spare column keeps the end of a row apart from the start of the next.
  const row = picture.width + 1;
  const left = new Set(picture.collect((x, y) => (isIn(picture.rgb(x, y)) ? y * row + x : -1)));
  left.delete(-1);
  const patches = [];
  for (const first of left) {
    const patch = [first];
    left.delete(first);
    for (const at of patch) patch.push(...[at - 1, at + 1, at - row, at + row].filter((next) => left.delete(next)));
    patches.push(patch.map((at) => [(at % row) + 0.5, Math.floor(at / row) + 0.5]));
  }
  return patches;
}

const middleOf = (patch) => [0, 1].map((axis) => mean(patch.map((pixel) => pixel[axis])));
const extentOf = (patch, axis) => new Set(patch.map((pixel) => pixel[axis])).size;
const apart = ([x, y], [otherX, otherY]) => Math.hypot(x - otherX, y - otherY);

const AROUND = [-1.5, 0, 1.5].flatMap((right) => [-1.5, 0, 1.5].map((down) => [right, down]));

/** Every pixel of the globe that is not at an edge is red where `holds` says so, and else bare. */
function expectFilled(picture, view, holds) {
  const counts = { true: 0, false: 0 };
  const wrong = picture.collect((x, y) => {
    const around = AROUND.map(([right, down]) => {
      const place = placeOf(x + right, y + down, view);
      return place && holds(place);
    });
    if (around.some((each) => each === null || each !== around[0])) return [];
    counts[around[0]]++;
    return distance(picture.rgb(x, y), around[0] ? RED : GROUND) > 2 ? `${x},${y}: ${picture.rgb(x, y)}` : [];
  });
  expect(wrong.flat().slice(0, 5).join('; '), 'wrong pixels').to.equal('');
  expect(Math.min(counts.true, counts.false), 'pixels on each side').to.be.above(200);
}

onEachBackend('the data globe', (backend) => {
  // First, while the GPU has none of these shaders. Each frame can be read in the event that tells of it.
  it('keeps its land in each frame while the shaders for new data compile', async () => {
    const planet = await show({ backend, ...ATLAS, ...AFRICA, spin: 0 });
    const seen = [];
    planet.addEventListener('frame', () => {
      const picture = canvasPixels(planet);
      seen.push(largest(picture.collect((x, y) => picture.rgb(x, y)[1] - picture.rgb(x, y)[0], within(0.3))));
    });
    await Object.assign(planet, { data: arc(ATLANTIC, CONGO) }).rendered();
    await set(planet, { preset: 'dots' }).rendered();
    expect(seen.length).to.be.at.least(2);
    expect(Math.min(...seen)).to.be.above(100);
  });

  it('draws points at their places, in their size and colour, and none from the far side', async () => {
    const view = { latitude: 20, longitude: 30 };
    const [own, usual] = positions(5, 40, 55, -5);
    const data = collection(point(own, { 'marker-color': '#f00', size: 16 }), point(usual), point([-150, -20]));
    const planet = await showData({ backend, ...PLAIN, ...view, 'data-color': '#0f0', 'point-size': 10 }, data);
    const picture = await screenshot(planet);
    for (const [position, color, size] of [
      [own, RED, 16],
      [usual, GREEN, 10],
    ]) {
      expectColor(colorAt(picture, position, view), color);
      const patches = patchesOf(picture, (rgb) => rgb[color.indexOf(255)] > 170);
      expect(patches).to.have.length(1);
      expect(apart(middleOf(patches[0]), pixelOf(position, view))).to.be.below(0.4);
      expect(2 * Math.sqrt(patches[0].length / Math.PI)).to.be.closeTo(size, 0.7);
    }
    expectColor(colorAt(await look(planet, { 'data-color': '#00f' }), usual, view), BLUE);
  });

  it('lifts an arc, and lays a path on the ground along its parallel', async () => {
    const view = { latitude: -30 };
    const data = collection(
      line(positions(-50, 0, 50, 0), { stroke: '#f00', 'stroke-width': 3 }),
      line(positions(-40, -40, 40, -40, 40, -10), { stroke: '#0f0', 'stroke-width': 4 }),
    );
    const picture = await screenshot(await showArcs({ backend, ...PLAIN, ...view, 'arc-height': 0.22 }, data));
    expectColor(colorAt(picture, [0, 0], view, 0.22), RED);
    expect(widthAt(picture, pixelOf([0, 0], view, 0.22), 0)).to.be.closeTo(3, 0.3);
    expectColor(colorAt(picture, [0, 0], view), GROUND);
    for (const end of positions(-49.5, 0, 49.5, 0)) expect(colorAt(picture, end, view)[0]).to.be.above(200);

    for (const place of positions(0, -40, 40, -40, 40, -25)) expectColor(colorAt(picture, place, view), GREEN);
    expect(widthAt(picture, pixelOf([0, -40], view), 1)).to.be.closeTo(4, 0.5);
    // A great circle would go down so far.
    expectColor(colorAt(picture, [0, -47.6], view), GROUND);
  });

  it('gives wide paths, polygons and land their opacity evenly', async () => {
    const data = collection(
      line(positions(-40, 0, 0, 0, 40, 0), { stroke: '#f00', 'stroke-width': 6, 'stroke-opacity': 0.5 }),
      polygon([box(-30, 20, 30, 50), box(-10, 40, 10, 45)], { ...SOLID, 'fill-opacity': 0.5 }),
      polygon([box(-30, -50, 30, -20).toReversed()], { ...SOLID, 'fill-opacity': 0.5 }),
    );
    const planet = await showData({ backend, ...PLAIN }, data);
    const picture = await screenshot(planet);
    // In the very corner of a hole, the fringes of two edges share a pixel.
    const corners = box(-10, 40, 10, 45).map((corner) => pixelOf(corner));
    const isCorner = (x, y) => corners.some((corner) => apart(corner, [x + 0.5, y + 0.5]) < 1.5);
    const reds = picture.collect((x, y) => (isCorner(x, y) ? [] : picture.rgb(x, y)[0])).flat();
    expect(largest(reds), 'no edge is darker').to.be.at.most(150);
    expect(reds.filter((red) => red > 60 && red < 130).length, 'edges are smooth').to.be.above(100);
    for (let east = -25; east <= 25; east++)
      for (const north of [0, 30, -30]) expectColor(colorAt(picture, [east, north]), [148, 20, 20]);

    const sahara = { ...ATLAS, texture: null, latitude: 20, longitude: 10, 'land-color': '#00ff0080' };
    const land = await lookWith(planet, null, sahara);
    for (const color of land.collect((x, y) => land.rgb(x, y), within(0.15))) expectColor(color, [0, 128, 127]);
  });

  it('shows no trace of hidden borders where the land fades toward the limb', async () => {
    // Central Asia lies at the right edge. The globe's radius is 0.8, and on the way out to it the land only fades.
    const planet = await show({ backend, ...ATLAS, size: 400, latitude: 30, longitude: 0, tilt: 0 });
    const picture = await screenshot(planet);
    for (const degrees of [25, 30, 35, 40]) {
      const way = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
      const greens = Array.from(
        { length: 15 },
        (_, step) => picture.at(...way.map((part) => part * (0.74 + step / 260)))[1],
      );
      expect(greens[0] - greens.at(-1), `the fade at ${degrees}°`).to.be.above(40);
      expect(largest(greens.slice(1).map((green, step) => green - greens[step])), `at ${degrees}°`).to.be.below(4);
    }
  });

  it('fills polygons with holes, across the date line and over a pole, whichever way they wind', async () => {
    const planet = await show({ backend, ...PLAIN });
    const isIn = (place, east, north) => Math.abs(place.longitude) < east && Math.abs(place.latitude) < north;
    const circle = (north) => [0, 90, 180, -90, 0].map((east) => [east, north]);
    for (const [view, rings, holds] of [
      [
        { latitude: 15, longitude: 60 },
        [box(-50, -40, 50, 40), box(-20, -15, 20, 15)],
        (place) => isIn(place, 50, 40) && !isIn(place, 20, 15),
      ],
      [
        { latitude: 0, longitude: 170 },
        [box(150, -30, -150, 30).toReversed()],
        ({ longitude, latitude }) => Math.abs(longitude) > 150 && Math.abs(latitude) < 30,
      ],
      [{ latitude: 60, longitude: 10 }, [circle(55)], ({ latitude }) => latitude > 55],
      [{ latitude: -70, longitude: 180 }, [circle(-55)], ({ latitude }) => latitude < -55],
    ])
      expectFilled(await lookWith(planet, polygon(rings, SOLID), view), view, holds);
    expect(claim('warn'))
      .to.have.length(1)
      .and.match(/from longitude 150 to -150 is drawn across the date line/);
  });

  it('lays data on the ground of a flattened, tilted planet', async () => {
    const view = { flattening: 0.3, tilt: 25, latitude: 30, longitude: 20 };
    const { longitude, latitude } = placeOf(60, 56, view);
    const planet = await showData({ backend, ...PLAIN, ...view }, polygon([box(-80, -20, 60, 45)], SOLID));
    expectFilled(
      await screenshot(planet),
      view,
      (place) => place.longitude > -80 && place.longitude < 60 && place.latitude > -20 && place.latitude < 45,
    );
    const picture = await lookWith(planet, point([longitude, latitude], { 'marker-color': '#f00' }));
    expect(apart(middleOf(patchesOf(picture, ([red]) => red > 170)[0]), [60.5, 56.5])).to.be.below(0.4);
  });

  it('highlights countries, and colours their values along the palette', async () => {
    const rows = Object.entries({ Algeria: 10, TD: 20, CD: 30 }).map(([country, value]) => ({ country, value }));
    const colors = { palette: '#f00, #fff, #00f', highlight: 'Libya', 'highlight-color': '#0f0' };
    const planet = await showData({ backend, ...PLAIN, ...AFRICA, ...colors }, rows);
    const picture = await screenshot(planet);
    expectColor(colorAt(picture, ALGERIA, AFRICA), RED);
    expectColor(colorAt(picture, CHAD, AFRICA), WHITE);
    expectColor(colorAt(picture, CONGO, AFRICA), BLUE);
    expectColor(colorAt(picture, LIBYA, AFRICA), GREEN);
    for (const bare of [ATLANTIC, [30, 26]]) expectColor(colorAt(picture, bare, AFRICA), GROUND);
    expectColor(colorAt(await look(planet, { highlight: null }), LIBYA, AFRICA), GROUND);
  });

  it('draws borders between countries, and not along coasts', async () => {
    // Egypt and Libya meet along 25° east. The coast lies 10° north of the centre.
    const planet = await show({ backend, ...ATLAS, latitude: 25, longitude: 25, zoom: 3, 'border-color': '#f00' });
    const picture = await screenshot(planet);
    const redAcross = (x, y) => sum([-3, -2, -1, 0, 1, 2].map((step) => picture.rgb(x + step, y)[0])) / 255;
    expect(redAcross(80, 80)).to.be.closeTo(0.75, 0.1);
    const egyptsCoast = Array.from({ length: 30 }, (_, step) => picture.rgb(90, 45 + step));
    expectColor(egyptsCoast[0], BLUE);
    expectColor(egyptsCoast.at(-1), GREEN);
    expect(largest(egyptsCoast.map(([red]) => red))).to.be.at.most(2);
  });

  it('takes land and sea from design tokens, and follows a change of theme', async () => {
    stage.style.cssText = '--sea:#00f;--land:#0f0';
    const tokens = { 'sea-color': 'var(--sea)', 'land-color': 'var(--land)' };
    const planet = await show({ backend, ...ATLAS, ...AFRICA, ...tokens });
    const expectTheme = async (sea, land) => {
      const picture = await screenshot(planet);
      expectColor(colorAt(picture, ATLANTIC, AFRICA), sea);
      expectColor(colorAt(picture, CHAD, AFRICA), land);
    };
    await expectTheme(BLUE, GREEN);
    const { frames: before } = planet.stats;
    stage.style.cssText = '--sea:#f0e0d0;--land:#804020';
    await until(() => planet.stats.frames > before);
    await frames(2);
    await expectTheme([240, 224, 208], [128, 64, 32]);
  });

  it('shows the page through a transparent sea, and the far side faintly', async () => {
    stage.style.background = '#f00';
    const view = { latitude: 24, longitude: -46 };
    const planet = await show({ backend, ...ATLAS, ...view, 'sea-color': 'transparent' });
    const picture = await screenshot(planet);
    expectColor(colorAt(picture, [-55, -5], view), GREEN);
    // Australia lies right behind the North Atlantic, and open sea behind the Azores.
    expect(colorAt(picture, AUSTRALIA, view)[1]).to.be.within(15, 60);
    expectColor(colorAt(picture, [-25, 40], view), RED);
    expectColor(colorAt(await look(planet, { 'sea-color': '#00f' }), AUSTRALIA, view), BLUE);
  });

  it('has no black side in either preset', async () => {
    const planet = await show({ backend, preset: 'atlas', size: 64, 'sea-color': '#fff', 'land-color': '#fff' });
    for (const preset of ['atlas', 'dots']) {
      const picture = await look(planet, { preset });
      expect(Math.min(...picture.collect((x, y) => mean(picture.rgb(x, y)), within(0.8)))).to.be.above(90);
    }
  });

  it('has round dots that are as far apart at the pole as in the tropics', async () => {
    const planet = await show({ backend, ...DOTS, 'dot-spacing': 3, zoom: 4 });
    const spacing = (4 * RADIUS * 3 * Math.PI) / 180;
    for (const view of [
      { latitude: 15, longitude: 15 },
      { latitude: -90, longitude: 0 },
    ]) {
      const dots = patchesOf(await look(planet, view), ([red]) => red > 128);
      const middles = dots.map(middleOf);
      const inner = dots.filter((dot) => apart(middleOf(dot), [SIZE / 2, SIZE / 2]) < 2 * spacing);
      expect(inner.length).to.be.within(10, 15);
      for (const dot of inner) {
        const [, nearest] = middles.map((other) => apart(other, middleOf(dot))).sort((a, b) => a - b);
        expect(nearest / spacing).to.be.within(0.85, 1.15);
        expect(extentOf(dot, 0)).to.be.closeTo(extentOf(dot, 1), 1);
        const radius = largest(dot.map((pixel) => apart(pixel, middleOf(dot))));
        expect(dot.length / (Math.PI * radius ** 2), 'the share of a circle that it fills').to.be.above(0.85);
      }
    }
  });

  it('keeps its dots as bright while it turns by parts of a pixel', async () => {
    // Nothing but Australia's dots, a pixel wide, is near the centre.
    const planet = await show({ backend, ...DOTS, latitude: -25, 'dot-spacing': 2 });
    const pictures = [];
    for (const quarters of [0, 1, 2, 3])
      pictures.push(await look(planet, { longitude: 134 + (quarters / 4 / RADIUS) * (180 / Math.PI) }));
    const totals = pictures.map((picture) => picture.meanBrightness(within(0.82)));
    expect(difference(pictures[0], pictures[2]), 'the dots move').to.be.above(0.3);
    expect(largest(totals) / Math.min(...totals)).to.be.below(1.01);
  });

  it('hides an arc behind the globe, and shows what rises over the limb', async () => {
    const planet = await showData({ backend, ...PLAIN, 'data-color': '#f00' }, arc([130, 0], [-130, 0]));
    const behind = await screenshot(planet);
    expect(largest(behind.collect((x, y) => behind.rgb(x, y)[0] - behind.rgb(x, y)[1]))).to.be.at.most(2);
    // Its top is now 10° behind the right limb.
    const picture = await look(planet, { longitude: 80 });
    expect(colorAt(picture, [180, 0], { longitude: 80 }, 0.14)[0]).to.be.above(200);
    // And now both of its ends are behind.
    const further = await look(planet, { longitude: 35 });
    expect(largest(further.collect((x, y) => further.rgb(x, y)[0], within(0.78)))).to.be.at.most(42);
  });

  it('leaves room in its box for the highest arc', async () => {
    const alongLimb = [...arc([90, 50], [90, -50]), ...arc([90, 40], [-90, 40])];
    const planet = await showData({ backend, ...PLAIN, 'halo-size': 0, 'data-color': '#f00' }, alongLimb);
    for (const height of [null, 0.6]) {
      const picture = await look(planet, { 'arc-height': height });
      const reds = (pixelAt) => Array.from({ length: 6 }, (_, step) => picture.rgb(...pixelAt(step))[0] / 255);
      // The whole width of each line is there.
      expect(sum(reds((step) => [SIZE - 1 - step, SIZE / 2]))).to.be.closeTo(1.75, 0.1);
      expect(sum(reds((step) => [SIZE / 2, step]))).to.be.closeTo(1.75, 0.1);
    }
  });

  it('runs light along arcs with the clock, unless it is paused, still or asked for less motion', async () => {
    const planet = await showData({ backend, ...PLAIN, size: 64, 'arc-flow': null }, arc([-60, 0], [60, 20]));
    const clock = await holdClock();
    const changeWith = async (attributes) => {
      set(planet, attributes);
      await clock.run(150, 50);
      const [before, { frames: drawn }] = [await screenshot(planet), planet.stats];
      await clock.run(500, 100);
      return [largest(differences(before, await screenshot(planet))), planet.stats.frames - drawn];
    };
    expect(await changeWith({})).to.eql([0, 0]);
    expect((await changeWith({ paused: null }))[0]).to.be.above(20);
    expect(await changeWith({ 'arc-flow': 0 })).to.eql([0, 0]);
    await ask('media', [{ name: 'prefers-reduced-motion', value: 'reduce' }]);
    try {
      expect(await changeWith({ 'arc-flow': null })).to.eql([0, 0]);
    } finally {
      await ask('media', []);
    }
  });

  const everyKind = collection(
    point([-30, 30], { 'marker-color': '#f00', size: 8 }),
    line(positions(-50, 0, 50, 0), { stroke: '#f00', 'stroke-width': 4 }),
    line(positions(-30, -20, -30, -30, -30, -40), { stroke: '#f00', 'stroke-width': 4 }),
    polygon([box(10, -50, 40, -30)], SOLID),
  );
  const onEveryKind = [...positions(-30, 30, 0, 0, -30, -30, 25, -40), LIBYA];
  const HIGHLIGHT = { highlight: 'LY', 'highlight-color': '#f00' };

  it('is as bright at night and under clouds', async () => {
    const night = { ambient: 0, 'light-intensity': 1, 'light-azimuth': 180, 'light-elevation': 0, 'cloud-map': white };
    const picture = await screenshot(await showArcs({ backend, ...PLAIN, ...HIGHLIGHT, ...night }, everyKind));
    expectColor(colorAt(picture, [-10, 50]), [0, 0, 0]);
    for (const place of onEveryKind) expectColor(colorAt(picture, place), RED);
  });

  it('is in toBlob(), at any size', async () => {
    const planet = await showArcs({ backend, ...PLAIN, ...HIGHLIGHT }, everyKind);
    expect(difference(await Picture.of(await planet.toBlob()), await screenshot(planet), within(0.78))).to.be.below(
      0.1,
    );
    const large = await Picture.of(await planet.toBlob({ width: 2 * SIZE }));
    for (const place of onEveryKind) expectColor(large.rgba(...pixelOf(place).map((at) => 2 * at)), [...RED, 255]);
    const spot = patchesOf(large, ([red]) => red > 170)[0].length;
    const small = patchesOf(await screenshot(planet), ([red]) => red > 170)[0].length;
    expect(spot / small, 'a point grows with the picture').to.be.closeTo(4, 0.5);
  });

  it('spills nothing into its neighbours in a crowd, when zoomed or covering its box', async () => {
    stage.style.cssText = 'display:grid;grid-template-columns:repeat(6,32px);width:192px';
    const data = collection(
      polygon([box(-80, -80, 80, 80)], SOLID),
      line(positions(-80, 5, 80, 5), { stroke: '#f00', 'stroke-width': 6 }),
      line(positions(5, -80, 5, 0, 5, 80), { stroke: '#f00', 'stroke-width': 6 }),
      point([0, 0.01], { 'marker-color': '#f00', size: 60 }),
    );
    const framings = [{ zoom: 4 }, {}, { fit: 'cover', style: 'width:32px;height:16px' }, {}];
    const planets = Array.from({ length: 24 }, (_, at) => add({ backend, ...PLAIN, size: 32, ...framings[at % 4] }));
    planets.forEach((planet, at) => at % 2 || (planet.data = data));
    await Promise.all(planets.map((planet) => planet.rendered()));
    // One change for all puts them on one sheet in one frame.
    await Promise.all(planets.map((planet) => set(planet, { longitude: 1 }).rendered()));
    const picture = await screenshot(stage);
    planets.forEach(({ offsetLeft, offsetTop, offsetHeight }, at) => {
      const reds = Array.from({ length: 32 * offsetHeight }, (_, pixel) => {
        const [red, green] = picture.rgb(offsetLeft + (pixel % 32), offsetTop + (pixel >> 5));
        return red - green;
      });
      if (at % 2) expect(largest(reds), `planet ${at}`).to.be.at.most(2);
      else expect(Math.min(...reds), `planet ${at}`).to.be.above(250);
    });
  });
});
