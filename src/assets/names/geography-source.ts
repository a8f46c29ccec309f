import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import type { Ring } from '../../core/place.ts';
import { capitalize } from '../../core/text.ts';

// Reads Natural Earth's continents, seas, islands, deserts and ranges, and corrects their names.

export interface Landform {
  readonly name: string;
  readonly kind: string;
  /** From 0, for oceans and continents, to 9. */
  readonly rank: number;
  /** Its names in other languages, by language. */
  readonly translations: Readonly<Record<string, string>>;
  readonly polygons: readonly (readonly Ring[])[];
}

interface SourceFeature {
  readonly properties: { readonly kind: string; readonly rank: number; readonly en: string };
  readonly geometry:
    | { readonly type: 'Polygon'; readonly coordinates: Ring[] }
    | { readonly type: 'MultiPolygon'; readonly coordinates: Ring[][] };
}

const KINDS: Readonly<Record<string, string>> = {
  'range/mtn': 'range',
  foothills: 'range',
  'pen/cape': 'peninsula',
  'island group': 'islands',
  geoarea: 'area',
  lowland: 'plain',
  tundra: 'plain',
  depression: 'basin',
  gorge: 'valley',
  channel: 'strait',
  sound: 'strait',
  fjord: 'bay',
  inlet: 'bay',
  lagoon: 'bay',
};

/** The features whose kind in the source only says how their label was drawn there. */
const OWN_KINDS: Readonly<Record<string, string>> = {
  'Central America': 'area',
  'Darien Gap': 'area',
  'Iberian Peninsula': 'peninsula',
  Labrador: 'peninsula',
  Peloponnese: 'peninsula',
  Skagerrak: 'strait',
  Caatinga: 'area',
};

/** English names that are misspelt or unusual in the source. */
const RENAMED: Readonly<Record<string, string>> = {
  'Chuk-to': 'Jeju Island',
  'Cruach nam Miseag': 'Grampian Mountains',
  'Columbia Kootenay Mountain': 'Columbia Mountains',
  'Crystal Mountain': 'Crystal Mountains',
  Ahag: 'Hoggar Mountains',
  'Enugu Nigeria': 'Niger Delta',
  'Ryan Bullard': 'Utupua',
  'Tikahtnu Inlet': 'Cook Inlet',
  Taitailei: 'Taitao Peninsula',
  Kola: 'Kola Peninsula',
  Hangzhouwan: 'Hangzhou Bay',
  'Mainland Tasmania': 'Tasmania',
  'Nullabor Plain': 'Nullarbor Plain',
  'Knud Ramussen Land': 'Knud Rasmussen Land',
  'Serra da Mantiquiera': 'Serra da Mantiqueira',
  'Southern Alps/Kā Tiritiri o te Moana': 'Southern Alps',
  'Stewart Island / Rakiura': 'Stewart Island',
  'Whitsunday Island': 'Whitsunday Islands',
  'Babuyan Island': 'Babuyan Islands',
  'Aru Islands Regency': 'Aru Islands',
  'Florida Strait': 'Straits of Florida',
  Hawaii: 'Island of Hawaii',
};

/** Features whose names are those of something else in most languages. They keep only this English one. */
const MISTAKEN: Readonly<Record<string, string>> = {
  'Appennino Ligure': 'Apennines',
  Kaliningrad: 'Curonian Lagoon',
};

/**
 * Features that are left out: countries and states, which the gazetteer has already, and those whose outline is not
 * what their name means. The source's rivers, for one, are only their mouths.
 */
const LEFT_OUT = new Set(
  `Australia|Antarctica|Greenland|Iceland|Madagascar|Japan|Philippines|New Zealand|Kiribati|Sri Lanka|Ireland|Taiwan|Cuba|
  Jamaica|Puerto Rico|Cyprus|Malta|Niue|Mayotte|Réunion|Mauritius Island|Pitcairn Island|Tokelau|Palau|Vanuatu|Tuvalu|Fiji|
  New Caledonia|Faroe Islands|Tonga|Guam|Cape Verde|Solomon Islands|Marshall Islands|Comoros|Seychelles|Falkland Islands|
  Bahama Islands|Maldive Islands|Alaska|Florida|Punjab|Nova Scotia|Calabria|Entre Ríos|Ivory Coast|Gold Coast|Slave Coast|
  Amazon|Yangtze|Columbia River|Saint Lawrence River|Cordillera Blanca|Batu Islands|Selva|Dau Peninsula|Laurentides|
  Grande Sertão Veredas National Park|Marshall Archipelago`.split(/\|\s*/),
);

/** Parts of the world that the source lacks, with the features that they are made of. They get no label. */
export const COMPOSED: Readonly<Record<string, { kind: string; parts: string[]; otherNames: string[] }>> = {
  Oceania: {
    kind: 'continent',
    parts: ['Australia', 'New Zealand', 'Melanesia', 'Micronesia', 'Samoan Islands', 'Tuamotus'],
    otherNames: ['Ozeanien', 'Océanie', 'Okyanusya', 'Океания', 'Океанія', 'オセアニア', '오세아니아', '大洋洲'],
  },
  Americas: {
    kind: 'continent',
    parts: ['North America', 'South America'],
    otherNames: ['America', 'Amerika', 'Amérique', 'Amériques'],
  },
  'Latin America': {
    kind: 'area',
    parts: ['South America', 'Central America', 'Baja California Peninsula', 'Chihuahuan Desert', 'Greater Antilles'],
    otherNames: ['Lateinamerika', 'América Latina', 'Latinoamérica', 'Amérique latine'],
  },
  'Middle East': {
    kind: 'area',
    parts: ['Arabian Peninsula', 'Anatolia', 'Western Desert', 'Kopet Dag', 'Dasht-e Lut', 'Mesopotamia'],
    otherNames: ['Naher Osten', 'Moyen-Orient', 'Oriente Medio', 'Medio Oriente'],
  },
  'Southeast Asia': {
    kind: 'area',
    parts: ['Mainland Southeast Asia', 'Malay Archipelago'],
    otherNames: ['Südostasien', 'Asie du Sud-Est', 'Sudeste Asiático'],
  },
};

/** Islands that belong in a view of their continent, whose outline in the source is only the mainland. */
export const ISLANDS_OF: Readonly<Record<string, readonly string[]>> = {
  Europe: ['Iceland', 'British Isles', 'Crete'],
  Asia: ['Japan', 'Philippines', 'Greater Sunda Islands', 'Lesser Sunda Islands'],
};

/** Other English names, which count as much as the feature's own. */
export const ALSO_CALLED: Readonly<Record<string, readonly string[]>> = {
  'Arctic Ocean': ['Arctic'],
  'Southern Ocean': ['Antarctic Ocean'],
  'Pacific Ocean': ['Pacific'],
  'Atlantic Ocean': ['Atlantic'],
  'Mediterranean Sea': ['Mediterranean'],
  'Caribbean Sea': ['Caribbean'],
  'Baltic Sea': ['Baltic'],
  'Adriatic Sea': ['Adriatic'],
  'Aegean Sea': ['Aegean'],
  'Caspian Sea': ['Caspian'],
  'Sea of Japan': ['East Sea'],
  'Persian Gulf': ['Arabian Gulf'],
  Bosporus: ['Bosphorus'],
  Himalayas: ['Himalaya', 'Himalayan Mountains'],
  'Rocky Mountains': ['Rockies'],
  'Ural Mountains': ['Urals'],
  'Caucasus Mountains': ['Caucasus'],
  'Appalachian Mountains': ['Appalachians', 'Appalachia'],
  'Carpathian Mountains': ['Carpathians'],
  'Cascade Range': ['Cascades'],
  'Pamir Mountains': ['Pamirs'],
  'Tatra Mountains': ['Tatras'],
  'Adirondack Mountains': ['Adirondacks'],
  Apennines: ['Appennini', 'Apennin', 'Apennins', 'Apeninos'],
  'Amazon Basin': ['Amazon', 'Amazonia', 'Amazon Rainforest'],
  "Rub' al Khali": ['Empty Quarter'],
  'Canary Islands': ['Canaries'],
  'Balearic Islands': ['Balearics'],
  'Aleutian Islands': ['Aleutians'],
  'Maluku Islands': ['Moluccas'],
  Mallorca: ['Majorca'],
  'Island of Hawaii': ['Big Island'],
  'Iberian Peninsula': ['Iberia'],
  'Arabian Peninsula': ['Arabia'],
  'Mainland Southeast Asia': ['Indochina'],
};

/** A name as an atlas prints it. The source has some in capitals, and many that start with a small letter. */
const tidied = (name: string): string =>
  /^\p{Lu}[\p{Lu} '-]{3,}$/u.test(name)
    ? name.toLowerCase().replace(/(?<!\p{L})\p{L}/gu, (letter) => letter.toUpperCase())
    : capitalize(name.replace(/ \(.*\)$/, ''));

export function readGeography(): { all: Landform[]; kept: Landform[] } {
  const text = gunzipSync(readFileSync('src/assets/names/geography.geojson.gz')).toString();
  const { features } = JSON.parse(text) as { features: SourceFeature[] };
  const all = features.map(({ properties: { kind, rank, en, ...others }, geometry }) => ({
    name: (RENAMED[en] ?? MISTAKEN[en] ?? tidied(en)).replace(
      / (mountains|basin|hills|peninsula|steppe|pan|fjord)$/,
      (word) => ` ${capitalize(word.trim())}`,
    ),
    kind: OWN_KINDS[en] ?? KINDS[kind] ?? kind,
    rank,
    translations: Object.fromEntries(
      Object.entries<string>(en in MISTAKEN ? {} : others).flatMap(([language, name]) =>
        name ? [[language, tidied(name)]] : [],
      ),
    ),
    polygons: geometry.type === 'Polygon' ? [geometry.coordinates] : geometry.coordinates,
  }));
  return { all, kept: all.filter(({ name }) => !LEFT_OUT.has(name)).sort((a, b) => a.rank - b.rank) };
}
