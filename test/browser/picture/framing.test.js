import { expect } from 'chai';
import { calls, texelsHeld } from '../support/spies.js';
import {
  add,
  ask,
  canvasOf,
  claim,
  frames,
  onEachBackend,
  restPointer,
  set,
  show,
  stage,
  UNLIT,
  until,
} from '../support/page.js';
import {
  difference,
  expectColor,
  landmarks,
  look,
  mean,
  paintMap,
  Picture,
  plainMap,
  screenshot,
} from '../support/pixels.js';
import { expectedColor } from '../support/formulas.js';
import { roughness } from '../support/texture-measures.js';

const white = await plainMap(255);
const marked = await paintMap(512, 256, landmarks);
const box = (width, height) => `width:${width}px;height:${height}px`;

/** The reference's formulas. Each case has its attributes, then its box, then where `position` puts it. */
function discOf([{ fit, zoom = 1, 'halo-size': halo = 0 }, [width, height], [across, down, right = 0, lower = 0]]) {
  const reach = fit === 'globe' ? 1 : 1 + halo;
  const radius = (zoom * (fit === 'cover' ? Math.max : Math.min)(width, height)) / 2 / reach;
  const place = (share, side) => share * (side - 2 * reach * radius) + reach * radius;
  return { x: place(across, width) + right, y: place(down, height) + lower, radius };
}

const CASES = [
  [{ fit: 'cover', position: 'top', 'halo-size': 0.1 }, [400, 120], [0.5, 0]],
  [{ fit: 'cover', position: 'right' }, [90, 300], [1, 0.5]],
  [{ fit: 'globe', 'halo-size': 0.5, position: 'left' }, [300, 140], [0, 0.5]],
  [{ zoom: 2.5, position: 'bottom right', 'halo-size': 0.05 }, [240, 160], [1, 1]],
  [{ zoom: 0.4, position: '25% 100%' }, [240, 160], [0.25, 1]],
  [{ zoom: 1.5, position: 'right 20px top -30px' }, [240, 160], [1, 0, -20, -30]],
];
const attributesOf = ([values, size]) => ({ ...UNLIT, 'halo-intensity': 0, ...values, style: box(...size) });

onEachBackend('framing', (backend) => {
  for (const framing of CASES) {
    it(`puts the outline, the ground and picking where the formulas do: ${JSON.stringify(framing[0])}`, async () => {
      const pose = { tilt: 20, latitude: 30, longitude: -40, ambient: 1, 'light-intensity': 0 };
      const planet = await show({ backend, ...attributesOf(framing), ...pose, texture: white });
      const { x, y, radius } = discOf(framing);
      const outline = await screenshot(planet);
      const wrong = outline.collect((column, row) => {
        const outside = Math.hypot(column + 0.5 - x, row + 0.5 - y) - radius;
        return Math.abs(outline.rgb(column, row)[0] / 255 - Math.min(Math.max(0.5 - outside, 0), 1));
      });
      expect(wrong.filter((error) => error > 0.03)).to.eql([]);
      expect([canvasOf(planet).width, canvasOf(planet).height]).to.eql(framing[1]);

      const picture = await look(planet, { texture: marked.url });
      const inside = picture
        .collect((column, row) => [column + 0.5, row + 0.5])
        .filter(([right, down], index) => index % 37 === 0 && Math.hypot(right - x, down - y) < 0.85 * radius);
      expect(inside.length).to.be.above(20);
      const errors = inside.map(([right, down]) => {
        const expected = expectedColor((right - x) / radius, (y - down) / radius, pose, { color: marked.pixels });
        const { latitude, longitude } = planet.locate(right, down);
        expectColor(landmarks(0.5 + longitude / 360, 0.5 + latitude / 180), expected, 3);
        const back = planet.project(latitude, longitude);
        expectColor([back.x, back.y], [right, down], 0.01);
        return mean(picture.rgb(right, down).map((value, channel) => Math.abs(value - expected[channel])));
      });
      expect(mean(errors)).to.be.below(1.5);
      expect(planet.locate(framing[1][0] + 2, y)).to.equal(null);
    });
  }
});

describe('what follows the framing', () => {
  const [hero] = CASES;
  const HERO = { ...attributesOf(hero), texture: marked.url };

  it('turnTo() brings a place to the middle of what shows, and zooms', async () => {
    const planet = await show({ ...HERO, tilt: 15 });
    await planet.turnTo(48, 2, { duration: 100 });
    const { x, y, radius } = discOf(hero);
    const shown = planet.project(48, 2);
    expectColor([shown.x, shown.y], [x, (y - radius + 120) / 2], 0.01);
    await planet.turnTo(-5, 170, { zoom: 3, duration: 100 });
    const close = discOf([{ ...hero[0], zoom: 3 }, hero[1], hero[2]]);
    expect(planet.zoom).to.equal(3);
    expect(planet.project(-5, 170).y).to.be.closeTo((close.y - close.radius + 120) / 2, 0.01);
    expect(set(planet, { time: 0 }).zoom).to.equal(1);
  });

  it('markers show only inside the box, and the buttons stay in it', async () => {
    const planet = add({ ...HERO, controls: 'zoom' });
    planet.innerHTML = [60, 0]
      .map((latitude) => `<b slot="marker" data-latitude="${latitude}" data-longitude="0">x</b>`)
      .join('');
    await planet.rendered();
    expect([...planet.children].map((marker) => getComputedStyle(marker).visibility)).to.eql(['visible', 'hidden']);
    const { top, height } = planet.firstChild.getBoundingClientRect();
    const { y, radius } = discOf(hero);
    expect(top + height / 2).to.be.closeTo(y - radius * Math.sin(Math.PI / 3), 0.5);
    for (const button of planet.shadowRoot.querySelectorAll('button')) {
      const { top: above, bottom, right } = button.getBoundingClientRect();
      expect(above >= 0 && bottom <= 120 && right <= 400, button.ariaLabel).to.equal(true);
    }
  });

  it('toBlob(), printing and the poster show the same picture', async () => {
    const planet = await show(HERO);
    const shown = await screenshot(planet);
    expect(difference(await Picture.of(await planet.toBlob({ type: 'image/jpeg', quality: 1 })), shown)).to.be.below(1);
    for (const type of ['beforeprint', 'afterprint']) dispatchEvent(new Event(type));
    expect(difference(await screenshot(planet), shown)).to.be.below(0.1);

    const poster = URL.createObjectURL(
      await set(planet, { fit: null, position: null }).toBlob({ width: 400, height: 400 }),
    );
    planet.remove();
    const waiting = add({ ...HERO, texture: '/trouble/never', poster });
    await until(async () => difference(await screenshot(waiting), shown) < 1, 10);
  });

  it('project() takes an altitude, and the frame event comes with each frame', async () => {
    const planet = await show({ ...UNLIT, texture: white, size: 200, zoom: 0.5, spin: 90 });
    expect(planet.project(0, 90, 0.5).x).to.be.closeTo(175, 1e-6);
    expect([0, 0.5].map((altitude) => planet.project(0, 120, altitude).visible)).to.eql([false, true]);
    const counts = [];
    planet.addEventListener('frame', () => counts.push(planet.stats.frames));
    planet.paused = false;
    await until(() => counts.length > 5);
    expect(counts).to.eql(counts.map((_, index) => counts[0] + index));
  });

  it('position is read as in CSS, and a bad one is refused', async () => {
    const planet = await show({ ...UNLIT, texture: white, zoom: 0.5, style: box(200, 100) });
    const centres = {
      'Top Left': [25, 25],
      'top-left': [25, 25],
      '0 0': [25, 25],
      'centre bottom': [100, 75],
      '10px 50 %': [35, 50],
      'bottom 10% right': [175, 70],
    };
    for (const [position, centre] of Object.entries(centres)) {
      const { x, y } = set(planet, { position }).project(0, 0);
      expectColor([x, y], centre, 1e-6);
    }
    for (const position of ['top bottom', '2em 0', 'left top left', 'constructor'])
      expect(set(planet, { position }).position).to.equal('50% 50%');
    expect(claim('warn')).to.have.length(4);
  });
});

describe('controls="zoom"', () => {
  const GLOBE = { ...UNLIT, texture: marked.url, size: 300, controls: 'zoom', tilt: 20, latitude: 25 };
  const mouse = (...action) => ask('mouse', action);
  const expectUnder = (planet, { latitude, longitude }, point, tolerance = 0.5) => {
    const { x, y } = planet.project(latitude, longitude);
    expectColor([x, y], point, tolerance);
  };

  it('holds the ground under the pointer through the wheel and a double click', async () => {
    stage.style.height = '3000px';
    const planet = await show(GLOBE);
    const held = planet.locate(210, 110);
    await mouse('move', 210, 110);
    await ask('withKey', ['Control', 'wheel', { deltaY: -100 }]);
    await until(() => planet.zoom > 1);
    expectUnder(planet, held, [210, 110]);
    const { zoom } = planet;
    await mouse('click', 210, 110, { count: 2 });
    await until(() => planet.zoom === 2 * zoom);
    expectUnder(planet, held, [210, 110]);
    expect(scrollY).to.equal(0);
    await mouse('wheel', { deltaY: 100 });
    await until(() => scrollY > 50);
    expect(planet.zoom).to.equal(2 * zoom);
  });

  it('holds the ground between two fingers, and scrolls nothing', async () => {
    stage.style.height = '3000px';
    const planet = await show(GLOBE);
    const held = planet.locate(120, 180);
    await ask('pinch', {
      from: [
        [100, 180],
        [140, 180],
      ],
      to: [
        [90, 130],
        [210, 130],
      ],
    });
    expect(planet.zoom).to.be.closeTo(3, 0.05);
    expectUnder(planet, held, [150, 130], 1);
    expect([scrollY, visualViewport.scale]).to.eql([0, 1]);
  });

  it('keeps the ground under a drag at any zoom, and at the edge of a hero', async () => {
    for (const framing of [{ zoom: 8 }, { zoom: 3, position: 'top', latitude: -20 }]) {
      stage.replaceChildren();
      const planet = await show({ ...GLOBE, ...framing });
      const held = planet.locate(80, 200);
      await mouse('move', 80, 200);
      await mouse('down');
      await mouse('move', 220, 120, { steps: 4 });
      await restPointer();
      await mouse('up');
      expectUnder(planet, held, [220, 120]);
    }
  });

  it('steps by keys and buttons, from the whole planet to max-zoom', async () => {
    const planet = await show({ ...GLOBE, size: 100, 'max-zoom': 3, 'zoom-in-label': 'Näher' });
    const [closer, further] = planet.shadowRoot.querySelectorAll('button');
    expect([closer.ariaLabel, closer.ariaDisabled, further.ariaDisabled]).to.eql(['Näher', 'false', 'true']);
    canvasOf(planet).focus();
    await ask('key', '+');
    closer.click();
    await until(() => planet.zoom === 3 && closer.ariaDisabled === 'true');
    await ask('key', '-');
    further.click();
    await until(() => planet.zoom === 1);
    await set(planet, { controls: '' }).rendered();
    await ask('key', '+');
    await frames(3);
    expect([planet.zoom, planet.shadowRoot.querySelectorAll('button').length]).to.eql([1, 1]);
  });
});

onEachBackend('a generated world from close by', (backend) => {
  const CLOSE = { backend, size: 96, 'halo-size': 0, 'light-azimuth': 40 };
  const worlds = {
    'rock at a pole': { preset: 'moon', latitude: 90, 'light-azimuth': 65 },
    'rock on the date line': { preset: 'moon', longitude: 180, tilt: 30, 'light-azimuth': 65 },
    clouds: { texture: '/trouble/color/000000', clouds: 0.7, time: 40 },
    gas: { latitude: -12, time: 9 },
  };
  const blurred = (picture) => {
    const small = new OffscreenCanvas(8, 8).getContext('2d');
    const whole = new OffscreenCanvas(picture.width, picture.height);
    whole.getContext('2d').putImageData(new ImageData(picture.data, picture.width), 0, 0);
    small.imageSmoothingQuality = 'high';
    small.drawImage(whole, 0, 0, 8, 8);
    return new Picture(small.canvas);
  };

  for (const [name, values] of Object.entries(worlds)) {
    it(`is the same world with more detail: ${name}`, async () => {
      const planet = await show({ ...CLOSE, ...values, zoom: 3 });
      const close = await screenshot(planet);
      // One map of the whole globe, as fine as the detail map, is the judge of where things are.
      const whole = await look(planet, { 'surface-resolution': 768 });
      expect(difference(blurred(close), blurred(whole))).to.be.below(3);
      const magnified = await look(planet, { 'surface-resolution': 256, zoom: 24 });
      const closest = await look(planet, { 'surface-resolution': null });
      const inside = (x, y) => Math.max(x, -y) < 0.95;
      expect(roughness(closest, inside)).to.be.above(2 * roughness(magnified, inside));
    });
  }
});

describe('detail', () => {
  it('takes memory by the box, and not by the zoom', async () => {
    const planet = await show({ preset: 'ocean', size: 96, zoom: 3 });
    const held = async (values) => (await set(planet, values).rendered(), texelsHeld());
    const atThree = await held({});
    expect(await held({ zoom: 48 })).to.be.below(1.3 * atThree);
    const gas = await held({ preset: 'gas-giant', zoom: 3 });
    expect(await held({ zoom: 48 })).to.be.below(1.3 * gas);
  });

  it('comes with no flash and no new shader while a planet zooms and turns', async () => {
    const planet = await show({
      ...UNLIT,
      surface: 'rocky',
      palette: '#888 #999',
      size: 64,
      controls: 'zoom',
      spin: 20,
    });
    const [shaders, lowest] = [calls.shaders, []];
    planet.addEventListener('frame', () => {
      const picture = new Picture(canvasOf(planet));
      lowest.push(
        Math.min(
          ...picture.collect(
            (x, y) => picture.rgb(x, y)[0],
            (x, y) => Math.hypot(x, y) < 0.9,
          ),
        ),
      );
    });
    planet.paused = false;
    await planet.turnTo(80, 170, { zoom: 8, duration: 600 });
    await planet.rendered();
    await until(() => lowest.length > 30);
    expect(Math.min(...lowest)).to.be.at.least(0x88 - 1);
    expect(calls.shaders).to.equal(shaders);
  });
});
