import { isSum } from '../columns/sum.ts';

/** What stands among the countries of a table, and is none. */

const GROUP_WORDS =
  /\b(world|global|total|welt|monde|mundo|all|others?|countries|regions?|income|union|members|area|africa|asia|europe|americas?|oceania|caribbean|pacific|sub-saharan|middle east|small (island|states)|dividend|ida|ibrd|oecd|situations|international|excl(uding)?)\b/i;
/** Those of Eurostat, the OECD and Our World in Data, and the UN's numbers for the world and its regions. */
const GROUP_CODES =
  /^(EU|EA|EEA|EFTA|G7|G20|WLD|OWID_(?!KOS)\w+|(EU|EA|EEA)\d\w*|DE_TOT|FX|0*(1|2|5|9|11|13|14|15|17|18|19|21|29|30|34|35|39|53|54|57|61|142|143|145|150|151|154|155|202|419))$/;

/** To be asked only of what is no country, since South Africa is one. */
export const isTotal = (text: string): boolean => isSum(text) || GROUP_WORDS.test(text) || GROUP_CODES.test(text);

const PARTS = {
  'the United Kingdom': 'England|Scotland|Wales|Northern Ireland|England and Wales',
  'the Caribbean Netherlands': 'Bonaire|Saba|Sint Eustatius',
  Palestine: 'West Bank|Gaza|Gaza Strip',
  Spain: 'Canary Islands',
  Portugal: 'Azores|Madeira',
  Tanzania: 'Zanzibar',
};

/** The country that it is a part of. Its value is not that country's. */
export const wholeOf = (text: string): string | undefined =>
  Object.entries(PARTS).find(([, parts]) => parts.toLowerCase().split('|').includes(text.toLowerCase()))?.[0];

const STATES = `AL Alabama,AK Alaska,AZ Arizona,AR Arkansas,CA California,CO Colorado,CT Connecticut,DE Delaware,
DC District of Columbia,FL Florida,GA Georgia,HI Hawaii,ID Idaho,IL Illinois,IN Indiana,IA Iowa,KS Kansas,KY Kentucky,
LA Louisiana,ME Maine,MD Maryland,MA Massachusetts,MI Michigan,MN Minnesota,MS Mississippi,MO Missouri,MT Montana,
NE Nebraska,NV Nevada,NH New Hampshire,NJ New Jersey,NM New Mexico,NY New York,NC North Carolina,ND North Dakota,OH Ohio,
OK Oklahoma,OR Oregon,PA Pennsylvania,RI Rhode Island,SC South Carolina,SD South Dakota,TN Tennessee,TX Texas,UT Utah,
VT Vermont,VA Virginia,WA Washington,WV West Virginia,WI Wisconsin,WY Wyoming`;

const STATE_NAMES = new Map(
  STATES.split(/,\s*/).flatMap((state) =>
    [state.slice(0, 2), state.slice(3)].map((key) => [key.toLowerCase(), state.slice(3)] as const),
  ),
);

/** Half of their codes are also those of countries. */
export const usStateOf = (text: string): string | undefined => STATE_NAMES.get(text.toLowerCase());
