import { describe, it } from 'node:test';
import { expect } from 'chai';
import { trimShapes } from '../../src/integrations/editing/trimming/trimmed-shapes.ts';
import { trimTable } from '../../src/integrations/editing/trimming/trimmed-table.ts';
import { box, collection, feature, pause, read } from './support/layers.js';

const originalOf = ({ drawing: { dataset } }, { tooltip = '' } = {}) => ({ dataset, tooltip, pause });
const pictureOf = ({ features, times, at }) => [
  features.map(({ name, value, place }) => [name, value, place]),
  times,
  at,
];

/** Trims a file, and checks that a layer with the copy has the same features. */
async function trimmed(content, given = {}) {
  const whole = await read(content, given);
  const copy = await trimTable(originalOf(whole, given));
  const again = await read(copy.text, { ...given, columns: '', ...copy.settings });
  expect(pictureOf(again)).to.eql(pictureOf(whole));
  return { ...copy, again };
}

const STAFF = `Confidential: staff list
name,city,country,email,salary,team
Ada,London,Canada,ada@example.com,91000,Sales
Bo,Lima,Peru,bo@example.com,52000,Sales
Cy,Oslo,Norway,cy@example.com,78000,Legal
Di,Xyzzyville,Peru,di@example.com,66000,Sales
`;

describe('the copy of a table that is handed out', () => {
  it('has the columns that place and name its rows, and neither the rows nor the columns of `where`', async () => {
    const { text, dropped, droppedRows } = await trimmed(STAFF, { where: 'team = Sales; salary < 60000' });
    expect(text).to.equal('name,city,country\nBo,Lima,Peru\n');
    expect([dropped, droppedRows]).to.eql([['email', 'salary', 'team'], 3]);
  });

  it('counts a row that could not be placed, without its cells', async () => {
    const { text, again } = await trimmed(STAFF);
    expect(text).not.to.match(/Di|Xyzzy/);
    expect([again.rows, again.drawing.dataset.unplaced]).to.eql([4, 1]);
  });

  it('has the columns of the colour and the tooltip', async () => {
    const { kept } = await trimmed(STAFF, { colorBy: 'team', tooltip: '{EMAIL} in {name}' });
    expect(kept).to.eql(['name', 'city', 'country', 'email', 'team']);
  });

  it('does not take a tooltip’s numbers for a colour once they are the only ones', async () => {
    const { kept, settings } = await trimmed('country,a,b\nPeru,1,2\nChad,3,4', { tooltip: '{a}' });
    expect([kept, settings.colorBy]).to.eql([['country', 'a'], 'none']);
  });

  it('has each year of a wide table', async () => {
    const { text } = await trimmed('Country,Contact,2020,2021\nPeru,Ada,1,2\nChad,Bo,3,\nWorld,Cy,4,2');
    expect(text).to.equal('Country,2020,2021\nPeru,1,2\nChad,3,\n');
  });

  it('has only the series that is shown', async () => {
    const table = 'Country,Sales 2022,Sales 2023,Profit 2022,Profit 2023\nPeru,1,2,3,4\nChad,5,6,7,8';
    expect((await trimmed(table)).kept).to.eql(['Country', 'Sales 2022', 'Sales 2023']);
    expect((await trimmed(table, { colorBy: 'Profit' })).kept).to.eql(['Country', 'Profit 2022', 'Profit 2023']);
  });

  it('keeps a town in the country that only the hidden rows showed', async () => {
    const table = 'town,open\nLyon,no\nGrenoble,no\nToulouse,no\nNantes,no\nVienne,yes';
    const { text, again } = await trimmed(table, { where: 'open = yes' });
    expect(again.places[0][1]).to.be.closeTo(4.9, 0.2);
    expect(text).not.to.match(/Lyon|open/);
  });

  it('keeps the decimal mark that only the other cells showed, in a page of any language too', async () => {
    const table = 'country,value,share\nPeru,1.200,"0,5"\nChad,3.400,"0,25"';
    const { again, settings, asCells } = await trimmed(table);
    expect([again.values, settings.decimal]).to.eql([{ PE: 1200, TD: 3400 }, 'comma']);
    expect((await (await trimmed('country,value\nPeru,1.200\nChad,3.400')).asCells()).settings.decimal).to.equal(
      'point',
    );
    expect((await asCells()).rows[1]).to.eql(['Peru', '1.200']);
  });

  it('keeps the order of day and month that only a hidden row showed', async () => {
    const rows = ['Peru,01/02/2024,1,yes', 'Peru,05/03/2024,2,yes', 'Chad,25/03/2024,777,no'];
    const swapped = rows.map((row) => row.replace(/(\d\d)\/(\d\d)/, '$2/$1'));
    for (const lines of [rows, swapped]) {
      const { text, again } = await trimmed(['country,date,value,public', ...lines].join('\n'), {
        where: 'public = yes',
      });
      expect(again.times).to.eql(['2024-02-01', '2024-03-05']);
      expect(text).not.to.match(/Chad|777/);
    }
  });

  it('gives a file with no header its headings', async () => {
    const { text } = await trimmed('Lima,-12.05,-77.04,x1\nCusco,-13.52,-71.97,x2', { columns: 'name, lat, lon' });
    expect(text).to.equal('name,lat,lon\nLima,-12.05,-77.04\nCusco,-13.52,-71.97\n');
  });

  it('has only the used properties of GeoJSON, and its styles', async () => {
    const owner = { phone: '555-0100' };
    const file = collection(
      { ...feature('Point', [2, 48, 555], { name: 'A', 'marker-size': 'large', owner, open: 1 }), id: 555 },
      feature('Polygon', [box(0, 0, 5, 5)], { name: 'B', 'stroke-width': 3, owner, open: 1 }),
      feature('Point', [9, 9], { name: 'Secret', open: 0 }),
    );
    const { text, kept } = await trimmed(JSON.stringify({ ...file, token: '555' }), { where: 'open = 1' });
    expect(text).not.to.match(/555|Secret/);
    expect(kept).to.eql(['name', 'marker-size', 'stroke-width']);
  });

  it('has neither the descriptions of KML nor the times of a GPX track', async () => {
    const line = '<LineString><coordinates>0,0 10,10</coordinates></LineString>';
    const kml = `<kml xmlns="http://www.opengis.net/kml/2.2"><Placemark><name>A</name><description>555</description>${line}</Placemark></kml>`;
    const point = (at) => `<trkpt lat="${at}" lon="1"><ele>555</ele><time>2024-05-05T05:5${at}:55Z</time></trkpt>`;
    const gpx = `<gpx><trk><name>Run</name><trkseg>${[1, 2, 3].map(point).join('')}</trkseg></trk></gpx>`;
    for (const file of [kml, gpx]) expect((await trimmed(file, { timeBy: 'none' })).text).not.to.match(/555|2024/);
  });

  it('has only the used keys of rows in JSON', async () => {
    const rows = [{ name: 'A', location: { lat: 1.5, lon: 2.5, door: 'x' }, email: 'a@example.com' }];
    const given = { latitudeBy: 'location.lat', longitudeBy: 'location.lon' };
    expect((await trimmed(JSON.stringify({ rows }), given)).kept).to.eql(['name', 'location.lat', 'location.lon']);
  });

  it('has only the properties of its shapes that match and name them', async () => {
    const area = (code, west) =>
      feature('Polygon', [box(west, 0, west + 5, 5)], { code, name: `Area ${code}`, boss: 'Ada' });
    const layer = await read('code,value\nN1,3\nS2,4', { shapes: collection(area('N1', 0), area('S2', 9)) });
    const { text, dropped } = await trimShapes(originalOf(layer));
    expect(dropped).to.eql(['boss']);
    expect(pictureOf(await read('code,value\nN1,3\nS2,4', { shapes: text }))).to.eql(pictureOf(layer));
  });
});
