import { expect } from 'chai';
import { PLAIN } from '../support/features.js';
import { add, ask, stage, until } from '../support/page.js';

const PLACES = [
  { latitude: -12, longitude: -77 },
  { latitude: 30, longitude: 31 },
  { latitude: 60, longitude: 11 },
];

/** A box that scrolls, with a sticky planet and a chapter for each place. `markup` is what a chapter holds. */
async function showStory(boxStyle, [width, height], chapterStyle, markup) {
  stage.innerHTML = `<div style="overflow:auto;width:${width}px;height:${height}px;scrollbar-width:none;${boxStyle}"><div></div></div>`;
  const [box, story] = stage.querySelectorAll('div');
  const style = `position:sticky;top:0;width:${width}px;height:${height}px`;
  const planet = add({ ...PLAIN, size: null, follow: 'section', style }, story);
  for (const { latitude, longitude } of PLACES)
    story.insertAdjacentHTML(
      'beforeend',
      `<section data-latitude="${latitude}" data-longitude="${longitude}" style="position:relative;${chapterStyle}">${markup}</section>`,
    );
  await planet.rendered();
  return { box, planet };
}

const pixelOf = (planet, { latitude, longitude }) => planet.project(latitude, longitude);

describe('a story', () => {
  // Flights are then cuts.
  before(() => ask('media', [{ name: 'prefers-reduced-motion', value: 'reduce' }]));
  after(() => ask('media', []));

  for (const top of [0, 400]) {
    it(`follows the middle of a box that scrolls, ${top} px down the window`, async () => {
      const { box, planet } = await showStory(`margin-top:${top}px`, [200, 200], 'height:200px', 'Text');
      expect(planet.view).to.eql({ latitude: 0, longitude: 0 });
      for (const index of [0, 1, 2, 0]) {
        box.scrollTop = 200 * (index + 1);
        await until(() => Math.abs(planet.view.longitude - PLACES[index].longitude) < 0.01, 5);
      }
    });
  }

  it('keeps the place clear of a card that passes over it, and in the middle otherwise', async () => {
    const card = '<p style="margin:0 20px;height:100px;background:#fff">Text</p>';
    const { box, planet } = await showStory('', [320, 560], 'height:700px', card);
    const cardRect = () => box.querySelector('p').getBoundingClientRect();
    const isClear = () => {
      const [{ y, visible }, { top, bottom }] = [pixelOf(planet, PLACES[0]), cardRect()];
      return visible && Math.abs(planet.view.longitude + 77) < 1 && (y < top - 20 || y > bottom + 20);
    };
    for (const top of [270, 230, 190, 150, 100]) {
      box.scrollTop = 560 - top;
      await until(isClear, 5);
    }
    box.scrollTop = 560;
    await until(() => Math.abs(pixelOf(planet, PLACES[0]).y - 280) < 0.5, 5);
  });
});
