import { setTimeout as sleep } from 'node:timers/promises';
import {
  followBusiness,
  getDeal,
  listNotifications,
  postPartnerDeal,
  saveAreaAlert,
} from '@synchronia/domain';
import {
  answerOf,
  apiClient,
  type ApiClient,
  type DatabaseKind,
  importSheet,
  install,
  type Installation,
  runCommand,
  type Shopper,
  startServer,
  waitUntil,
} from '@synchronia/testing';
import { percentile } from '../../rig/measures';
import { type Findings, judgeAnswers, type Plan } from '../load/findings';
import { keepCalling } from '../load/keep-calling';
import { openTables } from '../load/stored-state';
import { NAIROBI } from '../rig/deal-sheets';
import { openShop } from '../rig/open-shop';

const FOLLOWERS = 5000;
const POSTS = 3;
// Judged only at full size, where a case has the machine to itself.
const [WAIT_LIMIT_MS, ALERT_LIMIT_MS] = [300, 3000];

const ADD_FOLLOWERS = `
  with added as (
    insert into users (uid, email, username, profession, about, city, last_active_at)
    select n, n || '@example.com', 'Follower', '', '', '', now() from generate_series(2, ${FOLLOWERS}) as n
    returning id)
  insert into business_alerts (user_id, business_id) select added.id, businesses.id from added, businesses`;
// As on a new installation, whose tables were analysed while empty, or never.
const KEEP_STATISTICS_STALE = ['users', 'notifications', 'business_alerts'].map(
  (table) => `alter table ${table} set (autovacuum_enabled = off)`,
);
const DEALS_TOLD_OF = `
  select sum((details ->> 'count')::integer) || ' in ' || count(*) as text
  from notifications where kind = 'new-deals' group by user_id`;

/** A business with many followers posts deals within seconds, while another shopper browses. */
export async function followers(kind: DatabaseKind, { product, isShort }: Plan): Promise<Findings> {
  const site = await install(product, kind);
  const shop = await openShop(site, { shoppers: 2, deals: 1, seats: 3 });
  const [{ id: userId = '', token = '' } = {}, bystander] = shop.shoppers;
  const readDeal = { params: { id: shop.dealIds[0] ?? '' } };
  const [api, browsing] = [apiClient(shop.server.url), apiClient(shop.server.url)];
  const { bsnId } = (await answerOf(api.call(getDeal, readDeal, token))).deal;
  await answerOf(api.call(followBusiness, { params: { bsnId } }, token));
  const key = (await runCommand(site, ['keys', 'issue', bsnId])).trim();

  await shop.server.stop();
  const seeding = await openTables(site.settings);
  for (const step of [...KEEP_STATISTICS_STALE, ADD_FOLLOWERS]) await seeding.query(step);
  await seeding.close();
  const server = await startServer(site, shop.server.port);

  const browse = async () => (await browsing.call(getDeal, readDeal, bystander?.token)).outcome;
  await api.call(getDeal, readDeal, bystander?.token);
  const stopBrowsing = keepCalling([browse], 20);
  const alertTimes: number[] = [];
  for (let post = 1; post <= POSTS; post++) {
    const began = performance.now();
    const body = { deal: `Special ${post}`, category: 'Treats', price: 100 };
    await answerOf(api.call(postPartnerDeal, { body }, key));
    await waitUntil(`the follower hears of deal ${post}`, async () => {
      const { notifications } = await answerOf(
        api.call(listNotifications, { params: { userId } }, token),
      );
      return !!notifications[0]?.notificationTitleHeader.startsWith(
        post > 1 ? `${post} new` : 'New deal',
      );
    });
    alertTimes.push(Math.round(performance.now() - began));
    await sleep(300);
  }
  await stopBrowsing();
  await untilAllAreSent(site, api, bystander);
  await server.stop();

  const stored = await openTables(site.settings);
  const told = (await stored.query(DEALS_TOLD_OF)).rows.filter(
    ({ text }) => text === `${POSTS} in 1`,
  );
  await stored.close();
  const waits = browsing.timings.get('200') ?? [];
  const [usualMs = 0, longestMs = 0] = [0.5, 1].map((share) =>
    Math.round(percentile(waits, share)),
  );
  const faults = [...judgeAnswers(api).faults, ...judgeAnswers(browsing).faults];
  if (told.length !== FOLLOWERS)
    faults.push(
      `${told.length} of ${FOLLOWERS} followers have one notification of all ${POSTS} deals.`,
    );
  if (!isShort && longestMs > WAIT_LIMIT_MS) faults.push(`Another shopper waited ${longestMs} ms.`);
  if (!isShort && Math.max(...alertTimes) > ALERT_LIMIT_MS)
    faults.push(`An alert took over ${ALERT_LIMIT_MS} ms.`);
  return {
    faults,
    figures: {
      'followers told': told.length,
      'each alert took': `${alertTimes.join(', ')} ms`,
      "another shopper's calls": `${waits.length}, in ${usualMs} ms at the median and ${longestMs} ms at most`,
    },
  };
}

/** Alerts leave in batches, in order. So once a later one has come, no follower is still waiting. */
async function untilAllAreSent(site: Installation, { call }: ApiClient, shopper?: Shopper) {
  const { latitude, longitude } = NAIROBI;
  const wanted = { latitude, longitude, category: 'Wellness' } as const;
  const body = { ...wanted, distanceMetres: 6000, maxPrice: 0, participants: 0 } as const;
  await answerOf(call(saveAreaAlert, { body }, shopper?.token));
  await importSheet(site, [{ ...wanted, business: 'Spa', deal: 'Massage', price: 900 }]);
  const params = { userId: shopper?.id ?? '' };
  await waitUntil('a later alert has come', async () => {
    const { notifications } = await answerOf(call(listNotifications, { params }, shopper?.token));
    return notifications.some((it) => it.notificationTitleHeader.startsWith('New deal'));
  });
}
