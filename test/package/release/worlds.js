import { planetsDrawn } from '../../tools/visit.js';
import { screenshotOf } from '../../tools/screenshot.js';
import { thumbnailOf } from './thumbnail.js';

// Tags and addresses as people have stored them. They are never edited: only more may be added.

const tagsOf = (presets) =>
  Object.fromEntries(presets.split(' ').map((preset) => [`the ${preset} preset`, `preset="${preset}"`]));

const FIRST_TAGS = {
  'a bare tag': '',
  ...tagsOf('gas-giant ringed-giant ice-giant moon desert ocean lava ice'),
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
const csv = (...rows) => `data:text/csv,${encodeURIComponent(rows.join('\n'))}`;

/** By the release that first took them. */
export const TAGS = {
  '0.1.0': FIRST_TAGS,
  '0.2.0': {
    ...tagsOf('mercury venus luna mars jupiter saturn uranus neptune atlas dots any star'),
    // Its clouds were a map under CC BY, which the Earth no longer has.
    'the earth preset': 'preset="earth" clouds="0"',
    'any world of a word': 'preset="any" seed="Grace"',
    'generated moons': 'preset="ice-giant" moons="3" zoom="1.3" time="4"',
    'the Moon on a date': 'preset="luna" date="1969-07-20 20:17"',
    'a horizon': 'preset="desert" fit="globe" zoom="2" position="30% top"',
    'highlighted countries': 'preset="atlas" highlight="Brazil, DZ" highlight-color="red" spin="0"',
    'the values of countries': `preset="atlas" palette="yellow red" data="${csv('country,value', 'Brazil,1', 'Algeria,2', 'Canada,3')}"`,
    'points and an arc': `preset="dots" arc-flow="0" data="${csv('lat,lon,to_lat,to_lon,color,size', '40,-60,0,30,red,20', '-10,0,,,lime,12')}"`,
  },
  '0.3.0': {
    'a place and a span': 'preset="atlas" place="Italy" span="fit" highlight="Italy" highlight-color="red"',
    'the Moon in a sky': 'preset="luna" date="2026-03-25 20:00" observer="London"',
    'a sunrise': 'preset="ocean" zoom="0.6" light-azimuth="170" light-elevation="14" glare stars',
  },
};

export const IFRAMES = {
  '0.1.0': '/dist/embed.html?preset=ocean&seed=harbour&amp;tilt=-15&clouds=0.2&halo-color=%23ff9060',
  '0.2.0': '/dist/embed.html?preset=atlas&highlight=Peru,+Chad&sea-color=#206050&fit=globe&longitude=-30',
  '0.3.0': `/dist/embed.html?preset=atlas&longitude=-30&layer-legend=none&layer-palette=Reds#layer-src=${encodeURIComponent(csv('country,value', 'Brazil,2', 'Algeria,1'))}`,
};
export const PLAYGROUNDS = {
  '0.1.0': '/site/playground.html?preset=ice-giant&seed=k3x9&palette=navy,+%23c84,+ivory&rings=1.2+1.6',
  '0.2.0': '/site/playground.html?preset=mars&tilt=-20&moon=preset%3Dice%26radius%3D0.4%26phase%3D60',
  '0.3.0':
    '/site/playground.html?preset=atlas&spin=0&longitude=-30&layer=at%3D2020%26legend%3Dnone%26file%3Dsrc%2Bk3x9%2Bcells.csv#table-k3x9=eJxzzi_NKymq5IxMTSziDE7MSS3mcipKrMrM4TQyMDLgtETiGXIacjnmpKcWZSZCJFG4hkC1AIlUFSI',
};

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

export async function drawIframe(open, address) {
  const page = await open(`<iframe src="${address}" style="${BOX}"></iframe>`);
  await planetsDrawn(await (await page.$('iframe')).contentFrame());
  return thumbnailOf((await screenshotOf(page, 'iframe'))[0]);
}

export async function drawPlayground(open, path) {
  // The page around the planet is free to change, so the planet is lifted out of it.
  const style = `flat-planet:not([slot]){${BOX};position:fixed;inset:0;margin:0;padding:0;z-index:9}`;
  const page = await open({ path });
  if (path.includes('layer=')) await page.waitForSelector('.counts');
  await page.addStyleTag({ content: style.replace(/[;}]/g, '!important$&') });
  await planetsDrawn(page);
  return thumbnailOf((await screenshotOf(page, 'flat-planet:not([slot])'))[0]);
}
