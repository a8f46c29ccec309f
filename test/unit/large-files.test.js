import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';

import { LongText } from '../../src/core/long-text.ts';
import { PLAIN_STYLE, readTime } from '../../src/core/time.ts';
import { TimeReader } from '../../src/data/columns/time-reader.ts';
import { tableOf } from '../../src/data/formats/formats.ts';
import { surveyJob } from '../../src/data/formats/json-blocks.ts';
import { parseJson } from '../../src/data/formats/json.ts';
import { topologyJob } from '../../src/data/formats/topojson.ts';
import { positionsOf } from '../../src/data/geometry/coordinates.ts';
import { tessellationOf, triangulateJob } from '../../src/data/geometry/tessellation.ts';
import { triangulate } from '../../src/data/geometry/triangles.ts';
import { readTable } from '../../src/data/read/read.ts';
import { scanJob } from '../../src/data/read/scan.ts';
import { Table } from '../../src/data/table.ts';
import { box, collection, draw, errorOf, feature, pause } from './support/layers.js';

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const inPieces = (text, size) =>
  new LongText(async (append) => {
    for (let at = 0; at < text.length; at += size) append(await Promise.resolve(text.slice(at, at + size)));
  });

/** Runs jobs as a worker does: on a copy of the input, and with a copy of the output. `names` gets each job's name. */
const workersNoting = (names) => (name, input) => {
  names.add(name);
  const job = [surveyJob, scanJob, topologyJob, triangulateJob].find((each) => each.name === name);
  return job.run(structuredClone(input), pause).then(structuredClone, () => undefined);
};

/** A long typed array is compared by its bytes, since comparing its numbers one by one takes seconds. */
const bytesOf = (array) => array && Buffer.from(array.buffer, array.byteOffset, array.byteLength).toString('base64');
const allBytesOf = (arrays) => Object.entries(arrays).map(([name, array]) => [name, array?.buffer && bytesOf(array)]);

const contentOf = (dataset) => ({
  ...Object.fromEntries(
    [
      'looks',
      'categories',
      'subject',
      'rows',
      'kept',
      'unplaced',
      'skipped',
      'notes',
      'skipProblems',
      'skipSummary',
    ].map((name) => [name, dataset[name]]),
  ),
  headings: dataset.table.facts.headings,
  steps: dataset.timeline?.steps,
  arrays: [dataset.records, dataset.points, dataset.links].map(allBytesOf),
  paths: dataset.paths.map(({ record, ends, lines }) => [record, bytesOf(ends), lines.map(bytesOf)]),
  regions: dataset.regions.map(({ shapes, middle }) => [middle, shapes.map(({ rings }) => rings.map(bytesOf))]),
  someRows: times(20, (at) => [...dataset.table.row(Math.floor((at * dataset.records.row.at(-1)) / 19))]),
});

/** Reads a text with workers, and expects what one scanner makes of `whole`, which by default has the same rows. */
async function expectSameWithWorkers(text, given, whole) {
  const jobs = new Set();
  const pacing = { pause, workers: workersNoting(jobs) };
  const { options } = (await draw('lat,lon\n1,2')).dataset;
  const read = (table, workers) => readTable(table, { ...options, ...given, pause, workers });
  const table = await tableOf(inPieces(text, 65_537), pacing);
  const dataset = await read(table, pacing.workers);
  const expected = await read(whole ? await tableOf(whole, { pause }) : new Table(table.facts, table.blocks));
  expect(contentOf(dataset)).to.eql(contentOf(expected));
  return { dataset, jobs: [...jobs] };
}

describe('a large table that workers read in parts', () => {
  const cellsOf = (index) => [
    `"Site ${index},\n""north"""`,
    index % 9001 === 7 ? 'far' : index % 7001 === 5 ? 0 : (index % 170) - 85,
    index % 7001 === 5 ? 0 : (index % 359) - 179,
    index < 20_000 ? ['Live', 'Pilot'][index % 2] : ['planned', 'LIVE', 'Shut'][index % 3],
    index === 25_000 ? 'lots' : index % 97,
    `2024-03-${10 + (index % 19)}`,
    index === 30_001 ? 'inherit' : ['#f00', '#00f'][Math.floor(index / 18_000) % 2],
    'Sites of the world',
  ];
  const text = `name,lat,lon,kind,size,date,color,indicator\r\n${times(36_000, cellsOf).join('\r\n')}\r\n`;

  it('has the same records, categories, styles, times and problems as when it is read in one go', async () => {
    const { dataset, jobs } = await expectSameWithWorkers(text, { colorBy: 'kind' });
    expect(jobs).to.eql(['scan']);
    expect(dataset.categories).to.eql(['Live', 'Pilot', 'Shut', 'planned']);
    expect(dataset.skipped.map(({ row }) => row)).to.eql([9, 9010, 18_011, 27_012]);
    expect(dataset.notes.map(({ code }) => code)).to.have.members(['bad-number', 'null-island']);
  });

  it('keeps the rows that where asks for, and reports a value that no part has', async () => {
    const { dataset } = await expectSameWithWorkers(text, {
      where: 'kind = Shut, Sold; date >= 2024-03-20; size < 50',
    });
    expect(dataset.kept).to.be.within(1000, 1500);
    expect(dataset.notes.find(({ code }) => code === 'no-match').values.unmatched).to.eql(['Sold']);
    expect(dataset.notes.map(({ code }) => code)).not.to.include('bad-number');
  });

  it('leaves out a row of units at its top, and a row of totals at its end', async () => {
    const rows = times(60_000, (index) => `A place with a long name ${index},${index % 2 ? 10 : -10},${index % 170}`);
    const { dataset } = await expectSameWithWorkers(
      `name,lat,lon\n,deg N,deg E\n${rows.join('\n')}\nLast,5,5\nTotal,5,7\n`,
    );
    expect(dataset.skipProblems.map(({ code }) => code)).to.eql(['units-row', 'sum-row']);
  });

  it('is refused when its parts together pass a limit', async () => {
    const { code, values } = await errorOf(`from_lat,from_lon,to_lat,to_lon\n${'1.5,2.5,3.5,4.5\n'.repeat(200_001)}`);
    expect([code, values.things]).to.eql(['over-limit', 'arcs']);
  });
});

describe('large JSON that workers read in parts', () => {
  const wave = (index) => times(60, (step) => [index / 20 + step / 100, Math.sin(step + index)]);
  const geometries = [
    (index) => ['LineString', wave(index)],
    (index) => ['MultiPolygon', [[[...wave(index), [index / 20, 5]]], [box(170, 0, -170, 10), box(175, 2, 178, 4)]]],
    (index) => ['Point', [index / 20, index === 902 ? 999 : 3]],
  ];
  const features = times(1500, (index) =>
    feature(...geometries[index % 3](index), {
      name: `F${index}`,
      ...(index === 1234 && { stroke: '#0f0', note: { late: 1 } }),
    }),
  );

  const spellings = {
    'a FeatureCollection with more after its features': JSON.stringify({
      ...collection(...features),
      bbox: [0, 0, 1, 1],
    }),
    'an indented array': JSON.stringify(features, null, 1),
    'a feature on each line': features.map((each) => JSON.stringify(each)).join('\r\n'),
  };
  for (const [name, text] of Object.entries(spellings)) {
    it(`is the same as its objects, as ${name}`, async () => {
      const { dataset, jobs } = await expectSameWithWorkers(text, {}, features);
      expect(jobs).to.eql(['survey', 'scan']);
      expect(dataset.table.facts.headings).to.eql(['name', 'stroke', 'note.late']);
      const shapes = dataset.regions.flatMap((region) => region.shapes);
      expect(shapes.every((shape) => tessellationOf(shape).triangles.length > 0)).to.equal(true);
    });
  }

  it('may be one feature, whose coordinates the page then never parses', async () => {
    const line = feature('LineString', times(1000, wave).flat(), { name: 'Border' });
    const { dataset, jobs } = await expectSameWithWorkers(JSON.stringify(line), {}, line);
    expect(jobs).to.eql(['survey', 'scan']);
    expect(dataset.table.row(0).geometry.coordinates).to.eql([]);
  });

  it('is judged by all its rows, however many blocks its coordinates fill', async () => {
    const points = times(1500, (index) => feature('Point', [index / 20, 3]));
    const lines = times(3500, (index) =>
      feature('LineString', wave(index % 1000), index % 400 === 77 ? { status: 'open' } : {}),
    );
    const all = [...points, ...lines];
    const { dataset } = await expectSameWithWorkers(JSON.stringify(all), { colorBy: 'status' }, all);
    expect([dataset.table.blocks.length > 128, dataset.categories]).to.eql([true, ['open']]);
  });

  it('is read whole if features inside its properties mislead the cuts', async () => {
    const nested = features.map((each) => ({
      ...each,
      properties: { parts: [each, each, each] },
    }));
    const { jobs } = await expectSameWithWorkers(JSON.stringify(collection(...nested)), {}, nested);
    expect(jobs).to.eql(['survey']);
  });

  it('is refused with the position of a fault in the whole text', async () => {
    const text = JSON.stringify(features).replace('"F1400"', 'F1400');
    const { code, message } = await errorOf(text.replace('F1400', '"F" 1'));
    expect(code).to.equal('invalid-json');
    expect(message).to.include(`position ${text.indexOf('F1400') + 4}`);
  });

  it('is refused in the same way if the fault is among its coordinates', async () => {
    const text = JSON.stringify(features).replace('[70,3]', '[70 3]');
    const { code, message } = await errorOf(text);
    expect(code).to.equal('invalid-json');
    expect(message).to.include(`position ${text.indexOf('[70 3]') + 4}`);
  });

  it('keeps a property named coordinates, and reads coordinates that are written in unusual ways', async () => {
    const odd = {
      101: feature('Point', [1, 2], { coordinates: [7, 8] }),
      404: feature('LineString', [
        [1, 2],
        ['3', '4'],
        [5, 6],
      ]),
      707: { geometry: { coordinates: wave(1), type: 'LineString' }, properties: { name: ']}' }, type: 'Feature' },
      1010: { type: 'Feature', geometry: { type: 'GeometryCollection', geometries: [features[0].geometry] } },
    };
    const all = features.map((each, index) => odd[index] ?? each);
    const { dataset, jobs } = await expectSameWithWorkers(JSON.stringify(all), {}, all);
    expect(jobs).to.eql(['survey', 'scan']);
    expect(dataset.table.row(101).object).to.eql({ coordinates: [7, 8] });
  });
});

describe('many polygons from a script', () => {
  it('are triangulated by workers while later ones are read, with the same result as one by one', async () => {
    const ring = (index) => times(61, (step) => [index / 20 + Math.cos(step / 10), Math.sin(step / 10)]);
    const table = await tableOf(
      times(2400, (index) => feature('Polygon', [ring(index)])),
      { pause },
    );
    const events = [];
    const blocks = table.blocks.map((block) => () => (events.push('block'), block()));
    // With previews of its own, the table parses each block only when the scan reaches it.
    const watched = new Table(table.facts, blocks, undefined, table.blocks);
    const { options } = (await draw('lat,lon\n1,2')).dataset;
    const workers = workersNoting({ add: (name) => events.push(name) });
    const { regions } = await readTable(watched, { ...options, pause, workers });
    expect(events.indexOf('triangulate')).to.be.within(1, events.lastIndexOf('block'));
    for (const { shapes } of regions.filter((_, index) => index % 109 === 1)) {
      const { ends: _, ...alone } = await triangulate(shapes, pause);
      expect(allBytesOf(tessellationOf(shapes[0]))).to.eql(allBytesOf(alone));
    }
  });
});

describe('large TopoJSON', () => {
  const text = readFileSync('node_modules/world-atlas/countries-50m.json', 'utf8');
  const topology = JSON.parse(text);

  it('has its polygons read by workers, with the same result as from its objects', async () => {
    const { dataset, jobs } = await expectSameWithWorkers(text, {}, topology);
    expect(jobs).to.eql(['topology']);
    const [lazy, plain] = [dataset.table, (await draw(topology)).dataset.table];
    expect(JSON.stringify(lazy.row(3).geometry)).to.equal(JSON.stringify(plain.row(3).geometry));
  });

  it('is the same as shapes, in any order of its members and with any spacing', async () => {
    const { arcs, objects, transform, type } = topology;
    const regionsOf = async (shapes) =>
      contentOf((await draw('name,value\nFiji,1\nChad,2', { shapes })).dataset).regions;
    expect(await regionsOf(JSON.stringify({ arcs, transform, objects, type }, null, 1))).to.eql(
      await regionsOf(topology),
    );
  });

  it('keeps the indices of its arcs after an empty one', async () => {
    const shift = (index) => (Array.isArray(index) ? index.map(shift) : index + (index < 0 ? -1 : 1));
    const geometries = topology.objects.countries.geometries.map((each) => ({ ...each, arcs: shift(each.arcs) }));
    const [first, ...others] = topology.arcs;
    const objects = {
      countries: {
        type: 'GeometryCollection',
        geometries: geometries.filter(({ arcs }) => !arcs.flat(2).some((index) => index === 1 || index === -2)),
      },
    };
    const changed = { ...topology, objects, arcs: [first, [], ...others] };
    await expectSameWithWorkers(JSON.stringify(changed), {}, changed);
  });

  for (const [name, broken] of Object.entries({
    'an arc is missing': JSON.stringify({ ...topology, arcs: topology.arcs.slice(0, -50) }),
    'an arc is garbled': text.replace(/\]\],\[\[(\d+),/g, (whole, first, at) =>
      at > 400_000 ? `]],[[${first} ` : whole,
    ),
  })) {
    it(`is refused if ${name}`, async () => expect((await errorOf(broken)).code).to.equal('damaged-file'));
  }
});

describe('JSON that is parsed in slices', () => {
  it('equals what JSON.parse() gives', async () => {
    const awkward = [JSON.parse('{"__proto__":{"a":[1]},"10":[],"2":"],\\"\\\\"}'), '{,', 'x'.repeat(600)];
    const grown = (value, depth) =>
      depth === 0
        ? [value, ...awkward]
        : depth % 2
          ? { 9: 0, 'k",': grown(value, depth - 1), 1: grown(depth, depth - 1) }
          : times(7, () => grown(value, depth - 1));
    for (const value of fc.sample(fc.jsonValue(), { numRuns: 3, seed: 5 })) {
      const text = JSON.stringify([grown(value, 6), 'y'.repeat(600_000), grown(value, 5)], null, 1);
      let slices = 0;
      const pieces = inPieces(text, 100_003);
      await pieces.whole;
      const parsed = await parseJson(pieces, async () => void slices++);
      expect(JSON.stringify(parsed) === JSON.stringify(JSON.parse(text))).to.equal(true);
      expect(slices).to.be.above(8);
    }
  });
});

describe('a long GPX track', () => {
  it('has all its points in order, and none that are in a comment', async () => {
    const positions = times(9000, (index) => [index / 100, -index / 1000]);
    const pointOf = ([east, north], index) =>
      [
        `<trkpt lat="${north}" lon="${east}"><ele>5</ele><time>2024-05-01T10:00:00Z</time></trkpt>\n`,
        `<trkpt lon="${east}" lat="${north}"/>`,
        `<trkpt lat='${north}' lon='${east}'></trkpt><!-- ${'<trkpt lat="80" lon="80"/>'.repeat(3)} -->`,
      ][index % 1000 === 999 ? 2 : index % 2];
    const segments = [positions.slice(0, 4000), positions.slice(4000)];
    const track = segments.map((segment) => `<trkseg>${segment.map(pointOf).join('')}</trkseg>`).join('');
    const { dataset } = await draw(`<gpx><trk><name>Ride</name>${track}</trk></gpx>`);
    expect(JSON.stringify(dataset.paths[0].lines.map(positionsOf))).to.equal(JSON.stringify(segments));
    expect(dataset.table.row(0).object).to.include({ name: 'Ride' });
  });
});

describe('an ISO timestamp', () => {
  it('is read by the quick path as the full grammar reads it', () => {
    const two = (most) => fc.integer({ min: 0, max: most }).map((number) => String(number).padStart(2, '0'));
    const ends = fc.constantFrom('', ':07', ':59.9', ':30.123', ':60', ':01.123456');
    const zones = fc.constantFrom('Z', '+05:30', '-08:00', '+00:00');
    const parts = [fc.constantFrom('1969', '2023', '2024'), two(13), two(32), two(25), two(60), ends, zones];
    const style = { ...PLAIN_STYLE, offset: 3_600_000 };
    fc.assert(
      fc.property(...parts, (year, month, day, hour, minute, end, zone) => {
        const text = `${year}-${month}-${day}T${hour}:${minute}${end}${zone}`;
        return Object.is(new TimeReader(style).read(text), readTime(text, style)?.start ?? NaN);
      }),
      { numRuns: 5000, seed: 1 },
    );
  });
});

describe('a script’s objects, too many to keep as rows', () => {
  it('each give their own cells, whatever keys the objects before them had', async () => {
    const shapes = [
      (lat, lon, value) => ({ lat, lon, value }),
      (lat, lon) => ({ lat, lon }),
      (lat, lon, value) => ({ value, lon, lat }),
    ];
    const objects = times(60_000, (n) => shapes[n % 3](n % 80, 1 + (n % 170), n));
    const { dataset } = await draw(objects, { colorBy: 'value' });
    expect(dataset.records.color).to.eql(Float64Array.from(objects, ({ value }) => value ?? NaN));
    expect(dataset.columns.sample[0].object).to.equal(objects[0]);
    expect([...dataset.table.row(59_999)]).to.eql([79, 160, 59_999]);
  });
});
