import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  editPartnerBusiness,
  editPartnerDeal,
  endPartnerDeal,
  postPartnerDeal,
} from '@synchronia/domain';
import { scratchFolder } from '@synchronia/testing';
import { OPERATOR } from '../../platform/actor';
import { runCommand } from '../../testing/in-process-command';
import { importSheetRows } from '../../testing/stock';
import { useTestServer } from '../../testing/test-server';
import { issueKey } from '../partner/keys';

const server = useTestServer();
const cwd = scratchFolder();
const run = (...args) => runCommand(server, cwd, ...args);
const ROW = {
  ...{ business: 'Kahawa Kona', latitude: '-1.2841', longitude: '36.8233', city: 'Nairobi' },
  ...{ whatsapp: '0712 345 678', ref: '', deal: 'Chai', category: 'Treats', price: '300' },
  ...{ description: '', participants: '', price_per_participant: '', stock: '20' },
  ...{ ends: '2999-01-31', images: '' },
};
const all = (table) => server.db.selectFrom(table).selectAll().orderBy('createdAt').execute();
const reasons = ({ warnings }) => warnings.map(({ reason }) => reason);
const saying = (...texts) => texts.map((text) => expect.stringContaining(text));

/** Imports one row for each set of changes to `ROW`. */
async function importRows(changes = [{}], ...flags) {
  writeFileSync(join(cwd, 'sheet'), JSON.stringify(changes.map((it) => ({ ...ROW, ...it }))));
  return (await run('import', 'sheet', '--json', ...flags)).json;
}

let businessId, id, key;
const call = async (contract, body) =>
  expect((await server.call(contract, { params: { id }, body }, key)).status).toBe(200);

beforeEach(async () => {
  await server.db.deleteFrom('businesses').execute();
  await importRows();
  [{ id, businessId }] = await all('deals');
  ({ key } = await issueKey(server.services.store, OPERATOR, businessId));
});

test.each([
  [{ price: 450 }, { price: 450, pricePerParticipant: 450 }, ['price was kept at 450']],
  [{ stock: null }, { stock: null }, ['stock was kept empty']],
  [{ description: 'Spiced' }, { description: 'Spiced' }, ['description was kept at "Spiced"']],
  [{ ends: '2998-05-06' }, { endsAt: new Date('2998-05-06T20:59:59.999Z') }, ['at 2998-05-06']],
  [{ deal: 'Masala chai' }, { headline: 'Masala chai' }, ['deal was kept at "Masala chai"']],
  [{ ref: 'T1' }, { ref: 'T1' }, ['ref was kept at "T1"']],
  [
    { participants: 4, price_per_participant: 200 },
    { participants: 4, pricePerParticipant: 200 },
    ['participants was kept at 4', 'price_per_participant was kept at 200'],
  ],
])(
  "a business's change %j outlives the same sheet until --overwrite",
  async (body, kept, named) => {
    const imported = await all('deals');
    await call(editPartnerDeal, body);
    for (const flags of [['--dry-run'], [], ['--sync']]) {
      const report = await importRows([{}], ...flags);
      expect(report.deals).toMatchObject({ created: 0, updated: 0, unchanged: 1 });
      expect(reasons(report)).toEqual(saying(...named));
      expect(await all('deals')).toMatchObject([{ ...kept, endedAt: null }]);
    }
    const report = await importRows([{}], '--overwrite');
    expect(report).toMatchObject({ deals: { updated: 1 }, warnings: [] });
    expect(await all('deals')).toEqual(imported);
  },
);

test('a changed cell wins, and leaves the changes to other cells alone', async () => {
  await call(editPartnerDeal, { price: 450, stock: 5 });
  expect(reasons(await importRows([{ price: '350' }]))).toEqual(saying('stock was kept at 5'));
  expect(await all('deals')).toMatchObject([{ price: 350, pricePerParticipant: 350, stock: 5 }]);
});

test('once the sheet has caught up with a change, its old value is a change too', async () => {
  await call(editPartnerDeal, { price: 450 });
  const report = await importRows([{ price: '450' }]);
  expect(report).toMatchObject({ deals: { unchanged: 1 }, warnings: [] });
  await importRows();
  expect(await all('deals')).toMatchObject([{ price: 300 }]);
});

test('a change outlives a sheet that lacks its column, and then the whole one', async () => {
  await call(editPartnerDeal, { stock: 5 });
  await importRows([{ stock: undefined, price: '310' }]);
  await importRows();
  expect(await all('deals')).toMatchObject([{ stock: 5 }]);
});

test('a changed cell that contradicts a kept change rejects its row, and names both', async () => {
  await call(editPartnerDeal, { ends: '2990-01-01' });
  const { rejected } = await importRows([{ starts: '2995-01-01' }]);
  expect(rejected[0].reason).toMatch(/starts on 2995-01-01, after .*ends was kept at 2990-01-01/);
});

test('a deal is found by the ref that the sheet gave it', async () => {
  await importRows([{ ref: 'T1' }]);
  await call(editPartnerDeal, { ref: 'TEA', deal: 'Masala chai' });
  await importRows([{ ref: 'T1', price: '320' }]);
  expect(await all('deals')).toMatchObject([{ ref: 'TEA', headline: 'Masala chai', price: 320 }]);
});

test("a new deal under a renamed deal's old headline is not the sheet's", async () => {
  await call(editPartnerDeal, { deal: 'Masala chai' });
  await call(postPartnerDeal, { deal: 'Chai', category: 'Treats', price: 50 });
  await importRows([{ price: '320' }]);
  expect(await all('deals')).toMatchObject([{ price: 320 }, { price: 50 }]);
});

test('a sync does not end a renamed deal over a slip in its row', async () => {
  await call(editPartnerDeal, { deal: 'Masala chai' });
  await call(editPartnerBusiness, { business: 'Kona Cafe' });
  const report = await importRows([{ price: '3oo' }, { deal: 'Mandazi' }], '--sync');
  expect(report.deals).toMatchObject({ created: 1, ended: 0 });
});

test.each([
  ['its business', () => call(endPartnerDeal)],
  ['the operator', () => run('deals', 'end', id)],
])('a deal that %s ended stays ended until --overwrite', async (_, end) => {
  await end();
  for (const change of [{}, { price: '320' }, { ends: '2999-06-30' }]) {
    expect(reasons(await importRows([change]))).toEqual(saying('the deal was kept ended'));
    expect(await all('deals')).toMatchObject([{ endedAt: expect.anything() }]);
  }
  await importRows([{}], '--overwrite');
  expect(await all('deals')).toMatchObject([{ endedAt: null }]);
});

test('a deal that a sync ended, or that ran out of days, is back once listed with days left', async () => {
  await importRows([{ deal: 'Mandazi', ends: '2020-01-01' }], '--sync');
  await server.runDueJobs();
  expect((await all('deals')).filter(({ endedAt }) => endedAt)).toHaveLength(2);
  expect((await importRows([{}, { deal: 'Mandazi' }])).warnings).toEqual([]);
  expect(await all('deals')).toMatchObject([{ endedAt: null }, { endedAt: null }]);
});

test.each([
  [{ whatsapp: '0722 000 111' }, { whatsapp: '+254722000111' }, ['whatsapp was kept']],
  [{ city: '' }, { city: '' }, ['city was kept empty']],
  [{ business: 'KAHAWA KONA' }, { name: 'KAHAWA KONA' }, ['business was kept at "KAHAWA KONA"']],
  [{ latitude: -1.2842, longitude: 36.8233 }, { latitude: -1.2842 }, ['position was kept']],
  [
    { business: 'Kona Cafe', latitude: -1.3, longitude: 36.79 },
    { name: 'Kona Cafe', latitude: -1.3, longitude: 36.79 },
    ['business was kept at "Kona Cafe"', 'position was kept at "-1.3, 36.79"'],
  ],
])('the details %j outlive the same sheet until --overwrite', async (body, kept, named) => {
  const imported = await all('businesses');
  await call(editPartnerBusiness, body);
  for (const deal of ['Mandazi', 'Samosa']) {
    const report = await importRows([{}, { deal }]);
    expect(report).toMatchObject({ businesses: { unchanged: 1 }, deals: { created: 1 } });
    expect(reasons(report)).toEqual(saying(...named));
    expect(await all('businesses')).toMatchObject([kept]);
  }
  await importRows([{}], '--overwrite');
  expect(await all('businesses')).toEqual(imported);
});

test('rows may name a renamed and moved business either way, or give no position', async () => {
  const moved = { latitude: '-1.3', longitude: '36.79' };
  await run(
    'businesses',
    'edit',
    businessId,
    '--name=Kona',
    '--latitude=-1.3',
    '--longitude=36.79',
  );
  const unplaced = { deal: 'Samosa', latitude: '', longitude: '' };
  const mixed = [{ business: 'Kona', ...moved, deal: 'Mandazi' }, {}, unplaced];
  for (const rows of [[unplaced], mixed, mixed]) await importRows(rows);
  expect(await all('businesses')).toMatchObject([{ name: 'Kona', latitude: -1.3 }]);
  expect(await all('deals')).toHaveLength(3);
});

test('a removed business stays removed, and gets no twin and no new deal, until --overwrite', async () => {
  await run('businesses', 'remove', businessId);
  const before = [await all('businesses'), await all('deals')];
  const report = await importRows([{ price: '320' }, { deal: 'Mandazi' }]);
  expect(reasons(report)).toEqual(saying('"Kahawa Kona" was removed'));
  expect([await all('businesses'), await all('deals')]).toEqual(before);

  await importRows([{}], '--overwrite');
  expect(await all('businesses')).toMatchObject([{ id: businessId, removedAt: null }]);
  expect(await all('deals')).toMatchObject([{ id, endedAt: null }]);
});

test('a change that arrives while an import runs outlives that import and the next', async () => {
  await importSheetRows(server.services, [{ row: 2, cells: { ...ROW, stock: '30' } }], {
    beforeStoring: () => call(editPartnerDeal, { price: 450 }),
  });
  await importRows([{ stock: '30' }]);
  expect(await all('deals')).toMatchObject([{ price: 450, stock: 30 }]);
});

test('edited conditions, valid hours and address outlive the same sheet, until it overwrites', async () => {
  const row = { conditions: 'Eat in', valid: 'Saturdays only', address: 'Moi Avenue' };
  await importRows([row]);
  await call(editPartnerDeal, { conditions: 'Take away', valid: null });
  await call(editPartnerBusiness, { address: 'Tom Mboya Street' });

  expect(reasons(await importRows([row]))).toEqual(
    expect.arrayContaining(saying('conditions was kept', 'valid was kept', 'address was kept')),
  );
  expect(await all('deals')).toMatchObject([{ conditions: 'Take away', valid: [] }]);
  expect(await all('businesses')).toMatchObject([{ address: 'Tom Mboya Street' }]);

  await importRows([row], '--overwrite');
  const [deal] = await all('deals');
  expect(deal.conditions).toBe('Eat in');
  expect(deal.valid.filter(({ isClosed }) => !isClosed)).toMatchObject([{ day: 'Saturday' }]);
  expect(await all('businesses')).toMatchObject([{ address: 'Moi Avenue' }]);
});

test('an absent column keeps the terms, an empty cell clears them, and an unreadable one rejects', async () => {
  await importRows([{ conditions: 'Eat in', valid: 'Saturdays only' }]);
  expect((await importRows()).deals.unchanged).toBe(1);
  const bad = await importRows([
    { valid: 'when quiet' },
    { valid: 'Sundays', starts: '2999-01-28', ends: '2999-01-30' },
  ]);
  expect(bad.rejected.map(({ reason }) => reason)).toEqual(
    saying('valid "when quiet" is not days or hours', 'never fall between 2999-01-28 and'),
  );
  await importRows([{ conditions: '', valid: '' }]);
  expect(await all('deals')).toMatchObject([{ conditions: '', valid: [] }]);
});
