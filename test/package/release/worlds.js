import { planetsDrawn } from '../../tools/visit.js';
import { screenshotOf } from '../../tools/screenshot.js';
import { thumbnailOf } from './thumbnail.js';

// Tags and addresses as people have stored them. They are never edited: only more may be added.

const PRESETS = ['gas-giant', 'ringed-giant', 'ice-giant', 'moon', 'desert', 'ocean', 'lava', 'ice'];

export const TAGS = {
  'a bare tag': '',
  ...Object.fromEntries(PRESETS.map((preset) => [`the ${preset} preset`, `preset="${preset}"`])),
  'the bands of the ringed giant': 'preset="ringed-giant" rings="none" latitude="0" light-azimuth="0"',
  'a great storm': 'seed="jove" storms="1" turbulence="0.5" bands="6" ambient="1" light-intensity="0" halo-size="0"',
  'a gas giant with a palette and rings':
    'seed="42" palette="#203, teal, oklch(0.8 0.15 80), white" bands="9" rings="1.2 1.7" tilt="-20" time="30"',
  'continents of another seed':
    'surface="rocky" seed="Ada" sea-level="50%" craters="0.1" latitude="30° S" longitude="100" light-azimuth="10"',
  'the Earth with its maps':
    'texture="/maps/earth-day.jpg" normal-map="/maps/earth-normal.jpg" night-map="/maps/earth-night.jpg" specular-map="/maps/earth-ocean.png" clouds="0.3" tilt="23.4" longitude="20" halo-colour="#6ab0ff"',
  'a map as a tile, in relief':
    'texture="/maps/earth-day.jpg" height-map="/maps/earth-height.png" relief="0.1" mapping="tile" polar-size="20" latitude="35" spin="1rpm" time="5s"',
};
export const IFRAME = '/dist/embed.html?preset=ocean&seed=harbour&amp;tilt=-15&clouds=0.2&halo-color=%23ff9060';
export const PLAYGROUND = '/site/playground.html?preset=ice-giant&seed=k3x9&palette=navy,+%23c84,+ivory&rings=1.2+1.6';

const SIDE = 96;
/** Grey shows both the night side and the air. */
export const BOX = `width:${SIDE}px;height:${SIDE}px;background:#444;border:0`;

/** Thumbnails of tags, by their names. */
export async function drawTags(open, tags) {
  const markup = Object.values(tags).map((attributes) => `<flat-planet ${attributes} style="${BOX}"></flat-planet>`);
  const page = await open(
    `<script type="module" src="/dist/flat-planet.js"></script><body style="margin:0;display:flex;flex-wrap:wrap">${markup.join('')}`,
  );
  await planetsDrawn(page);
  const thumbnails = (await screenshotOf(page, 'flat-planet')).map(thumbnailOf);
  return {
    thumbnails: Object.fromEntries(Object.keys(tags).map((name, index) => [name, thumbnails[index]])),
    problems: page.problems,
  };
}

export async function drawIframe(open) {
  const page = await open(`<iframe src="${IFRAME}" style="${BOX}"></iframe>`);
  await planetsDrawn(await (await page.$('iframe')).contentFrame());
  return thumbnailOf((await screenshotOf(page, 'iframe'))[0]);
}

export async function drawPlayground(open) {
  // The page around the planet is free to change, so the planet is lifted out of it.
  const style = `flat-planet{${BOX};position:fixed;inset:0;margin:0;padding:0;z-index:9}`;
  const page = await open({ path: PLAYGROUND });
  await page.addStyleTag({ content: style.replace(/[;}]/g, '!important$&') });
  await planetsDrawn(page);
  return thumbnailOf((await screenshotOf(page, 'flat-planet'))[0]);
}
