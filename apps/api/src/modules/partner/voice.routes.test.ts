import {
  deletePartnerUpdate,
  deleteReply,
  followBusiness,
  listOpenReports,
  listPartnerReviews,
  listPartnerUpdates,
  listReviews,
  listUpdates,
  postPartnerUpdate,
  replyToReview,
  reportPartnerReview,
  saveOwnReview,
  setAlertSwitch,
  voiceLimits,
} from '@synchronia/domain';
import { eventually } from '@synchronia/testing';
import { sql } from 'kysely';
import { OPERATOR } from '../../platform/actor';
import { setScene } from '../../testing/back-office-requests';
import { HOUR_MS, notificationsOf, redeem } from '../../testing/group-steps';
import { addShopper } from '../../testing/shoppers';
import { useTestServer } from '../../testing/test-server';
import { mergeBusinesses, removeBusiness } from '../catalogue';

const server = useTestServer();

const review = async (shopper, business, text) =>
  (
    await shopper.call(saveOwnReview, {
      params: { bsnId: business.id },
      body: { rating: 4, review: text },
    })
  ).body.review;
const reviewsAt = async (shopper, { id }, query) =>
  (await shopper.call(listReviews, { params: { id }, query })).body;
const post = (owner, text) => owner.call(postPartnerUpdate, { body: { text } });
const updatesAt = async (shopper, { id }) =>
  (await shopper.call(listUpdates, { params: { id } })).body.updates.map(({ text }) => text);
const told = async (shopper, kind) =>
  (await notificationsOf(shopper)).filter(({ notificationType }) => notificationType === kind);

async function follower(business) {
  const shopper = await addShopper(server);
  await shopper.call(followBusiness, { params: { bsnId: business.id } });
  return shopper;
}

/** Users with no login, which is quicker. */
const addPeople = (prefix, count) =>
  sql`
  insert into users (id, uid, email, username, profession, about, city, latitude, longitude, last_active_at)
  select ${prefix} || n, ${prefix} || n, ${prefix} || n || '@example.com', 'Mtu ' || n, '', '', '', -1, 36, now()
  from generate_series(1, ${count}) n`.execute(server.db);

describe('reviews', () => {
  test('those of people who used a voucher come first, across pages, for shoppers and the business', async () => {
    const { business, shopper, voucher, owner } = await setScene(server);
    await review(shopper, business, 'The oldest');
    await addPeople('writer', 25);
    await sql`insert into reviews (business_id, user_id, rating, text, created_at)
      select ${business.id}, 'writer' || n, 3, 'Later ' || n, now() + n * interval '1 minute'
      from generate_series(1, 25) n`.execute(server.db);
    expect((await reviewsAt(shopper, business)).reviews[0].review).toBe('Later 25');

    await redeem(shopper, voucher);
    const first = await reviewsAt(shopper, business);
    const second = await reviewsAt(shopper, business, { after: first.next });
    const later = Array.from({ length: 25 }, (_, n) => [`Later ${25 - n}`, false]);
    expect([...first.reviews, ...second.reviews].map((it) => [it.review, it.usedVoucher])).toEqual([
      ['The oldest', true],
      ...later,
    ]);
    const { reviews, stats } = (await owner.call(listPartnerReviews)).body;
    expect(reviews.map(({ _id }) => _id)).toEqual(first.reviews.map(({ _id }) => _id));
    expect(stats.reviewsCount).toBe(26);
  });

  test('a reply shows to shoppers, tells the writer once, and can be taken back', async () => {
    const { business, shopper, owner } = await setScene(server);
    const params = { id: (await review(shopper, business, 'Slow'))._id };
    const unanswered = async () =>
      (await owner.call(listPartnerReviews, { query: { unanswered: true } })).body.reviews;
    expect(await unanswered()).toHaveLength(1);

    await owner.call(replyToReview, { params, body: { text: 'Pole' } });
    await owner.call(replyToReview, { params, body: { text: 'Pole sana' } });
    expect((await reviewsAt(shopper, business)).reviews[0].reply.text).toBe('Pole sana');
    expect(await unanswered()).toEqual([]);
    expect(await told(shopper, 'review-reply')).toMatchObject([
      {
        notificationTitleHeader: `${business.name} replied to your review`,
        notificationContent: 'Pole sana',
        link: `/business/${business.id}`,
      },
    ]);

    await owner.call(deleteReply, { params });
    expect((await reviewsAt(shopper, business)).reviews[0].reply).toBeNull();
    expect(await told(shopper, 'review-reply')).toEqual([]);
  });

  test("a business's report reaches the operator, and the review stays meanwhile", async () => {
    const { business, shopper, owner, operator } = await setScene(server);
    const params = { id: (await review(shopper, business, 'Thieves, all of them'))._id };
    await owner.call(reportPartnerReview, { params, body: { reason: 'offensive' } });
    expect((await owner.call(listPartnerReviews)).body.reviews).toMatchObject([
      { isReported: true },
    ]);
    expect(JSON.stringify((await operator.call(listOpenReports)).body.reports)).toContain(
      'Thieves, all of them',
    );
  });
});

describe('updates', () => {
  test('followers are told, unless they switched that off, and everyone reads it on the page', async () => {
    const { business, shopper: stranger, owner } = await setScene(server);
    const [fan, quiet] = [await follower(business), await follower(business)];
    await quiet.call(setAlertSwitch, { body: { kind: 'followed-business', isOn: false } });
    const { update } = (await post(owner, 'Open late')).body;

    expect(await updatesAt(stranger, business)).toEqual(['Open late']);
    expect(await told(fan, 'business-update')).toMatchObject([
      { notificationTitleHeader: `News from ${business.name}`, notificationContent: 'Open late' },
    ]);
    for (const other of [quiet, stranger]) expect(await told(other, 'business-update')).toEqual([]);
    expect((await owner.call(listPartnerUpdates)).body.followers).toBe(2);

    await owner.call(deletePartnerUpdate, { params: { id: update._id } });
    expect([await updatesAt(fan, business), await told(fan, 'business-update')]).toEqual([[], []]);
  });

  test("a repeat posts nothing, and a new one replaces only that business's unread one", async () => {
    const [one, two] = [await setScene(server), await setScene(server)];
    const fan = await follower(one.business);
    await fan.call(followBusiness, { params: { bsnId: two.business.id } });
    await post(two.owner, 'Elsewhere');
    await Promise.all([post(one.owner, 'First'), post(one.owner, 'First')]);
    await post(one.owner, 'Second');
    expect(await updatesAt(fan, one.business)).toEqual(['Second', 'First']);
    const contents = (await told(fan, 'business-update')).map((it) => it.notificationContent);
    expect(contents).toEqual(['Second', 'Elsewhere']);
  });

  test('each of many followers is told exactly once', async () => {
    const { business, owner } = await setScene(server);
    await addPeople('fan', 600);
    await sql`insert into business_alerts (user_id, business_id)
      select 'fan' || n, ${business.id} from generate_series(1, 600) n`.execute(server.db);
    const { update } = (await post(owner, 'For all')).body;
    await eventually(async () => {
      const { rows } = await sql`select count(*) as all, count(distinct user_id) as people
        from notifications where update_id = ${update._id}`.execute(server.db);
      expect(rows).toEqual([{ all: 600, people: 600 }]);
    });
  });

  test("a removed business's words are gone from its page and from notifications", async () => {
    const { business, owner } = await setScene(server);
    const fan = await follower(business);
    await post(owner, 'Send money to 0700');
    await removeBusiness(server.services, OPERATOR, business.id);
    expect([await updatesAt(fan, business), await told(fan, 'business-update')]).toEqual([[], []]);
  });

  test("past the day's limit it is refused in words, until the next day", async () => {
    const { owner } = await setScene(server);
    for (let n = 0; n < voiceLimits.updatesPerDay; n++) await post(owner, `News ${n}`);
    expect(await post(owner, 'One more')).toMatchObject({
      status: 429,
      body: { message: expect.stringContaining('50 updates in 24 hours') },
    });
    server.advanceClock(24 * HOUR_MS);
    expect((await post(owner, 'One more')).status).toBe(200);
  });
});

test("a merge keeps the twin's updates, and its vouchers mark the kept one's reviews", async () => {
  const [kept, twin] = [await setScene(server), await setScene(server)];
  await post(twin.owner, 'From the twin');
  await redeem(twin.shopper, twin.voucher);
  expect((await review(twin.shopper, kept.business, 'Nzuri')).usedVoucher).toBe(false);
  await mergeBusinesses(server.services, OPERATOR, {
    fromId: twin.business.id,
    intoId: kept.business.id,
  });
  expect(await updatesAt(kept.shopper, kept.business)).toEqual(['From the twin']);
  expect((await reviewsAt(kept.shopper, kept.business)).reviews).toMatchObject([
    { usedVoucher: true },
  ]);
});
