import { setTimeout as sleep } from 'node:timers/promises';
import { listNearbyDeals, signInWithEmail } from '@synchronia/domain';
import { apiClient, installOnPostgres, waitUntil } from '@synchronia/testing';
import { percentile } from '../../rig/measures';
import { seededRandom } from '../../rig/seeded-random';
import { audit } from '../load/audit';
import { type Findings, judgeAnswers, type Plan } from '../load/findings';
import { keepCalling } from '../load/keep-calling';
import { shopperWrites } from '../load/shopper-writes';
import { NAIROBI } from '../rig/deal-sheets';
import { openShop } from '../rig/open-shop';

const AWAY = '503 unavailable';
/** The pool's own wait for a connection. A refusal that is slower waited for something. */
const QUICK_MS = 5000;

/** Stops and crashes PostgreSQL by turns, under a server that is never touched. */
export async function databaseRestarts({ product, seed, isShort }: Plan): Promise<Findings> {
  const rounds = isShort ? 2 : 20;
  const site = await installOnPostgres(product);
  const shop = await openShop(site, {
    shoppers: isShort ? 4 : 12,
    deals: isShort ? 40 : 400,
    seats: 3,
  });
  const api = apiClient(shop.server.url);
  const { ledger, writers } = shopperWrites(api, shop, seed);
  const readFeed = async () =>
    (await api.call(listNearbyDeals, { params: NAIROBI }, shop.shoppers[0]?.token)).outcome;
  // Signing in reaches the database through the identity library, and not the repositories.
  const signIn = async () =>
    (
      await api.call(signInWithEmail, {
        body: shop.shoppers[0]?.login ?? { email: '', password: '' },
      })
    ).outcome;
  const stops = [keepCalling([...writers, readFeed]), keepCalling([signIn], 500)];
  const health = async () => (await fetch(`${shop.server.url}/healthz`)).status;
  const untilMore = (outcome: string, more: number) => {
    const enough = api.count(outcome) + more;
    return waitUntil(`${more} more calls got ${outcome}`, () => api.count(outcome) >= enough);
  };
  const random = seededRandom(seed);
  const faults: string[] = [];
  const recoveries: number[] = [];

  await untilMore('200', 40);
  for (let round = 0; round < rounds; round++) {
    await site.postgres.stop(round % 2 ? 'immediate' : 'fast');
    await Promise.all([untilMore(AWAY, 10), sleep(500 + random() * 1000)]);
    if ((await health()) !== 503) faults.push('/healthz was not 503 while PostgreSQL was away.');
    site.postgres.start();
    recoveries.push(await waitUntil('/healthz is 200', async () => (await health()) === 200));
    await untilMore('200', 40);
  }
  await Promise.all(stops.map((stop) => stop()));

  const refusals = api.timings.get(AWAY) ?? [];
  const [median, slowest] = [percentile(refusals, 0.5), percentile(refusals, 1)];
  if (slowest > QUICK_MS) faults.push(`A 503 took more than ${QUICK_MS} ms.`);
  const audited = await audit(site.settings, shop, ledger);
  const judged = judgeAnswers(api, [AWAY]);
  return {
    faults: [...faults, ...audited.faults, ...judged.faults],
    figures: {
      restarts: rounds,
      answers: judged.answers,
      'time to a 503': `median ${Math.round(median)} ms, slowest ${Math.round(slowest)} ms`,
      'slowest recovery': `${percentile(recoveries, 1)} ms`,
      ...audited.figures,
    },
  };
}
