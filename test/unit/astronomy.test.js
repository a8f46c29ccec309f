import { describe, it } from 'node:test';
import { expect } from 'chai';
import { direction } from '../../src/core/math.ts';
import { readValue } from '../../src/spec/complete.ts';
import { illuminationFor, skyFor } from '../../src/spec/astronomy.ts';

// The figures are almanac times, and the worked examples of Meeus's Astronomical Algorithms. None comes from our library.

const DEGREES = 0.3;
const skyOn = (preset, date) => skyFor({ preset, date: `${date}Z` }, 0);

/** The angle at the planet between the sun and the Earth: 0 when it is full. */
function phaseAngle(preset, date) {
  const [sun, earth] = ['sun', 'earth']
    .map((name) => skyOn(preset, date)[name])
    .map(({ latitude, longitude }) => direction(longitude, latitude));
  return (Math.acos(sun.reduce((sum, part, axis) => sum + part * earth[axis], 0)) * 180) / Math.PI;
}

describe('the Moon’s illumination', () => {
  const on = (date, preset = 'luna') => illuminationFor({ preset, date: `${date}Z` }, 0);

  it('is that of Meeus’s examples 48.a and 41.a', () => {
    expect(on('1992-04-12T00:00').fraction).to.be.closeTo(0.6786, 0.001);
    expect(on('1992-12-20T00:00', 'venus').fraction).to.be.closeTo(0.647, 0.001);
  });

  it('names the phases of April 2024 at their almanac times, and between them', () => {
    const phases = {
      '02T03:15': 'last quarter',
      '05T12:00': 'waning crescent',
      '08T18:21': 'new',
      '12T00:00': 'waxing crescent',
      '15T19:13': 'first quarter',
      '19T12:00': 'waxing gibbous',
      '23T23:49': 'full',
      '28T00:00': 'waning gibbous',
    };
    expect(Object.keys(phases).map((day) => on(`2024-04-${day}`).phase)).to.eql(Object.values(phases));
  });
});

describe('an observer', () => {
  it('sees the Moon’s axis at its position angle less the parallactic angle', () => {
    // Meeus's examples 47.a and 53.a give the Moon's place and its axis, and his formula 12.4 the sidereal time.
    const [ascension, declination, axis, sidereal] = [134.6885, 13.7684, 15.08, 200.4457];
    const radians = (degrees) => (degrees * Math.PI) / 180;
    for (const [latitude, longitude] of [
      [51.5, 0],
      [40.7, -74],
      [-33.9, -71],
      [-1, -120],
    ]) {
      const hour = radians(sidereal + longitude - ascension);
      const across =
        Math.tan(radians(latitude)) * Math.cos(radians(declination)) - Math.sin(radians(declination)) * Math.cos(hour);
      const parallactic = (Math.atan2(Math.sin(hour), across) * 180) / Math.PI;
      const { tilt } = skyFor({ preset: 'luna', date: '1992-04-12T00:00Z', observer: `${latitude}, ${longitude}` }, 0);
      expect(((tilt - (parallactic - axis) + 540) % 360) - 180).to.be.closeTo(0, 0.6);
    }
  });
});

describe('the sky', () => {
  it('has the sun over the equator at equinoxes, and over the tropics at solstices', () => {
    const latitudes = {
      '1900-03-21T01:39': 0,
      '1962-06-21T21:24': 23.44,
      '2000-03-20T07:35': 0,
      '2024-09-22T12:44': 0,
      '2024-12-21T09:21': -23.44,
      '2100-03-20T13:04': 0,
    };
    for (const [date, latitude] of Object.entries(latitudes))
      expect(skyOn('earth', date).sun.latitude, date).to.be.closeTo(latitude, 0.05);
  });

  it('has noon at Greenwich 16.4 minutes early on 3 November, and 14.2 late on 11 February', () => {
    for (const year of [1900, 2025, 2100]) {
      expect(skyOn('earth', `${year}-11-03T12:00`).sun.longitude).to.be.closeTo(-16.4 / 4, DEGREES);
      expect(skyOn('earth', `${year}-02-11T18:00`).sun.longitude).to.be.closeTo(14.2 / 4 - 90, DEGREES);
    }
  });

  it('has the Moon full and new at central eclipses, and half at its quarters', () => {
    const angles = {
      '1937-06-08T20:41': 180,
      '1991-07-11T19:06': 180,
      '2096-05-22T01:36': 180,
      '2009-07-22T02:35': 180,
      '2018-07-27T20:22': 0,
      '2024-04-15T19:13': 90,
      '2024-04-02T03:15': 90,
    };
    for (const [date, angle] of Object.entries(angles))
      expect(phaseAngle('luna', date), date).to.be.closeTo(angle, DEGREES);
    expect(skyOn('luna', '2024-04-15T19:13').sun.longitude, 'waxing, it is lit from the east').to.be.within(80, 100);
  });

  it('has the Moon’s libration and sunrise of 12 April 1992', () => {
    const { sun, earth } = skyOn('luna', '1992-04-12T00:00');
    expect(earth.longitude).to.be.closeTo(-1.23, DEGREES);
    expect(earth.latitude).to.be.closeTo(4.2, DEGREES);
    expect(sun.longitude).to.be.closeTo(67.89, DEGREES);
    expect(sun.latitude).to.be.closeTo(1.46, DEGREES);
  });

  it('has Saturn’s rings edge on at their crossings, and open between', () => {
    for (const day of [
      '1907-10-04',
      '1950-09-14',
      '2038-10-15',
      '1995-05-22',
      '1995-08-10',
      '1996-02-11',
      '2009-09-04',
      '2025-03-23',
    ])
      expect(skyOn('saturn', `${day}T12:00`).earth.latitude, day).to.be.closeTo(0, 0.05);
    for (const day of ['2009-08-11', '2025-05-06'])
      expect(skyOn('saturn', `${day}T12:00`).sun.latitude, day).to.be.closeTo(0, 0.05);
    expect(skyOn('saturn', '1992-12-16T00:00').earth.latitude).to.be.closeTo(16.44, DEGREES);
  });

  it('has the phases and tilts of the other planets', () => {
    expect(phaseAngle('mercury', '2019-11-11T15:20'), 'a transit').to.be.closeTo(180, DEGREES);
    for (const date of ['1973-11-10T10:32', '2098-11-10T07:18'])
      expect(phaseAngle('mercury', date), date).to.be.closeTo(180, DEGREES);
    expect(phaseAngle('venus', '1992-12-20T00:00')).to.be.closeTo(72.96, DEGREES);
    const mars = skyOn('mars', '1992-11-09T00:00');
    expect(mars.earth.latitude).to.be.closeTo(12.44, DEGREES);
    expect(mars.sun.latitude).to.be.closeTo(-2.76, DEGREES);
    expect(mars.earth.longitude).to.be.closeTo(-111.55, DEGREES);
    expect(skyOn('jupiter', '1992-12-16T00:00').earth.latitude).to.be.closeTo(-2.48, DEGREES);
    expect(skyOn('uranus', '2007-12-07T12:00').sun.latitude, 'its equinox').to.be.closeTo(0, DEGREES);
    expect(phaseAngle('neptune', '2024-09-21T00:00'), 'an opposition').to.be.closeTo(0, DEGREES);
  });
});

describe('dates and places as people write them', () => {
  it('give the same moment', () => {
    const spellings = [
      '1969-07-20T20:17Z',
      '1969-07-20 20:17',
      ' 1969/7/20 8:17 PM ',
      '20.07.1969 20:17',
      '7/20/1969, 8:17 pm',
      '20 July 1969 20:17 UTC',
      'July 20th, 1969 at 8:17pm',
      '1969-07-20T16:17-04:00',
      '1969-07-20T22:17 02:00',
      'Sun, 20 Jul 1969 20:17:00 GMT',
      'Sun Jul 20 1969 21:17:00 GMT+0100 (British Standard Time)',
      '“1969–07–20 20:17”',
    ];
    for (const text of spellings) expect(readValue('date', text), text).to.equal('1969-07-20T20:17:00.000Z');
  });

  it('are refused where there is no such day, or there are two', () => {
    for (const text of ['2026-02-30', '2026-13-01', '2026-01-01 25:00', '03/04/2026', 'soon', '2026'])
      expect(readValue('date', text), text).to.equal(undefined);
    expect(readValue('date', '04/04/2026')).to.equal('2026-04-04T00:00:00.000Z');
  });

  it('give the same sun', () => {
    for (const text of [
      '23.5 -89.5',
      '23.5,-89.5',
      '23,5; −89,5',
      '23.5N 89.5W',
      '89.5° W, 23.5° N',
      '23°30′N 89°30′W',
    ])
      expect(readValue('sun', text), text).to.eql([23.5, -89.5]);
  });
});
