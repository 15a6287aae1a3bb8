import { endOfNairobiDay, nairobiDay } from '@synchronia/domain';
import { sql } from 'kysely';
import { addBusiness, addDeal } from '../../testing/stock';
import { useTestServer } from '../../testing/test-server';
import { stagingIn } from '../../modules/operations/backup/restore-rows';

const server = useTestServer();
const DAY_MS = 86_400_000;
const now = Date.now();
const day = (days) => new Date(now + days * DAY_MS);
const endOfDay = (days) => endOfNairobiDay(nairobiDay(day(days)));

/** Runs `fill` on the tables as they were before this migration, and `read` on what it makes of them. */
const migrated = (fill, read) =>
  server.db.transaction().execute(async (db) => {
    const staging = stagingIn(db);
    const result = await staging.within(async () => {
      await staging.migrate(0, 17);
      await sql`insert into users (id, uid, email, username, profession, about, city, last_active_at)
        values ('u', 'u', 'u@example.com', 'U', '', '', '', now())`.execute(db);
      await fill(db, await addBusiness(db));
      await staging.migrate(17);
      return read(db);
    });
    await staging.drop();
    return result;
  });

const addVoucher = (db, deal, code, fields) =>
  db
    .insertInto('vouchers')
    .values({
      dealId: deal.id,
      userId: 'u',
      code,
      headline: 'Chai',
      price: 5,
      createdAt: day(-3),
      ...fields,
    })
    .execute();

test('a voucher that was cut short gets its printed day back, and one that ran out does not', async () => {
  const expired = (endsAt) => ({ status: 'expired', endsAt });
  const cases = [
    ['ended', { endedAt: day(-1) }, expired(day(-1)), ['active', day(4)]],
    ['ended, not yet settled', { endedAt: day(0) }, { endsAt: day(4) }, ['active', day(4)]],
    [
      'ended before its last day',
      { endedAt: day(-1), endsAt: endOfDay(2) },
      expired(day(-1)),
      ['active', endOfDay(2)],
    ],
    [
      'last day moved into the past',
      { endsAt: endOfDay(-5) },
      expired(endOfDay(-5)),
      ['active', day(4)],
    ],
    ['ended and offered again', {}, expired(day(-1)), ['active', day(4)]],
    ['live', { endsAt: endOfDay(1) }, { endsAt: day(4) }, ['active', endOfDay(1)]],
    [
      'ran out with its deal',
      { endsAt: endOfDay(-1) },
      expired(endOfDay(-1)),
      ['expired', endOfDay(-1)],
    ],
    [
      'ran out, deal extended',
      { endsAt: endOfDay(9) },
      expired(endOfDay(-1)),
      ['expired', endOfDay(-1)],
    ],
    [
      'printed day passed',
      { endedAt: day(-6) },
      { ...expired(day(-6)), createdAt: day(-8) },
      ['expired', day(-6)],
    ],
    [
      'given back',
      { endedAt: day(-1) },
      { status: 'cancelled', endsAt: day(4) },
      ['cancelled', day(4)],
    ],
    [
      'no holder',
      { endedAt: day(-1) },
      { ...expired(day(-1)), userId: null },
      ['expired', day(-1)],
    ],
  ];
  const vouchers = await migrated(
    async (db, business) => {
      for (const [code, deal, voucher] of cases)
        await addVoucher(db, await addDeal(db, business, deal), code, voucher);
      const deal = await addDeal(db, business);
      await addVoucher(db, deal, 'claimed again since', expired(day(-2)));
      await addVoucher(db, deal, 'the later claim', { createdAt: day(-1), endsAt: day(6) });
    },
    (db) => db.selectFrom('vouchers').selectAll().execute(),
  );
  expect(
    Object.fromEntries(vouchers.map(({ code, status, endsAt }) => [code, [status, endsAt]])),
  ).toEqual({
    ...Object.fromEntries(cases.map(([code, , , expected]) => [code, expected])),
    'claimed again since': ['expired', day(-2)],
    'the later claim': ['active', day(6)],
  });
});

test('groups get their headline and cause, and a removal made before can be undone', async () => {
  const [groups, notifications, deals] = await migrated(
    async (db, business) => {
      const { id: dealId } = await addDeal(db, business, { ref: 'a', endedAt: day(-1) });
      await addDeal(db, business, { ref: 'b', endedAt: day(-2) });
      await db
        .updateTable('businesses')
        .set({ removedAt: day(-1) })
        .execute();
      const stored = [
        ['1', 'expired', -2],
        ['2', 'expired', -2.5],
        ['3', 'cancelled', -2],
        ['4', 'open', 1],
      ];
      for (const [id, status, days] of stored) {
        const group = {
          id,
          dealId,
          status,
          seats: 2,
          price: 5,
          createdAt: day(-3),
          endsAt: day(days),
        };
        await db.insertInto('groups').values(group).execute();
      }
      const details = JSON.stringify({ groupId: '2' });
      await db
        .insertInto('notifications')
        .values({ userId: 'u', kind: 'group-expired', details, createdAt: day(-2) })
        .execute();
    },
    async (db) => [
      await db.selectFrom('groups').selectAll().orderBy('id').execute(),
      await db.selectFrom('notifications').selectAll().execute(),
      await db.selectFrom('deals').selectAll().orderBy('ref').execute(),
    ],
  );
  const headline = 'Chai for two';
  expect(groups).toMatchObject(
    ['time', 'deal-ended', 'empty', null].map((cause) => ({ cause, headline })),
  );
  expect(notifications).toMatchObject([
    { details: { groupId: '2', cause: 'deal-ended', headline } },
  ]);
  expect(deals.map(({ endedByRemoval }) => endedByRemoval)).toEqual([true, false]);
});
