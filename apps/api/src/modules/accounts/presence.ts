import { isAmong, type Store } from '../../platform/database/store';
import { createBatcher } from '../../platform/realtime/batcher';
import { announce, rooms, type SocketServer, socketsIn } from '../../platform/realtime/sockets';
import type { Services } from '../../platform/services';

export const HEARTBEAT_MS = 30_000;
/** Outlasts one missed heartbeat, and runs out by itself when the server dies. */
export const ONLINE_LEASE_MS = 2.5 * HEARTBEAT_MS;

/** Add a user's id, and their stored status is made to say whether they have a socket here. */
export function trackPresence(io: SocketServer, { store, log }: Pick<Services, 'store' | 'log'>) {
  const isHere = (userId: string) => socketsIn(io, rooms.user(userId)).length > 0;

  const batcher = createBatcher<string>(log, async (userIds) => {
    const here = userIds.filter(isHere);
    const gone = userIds.filter((userId) => !isHere(userId));
    if (here.length) await setOnlineFor(store, here, ONLINE_LEASE_MS);
    if (!gone.length) return;
    await setOnlineFor(store, gone, 0);
    // So that a server on which one of them still has a socket puts it right.
    await announce(store.db, 'departures', gone);
  });

  return { ...batcher, renew: (userIds: string[]) => batcher.add(userIds.filter(isHere)) };
}

const setOnlineFor = ({ db, clock }: Store, userIds: string[], durationMs: number) =>
  db
    .updateTable('users')
    .set({ lastActiveAt: clock(), onlineUntil: new Date(+clock() + durationMs) })
    .where(isAmong('id', userIds))
    .execute();
