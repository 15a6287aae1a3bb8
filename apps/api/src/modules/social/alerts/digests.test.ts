import { followBusiness, listDigestDeals } from '@synchronia/domain';
import { sql } from 'kysely';
import { inTransaction } from '../../../platform/database/store';
import { addCrowd } from '../../../testing/crowd';
import { notificationsOf } from '../../../testing/group-steps';
import { addBusiness, publishDeal } from '../../../testing/stock';
import { useTestServer } from '../../../testing/test-server';
import { matchNewDeals } from './match-new-deals';

const server = useTestServer({ FEATURES: 'alerts' });

/** A shopper who follows two businesses, which `publish` gives new deals in turn. */
async function follower() {
  const [shopper] = await addCrowd(server, 1);
  const businesses = [await addBusiness(server.db), await addBusiness(server.db)];
  for (const { id } of businesses) await shopper.call(followBusiness, { params: { bsnId: id } });
  async function publish(count) {
    const ids = [];
    // In one transaction, so that the server does not match the first before the others arrive.
    await inTransaction(server.services.store, async (store) => {
      for (let n = 0; n < count; n++) ids.push((await publishDeal(store, businesses[n % 2])).id);
    });
    await matchNewDeals(server.services);
    return ids;
  }
  const newest = async () => (await notificationsOf(shopper))[0];
  return { shopper, publish, newest };
}

async function dealsOf(shopper, { target: { id } }) {
  const found = [];
  for (let after, more = true; more; more = !!after) {
    const { body } = await shopper.call(listDigestDeals, { params: { id }, query: { after } });
    found.push(...body.results.map(({ _id }) => _id));
    after = body.next;
  }
  return found.sort();
}

test('a digest lists its own deals, at the same address once more are folded into it', async () => {
  const { shopper, publish, newest } = await follower();
  const ids = await publish(2);
  const first = await newest();
  expect(first.link).toBe(`/notifications/deals/${first._id}`);
  ids.push(...(await publish(1)), ...(await publish(22)));
  expect(await newest()).toMatchObject({
    notificationTitleHeader: '25 new deals for you',
    link: first.link,
  });
  const [hidden, ...shown] = ids;
  await server.db
    .updateTable('deals')
    .set({ hiddenAt: new Date() })
    .where('id', '=', hidden)
    .execute();
  expect(await dealsOf(shopper, first)).toEqual(shown.sort());

  const [stranger] = await addCrowd(server, 1);
  expect((await stranger.call(listDigestDeals, { params: first.target })).status).toBe(404);
});

test("a digest that grows out of one deal's notification has that one's id in its address", async () => {
  const { shopper, publish, newest } = await follower();
  const ids = await publish(1);
  const single = await newest();
  expect(single.link).toBe(`/explore/${ids[0]}`);
  ids.push(...(await publish(2)));
  const digest = await newest();
  expect(digest.link).toBe(`/notifications/deals/${single._id}`);
  expect(await dealsOf(shopper, digest)).toEqual(ids.sort());
});

test('a digest of many lists 60, and says how many there were', async () => {
  const { shopper, publish, newest } = await follower();
  await publish(62);
  const { body } = await shopper.call(listDigestDeals, { params: (await newest()).target });
  expect(body).toMatchObject({ total: 60, announced: 62, totalPages: 3 });
});

test('a digest that was stored without its deals finds them by the alerts', async () => {
  const { shopper, publish, newest } = await follower();
  const ids = await publish(3);
  await (await follower()).publish(2);
  await sql`update notifications set details = details - 'dealIds' - 'firstId', is_read = true,
    created_at = now() where user_id = ${shopper._id} and kind = 'new-deals'`.execute(server.db);
  const old = await newest();
  await publish(2);
  expect(await dealsOf(shopper, old)).toEqual(ids.sort());
});
