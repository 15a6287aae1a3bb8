import { createHash } from 'node:crypto';
import { copyFileSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { FALLBACK_COORDINATES, listNearbyDeals } from '@synchronia/domain';
import {
  describeWithOutsideData,
  killProcesses,
  outsideData,
  scratchFolder,
} from '@synchronia/testing';
import sharp from 'sharp';
import { buildProgram, runProgram } from '../../app/cli/program';
import { runSynchronia, startServerProcess } from '../../testing/command-line';
import { signUpShopper } from '../../testing/shoppers';
import { importSheetRows } from '../../testing/stock';
import { testEnvironment } from '../../testing/test-environment';
import { useTestServer } from '../../testing/test-server';

afterAll(killProcesses);

const server = useTestServer();
const FIXTURES = fileURLToPath(new URL('fixtures', import.meta.url));
const CLEAN = join(FIXTURES, 'clean.csv');
const cwd = scratchFolder();
const HEAD = 'business,latitude,longitude,category,deal,price';
const GYM = 'Gym,-1.3,36.79,Fitness';

beforeEach(() => server.db.deleteFrom('businesses').execute());

async function run(file, ...flags) {
  let [stdout, stderr] = ['', ''];
  const terminal = { cwd, out: (text) => (stdout += text), err: (text) => (stderr += text) };
  const program = buildProgram({ terminal, services: async () => server.services });
  const exitCode = await runProgram(program, ['import', file, '--json', ...flags], terminal);
  return { exitCode, stderr, ...(stdout && JSON.parse(stdout)) };
}
function sheet(...lines) {
  writeFileSync(join(cwd, 'sheet'), lines.join('\n'), 'latin1');
  return 'sheet';
}
const stored = (table = 'deals') => server.db.selectFrom(table).selectAll().orderBy('id').execute();
const note = (row, reason) => ({ row, reason: expect.stringContaining(reason) });
const gymRow = (n) => ({
  row: n,
  cells: {
    business: 'Gym',
    latitude: '-1.3',
    longitude: '36.79',
    category: 'Fitness',
    deal: `Pass ${n}`,
    price: '5',
  },
});

test('a clean sheet imports, and a second import changes nothing', async () => {
  expect(await run(CLEAN)).toMatchObject({
    exitCode: 0,
    businesses: { created: 4 },
    deals: { created: 6 },
    rejected: [],
    warnings: [],
  });
  const before = await stored();
  expect(before.find(({ participants }) => participants === 4)).toMatchObject({
    price: 4500,
    pricePerParticipant: 3200,
    endsAt: new Date('2031-02-03T20:59:59.999Z'),
  });
  expect(await run(CLEAN)).toMatchObject({ businesses: { unchanged: 4 }, deals: { unchanged: 6 } });
  expect(await stored()).toEqual(before);
});

test.each(['csv', 'xlsx', 'json'])(
  'the sheet as typed, in %s, equals the clean one',
  async (kind) => {
    await run(CLEAN);
    expect(await run(join(FIXTURES, `as-typed.${kind}`))).toMatchObject({
      businesses: { created: 0, unchanged: 4 },
      deals: { created: 0, unchanged: 6 },
      rejected: [],
      warnings: [],
    });
    const records = async (name) => (await run(join(FIXTURES, name), '--dry-run')).records;
    const businesses = async (name) => (await records(name)).map(({ business }) => business);
    expect(await businesses(`as-typed.${kind}`)).toEqual(await businesses('clean.csv'));
  },
);

test('each bad row is named with its cause, and --strict and --dry-run store nothing', async () => {
  const file = join(FIXTURES, 'bad-rows.csv');
  const causes = [
    'swapped',
    'Plumbing',
    'ask us',
    'per participant',
    'headline',
    'no known business',
  ];
  const rejected = causes.map((cause, index) => note(index + 3, cause));
  expect(await run(file, '--strict')).toMatchObject({ exitCode: 1, rejected });
  expect(await run(file, '--dry-run')).toMatchObject({ records: [{ deal: { price: 500 } }] });
  expect(await stored('businesses')).toEqual([]);
  expect(await run(file)).toMatchObject({ exitCode: 0, deals: { created: 1 }, rejected });
});

test.each([
  ['', 'is empty'],
  ['%PDF-1.7', 'is a PDF'],
  ['business,deal,category', 'no price column'],
  [`${HEAD}\n${GYM},A,5\n${GYM},"B,5`, 'row 3 has a quote'],
  ['[{"name":"A","lat":-1,"lon":37},', 'not valid JSON'],
])('%j is unusable: %s', async (content, cause) => {
  expect(await run(sheet(content))).toEqual({
    exitCode: 2,
    stderr: expect.stringMatching(`^The file .*${cause}.*\n(Headers .*\nTo import .*\n  --.*\n)?$`),
  });
  expect(await stored('businesses')).toEqual([]);
});

test.each([
  ["a Mac's old encoding", 'Caf\x8e', 'Tea'],
  ['UTF-8 and another', 'Caf\xe9', 'Th\xc3\xa9'],
])('text saved in %s is named as garbled', async (_, business, deal) => {
  const { warnings } = await run(sheet(HEAD, `${business},-1.3,36.79,Treats,${deal},5`));
  expect(warnings).toEqual([note(2, 'looks garbled')]);
});

test('an absent column keeps a value, an empty cell clears it, and a ref survives a new headline', async () => {
  await run(sheet(`${HEAD},ref,stock,description`, `${GYM},Pass,500,A1,9,Towels`));
  const again = sheet('business,category,deal,price,ref,stock', 'g YM,Fitness,Day pass,400,A1,');
  expect((await run(again)).deals.updated).toBe(1);
  expect(await stored()).toMatchObject([
    { headline: 'Day pass', pricePerParticipant: 400, stock: null, description: 'Towels' },
  ]);
});

test('--sync ends what is left out, but not the deal of a bad row or of another business', async () => {
  await run(sheet(HEAD, `${GYM},A,1`, `${GYM},B,1`, `${GYM},C,1`, 'Spa,-1.3,36.79,Wellness,D,1'));
  expect((await run(sheet(HEAD, `${GYM},A,1`, `${GYM},B,1,500`), '--sync')).rejected).toEqual([
    note(3, 'no heading'),
  ]);
  expect((await stored()).filter(({ endedAt }) => endedAt)).toMatchObject([{ headline: 'C' }]);
});

test('real rows stay apart from demo rows, and the import says that both are there', async () => {
  await importSheetRows(server.services, [gymRow(1)], { isDemo: true });
  expect(await run(sheet(HEAD, `${GYM},Pass 1,5`))).toMatchObject({
    businesses: { created: 1 },
    deals: { created: 1 },
    stderr: expect.stringContaining('demo'),
  });
});

test('a name whose letters each stand for several is stored, and known again', async () => {
  // Such as ㌀ for アパート. Spelled out, they would not fit in an index.
  const letters = Array.from({ length: 88 }, (_, n) => String.fromCharCode(0x3300 + n)).filter(
    (letter) => letter.normalize('NFKC').length > 3,
  );
  const bytes = createHash('shake256', { outputLength: 250 }).digest();
  const name = [...bytes].map((byte) => letters[byte % letters.length]).join('');
  const row = gymRow(1);
  Object.assign(row.cells, { business: name.slice(0, 200), deal: name });
  expect((await importSheetRows(server.services, [row])).deals.created).toBe(1);
  expect((await importSheetRows(server.services, [row])).deals.unchanged).toBe(1);
});

test('two imports at once do not duplicate', async () => {
  await Promise.all([run(CLEAN), run(CLEAN)]);
  expect(await stored()).toHaveLength(6);
});

test('an import that is interrupted while it publishes changes nothing', async () => {
  const interrupt = new AbortController();
  const options = { signal: interrupt.signal, onStoring: () => interrupt.abort() };
  await expect(importSheetRows(server.services, [gymRow(1)], options)).rejects.toThrow('aborted');
  expect(await stored('businesses')).toEqual([]);
});

test('a picture is stored upright, resized and bare, and one outside the folder is refused', async () => {
  await sharp({ create: { width: 2400, height: 1200, channels: 3, background: 'teal' } })
    .withMetadata({ orientation: 6 })
    .toFile(join(cwd, 'a.jpg'));
  symlinkSync(CLEAN, join(cwd, 'link.jpg'));
  const images = 'a.jpg|../b.jpg|link.jpg|sheet|https://example.com/c.jpg';
  const { warnings } = await run(sheet(`${HEAD},logo,images`, `${GYM},A,1,a.jpg,${images}`));
  expect(warnings).toEqual([note(2, 'outside'), note(2, 'outside'), note(2, 'not a JPEG')]);

  const [[key, address], { logo }] = [(await stored())[0].images, (await stored('businesses'))[0]];
  const facts = (name) => sharp(readFileSync(join(server.env.DATA_DIR, 'files', name))).metadata();
  expect(address).toBe('https://example.com/c.jpg');
  expect(await facts(key)).toMatchObject({ format: 'webp', width: 960, height: 1920 });
  expect((await facts(key)).exif).toBeUndefined();
  expect((await facts(key.replace('.webp', '.small.webp'))).width).toBe(480);
  expect((await facts(logo)).width).toBe(192);
});

test('no path leads out of the folder: absolute, with backslashes or through a linked folder', async () => {
  const outside = scratchFolder();
  writeFileSync(join(outside, 'b.jpg'), '');
  symlinkSync(outside, join(cwd, 'linked'));
  const images = [join(outside, 'b.jpg'), '..\\b.jpg', 'linked/b.jpg', 'a/../../b.jpg'];
  const { warnings } = await run(sheet(`${HEAD},images`, `${GYM},A,1,${images.join('|')}`));
  expect(warnings).toEqual(images.map(() => note(2, "outside the sheet's folder")));
  expect((await stored())[0].images).toEqual([]);
});

describeWithOutsideData('a photo from an iPhone', () => {
  test('is stored as WebP', async () => {
    copyFileSync(outsideData('photos/small.heif'), join(cwd, 'a.heic'));
    expect((await run(sheet(`${HEAD},images`, `${GYM},A,1,a.heic`))).warnings).toEqual([]);
    expect((await stored())[0].images).toEqual([expect.stringMatching(/\.webp$/)]);
  });
});

test('an import by the real command shows in the feed of a running server', async () => {
  const running = await startServerProcess(await testEnvironment());
  const shopper = await signUpShopper(running, { isConfirmed: false });
  const result = await runSynchronia(running.env, ['import', 'clean.csv'], { cwd: FIXTURES });
  const params = { ...FALLBACK_COORDINATES, distance: 6000 };
  const feed = await shopper.call(listNearbyDeals, { params });
  await running.stop();
  expect(result).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining('Deals: 6 created'),
    stderr: expect.stringContaining('100%'),
  });
  expect(feed.body.deals).toHaveLength(5);
});
