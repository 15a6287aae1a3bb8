import { createWriteStream, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { describeWithOutsideData, outsideData, scratchFolder } from '@synchronia/testing';
import iconv from 'iconv-lite';
import yazl from 'yazl';
import { understandRow } from '../understand-row';
import { openSource } from './open-source';
import { sheetRows } from './sheet-rows';

const path = join(scratchFolder(), 'file');
const HEAD = 'business,category,deal,price';
const CELLS = { business: 'Café’s', category: 'Treats', deal: 'Tea', price: '5' };
const SHEET = `${HEAD}\n${Object.values(CELLS)}\n`;

async function rowsOf(content, file = path) {
  if (content !== undefined) writeFileSync(file, content);
  const rows = [];
  for await (const row of (await openSource(file))()) rows.push(row);
  return rows;
}
const warning = (row, text) => ({ row, warning: expect.stringContaining(text) });
const refusal = (text) => ({ kind: 'unusable', message: expect.stringContaining(text) });

describe('a text sheet', () => {
  test.each([
    ['a BOM', `\ufeff${SHEET}`],
    ['UTF-16 and tabs', iconv.encode(SHEET.replaceAll(',', '\t'), 'utf-16le', { addBOM: true })],
    ['UTF-32', iconv.encode(SHEET, 'utf-32le', { addBOM: true })],
    ['Windows-1252', iconv.encode(SHEET, 'windows-1252')],
    ['a separator hint', `sep=:\r\n${SHEET.replaceAll(',', ':')}`],
    ['old Mac line ends', SHEET.replaceAll('\n', '\r')],
    ['synonyms', SHEET.replace(HEAD, 'Merchant,CATEGORY*,Offer title,"Price\n(KSh)"')],
    ['a repeated header', `${SHEET}\n${HEAD}`],
    ['a text formula', SHEET.replace('Tea', '="Tea"')],
    ["an export's figures", SHEET.replace('price', 'price,views,likes,claimed,redeemed')],
  ])('with %s gives the same cells', async (_, content) => {
    expect(await rowsOf(content)).toEqual([{ row: 2, cells: CELLS }]);
  });

  test.each(['utf-8', 'windows-1252'])(
    'in %s keeps its one accent, after long English prose',
    async (encoding) => {
      const prose = 'A,B,The best of the season and the things that you are going to want,5\n';
      const rows = await rowsOf(
        iconv.encode(`${HEAD}\n${prose.repeat(2000)}A,B,Crème,5`, encoding),
      );
      expect(rows.at(-1).cells.deal).toBe('Crème');
    },
  );

  test('that was cut off names its last row', async () => {
    expect(await rowsOf(`${SHEET}A,B,C`)).toContainEqual(warning(3, '3 cells under 4 headings'));
  });

  test('keeps typed quotes, and numbers rows as a spreadsheet does', async () => {
    const rows = await rowsOf(`${HEAD}\nA,B,12" pizza,1\nA,B,"2\nlines",1\nA,B, "x, ""y""" ,1`);
    expect(rows.map(({ row, cells }) => [row, cells.deal])).toEqual([
      [2, '12" pizza'],
      [3, '2\nlines'],
      [4, 'x, "y"'],
    ]);
  });

  test('names the columns that it leaves out, and a price split by its comma', async () => {
    const header = `${HEAD},Colour,Phone,WhatsApp,GPS,stock`;
    expect(await rowsOf(`${header}\nA,B,C,5,,1,2,"-1.2, 36.8",\nA,B,C,1,500,,,,,`)).toMatchObject([
      warning(1, '"Colour" is not understood'),
      warning(1, '"Phone" means the same as "WhatsApp"'),
      { cells: { whatsapp: '2', location: '-1.2, 36.8' } },
      { row: 3, rejection: expect.stringContaining('lack its quotes') },
    ]);
  });
});

test.each([
  [`${HEAD}\nA,B,"open,1\nA,B,"next",2`, 'row 2 has a quote'],
  [`${HEAD},Deal price`, 'price twice'],
  [`${HEAD} (USD)`, 'in shillings'],
  [`${HEAD},Ends (mm/dd/yyyy)`, 'day first'],
  ['Offers\nbusiness;deal;category', 'no price column in its header (row 2)'],
  [iconv.encode(SHEET, 'utf-16be'), 'save it as "CSV UTF-8"'],
  [Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'old Excel workbook'],
  ['SQLite format 3\0\x10\0\x01', 'is not a CSV'],
  ['// deals\n[]', 'a comment'],
  ['PK\x03\x04 cut short', 'damaged workbook'],
  ['[{"business":"A","deal":"B","price":1}]', 'no category key'],
  ['{"elements":[]}', 'no deals or places'],
])('%j is unusable: %s', (content, cause) =>
  expect(rowsOf(content)).rejects.toMatchObject(refusal(cause)),
);

test('a file past 200 MB is refused unread', async () => {
  truncateSync(path, 200 * 2 ** 20 + 1);
  await expect(rowsOf()).rejects.toMatchObject(refusal('larger than 200 MB'));
});

test('a CSV past the row limit is refused unparsed, and lines inside quotes are not rows', async () => {
  writeFileSync(path, `${HEAD}\n${'A,"B"\n'.repeat(1_000_100)}`);
  await expect(openSource(path)).rejects.toMatchObject(refusal('more than 1,000,000 rows'));
  expect(await rowsOf(`${HEAD}\n${`A,B,"${'x\n'.repeat(300_000)}",1\n`.repeat(4)}`)).toHaveLength(
    4,
  );
});

test('the row after the millionth is refused', async () => {
  function* lines() {
    yield { row: 1, texts: HEAD.split(',') };
    for (let row = 2; row <= 1_000_002; row++) yield { row, texts: ['A'] };
  }
  let last;
  const readAll = async () => {
    for await (const { row } of sheetRows(lines())) last = row;
  };
  await expect(readAll()).rejects.toMatchObject(refusal('more than 1,000,000 rows'));
  expect(last).toBe(1_000_001);
});

describe('a workbook', () => {
  const text = (value) => `<c t="inlineStr"><is><t>${value}</t></is></c>`;
  const TITLES = `<row r="3">${`${HEAD},ends,ref`.split(',').map(text).join('')}</row>`;
  const links = (...pairs) =>
    `<Relationships>${pairs.map(([kind, to]) => `<Relationship Id="${to}" Type="x/${kind}" Target="${to}"/>`).join('')}</Relationships>`;

  async function saveWorkbook(sheets, { properties = '', after = '' } = {}) {
    const names = Object.keys(sheets);
    const parts = {
      '_rels/.rels': links(['officeDocument', '/xl/book.xml']),
      'xl/book.xml': `<x:workbook><x:workbookPr ${properties}/>${names.map((name) => `<x:sheet name="${name}" r:id="${name}"/>`).join('')}</x:workbook>`,
      'xl/_rels/book.xml.rels': links(
        ...names.map((name) => ['worksheet', name]),
        ['styles', 'styles'],
        ['sharedStrings', 'strings'],
      ),
      'xl/strings': `<sst><si><r><t>Tea </t></r><r><t>&amp;_x000D_</t></r><rPh><t>ti</t></rPh></si></sst>`,
      'xl/styles': `<s><numFmt numFmtId="164" formatCode="0000"/><numFmt numFmtId="165" formatCode="[$$-409]0"/><cellXfs>${[0, 14, 164, 165, 9].map((id) => `<xf numFmtId="${id}"/>`).join('')}</cellXfs></s>`,
    };
    for (const name of names) parts[`xl/${name}`] = `<w>${sheets[name]}${after}</w>`;
    const zip = new yazl.ZipFile();
    for (const [name, xml] of Object.entries(parts)) zip.addBuffer(Buffer.from(xml), name);
    zip.end();
    await pipeline(zip.outputStream, createWriteStream(path));
  }

  test.each([
    ['', 47882],
    ['date1904="1"', 46420],
  ])('with %j gives each kind of cell as the sheet means it', async (properties, serial) => {
    const rows = [
      `${text('Gym')}<c r="C4" t="s"><v>0</v></c><c><f>2*3</f><v>6</v></c><c s="1"><v>${serial}</v></c><c s="2"><v>7</v></c>`,
      '<c r="C5"><f>A1</f></c><c s="3"><v>15</v></c>',
      '<c r="D6" s="4"><v>0.2</v></c>',
    ];
    const Deals = TITLES + rows.map((cells) => `<row>${cells}</row>`).join('');
    const sheets = { Notes: `<row>${text('Read me')}</row>`, Deals, March: TITLES };
    await saveWorkbook(sheets, { properties, after: '<mergeCell ref="A4:A5"/>' });
    expect(await rowsOf()).toMatchObject([
      warning(1, 'save "March" as a file of its own'),
      { row: 4, cells: { deal: 'Tea &\r', price: '6', ends: '2031-02-03', ref: '0007' } },
      { row: 5, cells: { business: 'Gym', deal: '#UNCALCULATED!', price: '$15' } },
      { row: 6, cells: { business: '', price: '20%' } },
    ]);
  });

  test('past the row limit is refused before its rows are parsed', async () => {
    await saveWorkbook({ Deals: TITLES + '<row><c><v>1</v></c></row>'.repeat(1_010_000) });
    await expect(openSource(path)).rejects.toMatchObject(refusal('more than 1,000,000 rows'));
  });

  test.each([
    [200 * 2 ** 20 + 1, 'larger than 200 MB once unzipped'],
    [10, 'damaged workbook'],
  ])('whose part declares %d bytes is refused: %s', async (size, cause) => {
    await saveWorkbook({ Deals: TITLES });
    const bytes = readFileSync(path);
    bytes.writeUInt32LE(size, bytes.lastIndexOf('PK\x01\x02') + 24);
    await expect(rowsOf(bytes)).rejects.toMatchObject(refusal(cause));
  });
});

const understood = (rows) => rows.map((row) => ({ ...row, ...understandRow(row, ['KE']) }));

describe('JSON', () => {
  test.each([
    ['inside an object', JSON.stringify({ tags: ['a'], deals: [CELLS] }), 1],
    ['one to a line', `${JSON.stringify(CELLS)}\n{}\n`, 1],
    ['as a table', JSON.stringify([Object.keys(CELLS), Object.values(CELLS)]), 2],
  ])('deals %s give the same cells', async (_, content, row) => {
    expect(await rowsOf(content)).toEqual([{ row, cells: CELLS }]);
  });

  const ring = [
    [36.8, -1.2],
    [36.9, -1.2],
    [37.0, -1.5],
  ];
  const tags = { name: 'Inn' };
  const centre = { business: { name: 'Inn', position: { latitude: -1.3, longitude: 36.9 } } };

  test('an Overpass way sits at the centre of its nodes, which are not rows', async () => {
    const elements = [
      { type: 'way', id: 1, nodes: [0, 1, 2, 0], tags },
      ...ring.map(([lon, lat], id) => ({ type: 'node', id, lat, lon })),
      { type: 'relation', center: { lat: -1.3, lon: 36.9 }, tags },
      { type: 'way', nodes: [0, 9], tags },
    ];
    expect(understood(await rowsOf(JSON.stringify({ elements })))).toMatchObject([
      { row: 1, record: centre },
      { row: 5, record: centre },
      { row: 6, rejection: expect.stringContaining('lacks some of its nodes') },
    ]);
  });

  test('a GeoJSON feature sits at its point, or at the centre of its outline', async () => {
    const features = [
      { type: 'Point', coordinates: [36.9, -1.3, 1700] },
      { type: 'Polygon', coordinates: [[...ring, ring[0]]] },
      null,
    ].map((geometry) => ({ type: 'Feature', geometry, properties: tags }));
    expect(understood(await rowsOf(JSON.stringify({ features })))).toMatchObject([
      { record: centre },
      { record: centre },
      { rejection: 'the place has no coordinates' },
    ]);
  });
});

describeWithOutsideData('real hotels', () => {
  test('each phone and timetable is read or named in a warning, and costs no row', async () => {
    const hotels = understood(await rowsOf(undefined, outsideData('places/osm-kenya-hotels.json')));
    const named = hotels.filter(({ place }) => place.metadata.name);
    expect(named.filter(({ record }) => record)).toHaveLength(2003);

    for (const { place, record, warnings } of named) {
      const { mobile, phone = place.metadata['contact:phone'], opening_hours } = place.metadata;
      const { whatsapp, serviceHours } = record.business;
      const isNamed = (column) => warnings.some((reason) => reason.startsWith(column));
      if (whatsapp) expect((mobile ?? phone).replace(/\D/g, '')).toContain(whatsapp.slice(4));
      else expect(isNamed('whatsapp')).toBe(Boolean(mobile ?? phone));
      if (!serviceHours) expect(isNamed('hours')).toBe(Boolean(opening_hours));
      for (const { startTime, endTime } of serviceHours?.filter((day) => !day.isClosed) ?? []) {
        expect(opening_hours.replace('24/7', '00:00-24:00')).toContain(`${startTime}-${endTime}`);
      }
    }
  });
});
