import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { scratchFolder } from '@synchronia/testing';
import { parse } from 'csv-parse/sync';
import sharp from 'sharp';
import { OPERATOR } from '../../../platform/actor';
import { claim, redeem } from '../../../testing/group-steps';
import { runCommand } from '../../../testing/in-process-command';
import { addShopper } from '../../../testing/shoppers';
import { addBusiness, addDeal } from '../../../testing/stock';
import { useTestServer } from '../../../testing/test-server';
import { COLUMNS } from '../source-row';
import { exportedDeals } from './deal-rows';
import { writeSheet } from './write-sheet';
import { worksheetXml } from './xlsx-bytes';

const server = useTestServer({ DEMO: '1' });
const DEAL_SHEET_PAGE = fileURLToPath(
  new URL('../../../../../../docs/business.md', import.meta.url),
);
const CLEAN_IMPORT = { rejected: [], warnings: [] };
const FORMULAS = ['+1 free', '-20% off', '=1+1', '@home'];
let cwd;

beforeEach(() => {
  cwd = scratchFolder();
  return server.db.deleteFrom('businesses').execute();
});

const run = (...args) => runCommand(server, cwd, ...args);
const imported = async (...args) => (await run('import', ...args, '--json')).json;
const exportedRows = async (...args) =>
  parse((await run('export', ...args)).stdout, { columns: true, bom: true });
const stored = (table = 'deals') => server.db.selectFrom(table).selectAll().orderBy('id').execute();
const photo = (background) =>
  sharp({ create: { width: 40, height: 30, channels: 3, background } }).png();

test('a row has the counts of its deal, and ended, hidden and demo deals have none', async () => {
  const cafe = await addBusiness(server.db, { name: 'Cafe' });
  const { id: dealId } = await addDeal(server.db, cafe, { ref: '007' });
  await addDeal(server.db, cafe, { headline: 'Ended', endedAt: new Date() });
  await addDeal(server.db, cafe, { headline: 'Hidden', hiddenAt: new Date() });
  await addDeal(server.db, cafe, { headline: 'Past', endsAt: new Date(0) });
  await addDeal(server.db, await addBusiness(server.db, { name: 'Demo', isDemo: true }));
  const gymDeal = await addDeal(server.db, await addBusiness(server.db, { name: 'Gym' }));
  const shopper = await addShopper(server);
  const userId = shopper._id;
  await redeem(shopper, (await claim(shopper, { id: dealId })).voucher);
  await claim(shopper, { id: dealId });
  const views = ['2031-01-01', '2031-01-02'].map((day) => ({ dealId, userId, day }));
  await server.db.insertInto('dealViews').values(views).execute();
  await server.db.insertInto('likes').values({ dealId, userId, likedAt: new Date() }).execute();

  expect(await exportedRows()).toMatchObject([
    { business: 'Cafe', ref: '007', views: '2', likes: '1', claimed: '2', redeemed: '1' },
    { business: 'Gym', ref: gymDeal.id, views: '0', likes: '0' },
  ]);
  expect(await exportedRows('--business', 'gym')).toMatchObject([{ business: 'Gym' }]);
  expect(await run('export', '--business', 'Demo')).toMatchObject({ exitCode: 1, stdout: '' });
});

test('a headline edited in an export updates its deal, although that never had a ref', async () => {
  const deal = await addDeal(server.db, await addBusiness(server.db, { name: 'Cafe' }));
  const { stdout } = await run('export');
  writeFileSync(join(cwd, 'edited.csv'), stdout.replace('Chai for two', 'Chai for three'));
  expect((await imported('edited.csv')).deals).toEqual({ created: 0, updated: 1, unchanged: 0 });
  expect(await stored()).toMatchObject([{ id: deal.id, ref: null, headline: 'Chai for three' }]);
});

test('a sync ends the row deleted from an export, but not the one with a slip', async () => {
  const cafe = await addBusiness(server.db, { name: 'Cafe' });
  for (const headline of ['Deleted', 'Kept', 'Slipped'])
    await addDeal(server.db, cafe, { headline });
  const { stdout } = await run('export');
  const edited = stdout.replace(/.*Deleted.*/, '').replace('Slipped,Treats', 'Renamed,Plumbing');
  writeFileSync(join(cwd, 'edited.csv'), edited);
  expect((await imported('edited.csv', '--sync')).rejected).toHaveLength(1);
  expect((await exportedRows()).map(({ deal }) => deal)).toEqual(['Kept', 'Slipped']);
});

test('an export of several batches has every deal once, also when businesses are renamed meanwhile', async () => {
  const lines = Array.from({ length: 1100 }, (_, n) => `Shop ${n % 3},-1.3,36.8,Treats,D${n},5`);
  const header = 'business,latitude,longitude,category,deal,price';
  writeFileSync(join(cwd, 'many.csv'), [header, ...lines].join('\n'));
  await imported('many.csv');
  const refs = (await exportedRows()).map(({ ref }) => ref);
  const ids = (await stored()).map(({ id }) => id);
  expect(refs.sort()).toEqual(ids);

  const read = [];
  for await (const deals of exportedDeals(server.services.store, OPERATOR)) {
    if (!read.length) await run('businesses', 'edit', 'Shop 2', '--name', 'A shop');
    read.push(...deals.map(({ id }) => id));
  }
  expect(read.sort()).toEqual(ids);
});

test('stored pictures come back as they were, and travel with the sheet', async () => {
  await photo('red').toFile(join(cwd, 'a.png'));
  writeFileSync(
    join(cwd, 'in.csv'),
    'business,latitude,longitude,category,deal,price,images,logo\nCafe,-1.3,36.8,Treats,Chai,5,a.png,a.png',
  );
  await imported('in.csv');
  const [{ images }] = await stored();
  const unchanged = { businesses: { unchanged: 1 }, deals: { unchanged: 1 }, ...CLEAN_IMPORT };
  await run('export', 'out.csv');
  expect(await imported('out.csv')).toMatchObject(unchanged);

  const alone = join(scratchFolder(), 'alone.csv');
  cpSync(join(cwd, 'out.csv'), alone);
  expect(await imported(alone)).toMatchObject(unchanged);

  await server.db.deleteFrom('businesses').execute();
  rmSync(join(server.env.DATA_DIR, 'files'), { recursive: true });
  expect(await imported('out.csv')).toMatchObject({ deals: { created: 1 }, ...CLEAN_IMPORT });
  for (const key of [(await stored())[0].images[0], (await stored('businesses'))[0].logo]) {
    expect(await sharp(await server.services.files.get(key)).metadata()).toMatchObject({
      width: 40,
    });
  }

  await photo('blue').toFile(join(cwd, 'pictures', images[0]));
  expect(await imported('out.csv')).toMatchObject({ deals: { updated: 1 } });
});

test('a headline that looks like a formula is text in CSV and in a workbook', async () => {
  const cafe = await addBusiness(server.db);
  for (const headline of FORMULAS) await addDeal(server.db, cafe, { headline });
  const rows = await exportedRows();
  expect(rows.map(({ deal }) => deal)).toEqual(FORMULAS.map((headline) => `'${headline}`));
  expect(rows[0].latitude).toMatch(/^-1\./);

  const batches = [FORMULAS.map((deal) => ({ deal }))];
  let xml = '';
  for await (const part of worksheetXml({ columns: ['deal'], numberColumns: [], batches })) {
    xml += part;
  }
  const texts = [...xml.matchAll(/t="inlineStr"><is><t[^>]*>(.*?)</g)].map(([, text]) => text);
  expect(texts).toEqual(['deal', ...FORMULAS]);
});

test.each([
  ['mine.csv', 'already exists. Add --force'],
  ['deals.pdf', 'must end in .csv or .xlsx'],
  ['nowhere/deals.xlsx', 'its folder does not exist'],
])('writing to %s is refused, and nothing is lost', async (file, cause) => {
  writeFileSync(join(cwd, 'mine.csv'), 'typed by hand');
  const refusal = { exitCode: 1, stderr: expect.stringContaining(cause) };
  expect(await run('export', file)).toMatchObject(refusal);
  expect(await run('template', file)).toMatchObject(refusal);
  expect(readdirSync(cwd)).toEqual(['mine.csv']);
  expect(readFileSync(join(cwd, 'mine.csv'), 'utf8')).toBe('typed by hand');
});

test.each(['half.csv', 'half.xlsx'])('%s is not left behind when its rows fail', async (file) => {
  async function* batches() {
    yield [{ deal: 'Chai' }];
    throw new Error('The database went away.');
  }
  const sheet = { columns: ['deal'], numberColumns: [], batches: batches() };
  await expect(writeSheet({ terminal: { cwd } }, { file }, sheet)).rejects.toThrow('went away');
  expect(readdirSync(cwd)).toEqual([]);
});

test.each(['start.csv', 'start.xlsx'])('the template %s imports as it is', async (file) => {
  await run('template', file);
  expect(existsSync(join(cwd, file))).toBe(true);
  expect(await imported(file)).toMatchObject({ deals: { created: 2 }, ...CLEAN_IMPORT });
});

test('the page for businesses explains every column, and its example imports', async () => {
  const page = readFileSync(DEAL_SHEET_PAGE, 'utf8');
  expect(COLUMNS.filter((column) => !page.includes(`| \`${column}\``))).toEqual([]);
  writeFileSync(join(cwd, 'example.csv'), /```csv\n(.*?)```/s.exec(page)[1]);
  expect(await imported('example.csv')).toMatchObject({
    businesses: { created: 1 },
    deals: { created: 3 },
    ...CLEAN_IMPORT,
  });
});
