import { setTimeout as sleep } from 'node:timers/promises';
import { listExploreResults, listNearbyDeals, listNotifications } from '@synchronia/domain';
import { type DatabaseKind, install, type Shopper, waitUntil } from '@synchronia/testing';
import { percentile, residentMegabytes } from '../../rig/measures';
import { pick } from '../../rig/seeded-random';
import { type Findings, MAX_GROWTH, memoryGrowth, type Plan } from '../load/findings';
import { keepCalling } from '../load/keep-calling';
import { putUnderLoad } from '../load/put-under-load';
import { NAIROBI } from '../rig/deal-sheets';
import { openShop, openSocket } from '../rig/open-shop';

const SOCKETS_EACH = 20;
const CALLS_PER_SECOND = 20;
const WATCHED_DEALS = 5;
/** A like makes its shopper's sockets watch the deal, so ever new ones would not be steady traffic. */
const LIKED_DEALS = 4;

/** Holds many sockets open under steady reads and writes, and replaces one each second. */
export async function manySockets(kind: DatabaseKind, plan: Plan): Promise<Findings> {
  const [shoppers, seconds] = plan.isShort ? [10, 5] : [100, 600];
  const site = await install(plan.product, kind);
  const shop = await openShop(site, { shoppers, deals: plan.isShort ? 40 : 400, seats: 3 });
  const { api, writers, faults, random, conclude } = await putUnderLoad(site, shop, plan.seed, {
    likedEach: LIKED_DEALS,
  });
  let events = 0;
  const losses: string[] = [];

  function open(shopper: Shopper) {
    const socket = openSocket(api.baseUrl, shopper);
    const watched = Array.from({ length: WATCHED_DEALS }, () => [pick(random, shop.dealIds), '']);
    socket.onAny(() => events++).emit('deals:watch', Object.fromEntries(watched));
    socket.on('disconnect', (reason) => reason !== 'io client disconnect' && losses.push(reason));
    socket.on('connect_error', ({ message }) => losses.push(message));
    return { shopper, socket };
  }
  const held: ReturnType<typeof open>[] = [];
  const areOpen = () => held.every(({ socket }) => socket.connected);
  for (const shopper of shop.shoppers) {
    held.push(...Array.from({ length: SOCKETS_EACH }, () => open(shopper)));
    await waitUntil('the sockets are open', areOpen);
  }

  const readers = shop.shoppers.map(({ id: userId, token }) => {
    const reads = [
      () => api.call(listNearbyDeals, { params: NAIROBI }, token),
      () => api.call(listNotifications, { params: { userId } }, token),
      () => api.call(listExploreResults, { query: { keyword: 'chai' } }, token),
    ];
    return async () => (await pick(random, reads)()).outcome;
  });
  const everyMs = (2 * shoppers * 1000) / CALLS_PER_SECOND;
  const stops = [keepCalling(writers, everyMs), keepCalling(readers, everyMs)];

  const samples: number[] = [];
  for (const end = Date.now() + seconds * 1000; Date.now() < end;) {
    await sleep(1000);
    samples.push(residentMegabytes(shop.server.pid));
    for (const { shopper, socket } of held.splice(0, 1)) {
      socket.disconnect();
      held.push(open(shopper));
    }
  }
  await Promise.all(stops.map((stop) => stop()));
  if (!losses.length) await waitUntil('the newest socket is open', areOpen);
  held.forEach(({ socket }) => socket.disconnect());

  const audited = await conclude();
  if (losses.length) {
    faults.push(`${losses.length} sockets were dropped or refused: ${[...new Set(losses)].join()}`);
  }
  if (!events) faults.push('No socket heard an event.');
  const { quarters, growth, hasLevelled } = memoryGrowth(samples);
  if (!plan.isShort && !hasLevelled) faults.push(`Memory grew by over ${MAX_GROWTH * 100}%.`);
  const time = (share: number) => Math.round(percentile(api.timings.get('200') ?? [], share));
  return {
    faults,
    figures: {
      sockets: `${held.length} for ${seconds} s, which heard ${events} events`,
      'time to a 200': `median ${time(0.5)} ms, 99th percentile ${time(0.99)} ms`,
      'memory by quarter': `${quarters.join(', ')} MB`,
      growth: plan.isShort ? 'not judged in a short run' : `${(growth * 100).toFixed(1)}%`,
      ...audited.figures,
    },
  };
}
