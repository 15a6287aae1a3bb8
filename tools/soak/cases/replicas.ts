import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { pipeline } from 'node:stream';
import { joinGroup, listNotifications, startGroup } from '@synchronia/domain';
import {
  answerOf,
  apiClient,
  type ApiClient,
  installOnPostgres,
  type Shopper,
  signUpConfirmed,
  startServer,
  urlOf,
  waitUntil,
} from '@synchronia/testing';
import { percentile } from '../../rig/measures';
import type { Findings, Plan } from '../load/findings';
import { keepCalling } from '../load/keep-calling';
import { putUnderLoad } from '../load/put-under-load';
import { openShop, openSocket } from '../rig/open-shop';

const CATCH_UP_LIMIT_MS = 20_000;

/** Passes each connection to the first of `ports` that takes it. Resolves to its own address. */
async function startBalancer(ports: number[]) {
  async function pass(caller: Socket) {
    caller.on('error', () => undefined);
    for (const port of ports) {
      const replica = connect({ port, host: '127.0.0.1', noDelay: true });
      const isOpen = await once(replica, 'connect').catch(() => false);
      if (isOpen) return void pipeline(caller, replica, caller, () => caller.destroy());
    }
    caller.destroy();
  }

  const balancer = createServer({ noDelay: true }, (caller) => void pass(caller));
  await once(balancer.listen(0, '127.0.0.1').unref(), 'listening');
  return urlOf((balancer.address() as AddressInfo).port);
}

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
  let [holder, other] = [shop.server, await startServer(site)];
  const url = await startBalancer([holder.port, other.port]);
  const { api, writers, faults, random, conclude } = await putUnderLoad(site, shop, seed, { url });
  const [joiner, ...people] = await signUpConfirmed(site, api, listenerCount + 1);
  const listeners = people.map((shopper) => listen(api, shopper));
  await waitUntil('all listen', () => listeners.every(({ unread }) => unread >= 0));
  const stopWriting = keepCalling(writers, 100);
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
  shop.server = other;
  const audited = await conclude('no answer');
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
      ...audited.figures,
    },
  };
}
