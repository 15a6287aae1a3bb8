import {
  claimVoucher,
  editPartnerBusiness,
  editPartnerDeal,
  endOfNairobiDay,
  endPartnerDeal,
  getPartnerDeal,
  listPartnerDeals,
  nairobiDay,
  nairobiWeekday,
  pausePartnerDeal,
  postPartnerDeal,
  resumePartnerDeal,
} from '@synchronia/domain';
import { scratchFolder } from '@synchronia/testing';
import { runCommand } from '../../testing/in-process-command';
import { addPartner } from '../../testing/partners';
import { addShopper } from '../../testing/shoppers';
import { signInStaff } from '../../testing/staff';
import { useTestServer } from '../../testing/test-server';

const DAY_MS = 86_400_000;
const CHAI = { deal: 'Chai for two', category: 'Treats', price: 500 };
const server = useTestServer({ RATE_LIMIT: 'off' });
const cwd = scratchFolder();
let partner;
let count = 0;

beforeEach(async () => void (partner = await addPartner(server, { name: `Duka${++count}` })));

const inDays = (days) => new Date(+server.services.store.clock() + days * DAY_MS);
const tryPost = (fields, idempotencyKey) =>
  partner.call(postPartnerDeal, { body: { ...CHAI, ...fields }, idempotencyKey });
const post = async (...args) => (await tryPost(...args)).body.deal;
const on = (contract, { id }, body, by = partner) => by.call(contract, { params: { id }, body });
const statusOf = async (deal) => (await on(getPartnerDeal, deal)).body.deal.status;

test('valid hours and opening hours are taken as text or as the list that is answered', async () => {
  const deal = await post({ valid: 'Saturdays only', conditions: ' Eat in ' });
  expect(deal.conditions).toBe('Eat in');
  expect(deal.valid.filter(({ isClosed }) => !isClosed)).toEqual([
    { day: 'Saturday', isClosed: false, startTime: '00:00', endTime: '24:00' },
  ]);
  expect((await post({ deal: 'Other', valid: deal.valid })).valid).toEqual(deal.valid);
  expect((await on(editPartnerDeal, deal, { valid: '24/7' })).body.deal.valid).toEqual([]);

  const body = { hours: deal.valid, address: 'Moi  Avenue', landmark: 'By the bank' };
  expect((await partner.call(editPartnerBusiness, { body })).body.business).toMatchObject({
    ...{ serviceHours: deal.valid, address: 'Moi Avenue', landmark: 'By the bank' },
  });
});

test('a deal whose vouchers could never be used is refused', async () => {
  const valid = nairobiWeekday(inDays(5));
  const ends = nairobiDay(inDays(2));
  const refusals = [
    [{ valid, ends, starts: nairobiDay(inDays(1)) }, 'never fall between'],
    [{ valid, ends }, 'do not come again before it ends'],
    [{ valid: [{ day: 'Monday', isClosed: true }] }, 'leaves no time'],
    [{ valid: [{ day: 'Someday' }] }, 'must be text, or a list'],
  ];
  for (const [fields, reason] of refusals)
    expect((await tryPost(fields)).body.fields).toEqual({ valid: expect.stringContaining(reason) });
  // The night before runs into its only day.
  const day = nairobiDay(inDays(6));
  expect((await tryPost({ valid: `${valid} 22:00-02:00`, starts: day, ends: day })).status).toBe(
    200,
  );
});

test("the catalogue's refusals come in Swahili, each under its field", async () => {
  async function fieldsOf(fields) {
    const response = await fetch(server.url + postPartnerDeal.path, {
      method: 'POST',
      headers: {
        authorization: `Bearer ${partner.key}`,
        'content-type': 'application/json',
        'accept-language': 'sw',
      },
      body: JSON.stringify({ ...CHAI, ...fields }),
    });
    return (await response.json()).fields;
  }
  expect(await fieldsOf({ ends: '31/31/2031', valid: 'mchana', price: 1.234 })).toEqual({
    ends: 'Sehemu ya siku ya mwisho ("31/31/2031") si tarehe kama 2031-01-31 au 31/01/2031',
    valid: expect.stringContaining('si siku au saa'),
    price: expect.stringContaining('senti'),
  });
  expect(await fieldsOf({ regular_price: 100 })).toEqual({
    regular_price: 'Sehemu ya bei ya kawaida iko chini ya bei ya ofa',
  });
  expect((await fieldsOf({ images: ['deals/x.webp'] })).images).toContain('uliyopakia');
});

test('a post that is repeated with its key makes one deal, also once that has ended', async () => {
  const [first, second] = await Promise.all([post({}, 'one'), post({}, 'one')]);
  expect(second).toEqual(first);
  expect((await tryPost({}, 'two')).body.code).toBe('deal-exists');
  await on(endPartnerDeal, first);
  expect(await post({}, 'one')).toMatchObject({ id: first.id, status: 'ended' });
  const listed = async (ended) => (await partner.call(listPartnerDeals, { query: { ended } })).body;
  expect([(await listed(true)).deals.length, (await listed(false)).deals.length]).toEqual([1, 0]);
});

test('a deal that sold out comes back unpaused, with the fresh stock that was asked for', async () => {
  const deal = await post();
  const shopper = await addShopper(server);
  await shopper.call(claimVoucher, { params: { dealId: deal.id } });
  await on(pausePartnerDeal, deal);
  await on(endPartnerDeal, deal);
  expect(await post({ stock: 3, freshStock: true })).toMatchObject({
    ...{ id: deal.id, status: 'live', stock: 4, taken: 1, outstanding: 1 },
  });
});

test('staff pause and resume, and a pause for today ends at midnight in Nairobi', async () => {
  const staff = await signInStaff(server, partner.id, 'staff');
  const [today, lasting] = [await post(), await post({ deal: 'Mandazi' })];
  const midnight = new Date(+endOfNairobiDay(nairobiDay(inDays(0))) + 1);
  expect((await on(pausePartnerDeal, today, { forToday: true }, staff)).body.deal).toMatchObject({
    ...{ status: 'paused', pausedUntil: midnight.toISOString() },
  });
  await on(pausePartnerDeal, lasting, undefined, staff);
  await on(editPartnerDeal, today, { price: 400 });
  await server.runDueJobs();
  expect(await statusOf(today)).toBe('paused');

  server.advanceClock(midnight - inDays(0) + 20_000);
  await server.runDueJobs();
  expect([await statusOf(today), await statusOf(lasting)]).toEqual(['live', 'paused']);
  expect((await on(resumePartnerDeal, lasting, undefined, staff)).body.deal.status).toBe('live');

  await on(endPartnerDeal, today);
  expect((await on(pausePartnerDeal, today)).body.code).toBe('deal-ended');
});

test('the operator pauses and resumes by command', async () => {
  const deal = await post();
  await runCommand(server, cwd, 'deals', 'pause', deal.id);
  const listed = await runCommand(server, cwd, 'deals', 'list', '--business', partner.id, '--json');
  expect(listed.json).toMatchObject([{ status: 'paused' }]);
  await runCommand(server, cwd, 'deals', 'resume', deal.id);
  expect(await statusOf(deal)).toBe('live');
});
