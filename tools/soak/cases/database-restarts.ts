import { setTimeout as sleep } from 'node:timers/promises';
import { listNearbyDeals, signInWithEmail } from '@synchronia/domain';
import { installOnPostgres, waitUntil } from '@synchronia/testing';
import { percentile } from '../../rig/measures';
import type { Findings, Plan } from '../load/findings';
import { keepCalling } from '../load/keep-calling';
import { putUnderLoad } from '../load/put-under-load';
import { NAIROBI } from '../rig/deal-sheets';
import { openShop, usualSize } from '../rig/open-shop';

const AWAY = '503 unavailable';
/** The pool's own wait for a connection. A refusal that is slower waited for something. */
const QUICK_MS = 5000;

/** Stops and crashes PostgreSQL by turns, under a server that is never touched. */
export async function databaseRestarts({ product, seed, isShort }: Plan): Promise<Findings> {
  const rounds = isShort ? 2 : 20;
  const site = await installOnPostgres(product);
  const shop = await openShop(site, usualSize(isShort));
  const { api, writers, faults, random, untilMore, conclude } = await putUnderLoad(
    site,
    shop,
    seed,
  );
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
  const audited = await conclude(AWAY);
  return {
    faults,
    figures: {
      restarts: rounds,
      'time to a 503': `median ${Math.round(median)} ms, slowest ${Math.round(slowest)} ms`,
      'slowest recovery': `${percentile(recoveries, 1)} ms`,
      ...audited.figures,
    },
  };
}
