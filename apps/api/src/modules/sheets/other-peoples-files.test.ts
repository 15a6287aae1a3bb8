import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describeWithOutsideData, outsideData, scratchFolder } from '@synchronia/testing';
import { buildProgram, runProgram } from '../../app/cli/program';
import { useTestServer } from '../../testing/test-server';
import { textCell, textRow, workbook, workbookParts, zipped } from '../../testing/workbooks';
import { NO_CHOICES } from './choices';
import { sheetHeader } from './reading/header/sheet-header';

const server = useTestServer();
const cwd = scratchFolder();
const position = { latitude: -1.28, longitude: 36.82 };
const AT = '-1.28,36.82';

async function runOn(file, flags = []) {
  let [stdout, stderr] = ['', ''];
  const terminal = { cwd, out: (text) => (stdout += text), err: (text) => (stderr += text) };
  const program = buildProgram({ terminal, services: async () => server.services });
  const exitCode = await runProgram(
    program,
    ['import', file, '--json', '--dry-run', ...flags],
    terminal,
  );
  const report = stdout && JSON.parse(stdout);
  return { exitCode, stderr, ...report, said: report.warnings?.map((it) => it.reason).join('\n') };
}

function run(content, ...flags) {
  const isData = typeof content === 'object' && !Buffer.isBuffer(content);
  writeFileSync(join(cwd, 'file'), isData ? JSON.stringify(content) : content);
  return runOn('file', flags);
}

/** Each line of flags in a refusal, as a shell hands them on. */
const remedies = ({ stderr }) =>
  stderr
    .match(/^ {2}--.*/gm)
    .map((line) => execFileSync('sh', ['-c', `printf '%s\\0' ${line}`], { encoding: 'utf8' }))
    .map((words) => words.split('\0').slice(0, -1));

test.each([
  [
    `title,price,categoryName,location/lat,location/lng,url\nTaa,$$,Bar,${AT},https://taa.example`,
    ['price', 'categoryName', 'url'],
  ],
  [
    `name,geometry.location.lat,geometry.location.lng,geometry.viewport.northeast.lat,price\nTaa,${AT},-1,2`,
    ['geometry.viewport.northeast.lat', 'price'],
  ],
  [
    `Unnamed: 0;place_name;place_lat;place_lng;cuisines\n0;Taa;-1,28;36,82;['Indian']`,
    ['Unnamed: 0', 'cuisines'],
  ],
  [`Our list\nshop,name,Shop URL,Google Maps link\nbakery,Taa,x,"geo:${AT}"`, ['shop', 'Shop URL']],
  [
    {
      results: [
        { name: 'Taa', geometry: { location: { lat: -1.28, lng: 36.82 } }, price_level: 2 },
      ],
    },
    ['price_level'],
  ],
  [
    {
      features: [
        { geometry: { coordinates: [36.82, -1.28] }, properties: { place_name: 'Taa', stars: 3 } },
      ],
    },
    ['stars'],
  ],
])('%j is a list of places, which leaves out %j', async (content, unused) => {
  const { records, said } = await run(content);
  expect(records).toEqual([{ row: expect.any(Number), business: { name: 'Taa', position } }]);
  expect([...said.matchAll(/column "(.*?)".*left out/g)].map(([, title]) => title)).toEqual(unused);
});

test.each([
  `Shop name,name,Type,Old price,Current price,Discount,GPS\nTaa,Chai,Cafe,100,80,-20%,"${AT}"`,
  `Jina la duka,Bidhaa,Aina,Bei ya kawaida,Punguzo (%),Mahali\nTaa,Chai,Keki,100,20,"${AT}"`,
  `Name of the business,Product,Offer,Cuisines,Price,Offer price,lat,long\nTaa,Chai,20% off,"['Tea']",100,80,${AT}`,
])('%j is one deal', async (content) => {
  expect((await run(content)).records).toMatchObject([
    {
      business: { name: 'Taa', position },
      deal: { headline: 'Chai', category: 'Treats', price: 80, regularPrice: 100 },
    },
  ]);
});

test('a location that holds no position is the address', async () => {
  const { records, said } = await run(`name,location,lat,lon\nTaa,"Moi Avenue, Nairobi",${AT}`);
  expect(records[0].business.address).toBe('Moi Avenue, Nairobi');
  expect(said).toContain('"location" was read as address');
});

test.each([
  [
    ',name,Current price,Old price\n0,Kettle,"KSh 1,299","KSh 1,999"',
    [{ headline: 'Kettle', price: 1299 }],
  ],
  [`name,lat,lon,Normal price,Offer price\nTaa,${AT},100,80`, [{ price: 80 }, undefined]],
  [`Owner's $(name),north,east\nTaa,-1.2801,36.8201`, [undefined]],
  [`shop,deal,type,price,price,pin\nTaa,Chai,Cafe,80,100,"${AT}"`, [{ price: 80 }]],
  [
    [{ shop: 'Taa', blurb: 'Hot chai', price: 80, at: { lat: -1.2801, lng: 36.8201 } }],
    [{ headline: 'Hot chai' }],
  ],
])('%j is refused with flags that work', async (content, deals) => {
  const refused = await run(content);
  expect(refused).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('Headers in') });
  const outcomes = [];
  for (const flags of remedies(refused))
    outcomes.push((await run(content, ...flags)).records[0].deal);
  expect(outcomes).toMatchObject(deals);
});

test.each([
  'Product,Price,Old price,Stock Availability,Rating\nKettle,80,100,In stock,No rating available',
  'name,brand,price\nKettle,Generic,80',
  'Product,Current price,Current Price,Discount Category\nKettle,KSh 80,80,High\n,Highest,80,',
])("%j is a shop's list, and no remark in it is offered as the business", async (content) => {
  const [flags] = remedies(await run(content));
  expect(flags).not.toContain('--map');
  expect((await run(content, ...flags)).records).toMatchObject([
    { deal: { headline: 'Kettle', price: 80 } },
  ]);
});

test('prices are for one and in shillings, and a sum is no deal', async () => {
  const rows = ['A,80 pp,No old price,KES', 'B,80/= per person,,', 'C,80,,USD', 'TOTAL,240,,'];
  const { records, rejected, warnings } = await run(
    ['Offer,Price,Old price,Currency', ...rows].join('\n'),
    ...['business=Taa', 'category=Cafe', `location=${AT}`].flatMap((value) => ['--set', value]),
  );
  expect(records.map(({ deal }) => deal.price)).toEqual([80, 80]);
  expect(rejected.map(({ reason }) => reason).join()).toMatch(/currency is "USD".*is a sum/);
  expect(warnings).toEqual([]);
});

test('both of two rival headers are shown with their column, to choose between', () => {
  const layouts = [];
  const read = () =>
    sheetHeader({ texts: ['Price', 'price'] }, [{ row: 2, texts: ['80', '100'] }], {
      choices: NO_CHOICES,
      onLayout: (it) => layouts.push(it),
    });
  expect(read).toThrow('twice');
  expect(layouts[0]).toMatchObject({
    headers: [{ column: 'price' }, { column: 'price' }],
    isIncomplete: false,
  });
});

test('a title is the headline before a service is', async () => {
  const { records } = await run(
    `Shop,Service,Title,Type,Price,GPS\nTaa,Hair,Friday cut,Salon,80,"${AT}"`,
  );
  expect(records[0].deal.headline).toBe('Friday cut');
});

test('a latitude that may have lost its minus sign is named, and a northern town is not', async () => {
  const { warnings } = await run('name,lat,lon\nTaa,1.2864,36.8172\nKona,0.5143,35.2698');
  expect(warnings).toEqual([{ row: 2, reason: expect.stringContaining('minus sign') }]);
});

test("--set fills gaps and unknown trades, and a row's own value wins", async () => {
  const content = `shop,deal,type,price\nTaa,A,Gym,5\nTaa,B,,5\nTaa,C,Plumber,5`;
  const at = ['--set', `location=${AT}`];
  expect((await run(content, ...at)).rejected[1].reason).toMatch(/Wellness.*--set category/);
  const { records, said } = await run(content, ...at, '--set', 'category=Cafe');
  expect(records.map(({ deal }) => deal.category)).toEqual(['Fitness', 'Treats', 'Treats']);
  expect(said).toContain('"Plumber" is not known');
});

test('a file of tagged places takes --set and --map too', async () => {
  const places = [{ lat: -1.28, lon: 36.82, tags: { name: 'Taa', brand: 'Mwanga' } }];
  expect((await run(places, '--set', 'city=Thika')).records[0].business.city).toBe('Thika');
  expect((await run(places, '--map', 'brand=business')).records[0].business.name).toBe('Mwanga');
});

test.each([
  [['--set', 'city'], 'COLUMN=VALUE'],
  [['--set', 'colour=red'], '"colour" is not a column'],
  [['--set', 'price=lots'], 'price "lots" is not a number'],
  [['--set', 'hours=late'], 'hours "late"'],
  [['--set', 'city=A', '--set', 'city=B'], 'twice'],
  [['--map', 'Shop=business'], 'no header "Shop"'],
  [['--map', 'lat=city', '--map', 'lon=city'], 'two headers'],
])('%j is refused: %s', async (flags, cause) => {
  expect(await run(`name,lat,lon\nTaa,${AT}`, ...flags)).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining(cause),
  });
});

test('a workbook gives its links, percentages and whole shillings', async () => {
  const number = (style, value) => `<c s="${style}"><v>${value}</v></c>`;
  const row = (name, ...cells) =>
    `<row>${[name, 'Chai', 'Cafe'].map(textCell).join('')}${cells.join('')}</row>`;
  const formula = `<c t="str"><f>HYPERLINK("https://maps.google.com/?q=${AT}","Map")</f><v>Map</v></c>`;
  const parts = workbookParts({
    styles: [0, 9, 3].map((id) => `<xf numFmtId="${id}"/>`).join(''),
    sheet:
      textRow(['Shop', 'Offer', 'Type', 'Location', 'Normal price', 'Discount', 'Offer price']) +
      row('A', formula, number(0, 999), number(1, 0.125)) +
      row('B', textCell('Here'), number(0, 999), '<c/>', number(2, 874.5)) +
      '<hyperlink ref="D3" r:id="a" location="map=17/-1.28/36.82"/>',
  });
  parts['xl/_rels/sheet.rels'] =
    '<r><Relationship Id="a" Target="https://www.openstreetmap.org/"/></r>';
  expect((await run(await zipped(parts))).records).toMatchObject([
    { business: { position }, deal: { price: 874.13 } },
    { business: { position }, deal: { price: 875 } },
  ]);
  const refused = await run(await workbook({ sheet: textRow(['Product', 'Price']) }));
  expect(refused.stderr).toContain('row 1 of the sheet "Deals": "Product", "Price"');
});

describeWithOutsideData("a sheet in owners' words", () => {
  test('imports whole, without the hours that could be a night', async () => {
    const { records, rejected, warnings } = await runOn(outsideData('sheets/owners-words.csv'));
    expect(rejected).toEqual([]);
    expect(records.map(({ deal }) => deal.price)).toEqual([1200, 300, 500, 2800, 874.13, 400]);
    expect(records[1].business).toMatchObject({ address: 'Stall 4', whatsapp: '+254112540202' });
    expect(records[5].business.serviceHours).toBeUndefined();
    expect(warnings.map(({ row }) => row)).toEqual([6, 7]);
  });
});
