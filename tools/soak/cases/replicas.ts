import { joinGroup, listNotifications, startGroup } from '@synchronia/domain';
import {
  answerOf,
  apiClient,
  type ApiClient,
  freePort,
  installOnPostgres,
  type Shopper,
  signUpConfirmed,
  startServer,
  waitUntil,
} from '@synchronia/testing';
import { percentile } from '../../rig/measures';
import { seededRandom } from '../../rig/seeded-random';
import { audit } from '../load/audit';
import { type Findings, judgeAnswers, type Plan } from '../load/findings';
import { keepCalling } from '../load/keep-calling';
import { shopperWrites } from '../load/shopper-writes';
import { openShop, openSocket } from '../rig/open-shop';
import { startBalancer } from '../rig/start-balancer';

const CATCH_UP_LIMIT_MS = 20_000;

/** As the app does, it fetches its notifications when it connects and when it is told to. */
function listen(api: ApiClient, shopper: Shopper) {
  const socket = openSocket(api.baseUrl, shopper);
  const listener = { shopper, socket, connects: 0, unread: -1, groupsHeard: new Set<string>() };
  async function refetch() {
    const params = { userId: shopper.id };
    const { answer } = await api.call(listNotifications, { params }, shopper.token);
    listener.unread = Math.max(listener.unread, answer?.unreadCount ?? -1);
  }
  socket.on('connect', () => listener.connects++).on('connect', refetch);
  socket.on('notifications:changed', refetch);
  socket.on('group:changed', ({ groupId }) => void listener.groupsHeard.add(groupId));
  return listener;
}

/** Two servers behind a balancer. The one that holds the sockets is killed, turn by turn. */
export async function replicas({ product, seed, isShort }: Plan): Promise<Findings> {
  const [rounds, listenerCount] = isShort ? [1, 5] : [10, 40];
  const site = await installOnPostgres(product);
  const shop = await openShop(site, { shoppers: isShort ? 3 : 8, deals: 100, seats: 2 });
  // The balancer prefers the first that is up, and a socket stays where it is until that one dies.
  let [holder, other] = [shop.server, await startServer(site, await freePort())];
  const api = apiClient(await startBalancer([holder.port, other.port]));
  const [joiner, ...people] = await signUpConfirmed(site, api, listenerCount + 1);
  const listeners = people.map((shopper) => listen(api, shopper));
  await waitUntil('all listen', () => listeners.every(({ unread }) => unread >= 0));
  const { ledger, writers } = shopperWrites(api, shop, seed);
  const stopWriting = keepCalling(writers, 100);
  const random = seededRandom(seed);
  let [notified, madeWhileAway] = [0, 0];

  /** Each listener gets exactly one notification, so no later one can hide that it was missed. */
  async function completeGroups(meanwhile?: () => Promise<unknown>) {
    const { call } = apiClient(other.url);
    const params = { dealId: shop.dealIds[0] ?? '' };
    const waits: { listener: (typeof listeners)[number]; id: string; unread: number }[] = [];
    for (const listener of listeners) {
      const { group } = await answerOf(call(startGroup, { params }, listener.shopper.token));
      waits.push({ listener, id: group._id, unread: listener.unread + 1 });
    }
    const faultAt = Math.floor((random() * waits.length) / 2);
    let fault;
    for (const [index, { listener, id }] of waits.entries()) {
      if (index === faultAt) fault = meanwhile?.();
      await answerOf(call(joinGroup, { params: { id } }, joiner?.token));
      if (!listener.socket.connected) madeWhileAway++;
    }
    await fault;
    const isTold = () => waits.every(({ listener, unread }) => listener.unread === unread);
    await waitUntil('every listener has its notification', isTold, CATCH_UP_LIMIT_MS);
    notified += waits.length;
  }

  const reconnectTimes: number[] = [];
  await completeGroups();
  for (let round = 1; round <= rounds; round++) {
    await completeGroups(async () => {
      await holder.stop('SIGKILL');
      const areBack = () => listeners.every(({ connects }) => connects > round);
      reconnectTimes.push(await waitUntil('all have reconnected', areBack, CATCH_UP_LIMIT_MS));
    });
    [holder, other] = [other, await startServer(site, holder.port)];
  }

  await stopWriting();
  listeners.forEach(({ socket }) => socket.disconnect());
  await holder.stop();
  const audited = await audit(site.settings, { ...shop, server: other }, ledger);
  const judged = judgeAnswers(api, ['no answer']);
  const faults = [...audited.faults, ...judged.faults];
  if (listeners.some(({ groupsHeard }) => !groupsHeard.size)) {
    faults.push('A listener never heard group:changed.');
  }
  if (!madeWhileAway) faults.push('No notification was made while its listener was away.');
  return {
    faults,
    figures: {
      kills: rounds,
      listeners: listenerCount,
      notifications: `${notified} seen, ${madeWhileAway} of them made while the listener was away`,
      'slowest reconnect': `${percentile(reconnectTimes, 1)} ms`,
      answers: judged.answers,
      ...audited.figures,
    },
  };
}
