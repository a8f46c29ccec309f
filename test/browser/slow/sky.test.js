import { expect } from 'chai';
import { expectNoLeak } from '../support/leaks.js';
import { add, claim, frames, onEachBackend, set, show, stage, UNLIT } from '../support/page.js';
import {
  difference,
  expectColor,
  largest,
  look,
  mean,
  Picture,
  plainMap,
  screenshot,
  within,
} from '../support/pixels.js';
import { calls } from '../support/spies.js';

const [black, white] = await Promise.all([0, 255].map(plainMap));
const SIN_15 = Math.sin(Math.PI / 12);
const radians = (degrees) => (degrees * Math.PI) / 180;
const fetched = () => calls.fetches.splice(0).join();

function brightestOf(picture, where) {
  const all = picture.collect((x, y) => [mean(picture.rgb(x, y)), x + 0.5, y + 0.5], where);
  const most = largest(all.map(([level]) => level));
  const peak = all.filter(([level]) => level >= most - 2);
  return { level: most, x: mean(peak.map(([, x]) => x)), y: mean(peak.map(([, , y]) => y)) };
}

onEachBackend('the sky', (backend) => {
  it('has Sirius and Orion’s belt where they stand, behind the planet, and leaves the page’s colour', async () => {
    // The viewer looks through the planet at right ascension 94°, on the equator, which leaves the belt clear of it.
    const view = { backend, ...UNLIT, texture: black, size: 400, zoom: 0.1, spin: 0, latitude: 0, longitude: -86 };
    fetched();
    const planet = await show(view);
    expect(fetched()).to.not.include('stars');
    const picture = await look(planet, { stars: '' });
    const pixelOf = (ascension, declination) => {
      const [east, north] = [radians(ascension - 94), radians(declination)];
      const scale = 200 / Math.tan(radians(25)) / (1 + Math.cos(north) * Math.cos(east));
      return [200 - scale * Math.cos(north) * Math.sin(east), 200 - scale * Math.sin(north)];
    };
    const [right, down] = pixelOf(101.287, -16.716);
    const sirius = brightestOf(picture, (x, y) => Math.hypot(200 + 200 * x - right, 200 - 200 * y - down) < 30);
    expect(sirius.level).to.be.above(240);
    expect(Math.hypot(sirius.x - right, sirius.y - down)).to.be.below(1);
    for (const star of [
      [85.19, -1.943],
      [84.053, -1.202],
      [83.002, -0.299],
    ])
      expect(mean(picture.rgb(...pixelOf(...star)))).to.be.above(120);
    const [red, , blue] = picture.rgb(...pixelOf(88.793, 7.407).map((at) => at + 1.2));
    expect(red, 'Betelgeuse is orange').to.be.above(blue + 15);
    expect(brightestOf(await look(planet, { zoom: 0.8 }), within(0.79)).level).to.equal(0);
    stage.style.background = '#804020';
    const onBrown = await screenshot(planet);
    const untouched = onBrown.collect(
      (x, y) => Number(onBrown.rgb(x, y).join() === '128,64,32'),
      (x, y) => Math.hypot(x, y) > 0.82,
    );
    expect(mean(untouched)).to.be.above(0.85);
  });

  it('holds its stars while the globe spins, and turns them with a hand', async () => {
    const planet = await show({ backend, ...UNLIT, texture: black, zoom: 0.1, spin: 200, stars: 2 });
    const before = await screenshot(planet);
    planet.paused = false;
    await frames(6);
    expect(difference(before, await look(planet, { paused: '' }))).to.be.below(0.01);
    expect(Math.abs(planet.view.longitude)).to.be.above(1);
    await planet.turnTo(0, planet.view.longitude + 10, { duration: 0 });
    expect(difference(before, await look(planet))).to.be.above(1);
  });

  it('has the sun where the formula puts it, hidden by the planet and by a moon', async () => {
    const view = {
      backend,
      texture: black,
      'halo-size': 0,
      size: 300,
      zoom: 0.4,
      glare: 0.5,
      'light-azimuth': 160,
      'light-elevation': 18,
    };
    const planet = await show(view);
    const [x, y] = [Math.sin(radians(160)) * Math.cos(radians(18)), Math.sin(radians(18))].map(
      (part) => (60 * part) / SIN_15,
    );
    const picture = await screenshot(planet);
    const sun = brightestOf(picture);
    expect([sun.level, Math.hypot(sun.x - 150 - x, sun.y - 150 + y)]).to.satisfy(
      ([level, off]) => level > 250 && off < 1,
    );
    expectColor(picture.rgb(2, 297), [0, 0, 0], 0);
    for (const light of [
      { 'light-azimuth': 180, 'light-elevation': 13 },
      { 'light-azimuth': 20, 'light-elevation': 18 },
    ])
      expect(brightestOf(await look(planet, light)).level).to.be.below(3);

    const beside = { 'light-azimuth': 180 - (Math.asin(2 * SIN_15) * 180) / Math.PI, 'light-elevation': 0, zoom: 0.9 };
    planet.innerHTML = `<flat-planet slot="moon" texture="${black}" halo-size="0" orbit="2" radius="0.2" period="0" phase="-90"></flat-planet>`;
    expect(brightestOf(await look(planet, beside)).level).to.be.above(250);
    planet.firstChild.phase = 90;
    expect(brightestOf(await look(planet)).level).to.be.below(3);
  });

  it('lets a burnt-out crescent glow on both sides of it, and no other', async () => {
    const view = { backend, texture: white, 'halo-size': 0, ambient: 0, size: 200, zoom: 0.5, glare: 1 };
    // The sun is far outside the box.
    const planet = await show({ ...view, 'light-azimuth': 125, 'light-elevation': 0, 'light-intensity': 2 });
    const around = (picture) => [0.56, 0.22, -0.56].map((x) => picture.brightness(x, 0));
    expect(Math.max(...around(await screenshot(planet)))).to.be.below(3);
    const [sky, night, farSide] = around(await look(planet, { 'light-intensity': 5 }));
    expect([sky > 60, night > 40, farSide < 12], `${[sky, night, farSide]}`).to.eql([true, true, true]);
  });

  it('darkens a moon in the shadow of the rings', async () => {
    const strip = await plainMap([255, 255, 255, 240]);
    const planet = add({
      backend,
      size: 240,
      texture: white,
      'halo-size': 0,
      'ring-texture': strip,
      rings: '1.3 2.2',
      latitude: 0,
      'light-azimuth': 0,
      'light-elevation': 40,
    });
    // It lies under the rings, to the right, where the planet casts no shadow.
    planet.innerHTML = `<flat-planet slot="moon" texture="${white}" halo-size="0" orbit="1.7" radius="0.15" period="0" phase="90" inclination="-20"></flat-planet>`;
    const onMoon = (picture) =>
      picture.brightness((1.7 * Math.cos(radians(20))) / 2.2, (-1.7 * Math.sin(radians(20))) / 2.2);
    expect(onMoon(await look(planet))).to.be.within(20, 110);
    expect(onMoon(await look(planet, { 'light-elevation': -40 }))).to.be.above(200);
  });

  it('keeps the 16 bits of a height map', async () => {
    // Its waves are a fifth of one step of 8 bits high, and it holds nothing else.
    const view = {
      backend,
      texture: white,
      'halo-size': 0,
      ambient: 0,
      'light-azimuth': 60,
      'light-elevation': 0,
      size: 200,
    };
    const relief = {
      'height-map': '/test/fixtures/faint-waves-16.png',
      relief: 0.3,
      'normal-scale': 20,
      'relief-mode': 'flat',
    };
    const planet = await show(view);
    const smooth = await screenshot(planet);
    const rough = await look(planet, relief);
    // 20 × 0.3 × 25 / 65,535 × 32 is a slope of 0.073, which turns the light at the centre by 0.063 of its 0.5.
    const changes = rough.collect((x, y) => Math.abs(rough.rgb(x, y)[0] - smooth.rgb(x, y)[0]), within(0.12));
    expect(largest(changes)).to.be.within(8, 14);
  });
});

describe('a photograph’s light', () => {
  it('rolls off, on bright ground and in the glint on the sea', async () => {
    const view = { size: 200, 'halo-size': 0, ambient: 0, 'light-elevation': 0 };
    const ground = await screenshot(await show({ ...view, texture: white, 'light-azimuth': 0, 'light-intensity': 3 }));
    const levels = [0, 0.6, 0.8, 0.9].map((x) => ground.brightness(x, 0));
    for (const [index, level] of levels.entries()) expect(level).to.be.below(levels[index - 1] ?? 256);
    const sea = await screenshot(
      await show({ ...view, texture: black, 'specular-map': white, 'light-azimuth': 140, 'light-intensity': 2 }),
    );
    expect(brightestOf(sea).level).to.be.within(200, 250);
  });

  it('leaves a blue limb that is brightest and warm beside the rising sun', async () => {
    const planet = await show({
      size: 300,
      texture: black,
      'halo-color': '#6ab0ff',
      'halo-size': 0.1,
      'light-azimuth': 180,
      'light-elevation': 15,
    });
    const picture = await screenshot(planet);
    const at = (degrees, radius) =>
      picture.at((radius / 1.1) * Math.sin(radians(degrees)), (radius / 1.1) * Math.cos(radians(degrees)));
    const [near, far, opposite] = [0, 60, 180].map((degrees) => mean(at(degrees, 1.015)));
    expect([near > far + 20, far > opposite + 20]).to.eql([true, true]);
    expect(at(8, 1.003)[0]).to.be.above(at(8, 1.003)[2] + 60);
    expect(at(8, 1.04)[2]).to.be.above(at(8, 1.04)[0] + 20);
  });

  it('shows the ground as a silhouette against the rising sun, with a skyline where there are clouds', async () => {
    const view = { size: 300, zoom: 6, position: '50% -8%', texture: black, 'halo-size': 0.05, ambient: 0 };
    const planet = await show({ ...view, 'light-azimuth': 180, 'light-elevation': 15 });
    const column = (picture) => Array.from({ length: 300 }, (_, y) => picture.rgb(150, y)[0]);
    const clear = await screenshot(planet);
    const limb = column(clear).findLastIndex((red) => red > 220);
    expect(column(clear)[limb + 6]).to.be.within(20, 150);
    const cloudy = await look(planet, { 'cloud-map': black });
    expect(Math.max(...clear.collect((x, y) => clear.rgb(x, y)[0] - cloudy.rgb(x, y)[0]))).to.be.above(60);
  });

  it('lets the dawn fade within a close view', async () => {
    const view = {
      size: 300,
      zoom: 5,
      fit: 'globe',
      position: '50% -4%',
      texture: black,
      'halo-size': 0.04,
      ambient: 0,
    };
    const picture = await look(await show({ ...view, 'light-azimuth': 180, 'light-elevation': 15 }));
    const lightIn = (x) => mean(Array.from({ length: 300 }, (_, y) => mean(picture.rgb(x, y))));
    expect(lightIn(2) / lightIn(150)).to.be.within(0.2, 0.7);
  });

  it('dims the lit face of rings as the sun goes behind them', async () => {
    const rings = { 'ring-texture': await plainMap([200, 200, 200, 255]), rings: '1.3 2.2' };
    const planet = await show({ ...rings, size: 200, texture: black, latitude: 20, 'light-elevation': 0 });
    // Both suns stand as high over the rings.
    const levelUnder = async (sun) => (await look(planet, { sun })).brightness(0.8, 0);
    expect(await levelUnder('20 180')).to.be.within(80, (await levelUnder('20 0')) - 30);
  });

  it('leaves nothing of the sky behind', () =>
    expectNoLeak('webgpu', async () => (await show({ ...UNLIT, texture: black, stars: '', glare: '' })).remove()));
});

describe('the Moon', () => {
  it('gets its heights after its first picture, and they cast shadows at the terminator', async () => {
    fetched();
    const planet = add({ preset: 'luna', size: 300, 'light-azimuth': 90, 'light-elevation': 0, ambient: 0 });
    const order = [];
    const { fetch } = window;
    window.fetch = (url, ...rest) => (
      /moon-height/.test(url) && order.push(planet.activeBackend && fetched()),
      fetch(url, ...rest)
    );
    await planet.rendered().finally(() => (window.fetch = fetch));
    expect(order[0]).to.include('moon-color-256');
    const band = (x, y) => x > 0.03 && x < 0.1 && y < -0.3 && y > -0.8;
    const darkShare = (picture) => mean(picture.collect((x, y) => Number(picture.rgb(x, y)[0] < 8), band));
    const [shadowed, shaded, smooth] = [
      await look(planet),
      await look(planet, { 'relief-shadows': 'off' }),
      await look(planet, { 'height-map': 'none' }),
    ].map(darkShare);
    expect([smooth, shadowed > shaded + 0.08]).to.eql([0, true]);
  });

  it('has earthshine on a thin crescent, and says its phase', async () => {
    const planet = await show({ preset: 'luna', size: 64, date: '2024-04-10 19:00', ambient: 0 });
    expect((await screenshot(planet)).brightness(-0.2, -0.3)).to.be.within(12, 60);
    expect([planet.illumination.phase, planet.alt]).to.eql(['waxing crescent', 'The Moon, waxing crescent']);
    expect((await look(planet, { date: '2024-04-17 19:00' })).brightness(-0.8, 0)).to.be.below(2);
    expect(planet.shadowRoot.querySelector('canvas').ariaLabel).to.equal('The Moon, waxing gibbous');
    expect(set(planet, { date: null }).illumination).to.equal(null);
  });

  it('is lit from below on a spring evening in Hobart, and from the side on that autumn evening in London', async () => {
    const litSide = async (planet) => {
      const picture = await Picture.of(await planet.toBlob());
      const weighted = picture.collect((x, y) => [x - 32, 32 - y].map((at) => at * picture.rgb(x, y)[0] ** 2));
      return (Math.atan2(...[0, 1].map((axis) => mean(weighted.map((each) => each[axis])))) * 180) / Math.PI;
    };
    const planet = await show({ preset: 'luna', size: 64, date: '2024-09-07 09:00 UTC', observer: 'Hobart, AU' });
    expect(await litSide(planet)).to.be.within(-180, -140);
    await set(planet, { date: '2024-09-07 18:30 UTC', observer: '51.5 N, 0.1 W' }).rendered();
    expect(await litSide(planet)).to.be.within(80, 115);
    await set(planet, { observer: 'Nowhere at all' }).rendered();
    expect([planet.tilt, planet.events.error.map(({ type, attribute }) => [type, attribute])]).to.eql([
      0,
      [['place', 'observer']],
    ]);
    expect(claim('error')).to.have.length(1);
  });
});
