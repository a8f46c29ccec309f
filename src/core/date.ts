/** Dates as people write them. One with no time zone is in UTC. */

const YEAR_FIRST = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?!\d)/;
const YEAR_LAST = /^(\d\d?)[-/.] ?(\d\d?)[-/.] ?(\d{4})/;
const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const DAY_THEN_MONTH = /^(?:[a-z]+,? )?(\d\d?)(?:st|nd|rd|th|\.)?[ -]([a-z]{3})[a-z]*\.?,?[ -](\d{4})/;
const MONTH_THEN_DAY = /^(?:[a-z]+,? )?([a-z]{3})[a-z]*\.? (\d\d?)(?:st|nd|rd|th)?,? (\d{4})/;
const TIME = /^(?:t|,? (?:at )?)(\d\d?)(?::?(\d\d)(?::?(\d\d(?:[.,]\d+)?))?)?(?: ?(am|pm))?/;
/** A space for a plus is what a URL leaves of it. A zone's name may be that of several, so it counts only beside a number. */
const ZONE = /^(?: ?\(?(?:z|utc?|gmt)\)?)?(?: ?([+-]| (?=\d\d:?\d\d))(\d\d?):?([0-5]\d)?(?: \(.*\))?)?$/;
const LONGEST = 120;

const plain = (text: string): string =>
  text.slice(0, LONGEST).toLowerCase().replace(/[−–‑]/g, '-').replace(/\s+/g, ' ');
const monthNamed = (name = ''): number => MONTHS.indexOf(name) + 1;

/** Each reading as year, month and day, and what follows them. */
function readDay(text: string): { readings: number[][]; rest: string } {
  const found = (match: RegExpExecArray, ...readings: unknown[][]) => ({
    readings: readings.map((parts) => parts.map(Number)),
    rest: text.slice(match[0].length),
  });
  let match;
  if ((match = YEAR_FIRST.exec(text))) return found(match, match.slice(1));
  if ((match = DAY_THEN_MONTH.exec(text))) return found(match, [match[3], monthNamed(match[2]), match[1]]);
  if ((match = MONTH_THEN_DAY.exec(text))) return found(match, [match[3], monthNamed(match[1]), match[2]]);
  if ((match = YEAR_LAST.exec(text)))
    return found(match, [match[3], match[2], match[1]], [match[3], match[1], match[2]]);
  return { readings: [], rest: '' };
}

/** Milliseconds after midnight in UTC. */
function readTime(text: string): number {
  const [time = '', hours = 0, minutes = 0, seconds = '0', half] = TIME.exec(text) ?? [];
  const zone = ZONE.exec(text.slice(time.length));
  const [, sign, zoneHours = 0, zoneMinutes] = zone ?? [];
  const hour = half ? (+hours % 12) + (half === 'pm' ? 12 : 0) : +hours;
  const isTime = +hours <= (half ? 12 : +minutes ? 23 : 24) && +minutes < 60 && parseInt(seconds) <= 60;
  // After a day alone, "-05" may as well be an hour.
  if (!zone || !isTime || +zoneHours > 14 || (sign && !time && !zoneMinutes)) return NaN;
  const offset = (sign === '-' ? -1 : 1) * (60 * +zoneHours + +(zoneMinutes ?? 0));
  return 1000 * (60 * (60 * hour + +minutes - offset) + +seconds.replace(',', '.'));
}

/** The moments that the text could mean, in ISO form: none for what is no date, and two for 03/04/2026. */
export function readDates(text: string): string[] {
  const { readings, rest } = readDay(plain(text));
  const moments = readings.flatMap(([year = 0, month = 0, day = 0]) => {
    const midnight = new Date(Date.UTC(year, month - 1, day));
    const moment = midnight.getTime() + readTime(rest);
    const exists = midnight.getUTCMonth() === month - 1 && year >= 1000 && year <= 3000 && !Number.isNaN(moment);
    return exists ? new Date(moment).toISOString() : [];
  });
  return [...new Set(moments)];
}
