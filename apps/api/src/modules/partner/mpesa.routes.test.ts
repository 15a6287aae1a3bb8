import {
  editPartnerBusiness,
  getMpesa,
  markMpesaSeen,
  removeMpesa,
  setMpesa,
} from '@synchronia/domain';
import { mailTo } from '../../testing/outbox';
import { signInStaff } from '../../testing/staff';
import { addBusiness } from '../../testing/stock';
import { useTestServer } from '../../testing/test-server';

const server = useTestServer({ RATE_LIMIT: 'off' });
const TILL = { kind: 'till', number: '512 3456' };
let business, owner;

beforeEach(async () => {
  business = await addBusiness(server.db, { name: 'Kahawa Kona' });
  owner = await signInStaff(server, business.id, 'owner', { name: 'Achieng' });
});

const set = async (body) => (await owner.call(setMpesa, { body })).body;

test.each([
  [
    { ...TILL, account: 'left over' },
    { number: '5123456', account: '' },
  ],
  [
    { kind: 'paybill', number: '247247', account: 'Kona  1' },
    { number: '247247', account: 'Kona 1' },
  ],
  [
    { kind: 'pochi', number: '0712 345 678' },
    { number: '+254712345678', account: '' },
  ],
])('%j is stored tidily', async (body, stored) => {
  expect((await set(body)).mpesa).toEqual({ kind: body.kind, ...stored });
});

test.each([
  [{ kind: 'till', number: '0712345678' }, ['number']],
  [{ kind: 'paybill', number: '12a45' }, ['number', 'account']],
  [{ kind: 'pochi', number: '512345' }, ['number']],
])('%j is refused by field', async (body, fields) => {
  expect(Object.keys((await set(body)).fields)).toEqual(fields);
});

test('the call that a key may make cannot change them', async () => {
  expect((await owner.call(editPartnerBusiness, { body: { mpesa: TILL } })).status).toBe(400);
});

test('every owner with an email is mailed who changed what, once for each real change', async () => {
  const email = 'otieno@example.com';
  await signInStaff(server, business.id, 'owner', { email });
  await set(TILL);
  await set(TILL);
  await owner.call(removeMpesa, {});
  await server.runDueJobs();
  const texts = (await mailTo(server, email))
    .filter(({ subject }) => subject.includes('M-Pesa'))
    .map(({ text }) => text);
  expect(texts).toHaveLength(2);
  expect(texts.join()).toMatch(/by Achieng.*\s+Before: None\s+Now: Till 5123456/);
  expect(texts.join()).toMatch(/Before: Till 5123456\s+Now: None/);
});

test('a change stays new on each other device until that device has seen it', async () => {
  const [second, third] = [
    await signInStaff(server, business.id),
    await signInStaff(server, business.id),
  ];
  const [change] = (await set(TILL)).changes;
  const news = async (who) => (await who.call(getMpesa, {})).body.changes.map(({ isNew }) => isNew);
  expect(change).toMatchObject({ by: 'Achieng', isNew: false });

  await set({ ...TILL, number: '999999' });
  await second.call(markMpesaSeen, { body: { upTo: change.id } });
  expect([await news(second), await news(third)]).toEqual([
    [true, false],
    [true, true],
  ]);
});
