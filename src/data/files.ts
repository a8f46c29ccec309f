import type { GeoJSON } from 'geojson';
import type { Topology } from 'topojson-specification';
import { messageOf } from '../core/errors.ts';
import { addressOf, assetUrl, keyOfAddress } from '../io/address.ts';
import { fetchFile } from '../io/fetch-file.ts';
import { Shared } from '../io/shared.ts';
import type { FileReference, PlanetSettings } from '../spec/settings.ts';
import { countryFinder, type CountryFinder, type CountryNames } from './country-names.ts';
import type { Outlines } from './features.ts';
import { readGeoJson } from './geojson.ts';
import { MAX_MEGABYTES } from './limits.ts';
import { readOutlines } from './outlines.ts';
import type { Reading } from './reading.ts';
import { namesCountries, readTable, tableOfCsv, tableOfRows, type Table } from './table.ts';

/** Fetches and reads data and outlines. Planets share each for as long as one of them has it. */

const ignore = (): void => {};
const shared = new Shared<Promise<unknown>>();

function openAsset<Json, T>(
  file: string,
  settings: PlanetSettings,
  until: AbortSignal,
  read: (json: Json) => T,
): Promise<T> {
  const url = assetUrl(file, settings) ?? file;
  return shared.use(url, until, async (life) => {
    try {
      return read(JSON.parse(await (await fetchFile({ url, sendsCookies: false }, life, ignore)).text()));
    } catch (cause) {
      throw new Error(`${url}: ${messageOf(cause)} Keep the assets folder beside the script, or name it in assets.`);
    }
  }) as Promise<T>;
}

export const openCountryNames = (settings: PlanetSettings, until: AbortSignal): Promise<CountryFinder> =>
  openAsset<CountryNames, CountryFinder>('country-names.json', settings, until, countryFinder);

export const openOutlines = (scale: '110m' | '50m', settings: PlanetSettings, until: AbortSignal): Promise<Outlines> =>
  openAsset(`countries-${scale}.json`, settings, until, readOutlines);

const OTHER_FORMATS = {
  'the file is empty.': /^\s*$/,
  'the server sent an HTML page. From Google Sheets, publish it as CSV.': /^\s*<(!doctype html|html|head|body)/i,
  'it is XML, such as KML or GPX. Export it as GeoJSON.': /^\s*</,
  // oxlint-disable-next-line no-control-regex
  'it is a workbook, an archive or some other binary file. Save it as CSV or GeoJSON.': /^PK\x03|\0/,
};

/** Unlike `Blob.text()`, a FileReader heeds the byte-order mark of Excel's UTF-16. */
const textOf = (blob: Blob, encoding?: string): Promise<string> =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(String(reader.result ?? ''));
    reader.readAsText(blob, encoding);
  });

/** GeoJSON under a comment counts too, so that the message is about JSON and not about columns. */
const isJson = (text: string): boolean => /^\s*(\{|\[\s*[{[\]])|"type":\s*"Feature/.test(text.slice(0, 2000));

function parseJson(text: string): object {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new Error(`it is not valid JSON (${messageOf(cause)}).`);
  }
}

export async function readData(content: string | object, countries: () => Promise<CountryFinder>): Promise<Reading> {
  if (typeof content === 'string') {
    const [why] = Object.entries(OTHER_FORMATS).find(([, pattern]) => pattern.test(content.slice(0, 2000))) ?? [];
    if (why) throw new Error(why);
    return isJson(content) ? readData(parseJson(content), countries) : readRows(tableOfCsv(content), countries);
  }
  const root = content as GeoJSON | Topology | GeoJSON[];
  if (Array.isArray(root)) {
    const isFeatures = root[0]?.type === 'Feature' && 'geometry' in root[0];
    return isFeatures
      ? readGeoJson({ type: 'FeatureCollection', features: root } as GeoJSON)
      : readRows(tableOfRows(root), countries);
  }
  if (root.type === 'Topology') throw new Error('it is TopoJSON. Convert it to GeoJSON.');
  if (!root.type) throw new Error('it is neither GeoJSON nor an array of rows.');
  return readGeoJson(root);
}

const readRows = async (table: Table, countries: () => Promise<CountryFinder>) =>
  readTable(table, namesCountries(table) ? await countries() : undefined);

export async function readFile(blob: Blob, countries: () => Promise<CountryFinder>): Promise<Reading> {
  const text = await textOf(blob);
  // Excel's plain "CSV" is not UTF-8, and no letter beyond ASCII survives being read as that.
  const isLegacy = text.includes('\ufffd') && !/[\x80-\ufffc]/.test(text);
  const reading = await readData(isLegacy ? await textOf(blob, 'windows-1252') : text, countries);
  if (isLegacy) reading.warnings.add('it is not UTF-8, and is taken as Windows-1252. Save it as "CSV UTF-8"');
  return reading;
}

/** With `isFresh` it is fetched even if another planet has it. */
export async function openData(
  file: FileReference,
  settings: PlanetSettings,
  until: AbortSignal,
  isFresh: boolean,
): Promise<Reading> {
  const countries = (life: AbortSignal) => () => openCountryNames(settings, life);
  // A server that renders the page can only write the rows out.
  const content = file.content ?? (isJson(file.text) && file.text);
  if (content) return readData(content, countries(until));
  const address = addressOf(file, settings);
  if (isFresh) shared.forget(keyOfAddress(address));
  return shared.use(keyOfAddress(address), until, async (life) =>
    readFile(await fetchFile(address, life, ignore, MAX_MEGABYTES), countries(life)),
  ) as Promise<Reading>;
}
