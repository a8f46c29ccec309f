/** Parses the time of day and the time zone that may follow a date. */

export const MINUTE = 60_000;
export const DAY = 86_400_000;

const CLOCK = /^(?:t|,? (?:at )?)(\d\d?)(?::?(\d\d)(?::?(\d\d(?:[.,]\d+)?))?)?(?: ?([ap])\.?m\.?(?![a-z]))?/;
/**
 * Matches a UTC offset. A space may stand for "+", as after URL decoding. An abbreviation such as CST is ambiguous, so
 * it is accepted only in brackets after the offset.
 */
const OFFSET = /^( ?\(?(?:z|utc?|gmt)\)?)?(?: ?([+-]| (?=\d\d:?\d\d))(\d\d?):?([0-5]\d)?)?(?: ?[([].*[)\]])?$/;
const ZONE_NAME = /^ ?[([]?([a-z]+(?:\/[\w+-]+)+)[)\]]?$/;

export interface TimeOfDay {
  /** Milliseconds after local midnight, or `undefined` if the text has no time of day. */
  readonly clock: number | undefined;
  /** The offset from UTC in milliseconds, or `undefined` if the text has no time zone. */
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

/**
 * The UTC offset, in milliseconds, of a zone such as Europe/Oslo at the local time `local`. `NaN` for an unknown zone.
 */
function offsetInZone(name: string, local: number): number {
  if (!zones.has(name)) zones.set(name, formatInZone(name));
  const format = zones.get(name);
  if (!format || Number.isNaN(local)) return NaN;
  const offsetAt = (moment: number) => {
    const [, sign = '', hours = 0, minutes = 0] = /GMT([-+−])(\d\d):(\d\d)/.exec(format.format(moment)) ?? [];
    return (/[-−]/.test(sign) ? -1 : 1) * (60 * +hours + +minutes) * MINUTE;
  };
  // Look the offset up twice, since the first result may be from the wrong side of a daylight saving change.
  return offsetAt(local - offsetAt(local));
}

/**
 * Parses the lower-case text after a date, whose day starts at `midnight`. Returns `undefined` if it is not a valid
 * time or zone.
 */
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
  // After a date with no time, "-05" could be an hour instead of an offset, so it is rejected.
  if (!(utc ?? sign) || +zoneHours > 14 || (sign && !written && !zoneMinutes)) return undefined;
  return { clock, offset: (sign === '-' ? -1 : 1) * (60 * +zoneHours + +(zoneMinutes ?? 0)) * MINUTE };
}
