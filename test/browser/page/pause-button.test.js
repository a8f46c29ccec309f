import { expect } from 'chai';
import { PLAIN } from '../support/features.js';
import { ask, frames, set, show, stage, until } from '../support/page.js';

const BARE = { ...PLAIN, paused: null, spin: 6, 'max-fps': 5 };

const buttonOf = (planet) => planet.shadowRoot.querySelector('[part=pause-button]');
const isSeen = (planet) => Boolean(buttonOf(planet)) && getComputedStyle(buttonOf(planet)).opacity === '1';
const isUnseen = (planet) => getComputedStyle(buttonOf(planet)).opacity === '0';
const tabStopsOf = (planet) => [...planet.shadowRoot.querySelectorAll('*')].filter(({ tabIndex }) => tabIndex === 0);
const addButton = () => stage.appendChild(document.createElement('button'));

function centreOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

afterEach(() => ask('mouse', ['move', 700, 500]));

describe('the pause button of a planet with no controls', () => {
  before(() => ask('mouse', ['move', 700, 500]));

  it('is made when the mouse comes, and stays in sight while the planet is paused by it', async () => {
    const planet = await show(BARE);
    let clicks = 0;
    planet.addEventListener('click', () => clicks++);
    expect(planet.shadowRoot.querySelector('button')).to.equal(null);
    await ask('mouse', ['move', 80, 80]);
    await until(() => isSeen(planet));
    await ask('mouse', ['click', ...centreOf(buttonOf(planet))]);
    await ask('mouse', ['move', 700, 500]);
    await frames(2);
    expect([planet.paused, buttonOf(planet).ariaPressed, isSeen(planet), clicks]).to.eql([true, 'true', true, 0]);
    await ask('mouse', ['click', ...centreOf(buttonOf(planet))]);
    await ask('mouse', ['move', 700, 500]);
    await until(() => isUnseen(planet));
    expect(planet.paused).to.equal(false);
  });

  it('is one tab stop, from either side', async () => {
    const before = addButton();
    const planet = await show({ ...BARE, 'pause-label': 'Anhalten' });
    const after = addButton();
    expect(tabStopsOf(planet).map(({ role, ariaLabel }) => [role, ariaLabel])).to.eql([['button', 'Anhalten']]);
    before.focus();
    await ask('key', 'Tab');
    expect(planet.shadowRoot.activeElement).to.equal(buttonOf(planet)).and.include({ ariaLabel: 'Anhalten' });
    await until(() => isSeen(planet));
    expect(tabStopsOf(planet)).to.eql([buttonOf(planet)]);
    await ask('key', 'Space');
    expect(planet.paused).to.equal(true);
    await ask('key', 'Tab');
    expect(document.activeElement).to.equal(after);
  });

  it('can be pressed by a screen reader before it has been made', async () => {
    const planet = await show(BARE);
    tabStopsOf(planet)[0].click();
    await planet.updateComplete;
    expect([planet.paused, tabStopsOf(planet)[0].ariaPressed]).to.eql([true, 'true']);
  });

  it('shows after a tap, until a tap elsewhere', async () => {
    const planet = await show(BARE);
    await ask('tap', [60, 60]);
    await until(() => isSeen(planet));
    expect(planet.paused).to.equal(false);
    await ask('tap', [600, 400]);
    await until(() => isUnseen(planet));
  });

  it('is absent on an avatar, on a still planet, and with controls="none"', async () => {
    const planet = await show(BARE);
    await ask('mouse', ['move', 30, 30]);
    for (const attributes of [{ size: 64 }, { spin: 0 }, { paused: '' }, { controls: 'none' }]) {
      await set(planet, { ...BARE, controls: null }).rendered();
      await until(() => buttonOf(planet));
      await set(planet, attributes).rendered();
      await until(() => !buttonOf(planet));
      expect(tabStopsOf(planet), Object.keys(attributes)[0]).to.eql([]);
    }
  });

  it('is absent inside a link or a button, also through a shadow root', async () => {
    for (const markup of ['<a href="#"><slot></slot></a>', '<button><slot></slot></button>']) {
      const wrapper = document.createElement('div');
      wrapper.attachShadow({ mode: 'open' }).innerHTML = markup;
      stage.replaceChildren(wrapper);
      const planet = await show(BARE, wrapper);
      await ask('mouse', ['move', ...centreOf(planet)]);
      expect([buttonOf(planet), tabStopsOf(planet)]).to.eql([null, []]);
    }
  });

  it('is no tab stop where screen readers are kept out, and still serves the mouse', async () => {
    const planet = await show({ ...BARE, 'aria-hidden': 'true' });
    await ask('mouse', ['move', 80, 80]);
    await until(() => isSeen(planet));
    expect(tabStopsOf(planet)).to.eql([]);
  });
});
