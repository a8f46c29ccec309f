// What Natural Earth's first-level divisions lack or have wrong. The names here are model-written.

/** Parses lines of the form "KEY name|name". */
const namesByKey = (text: string): Record<string, string[]> =>
  Object.fromEntries(
    text
      .trim()
      .split('\n')
      .map((line) => /^(.+?): (.+)$/.exec(line) as string[])
      .map(([, key, names]) => [key, names.split('|')]),
  );

/**
 * The regions of countries whose outlines are a level lower. Each has its country and its name in Natural Earth, and then
 * its ISO code, its English name, its local name and other names.
 */
export const REGIONS = namesByKey(`
BE Flemish: BE-VLG|Flanders|Vlaanderen|Flemish Region|Flandre|Région flamande|Flandern
BE Walloon: BE-WAL|Wallonia|Wallonië|Walloon Region|Wallonie|Région wallonne|Wallonien
BE Capital Region: BE-BRU|Brussels|Brussel|Bruxelles|Région de Bruxelles-Capitale|Brüssel
ES Andalucía: ES-AN|Andalusia|Andalucía|Andalousie|Andalusien
ES Aragón: ES-AR|Aragon|Aragón|Aragonien
ES Asturias: ES-AS|Asturias|Asturias
ES Cantabria: ES-CB|Cantabria|Cantabria
ES Castilla y León: ES-CL|Castile and León|Castilla y León|Castille-et-León|Kastilien und León
ES Castilla-La Mancha: ES-CM|Castilla-La Mancha|Castilla-La Mancha|Castile-La Mancha|Castille-La Manche
ES Canary Is.: ES-CN|Canary Islands|Canarias|Islas Canarias|Canaries|Kanaren
ES Cataluña: ES-CT|Catalonia|Cataluña|Catalogne|Katalonien
ES Extremadura: ES-EX|Extremadura|Extremadura|Estrémadure
ES Galicia: ES-GA|Galicia|Galicia|Galice|Galicien|Galiza
ES Islas Baleares: ES-IB|Balearic Islands|Islas Baleares|Balears, Illes
ES Murcia: ES-MC|Murcia|Región de Murcia
ES Madrid: ES-MD|Madrid|Comunidad de Madrid
ES Foral de Navarra: ES-NC|Navarre|Navarra|Nafarroa
ES País Vasco: ES-PV|Basque Country|País Vasco|Euskadi|Pays basque|Baskenland
ES Valenciana: ES-VC|Valencian Community|Comunidad Valenciana|Valencia|C. Valenciana|País Valencià
FR Bretagne: FR-BRE|Brittany|Bretagne
FR Normandie: FR-NOR|Normandy|Normandie
FR Corse: FR-20R|Corsica|Corse|COR
FR Occitanie: FR-OCC|Occitania|Occitanie
FR Nouvelle-Aquitaine: FR-NAQ|Nouvelle-Aquitaine|Nouvelle-Aquitaine|New Aquitaine
FR Bourgogne-Franche-Comté: FR-BFC|Bourgogne-Franche-Comté|Bourgogne-Franche-Comté|Burgundy-Franche-Comté
FR Provence-Alpes-Côte-d'Azur: FR-PAC|Provence-Alpes-Côte d’Azur|Provence-Alpes-Côte d’Azur|PACA
FR Guyane française: FR-973|French Guiana|Guyane
GB England: GB-ENG|England|England|Angleterre|Inglaterra|Inghilterra
GB Scotland: GB-SCT|Scotland|Scotland|Alba|Écosse|Schottland|Escocia|Scozia
GB Wales: GB-WLS|Wales|Wales|Cymru|Pays de Galles|Gales|Galles
GB Northern Ireland: GB-NIR|Northern Ireland|Northern Ireland|Irlande du Nord|Nordirland|Irlanda del Norte
GB East: |East of England|East of England|East|Eastern|East England
GB Greater London: |London|London|Greater London
GB North East: |North East|North East|North East England
GB North West: |North West|North West|North West England
GB South East: |South East|South East|South East England
GB South West: |South West|South West|South West England
GB Yorkshire and the Humber: |Yorkshire and the Humber|Yorkshire and the Humber|Yorkshire
IT Abruzzo: IT-65|Abruzzo|Abruzzo|Abruzzi|Abruzzes|Abruzzen
IT Valle d'Aosta: IT-23|Aosta Valley|Valle d’Aosta|Vallée d’Aoste|Val d’Aosta
IT Piemonte: IT-21|Piedmont|Piemonte|Piémont
IT Lombardia: IT-25|Lombardy|Lombardia|Lombardie|Lombardei
IT Trentino-Alto Adige: IT-32|Trentino-South Tyrol|Trentino-Alto Adige|Trentino-Südtirol|Trentino-Alto Adige/Südtirol
IT Liguria: IT-42|Liguria|Liguria|Ligurie|Ligurien
IT Veneto: IT-34|Veneto|Veneto|Vénétie|Venetien
IT Toscana: IT-52|Tuscany|Toscana|Toscane|Toskana
IT Marche: IT-57|Marche|Marche|Marches|Marken
IT Lazio: IT-62|Lazio|Lazio|Latium
IT Apulia: IT-75|Apulia|Puglia|Pouilles|Apulien
IT Sicily: IT-82|Sicily|Sicilia|Sicile|Sizilien
IT Sardegna: IT-88|Sardinia|Sardegna|Sardaigne|Sardinien
`);

/** The countries in which Natural Earth's `region` is a level of government above its outlines. */
export const HAVE_REGIONS = ['BE', 'BF', 'ES', 'FR', 'GB', 'GN', 'IT', 'LK', 'MW', 'PH', 'SI', 'UG'];

/** Names that replace a division's own, by its code in Natural Earth: English, local, and others. */
export const RENAMED = namesByKey(`
AR-C: Buenos Aires City|Ciudad de Buenos Aires|CABA|Capital Federal
BG-22: Sofia City|София-град|Sofia (stolitsa)
BG-23: Sofia Province|Софийска област
BR-DF: Federal District|Distrito Federal
DE-HB: Bremen|Bremen
DK-84: Capital Region|Hovedstaden|Capital Region of Denmark
DK-85: Zealand|Sjælland
FR-68: Haut-Rhin|Haut-Rhin
FR-77: Seine-et-Marne|Seine-et-Marne
GB-WRL: Wirral|Wirral
GR-B: Central Macedonia|Kentriki Makedonia
GR-E: Thessaly|Thessalia
HU-VE: Veszprém County|Veszprém vármegye
HU-VM: Veszprém City|Veszprém város
IE-D: Dublin|Dublin
IT-AO: Aosta|Aosta|Valle d’Aosta|Vallée d’Aoste
IT-AQ: L’Aquila|L’Aquila
IT-GE: Genoa|Genova
IT-OG: Ogliastra|Ogliastra
IT-SP: La Spezia|La Spezia
IT-BZ: South Tyrol|Bolzano|P.A. Bolzano|Alto Adige|Südtirol|Bozen
IT-TN: Trentino|Trento|P.A. Trento
MX-DIF: Mexico City|Ciudad de México|CDMX|Distrito Federal|DF|DIF
MX-MEX: State of Mexico|Estado de México|México|Edomex
RU-ALT: Altai Krai|Алтайский край|Altay Kray
RU-AL: Altai Republic|Республика Алтай|Altay Republic
RU-MOW: Moscow Oblast|Московская область|Moskovskaya oblast
RU-MOS: Moscow|Москва|Moskva
UA-30: Kyiv|Київ|Kiev
UA-32: Kyiv Oblast|Київська область
US-DC: District of Columbia|District of Columbia|Washington, D.C.|Dist. of Columbia|Dist. of Col.
VN-39: Đồng Nai|Đồng Nai
VN-53: Bắc Kạn|Bắc Kạn
VN-66: Hưng Yên|Hưng Yên
`);

/** The renamed divisions whose foreign names are those of another place. */
export const MISTAKEN = ['GB-WRL', 'IT-GE', 'VN-39', 'VN-53', 'VN-66'];

/** More names and codes, by a division's code in Natural Earth. */
export const OTHER_NAMES = namesByKey(`
CA-AB: Alta.
CA-MB: Man.
CA-NL: Nfld.|Newfoundland
CA-NT: N.W.T.
CA-ON: Ont.
CA-PE: P.E.I.
CA-QC: Que.|PQ
CA-SK: Sask.
DE-NW: NRW
ES-C: Coruña, A
ES-PM: Balears, Illes
ID-JK: DKI Jakarta
ID-YO: DI Yogyakarta
IN-DL: NCT of Delhi
IN-OR: Orissa|OD
IN-CT: CG
IN-TG: TS
IN-UT: UK
PK-JK: Azad Jammu and Kashmir|AJK
`);

/** Codes that Natural Earth has swapped, or that have changed with the name. */
export const RECODED: Record<string, string> = { 'MX-DIF': 'MX-CMX', 'RU-MOW': 'RU-MOS', 'RU-MOS': 'RU-MOW' };

/** The codes whose divisions are one state, though they have different names. */
export const JOINED = ['IE-D', 'AU-NSW'];

/**
 * The territories that a country's tables often list, by their ISO 3166-2 codes, with other names. The base map draws
 * each as a country of its own.
 */
export const TERRITORIES = namesByKey(`
CN-HK: HK|香港|Hong Kong SAR
CN-MO: MO|澳门|澳門|Macau|Macao SAR
CN-TW: TW|台湾|臺灣|台灣
FI-01: AX|Ahvenanmaa|Åland
US-AS: AS|60
US-GU: GU|66
US-MP: MP|69
US-PR: PR|72
US-VI: VI|78|Virgin Islands
`);

/** The codes under which the base map draws some outlying divisions. */
export const LANDS: Record<string, string> = {
  'FR-GF': 'GF',
  'FR-GP': 'GP',
  'FR-MQ': 'MQ',
  'FR-RE': 'RE',
  'FR-YT': 'YT',
  'NL-BQ1': 'BQ',
  'NL-BQ2': 'BQ',
  'NL-BQ3': 'BQ',
  'NO-21': 'SJ',
};

/** Provinces that statistics list beside the regions, in place of their own region. */
export const BESIDE_REGIONS = ['IT-BZ', 'IT-TN'];

/** The countries whose maps always show their outlying states. */
export const FRAMED_WHOLE = ['US', 'MY'];
