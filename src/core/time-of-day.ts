/** The clock time and the time zone that may follow a date. */

export const MINUTE = 60_000;
export const DAY = 86_400_000;

const CLOCK = /^(?:t|,? (?:at )?)(\d\d?)(?::?(\d\d)(?::?(\d\d(?:[.,]\d+)?))?)?(?: ?([ap])\.?m\.?(?![a-z]))?/;
/** A URL leaves a space for a plus. An abbreviation such as CST means several zones, so it counts only beside a number. */
const OFFSET = /^( ?\(?(?:z|utc?|gmt)\)?)?(?: ?([+-]| (?=\d\d:?\d\d))(\d\d?):?([0-5]\d)?)?(?: ?[([].*[)\]])?$/;
const ZONE_NAME = /^ ?[([]?([a-z]+(?:\/[\w+-]+)+)[)\]]?$/;

export interface TimeOfDay {
  /** Milliseconds after midnight on the local clock, or `undefined` if only a day is written. */
  readonly clock: number | undefined;
  /** Milliseconds by which that clock is ahead of UTC, or `undefined` if no zone is written. */
  readonly offset: number | undefined;
}

const zones = new Map<string, Intl.DateTimeFormat | undefined>();

function formatInZone(timeZone: string): Intl.DateTimeFormat | undefined {
  try {
    return new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' });
  } catch {
    return undefined;
  }
}

/** The offset of a zone such as Europe/Oslo when its clocks show `local`, or `NaN` if there is no such zone. */
function offsetInZone(name: string, local: number): number {
  if (!zones.has(name)) zones.set(name, formatInZone(name));
  const format = zones.get(name);
  if (!format || Number.isNaN(local)) return NaN;
  const offsetAt = (moment: number) => {
    const [, sign = '', hours = 0, minutes = 0] = /GMT([-+−])(\d\d):(\d\d)/.exec(format.format(moment)) ?? [];
    return (/[-−]/.test(sign) ? -1 : 1) * (60 * +hours + +minutes) * MINUTE;
  };
  // The first answer may be from the other side of a change to summer time.
  return offsetAt(local - offsetAt(local));
}

/** Reads the lower-case text that follows the day which begins at `midnight`. `undefined` if it is not a time and a zone. */
export function readTimeOfDay(text: string, midnight: number): TimeOfDay | undefined {
  const [written = '', hours = 0, minutes = 0, seconds = '0', half] = CLOCK.exec(text) ?? [];
  if (+hours > (half ? 12 : +minutes ? 23 : 24) || +minutes > 59 || parseInt(seconds) > 60) return undefined;
  const hour = half ? (+hours % 12) + (half === 'p' ? 12 : 0) : +hours;
  const clock = written ? (60 * hour + +minutes) * MINUTE + Math.round(1000 * +seconds.replace(',', '.')) : undefined;

  const rest = text.slice(written.length);
  if (!rest) return { clock, offset: undefined };
  const [, name] = ZONE_NAME.exec(rest) ?? [];
  if (name) {
    const offset = offsetInZone(name, midnight + (clock ?? 0));
    return Number.isNaN(offset) ? undefined : { clock, offset };
  }
  const [, utc, sign, zoneHours = 0, zoneMinutes] = OFFSET.exec(rest) ?? [];
  // After a day alone, "-05" may as well be an hour.
  if (!(utc ?? sign) || +zoneHours > 14 || (sign && !written && !zoneMinutes)) return undefined;
  return { clock, offset: (sign === '-' ? -1 : 1) * (60 * +zoneHours + +(zoneMinutes ?? 0)) * MINUTE };
}
