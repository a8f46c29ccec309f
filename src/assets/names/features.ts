import { readFileSync } from 'node:fs';
import { csvParse } from 'd3-dsv';

// Makes the files of named features, such as craters and seas, for the Moon, Mars and Mercury.

const ENGLISH_FEATURES: Record<string, string[]> = {
  'Mare Tranquillitatis': ['Sea of Tranquility', 'Sea of Tranquillity'],
  'Mare Serenitatis': ['Sea of Serenity'],
  'Mare Imbrium': ['Sea of Rains', 'Sea of Showers'],
  'Mare Crisium': ['Sea of Crises'],
  'Mare Nubium': ['Sea of Clouds'],
  'Mare Nectaris': ['Sea of Nectar'],
  'Mare Fecunditatis': ['Sea of Fertility', 'Sea of Fecundity'],
  'Mare Frigoris': ['Sea of Cold'],
  'Mare Humorum': ['Sea of Moisture'],
  'Mare Vaporum': ['Sea of Vapours', 'Sea of Vapors'],
  'Oceanus Procellarum': ['Ocean of Storms'],
  'Sinus Iridum': ['Bay of Rainbows'],
  'Statio Tranquillitatis': ['Tranquility Base', 'Apollo 11'],
  'Montes Apenninus': ['Apennines'],
  'Aeolis Mons': ['Mount Sharp'],
  'Hellas Planitia': ['Hellas Basin'],
  'Caloris Planitia': ['Caloris Basin'],
};

export function featureFiles() {
  const lines = readFileSync('src/assets/names/features.csv', 'utf8').split('\n');
  const all = csvParse([...new Set(lines)].join('\n')).sort((a, b) => Number(b.kilometres) - Number(a.kilometres));
  const rowOf = ({ name, kind, latitude, longitude, kilometres }: (typeof all)[number]) => [
    name,
    kind,
    ...[latitude, longitude].map((degrees) => Number(Number(degrees).toFixed(2))),
    Math.round(Number(kilometres)),
    ...(ENGLISH_FEATURES[name] ?? []),
  ];
  return Object.fromEntries(
    Object.entries({ luna: 'Moon', mars: 'Mars', mercury: 'Mercury' }).map(([preset, name]) => [
      `${preset}.json`,
      {
        notice: 'IAU and USGS, Gazetteer of Planetary Nomenclature. Public domain.',
        features: all.filter(({ body }) => body === name).map(rowOf),
      },
    ]),
  );
}
