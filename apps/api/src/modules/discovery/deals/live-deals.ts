import { type Deal, dealFingerprint, limits, MAX_WATCHED_DEALS } from '@synchronia/domain';
import { isAmong } from '../../../platform/database/store';
import { createBatcher } from '../../../platform/realtime/batcher';
import {
  connectedUserIds,
  rooms,
  type ShopperSocket,
  type SocketServer,
  socketsIn,
} from '../../../platform/realtime/sockets';
import type { Services } from '../../../platform/services';
import { type DealRow, findDeals, findOpenGroups, LIKER_IDS_SHOWN, toDeal } from './deal-cards';

const ID_PATTERN = new RegExp(`^[\\w-]{1,${limits.idLength}}$`);
const FINGERPRINT_LENGTH = 16;

const dealRoom = (dealId: string) => `deal:${dealId}`;

/** The fingerprint of each deal as a socket's client last had it, oldest first. */
const watchedBySocket = new WeakMap<ShopperSocket, Map<string, string>>();

function watchedBy(socket: ShopperSocket) {
  const watched = watchedBySocket.get(socket) ?? new Map<string, string>();
  watchedBySocket.set(socket, watched);
  return watched;
}

function remember(socket: ShopperSocket, dealId: string, fingerprint: string) {
  const watched = watchedBy(socket);
  watched.delete(dealId);
  watched.set(dealId, fingerprint);
  void socket.join(dealRoom(dealId));
  const [oldest] = watched.keys();
  if (oldest === undefined || watched.size <= MAX_WATCHED_DEALS) return;
  watched.delete(oldest);
  void socket.leave(dealRoom(oldest));
}

function sendIfChanged(
  socket: ShopperSocket,
  row: DealRow,
  isLiked: boolean,
  openGroup: Deal['openGroup'],
) {
  const { userId, origin } = socket.data;
  const watched = watchedBy(socket);
  const others = row.likerIds.filter((id) => id !== userId);
  const likerIds = (isLiked ? [userId, ...others] : others).slice(0, LIKER_IDS_SHOWN);
  const deal = toDeal(origin, { ...row, likerIds }, userId, openGroup);
  const fingerprint = dealFingerprint(deal);
  if (watched.get(row.id) === fingerprint) return;
  watched.set(row.id, fingerprint);
  socket.emit('deal:changed', { dealId: row.id, deal });
}

/** Sends `deal:changed` to the sockets that watch a deal. A batch is three queries at most, however many. */
export function followDeals(io: SocketServer, { store, log }: Pick<Services, 'store' | 'log'>) {
  const findLikes = (dealIds: string[], userIds: string[]) =>
    store.db
      .selectFrom('likes')
      .select(['dealId', 'userId'])
      .where(isAmong('dealId', dealIds))
      .where(isAmong('userId', userIds))
      .execute();
  const watchersOf = (dealId: string) => socketsIn(io, dealRoom(dealId));

  const sending = createBatcher<string>(log, async (changedIds) => {
    // Settled first: the likes that are read are those of these sockets' users alone.
    const watchers = new Map(changedIds.map((dealId) => [dealId, watchersOf(dealId)]));
    const dealIds = changedIds.filter((dealId) => watchers.get(dealId)?.length);
    if (!dealIds.length) return;
    const userIds = new Set([...watchers.values()].flat().map(({ data }) => data.userId));
    const rows = await findDeals(store, dealIds);
    const likes = await findLikes(dealIds, [...userIds]);
    const liked = new Set(likes.map(({ dealId, userId }) => `${dealId} ${userId}`));
    const openGroupOf = await findOpenGroups(store, rows, (dealId) =>
      (watchers.get(dealId) ?? []).map(({ data }) => data.userId),
    );
    for (const row of rows) {
      for (const socket of watchers.get(row.id) ?? []) {
        if (!watchedBy(socket).has(row.id)) continue;
        const { userId } = socket.data;
        sendIfChanged(socket, row, liked.has(`${row.id} ${userId}`), openGroupOf(row.id, userId));
      }
    }
  });

  /** Whoever likes or unlikes a deal watches it from then on, on each of their devices. */
  function watchAsLiker(dealId: string, userId: string) {
    for (const socket of socketsIn(io, rooms.user(userId))) {
      if (!watchedBy(socket).has(dealId)) remember(socket, dealId, '');
    }
  }

  const findingLikers = createBatcher<string>(log, async (dealIds) => {
    const userIds = connectedUserIds(io);
    if (!userIds.length) return;
    const likes = await findLikes(dealIds, userIds);
    for (const { dealId, userId } of likes) watchAsLiker(dealId, userId);
    sending.add(dealIds);
  });

  return {
    onDealsChanged: findingLikers.add,

    onLikesChanged(pairs: string[]) {
      for (const [dealId = '', userId = ''] of pairs.map((pair) => pair.split(' '))) {
        watchAsLiker(dealId, userId);
        sending.add([dealId]);
      }
    },

    /** `fingerprints` is whatever a client sent. What is not an id with a text is passed over. */
    watch(socket: ShopperSocket, fingerprints: unknown) {
      if (typeof fingerprints !== 'object' || fingerprints === null) return;
      for (const [dealId, fingerprint] of Object.entries(fingerprints).slice(-MAX_WATCHED_DEALS)) {
        if (!ID_PATTERN.test(dealId) || typeof fingerprint !== 'string') continue;
        remember(socket, dealId, fingerprint.slice(0, FINGERPRINT_LENGTH));
        sending.add([dealId]);
      }
    },

    catchUp: (socket: ShopperSocket) => sending.add(watchedBy(socket).keys()),
    finished: () => findingLikers.finished().then(sending.finished),
  };
}
