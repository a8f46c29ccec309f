import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import sharp from 'sharp';
import { planetsDrawn } from '../tools/visit.js';
import { copy, csv, drop, paste, press, says, usePlayground } from './playground.js';

const SALES = 'country,sex,value\nPeru,Both,5\nPeru,Men,2\nChile,Both,1';
const RECIPE = 'ingredient,grams\nflour,500\nbutter,250';
const PROSE = 'Dear all,\nthe meeting is moved to Friday, at noon.\nBest wishes';

describe('a file that is given to the playground', () => {
  const { open } = usePlayground();

  it('is refused with its true cause if it has no places, and changes nothing', async () => {
    const page = await open('?preset=lava&size=100&paused');
    const before = await copy(page);
    await paste(page, PROSE);
    await says(page, 'cells.csv was not used. No countries, towns or coordinates were found in it.', '#refusal');
    for (const [name, content, why] of [
      ['recipe.csv', RECIPE, 'No countries, towns or coordinates'],
      ['report.docx', 'PK\x03\x04', 'It is a text document. Copy the cells of its table'],
      ['export.csv', '<!DOCTYPE html><html><body><table></table>', 'It holds a web page, and not a table.'],
    ]) {
      await drop(page, '#stage', { [name]: csv(content) });
      await says(page, `${name} was not used. ${why}`, '#refusal');
    }
    assert.equal(await page.$('flat-planet-layer'), null);
    assert.equal(await page.$eval('#undo', ({ ariaDisabled }) => ariaDisabled), 'true');
    assert.equal(await copy(page), before);

    await press(page, '#tab-World');
    await drop(page, '#texture', { 'report.docx': csv('PK\x03\x04') });
    await says(page, 'report.docx was not used: it is a text document, and not a picture.', '#texture-problem');
  });

  it('does not replace a good table unless the author insists', async () => {
    const page = await open('?size=200');
    await drop(page, '#stage', { 'good.csv': csv('country,value\nPeru,5') });
    await says(page, 'good.csv is read');
    await page.$eval(
      '#layer-1-src',
      (input, text) => {
        const { files, items } = new DataTransfer();
        items.add(new File([text], 'recipe.csv'));
        Object.assign(input, { files }).dispatchEvent(new Event('change'));
      },
      RECIPE,
    );
    await says(page, 'recipe.csv was not used.');
    await says(page, 'good.csv', '.layer legend');
    await says(page, 'On the globe: 1.', '.counts');
    await press(page, '#insist');
    await says(page, 'recipe.csv', '.layer legend');
    await says(page, 'Name them in “Latitude” and “Longitude”', '.layer');
  });

  it('does not become the sea if it is a portrait photo', async () => {
    const page = await open('?preset=atlas&size=100');
    const photo = sharp({ create: { width: 30, height: 40, channels: 3, background: 'red' } });
    await drop(page, '#stage', { 'me.jpg': await photo.jpeg().toBuffer() });
    await says(
      page,
      'me.jpg was not used: it is 30 × 40 px, and a map of a globe is twice as wide',
      '#texture-problem',
    );
    assert.equal(await page.$('flat-planet[texture]'), null);
  });

  it('offers each of its series, with a slider over their years', async () => {
    const page = await open('?size=200');
    await paste(page, 'Country,Sales 2022,Sales 2023,Profit 2022,Profit 2023\nPeru,1,2,3,4\nChad,5,6,7,8');
    await says(page, 'Choose another under “Colour by”', '.layer');
    await page.select('#layer-1-color-by', 'Profit');
    await says(page, 'Not handed out: “Sales 2022” and “Sales 2023”.', '.layer');
    assert.equal(await page.$eval('flat-planet-layer >>> [part=slider]', ({ max }) => max), '1');
  });

  it('is read once, through its trial, a failure and the fix', async () => {
    const page = await open('?size=200');
    await page.evaluate((content) => {
      const { decode } = TextDecoder.prototype;
      window.reads = 0;
      TextDecoder.prototype.decode = function (...given) {
        const text = decode.apply(this, given);
        if (text === content) window.reads++;
        return text;
      };
    }, SALES);
    await drop(page, '#stage', { 'sales.csv': csv(SALES) });
    await press(page, '#layer-1-cure');
    await says(page, 'On the globe: 2.', '.counts');
    await planetsDrawn(page);
    assert.equal(await page.evaluate(() => window.reads), 1);
  });
});
