import { writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  applySheet,
  checkSheet,
  consoleLimits,
  discardSheet,
  getSheet,
  listSheets,
  uploadSheet,
} from '@synchronia/domain';
import { sql } from 'kysely';
import sharp from 'sharp';
import { allRows } from '../../../testing/all-rows';
import { signInOperator } from '../../../testing/staff';
import { useTestServer } from '../../../testing/test-server';
import { inImportTurn } from '../../catalogue';
import { runSheetUploads } from './run-sheet-uploads';

const HEADER = 'business,latitude,longitude,deal,category,price,images';
const server = useTestServer();
let operator;
beforeAll(async () => void (operator = await signInOperator(server)));

const line = (business, deal, price, images = '') =>
  `${business},-1.28,36.82,${deal},Treats,${price},${images}`;
const csv = (...lines) => Buffer.from([HEADER, ...lines].join('\n'));
const upload = async (file, query) =>
  (await operator.call(uploadSheet, { file, query })).body.sheet;
const act = (contract, { _id }) => operator.call(contract, { params: { id: _id } });

async function settled(sheet) {
  for (;;) {
    const { body } = await act(getSheet, sheet);
    if (!['checking', 'applying'].includes(body.sheet.status)) return body;
    await sleep(20);
  }
}

const applied = async (sheet) => {
  await settled(sheet);
  await act(applySheet, sheet);
  return settled(sheet);
};

const stock = async () => {
  const { businesses, deals } = await allRows(server.db);
  return { businesses, deals };
};

test('a sheet shows what it would change and each bad row, and changes it only when applied', async () => {
  await applied(await upload(csv(line('Duka', 'Chai', 50), line('Duka', 'Uji', 30))));
  const before = await stock();
  const sheet = await upload(
    csv(line('Duka', 'Chai', 60), line('Duka', 'Soda', 'a\0lot'), line('Mpya', 'Keki', 200)),
    {
      filename: 'january.csv',
      sync: true,
    },
  );

  const { report } = await settled(sheet);
  expect(report).toMatchObject({
    businesses: { created: 1, updated: 0, unchanged: 1 },
    deals: { created: 1, updated: 1, ended: 1 },
    rejected: [{ row: 3, reason: expect.stringContaining('price') }],
    changes: [
      { kind: 'ending', business: 'Duka', deal: 'Uji' },
      {
        kind: 'deal',
        business: 'Duka',
        deal: 'Chai',
        cells: [{ column: 'price', from: '50', to: '60' }],
      },
      { kind: 'new-business', business: 'Mpya', deal: '' },
      { kind: 'new-deal', business: 'Mpya', deal: 'Keki' },
    ],
  });
  expect(await stock()).toEqual(before);

  const answers = await Promise.all([act(applySheet, sheet), act(applySheet, sheet)]);
  expect(answers.map(({ status }) => status)).toEqual([200, 200]);
  expect(await settled(sheet)).toMatchObject({ sheet: { status: 'applied', progress: 1 }, report });
  expect((await stock()).deals).toHaveLength(3);
  expect((await operator.call(listSheets)).body.sheets[0].filename).toBe('january.csv');
  expect((await allRows(server.db)).sheet_upload_parts).toEqual([]);
});

test("a sheet cannot name one of the server's files as a picture", async () => {
  const path = join(server.env.DATA_DIR, 'private.png');
  const create = { width: 8, height: 8, channels: 3, background: 'red' };
  await writeFile(path, await sharp({ create }).png().toBuffer());
  const names = [
    path,
    relative('.', path),
    join('..', relative(tmpdir(), path)),
    'private.png',
    'sheet',
  ];

  const { report } = await applied(
    await upload(csv(line('Picha', 'Siri', 1, names.join('|'))), { filename: path }),
  );

  expect(report.warnings.filter(({ reason }) => reason.endsWith('left out'))).toHaveLength(
    names.length,
  );
  const deal = server.db.selectFrom('deals').select('images').where('headline', '=', 'Siri');
  expect(await deal.execute()).toEqual([{ images: [] }]);
});

test('a file in several parts is read whole, and its lists are cut short', async () => {
  const lines = Array.from({ length: 1100 }, (_, index) =>
    line('Kubwa', `${index} ${'x'.repeat(300)}`, 1),
  );
  const { report } = await settled(await upload(csv(...lines, line('Kubwa', 'Mwisho', 1))));
  expect([report.rejectedCount, report.rejected.length, report.deals.created]).toEqual([
    1100, 1000, 1,
  ]);
});

test('an unusable file says why, and cannot be applied', async () => {
  const sheet = await upload(Buffer.from('%PDF-1.7'));
  expect((await settled(sheet)).sheet).toMatchObject({
    status: 'failed',
    failure: expect.stringContaining('is a PDF'),
  });
  expect((await act(applySheet, sheet)).body.code).toBe('not-checked');
  const statusOf = async (size) =>
    (await operator.call(uploadSheet, { file: Buffer.alloc(size) })).status;
  expect([await statusOf(0), await statusOf(consoleLimits.sheetBytes + 1)]).toEqual([400, 413]);
});

test('a sheet can be discarded until it is being applied', async () => {
  const [dropped, kept] = [
    await upload(csv(line('Tupa', 'A', 1))),
    await upload(csv(line('Weka', 'A', 1))),
  ];
  await settled(kept);
  expect((await act(discardSheet, dropped)).status).toBe(200);
  expect((await act(applySheet, dropped)).status).toBe(404);
  await inImportTurn(server.services, undefined, async () => {
    await act(applySheet, kept);
    expect((await act(discardSheet, kept)).body.code).toBe('being-applied');
  });
  expect((await settled(kept)).sheet.status).toBe('applied');
});

test.each([
  [1, 'applied'],
  [3, 'failed'],
])(
  'a sheet whose server died on try %d ends as %s, once its lease is over',
  async (tries, status) => {
    const sheet = await upload(csv(line('Yatima', 'A', 1)));
    await settled(sheet);
    const leasedUntil = new Date(+server.services.store.clock() + 60_000);
    await server.db
      .updateTable('sheetUploads')
      .set({ status: 'applying', tries, leasedUntil })
      .where('id', '=', sheet._id)
      .execute();
    const statusAfterRun = async () => {
      await runSheetUploads(server.services, new AbortController().signal);
      return (await act(getSheet, sheet)).body.sheet.status;
    };
    expect(await statusAfterRun()).toBe('applying');
    server.advanceClock(60_000);
    await statusAfterRun();
    expect((await settled(sheet)).sheet.status).toBe(status);
  },
);

test('a file that was stored only in part is never listed or read', async () => {
  await sql`alter table sheet_upload_parts add constraint broken check (place = 0) not valid`.execute(
    server.db,
  );
  const file = csv(...Array(10_000).fill(line('Nusu', 'Chai', 1)));
  const { status } = await operator.call(uploadSheet, { file, query: { filename: 'half.csv' } });
  await sql`alter table sheet_upload_parts drop constraint broken`.execute(server.db);
  await runSheetUploads(server.services, new AbortController().signal);

  expect(status).toBe(500);
  expect(JSON.stringify((await operator.call(listSheets)).body)).not.toContain('half.csv');
});

test('a refused sheet shows its headers, and is checked again and applied with choices', async () => {
  const sheet = await upload(Buffer.from('Bidhaa yetu,Current price\nBirika,900'));
  const check = (body) => operator.call(checkSheet, { params: { id: sheet._id }, body });
  expect(await settled(sheet)).toMatchObject({
    sheet: { status: 'failed' },
    layout: {
      headers: [
        { header: 'Bidhaa yetu', example: 'Birika', column: 'ignore' },
        { column: 'price' },
      ],
      missing: ['business', 'deal', 'category', 'location'],
    },
  });
  const map = [{ header: 'Bidhaa yetu', column: 'deal' }];
  const set = Object.entries({
    business: 'Vyombo',
    category: 'Treats',
    location: '-1.1, 37.01',
  }).map(([column, value]) => ({ column, value }));
  expect(await check({ map, set: [{ column: 'location', value: 'Thika' }] })).toMatchObject({
    status: 400,
    body: { message: expect.stringContaining('holds no position') },
  });
  expect((await check({ map, set })).status).toBe(200);
  expect(await applied(sheet)).toMatchObject({ layout: null, report: { deals: { created: 1 } } });
  expect((await check({ map, set })).body.code).toBe('not-open');
});

test('sheets are deleted after a week', async () => {
  server.advanceClock(7 * 86_400_000);
  await server.runDueJobs();
  expect(await allRows(server.db)).toMatchObject({ sheet_uploads: [], sheet_upload_parts: [] });
});
