import { once } from 'node:events';
import { request as sendRequest } from 'node:http';
import { allContracts, deleteAccount, httpRequest } from '@synchronia/domain';
import { eventually } from '@synchronia/testing';
import { sql } from 'kysely';
import sharp from 'sharp';
import { allRows } from '../../testing/all-rows';
import { goodRequest } from '../../testing/bad-requests';
import { addGroupDeal, claim, start } from '../../testing/group-steps';
import { addCompany } from '../../testing/meeting-requests';
import { addShopper, PASSWORD } from '../../testing/shoppers';
import { useTestServer } from '../../testing/test-server';

const server = useTestServer();
const create = { width: 8, height: 8, channels: 3, background: 'teal' };
const photo = await sharp({ create }).png().toBuffer();
const writes = Object.entries(allContracts()).filter(
  ([name, { method, access }]) =>
    method !== 'GET' &&
    ['member', 'identity'].includes(access) &&
    // These would end the session themselves.
    !['deleteAccount', 'endAllSessions'].includes(name),
);

/** A shopper, and a good request for each write that they can make. */
async function setScene() {
  const [shopper, other] = [await addShopper(server), await addShopper(server)];
  const deal = await addGroupDeal(server.db, { participants: 2 });
  const { group } = await start(other, deal);
  const { voucher } = await claim(shopper, deal);
  const review = { businessId: deal.businessId, userId: other._id, rating: 5, text: '' };
  const { id: reviewId } = await server.db
    .insertInto('reviews')
    .values(review)
    .returning('id')
    .executeTakeFirst();
  const company = await addCompany(server, shopper);
  const known = {
    ...company.values,
    ...{ userId: shopper._id, uid: shopper.uid, personId: other._id, password: 'not the password' },
    ...{ dealId: deal.id, bsnId: deal.businessId, kind: 'review', targetId: reviewId },
    ...{ latitude: -1.27, longitude: 36.82, profileimage: '', expectedPrice: 50_000 },
  };
  const requests = [];
  for (const [name, contract] of writes) {
    const ids = {
      '/vouchers/': voucher._id,
      '/time': company.group._id,
      '/seats/': company.group._id,
      '/conversations/': company.pairId,
      '/groups/': group._id,
      '/deal': deal.id,
      '/': shopper._id,
    };
    const [, id] = Object.entries(ids).find(([part]) => contract.path.includes(part));
    const people = {
      addFriend: other,
      removeFriend: company.friend,
      openConversation: company.friend,
    };
    const userId = (people[name] ?? shopper)._id;
    const request = goodRequest(await contract.schemas(), { ...known, id, userId });
    requests.push({
      name,
      contract,
      request: { ...request, ...(contract.maxFileBytes && { file: photo }) },
    });
  }
  return { shopper, other, deal, group, reviewId, company, requests };
}

/** Sends the head, on which the caller is admitted. The result sends the body, and gives the status. */
async function begin({ contract, request }, token) {
  const { method, url, body = {} } = httpRequest(contract, request);
  const content = request.file ?? Buffer.from(JSON.stringify(body));
  const headers = {
    authorization: `Bearer ${token}`,
    'content-type': request.file ? 'image/png' : 'application/json',
    'content-length': content.length,
    expect: '100-continue',
  };
  const call = sendRequest(server.url + url, { method, headers, agent: false });
  const answered = once(call, 'response');
  await once(call, 'continue');
  return async () => {
    call.end(content);
    const [response] = await answered;
    return response.resume().statusCode;
  };
}

test('a write that was admitted before its account was deleted gets 401, and stores nothing', async () => {
  const { shopper, requests } = await setScene();
  const finishers = await Promise.all(requests.map((write) => begin(write, shopper.token)));
  expect((await shopper.call(deleteAccount, { body: { password: PASSWORD } })).status).toBe(200);

  const statuses = {};
  for (const [index, { name }] of requests.entries()) statuses[name] = await finishers[index]();
  // A write that only deletes or marks the caller's own rows finds nothing to do.
  const harmless = /^(delete|remove|mark|unblock|endOther|leave|set(Alert|Push)Switch)/;
  const wrong = Object.entries(statuses).filter(
    ([name, status]) => status !== 401 && !(status === 200 && harmless.test(name)),
  );
  expect(wrong).toEqual([]);
  expect(JSON.stringify(await allRows(server.db))).not.toContain(shopper.uid);
  for await (const key of server.services.files.list()) expect(key).not.toContain(shopper.uid);
});

if (process.env.TEST_POSTGRES_URL) {
  const waiting = sql`
    select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;

  test.each([
    ['users', ({ shopper }) => shopper._id],
    ['users', ({ other }) => other._id],
    ['users', ({ company }) => company.friend._id],
    ['groups', ({ company }) => company.group._id],
    ['deals', ({ deal }) => deal.id],
    ['businesses', ({ deal }) => deal.businessId],
    ['groups', ({ group }) => group._id],
    ['reviews', ({ reviewId }) => reviewId],
  ])('no write fails when a row of %s is deleted under it (%#)', async (table, idOf) => {
    const scene = await setScene();
    const deleting = await server.db.startTransaction().execute();
    await deleting.deleteFrom(table).where('id', '=', idOf(scene)).execute();
    const answers = scene.requests.map(async ({ name, contract, request }) => [
      name,
      (await scene.shopper.call(contract, request)).status,
    ]);
    await eventually(async () => {
      await sql`select pg_stat_clear_snapshot()`.execute(deleting);
      expect((await waiting.execute(deleting)).rows).not.toEqual([]);
    }).finally(() => deleting.commit().execute());
    expect((await Promise.all(answers)).filter(([, status]) => status >= 500)).toEqual([]);
  });
}
