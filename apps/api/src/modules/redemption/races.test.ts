import { addCrowd } from '../../testing/crowd';
import { addGroupDeal, cancel, claim, join, redeem, start } from '../../testing/group-steps';
import { useTestServer } from '../../testing/test-server';

const server = useTestServer();
let crowd;

beforeAll(async () => void (crowd = await addCrowd(server, 200)));

async function tally(answers) {
  const counts = {};
  for (const { code = 'ok' } of await Promise.all(answers)) counts[code] = (counts[code] ?? 0) + 1;
  return counts;
}
const rowsOf = (table, deal) =>
  server.db.selectFrom(table).selectAll().where('dealId', '=', deal.id).execute();

test('of 200 shoppers who race for the last 3 seats, exactly 3 get in', async () => {
  const [deal, [starter]] = [
    await addGroupDeal(server.db, { participants: 4 }),
    await addCrowd(server, 1),
  ];
  const { group } = await start(starter, deal);
  expect(await tally(crowd.map((shopper) => join(shopper, group)))).toEqual({
    ok: 3,
    'group-full': 197,
  });
  for (const table of ['groupMembers', 'vouchers', 'notifications'])
    expect(await rowsOf(table, deal)).toHaveLength(4);
});

test('of 200 who race for the last 3 units of stock, exactly 3 get one', async () => {
  const deal = await addGroupDeal(server.db, { stock: 3 });
  expect(await tally(crowd.map((shopper) => claim(shopper, deal)))).toEqual({
    ok: 3,
    'sold-out': 197,
  });
  expect(await rowsOf('vouchers', deal)).toHaveLength(3);
});

test('of many who start a group at once, only as many succeed as the stock has room for', async () => {
  const deal = await addGroupDeal(server.db, { stock: 7 });
  expect(await tally(crowd.slice(0, 30).map((shopper) => start(shopper, deal)))).toEqual({
    ok: 2,
    'sold-out': 28,
  });
});

test('a voucher is given once and redeemed once, however many ask at once', async () => {
  const [deal, [shopper]] = [await addGroupDeal(server.db), crowd];
  const claims = await Promise.all(Array.from({ length: 20 }, () => claim(shopper, deal)));
  expect(new Set(claims.map(({ voucher }) => voucher._id)).size).toBe(1);
  expect(await tally(claims.map(({ voucher }) => redeem(shopper, voucher)))).toEqual({
    ok: 1,
    'already-redeemed': 19,
  });
});

test('a voucher is redeemed or cancelled, never both', async () => {
  const deal = await addGroupDeal(server.db);
  for (const shopper of crowd.slice(0, 10)) {
    const { voucher } = await claim(shopper, deal);
    expect((await tally([redeem(shopper, voucher), cancel(shopper, voucher)])).ok).toBe(1);
  }
});
