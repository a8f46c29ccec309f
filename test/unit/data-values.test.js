import { describe, it } from 'node:test';
import { expect } from 'chai';
import { cssOf } from '../../src/data/style/paint.ts';
import { rgbaOf } from '../../src/io/css-color.ts';
import { box, codesOf, collection, countries, draw, errorOf, feature, read } from './support/layers.js';

const pointsOf = (heading, cells) =>
  `name,lat,lon,${heading}\n${cells.map((cell, index) => `${'ABCDEF'[index] ?? index},1,${index % 100},"${cell}"`).join('\n')}`;
const namesIn = ({ places }) => places.map(([name]) => name).join('');

describe('where', () => {
  it('reads a number as its column is written', async () => {
    const cases = [
      [['1,500', '5,000,000', '80,000'], 'pop > 50,000'],
      [['1.500', '5.000.000', '80.000'], 'pop > 50.000'],
      [['1500', '5000000', '80000'], 'pop > 50,000'],
      [['1500', '5000000', '80000'], 'pop => 50k'],
      [['0,25', '2,5', '1,75'], 'pop > 1,500'],
      [['0,25', '2,5', '1,75'], 'pop > 1.5'],
    ];
    for (const [cells, where] of cases)
      expect(namesIn(await read(pointsOf('pop', cells), { where })), where).to.equal('BC');
  });

  const quakes =
    'name,lat,lon,type,mag\nA,1,1,quake,1\nB,2,2,blast,3\nC,3,3,ice,4\nD,4,4,quake,5\nE,5,5,"rock, mud and ice",6';
  const kept = {
    'type != blast and mag > 2': 'CDE',
    'type != blast && mag > 2, mag < 6': 'CD',
    'type != blast, ice': 'ADE',
    'type = blast or ice': 'BC',
    'type = blast OR type = ice': 'BC',
    "type in ('blast', 'ice')": 'BC',
    'type = "blast", "ice"': 'BC',
    'type = rock, mud and ice': 'E',
    'type = rock, mud and ice and mag > 2': 'E',
    'mag = 3, 5': 'BD',
  };
  for (const [where, names] of Object.entries(kept))
    it(`takes ${where} as it is meant`, async () => {
      const report = await read(quakes, { where });
      expect([namesIn(report), report.problems]).to.eql([names, []]);
    });

  it('reports a value that matches nothing, also where other rows are kept', async () => {
    for (const where of ['type != blats', 'type = ice, blats', 'type = ice; type = blats']) {
      const [{ code, values }] = (await read(quakes, { where })).problems;
      expect([code, values], where).to.eql(['no-match', { column: 'type', unmatched: ['blats'] }]);
    }
  });

  it('refuses what it cannot do', async () => {
    for (const where of ['mag < 2 or mag > 5', 'type = ice or mag > 5', 'mag > 2 and depth < 5'])
      expect(await errorOf(quakes, { where }), where).to.include({ code: 'invalid-where' });
  });

  it('reads each cell once, however many values it has', async () => {
    let reads = 0;
    const cell = (text) => Object.assign(() => {}, { toString: () => (reads++, text) });
    const rows = Array.from({ length: 300 }, (_, index) => ({ lat: 1, lon: 1, kind: cell(`k${index}`) }));
    const countFor = async (values) => {
      reads = 0;
      const where = Array.from({ length: values }, (_, index) => `kind = k${index}`).join('; ');
      expect((await read(rows, { where })).drawn).to.equal(values);
      return reads;
    };
    expect(await countFor(200)).to.be.below(3 * (await countFor(2)));
  });
});

describe('a diverging scale', () => {
  const evenValues = Array.from({ length: 41 }, (_, index) => index - 20);
  /** -1 for the brown side, 1 for the green, and 0 for the pale middle. */
  async function sidesAt(probes, values, given) {
    const { color } = (await draw(pointsOf('value', values), given)).scales;
    return probes.map((value) => {
      const [red, green, blue] = rgbaOf(cssOf(color.paintOf(value)));
      return red > 0.96 && green > 0.93 && blue > 0.84 ? 0 : Math.sign(green - red);
    });
  }
  const forms = {
    'with thresholds on one side': [evenValues, { steps: '0 5 10 15' }],
    'with a number of classes': [evenValues.slice(10), { steps: '6' }],
    'with fixed ends': [evenValues, { domain: '-10 30' }],
    'with outliers': [[...evenValues, 5000], {}],
    'with outliers and classes': [[...evenValues, -900, 5000], { steps: '4' }],
    'by quantiles': [evenValues.slice(8), { scale: 'quantile' }],
  };
  for (const [name, [values, given]] of Object.entries(forms))
    it(`keeps its middle ${name}`, async () => {
      const { color } = (await draw(pointsOf('value', values), given)).scales;
      if (!color.isStepped) expect(await sidesAt([0], values, given)).to.eql([0]);
      expect(await sidesAt([-9, 9], values, given)).to.eql([-1, 1]);
      if (color.isStepped) expect(color.paintOf(-1)).not.to.equal(color.paintOf(1));
    });

  it('gives the first class above the middle the upper side’s colour', async () => {
    const palette = ['#ff0000', '#ffffff', '#0000ff'];
    const { color } = (await draw(pointsOf('value', evenValues), { steps: '0 5 10 15', palette })).scales;
    const sideOf = ([red, , blue]) => Math.sign(blue - red);
    expect([-1, 1, 4, 20].map((value) => sideOf(rgbaOf(cssOf(color.paintOf(value)))))).to.eql([-1, 1, 1, 1]);
  });

  it('keeps the middle of a domain in classes, and of the author’s colours', async () => {
    expect(await sidesAt([5, 12, 18], evenValues, { domain: '0 12 20', steps: '-10 0 10 14' })).to.eql([-1, 0, 1]);
    const { color } = (
      await draw(pointsOf('value', evenValues.slice(15)), { palette: ['#ff0000', '#ffffff', '#0000ff'] })
    ).scales;
    expect(Math.min(...rgbaOf(cssOf(color.paintOf(0))))).to.be.above(0.98);
  });

  it('is reversed by a reversed domain, also by quantiles', async () => {
    const values = [1, 2, 3, 5, 8, 13, 21, 34];
    for (const steps of ['', '4']) {
      const [up, down] = await Promise.all(
        ['1 34', '34 1'].map((domain) => draw(pointsOf('value', values), { scale: 'quantile', domain, steps })),
      );
      expect([1, 34].map(down.scales.color.paintOf)).to.eql([34, 1].map((value) => up.scales.color.paintOf(value)));
    }
  });

  it('reads its thresholds as the column is written', async () => {
    const ticksOf = async (cells, steps) =>
      (await draw(pointsOf('value', cells), { steps })).scales.color.ticks.map(({ value }) => value);
    expect(await ticksOf(['1.500,5', '9.000,5'], '2.000 5.000')).to.eql([2000, 5000]);
    expect(await ticksOf(['1,500.5', '9,000.5'], '2,000')).to.eql([2000]);
  });
});

describe('a value', () => {
  it('in kelvin is not in thousands', async () => {
    expect(await read(pointsOf('Temperature', ['288K', '301K']), { colorBy: 'Temperature' })).to.deep.include({
      values: { A: 288, B: 301 },
      problems: [],
    });
    for (const letter of ['K', 'T']) {
      const report = await read(pointsOf('value', [`288 ${letter}`, `40 ${letter}`]));
      expect([report.values, codesOf(report)]).to.eql([{ A: 288, B: 40 }, ['ambiguous-unit']]);
      expect(report.drawing.dataset.roles.color.numbers.unit.text).to.equal(letter);
    }
    expect(await read(pointsOf('value', ['288K', '4M', '$2T']))).to.deep.include({
      values: { A: 288e3, B: 4e6, C: 2e12 },
      problems: [],
    });
  });

  it('that several rows repeat is reported', async () => {
    const report = await read('Country,Orders\nFrance,5\nFrance,5\nFrance,5\nPeru,2');
    expect([report.values, report.problems[0].code, report.problems[0].values.count]).to.eql([
      { FR: 5, PE: 2 },
      'repeated-rows',
      2,
    ]);
  });

  it('may be a category, where a table of countries has no numbers', async () => {
    const { values, drawing } = await read(
      'Country,Capital,Phase\nPeru,Lima,Live\nChad,N’Djamena,Planned\nKenya,Nairobi,Live',
    );
    expect([values, drawing.scales.color.items.length]).to.eql([{ PE: 'Live', TD: 'Planned', KE: 'Live' }, 2]);
  });

  it('of a rare category is drawn over a common one of the same size', async () => {
    const rows = ['up', 'down', ...Array(49).fill('up')].map((status) => ({ lat: 1, lon: 1, status }));
    expect((await draw(rows, { colorBy: 'status' })).points.records.at(-1)).to.equal(1);
    const sized = rows.map((row, index) => ({ ...row, load: index === 5 ? 1 : 9 }));
    expect([...(await draw(sized, { colorBy: 'status', sizeBy: 'load' })).points.records].slice(-2)).to.eql([1, 5]);
  });
});

describe('headings', () => {
  const rows = '\nLima,100,10,900,90\nOslo,200,20,800,80';
  for (const [name, top] of Object.entries({
    repeated: 'City,Core,Core,Metro,Metro\nCity,People,Area,People,Area',
    merged: 'City,Core,,Metro,\n,People,Area,People,Area',
    'above the city': ',Core,,Metro,\nCity,People,Area,People,Area',
  }))
    it(`in two rows tell columns apart: ${name}`, async () => {
      const { values, features, problems } = await read(top + rows, { colorBy: 'Metro People' });
      expect([values, problems]).to.eql([{ Lima: 900, Oslo: 800 }, []]);
      expect(features[0].properties).to.include({ 'Core People': '100', 'Metro People': '900' });
    });

  it('that are repeated are numbered, and a choice of one is reported', async () => {
    const report = await read(`City,People,Area,People,Area${rows}`, { colorBy: 'People' });
    expect(report.features[0].properties).to.include({ People: '100', 'People 2': '900' });
    expect([report.values.Lima, codesOf(report)]).to.eql([100, ['repeated-heading']]);
  });

  it('may have a row of units under them', async () => {
    const report = await read(`lat,lon,wind\ndegrees_north,degrees_east,kts\n${'1,2,3\n4,5,6\n'.repeat(2)}`);
    expect([report.drawn, report.drawing.unplaced, report.warning]).to.eql([4, 0, '']);
  });

  it('name points by their province or country, and a row at 0, 0 counts once', async () => {
    const report = await read(
      'Province/State,Country/Region,Lat,Long,1/13/2021,1/14/2021\n,Peru,-9,-75,1,2\nYukon,Canada,64,-135,4,5\nQuebec,Canada,53,-73,4,6\n,A ship,0,0,7,8',
    );
    expect(Object.keys(report.values)).to.eql(['Peru', 'Yukon', 'Quebec', 'A ship']);
    expect(report.problems.map(({ code, values }) => [code, values.count])).to.eql([['null-island', 1]]);
  });
});

describe('an attribute with no effect', () => {
  const points = 'name,lat,lon,town,empty,n\nA,1,1,Lima,,5\nB,2,2,Oslo,,6';
  const line = feature('LineString', box(0, 0, 9, 9));
  const cases = [
    ['slider', points, { slider: true }],
    ['at', points, { at: '2020' }],
    ['time-by', points, { timeBy: 'town' }],
    ['from-by', points, { fromBy: 'town' }],
    ['latitude-by', points, { latitudeBy: 'lat', placeBy: 'town' }],
    ['name-by', points, { nameBy: 'empty' }],
    ['color-by', points, { colorBy: 'empty' }],
    ['color-by', points, { colorBy: 'n', mark: 'heat' }],
    ['size-by', points, { sizeBy: 'empty' }],
    ['size-by', 'country,n\nPeru,1', { sizeBy: 'n' }],
    ['shapes-by', points, { shapesBy: 'id' }],
    ['palette', points, { palette: 'viridis' }],
    ['steps', points, { colorBy: 'town', steps: '3' }],
    ['mark', points, { mark: 'arc' }],
    ['mark', line, { mark: 'bar' }],
    ['slider', 'country,2020\nPeru,1', { slider: true }],
  ];
  for (const [attribute, file, given] of cases)
    it(`is reported: ${JSON.stringify(given)}`, async () => {
      const { problems } = await read(file, given);
      expect(problems.map((each) => [each.code, each.attribute])).to.eql([['no-effect', attribute]]);
    });
});

describe('KML', () => {
  const placemark = (name, more = '') =>
    `<Placemark><name>${name}</name>${more}<Point><coordinates>1,2</coordinates></Point></Placemark>`;
  const kml = (...parts) => `<kml xmlns="http://www.opengis.net/kml/2.2"><Document>${parts.join('')}</Document></kml>`;
  const hidden = '<visibility>0</visibility>';
  const overlay =
    '<GroundOverlay><LatLonBox><north>2</north><south>1</south><east>2</east><west>1</west></LatLonBox></GroundOverlay>';

  it('leaves out what is hidden, and overlays, and names them', async () => {
    const report = await read(
      kml(placemark('A'), placemark('B', hidden), `<Folder>${hidden}${placemark('C')}</Folder>`, overlay),
    );
    expect([namesIn(report), report.problems[0].values.leftOut]).to.eql([
      'A',
      ['2 hidden Placemarks', '1 GroundOverlay'],
    ]);
    expect(await errorOf(kml(overlay))).to.include({ code: 'left-out' });
    expect(await errorOf(kml('<NetworkLink><Link><href>other.kml</href></Link></NetworkLink>'))).to.include({
      code: 'linked-kml',
    });
  });

  it('gives a run of plain placemarks the same features as placemarks that are read one by one', async () => {
    const style = (id, color) => `<Style id="${id}"><IconStyle><color>${color}</color></IconStyle></Style>`;
    const run = (count, more) =>
      Array.from({ length: count }, (_, n) => placemark(` P${n}`, more?.(n)).replace('1,2', `\n-${n}.5,${n},7 `)).join(
        '\n',
      );
    const file = kml(
      style('red', 'ff0000ff'),
      style('blue', 'ffff0000'),
      run(3),
      run(5, (n) => `<description>No. ${n}</description><styleUrl>#${n < 3 ? 'red' : 'blue'}</styleUrl>`),
      run(4, (n) => (n === 2 ? '<description>Fish &amp; chips</description>' : '')),
      `<Folder>${hidden}${run(3)}</Folder><!-- ${run(2)} -->`,
      placemark('Quote', `<description><![CDATA[${run(2)}]]></description>`),
    );
    const seen = ({ features, problems }) => ({ features, problems });
    const report = await read(file);
    // A space in the tag makes a placemark no longer plain.
    const oneByOne = await read(file.replace(/<!\[CDATA[^]*?\]\]>|<Placemark>/g, (tag) => tag.replace(/k>$/, 'k >')));
    expect(seen(report)).to.eql(seen(oneByOne));
    expect([report.drawn, report.problems[0].values.leftOut]).to.eql([13, ['3 hidden Placemarks']]);
  });

  it('has times in its TimeSpans', async () => {
    const span = (inner) => `<TimeSpan>${inner}</TimeSpan>`;
    const file = kml(
      placemark('A', span('<begin>1990</begin>')),
      placemark('B', span('<begin>2000</begin><end>2005</end>')).replace('1,2', '3,4'),
    );
    const report = await read(file, { at: '1995' });
    expect([namesIn(report), codesOf(report)]).to.eql(['A', ['left-out']]);
  });

  it('may have a prefix on every element', async () => {
    const file = kml(placemark('A'))
      .replace(/<(\/?)/g, '<$1kml:')
      .replace('xmlns', 'xmlns:kml');
    expect((await read(file)).places).to.eql([['A', 1, 2]]);
  });
});

describe('bad input', () => {
  it('in one feature skips that feature', async () => {
    const report = await read(
      collection({ type: 'Feature', properties: {}, geometry: { type: 5 } }, feature('Point', [1, 2])),
    );
    expect([report.drawn, codesOf(report)]).to.eql([1, ['bad-geometry']]);
  });

  it('around JSON is named', async () => {
    const json = '[{"lat": 1, "lon": 2}]';
    const causes = {
      'code fence': `Here it is:\n\`\`\`json\n${json}\n\`\`\``,
      comment: `# offices\n/* 2024 */ ${json}`,
      JavaScript: `var offices = ${json};`,
    };
    for (const [cause, file] of Object.entries(causes)) {
      const { code, message } = await errorOf(file);
      expect([code, message.includes(cause)]).to.eql(['invalid-json', true]);
    }
  });

  it('of long edges is refused before they are cut into pieces', async () => {
    const zigzag = Array.from({ length: 200_000 }, (_, index) => [170 * (index % 2), index / 1e4]);
    const before = process.memoryUsage().arrayBuffers;
    for (const file of [feature('LineString', zigzag), feature('Polygon', [zigzag])])
      expect(await errorOf(file)).to.include({ code: 'over-limit' });
    expect(process.memoryUsage().arrayBuffers - before).to.be.below(20e6);
  });

  it('of rows that all contradict each other is refused with the cure', async () => {
    const rows = Array.from(
      { length: 200_000 },
      (_, index) => `${countries.regions[index % 200].code},kind ${Math.floor(index / 200)},${index}`,
    );
    const { code, fix } = await errorOf(`country,series,value\n${rows.join('\n')}`);
    expect([code, fix]).to.eql(['conflicting-values', { where: 'series = kind 0' }]);
  });
});
