import { isSum } from '../columns/sum.ts';

/** Words that mark a group of countries, such as "World" or "High income", in a table of countries. */

const GROUP_WORDS =
  /(?<!\p{L})(world|global|total|welt|monde|mundo|all|others?|countries|regions?|income|union|members|area|africa|asia|europe|americas?|oceania|caribbean|pacific|sub-saharan|middle east|small (island|states)|dividend|ida|ibrd|oecd|situations|international|excl(uding)?)(?!\p{L})/iu;
/** Codes for groups of countries, from Eurostat, the OECD, Our World in Data and the UN's M49 standard. */
const GROUP_CODES =
  /^(EU|EA|EEA|EFTA|G7|G20|WLD|OWID_(?!KOS)\w+|(EU|EA|EEA)\d\w*|DE_TOT|FX|0*(1|2|5|9|11|13|14|15|17|18|19|21|29|30|34|35|39|53|54|57|61|142|143|145|150|151|154|155|202|419))$/;

/** True if the text names a group of countries. Check for a country first, because "South Africa" matches too. */
export const isTotal = (text: string): boolean => isSum(text) || GROUP_WORDS.test(text) || GROUP_CODES.test(text);

const PARTS = {
  'the United Kingdom': 'England|Scotland|Wales|Northern Ireland|England and Wales',
  'the Caribbean Netherlands': 'Bonaire|Saba|Sint Eustatius',
  Palestine: 'West Bank|Gaza|Gaza Strip',
  Spain: 'Canary Islands',
  Portugal: 'Azores|Madeira',
  Tanzania: 'Zanzibar',
};

/**
 * If the text names part of a country, such as Scotland, returns that country. The part's value must not be used for
 * the whole.
 */
export const wholeOf = (text: string): string | undefined =>
  Object.entries(PARTS).find(([, parts]) => parts.toLowerCase().split('|').includes(text.toLowerCase()))?.[0];
