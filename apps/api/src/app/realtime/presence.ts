import { createBatcher } from '../../platform/realtime/batcher';
import { rooms, type SocketServer, socketsIn } from '../../platform/realtime/shopper-sockets';
import type { Services } from '../../platform/services';
import { realtimeRepository } from './realtime.repository';

export const HEARTBEAT_MS = 30_000;
/** Outlasts one missed heartbeat, and runs out by itself when the server dies. */
export const ONLINE_LEASE_MS = 2.5 * HEARTBEAT_MS;

/** Add a user's id, and their stored status is made to say whether they have a socket here. */
export function trackPresence(io: SocketServer, { store, log }: Pick<Services, 'store' | 'log'>) {
  const statuses = realtimeRepository(store);
  const isHere = (userId: string) => socketsIn(io, rooms.user(userId)).length > 0;

  const batcher = createBatcher<string>(log, async (userIds) => {
    const here = userIds.filter(isHere);
    const gone = userIds.filter((userId) => !isHere(userId));
    if (here.length) await statuses.setOnlineFor(here, ONLINE_LEASE_MS);
    if (gone.length) await statuses.setOffline(gone);
  });

  return { ...batcher, renew: (userIds: string[]) => batcher.add(userIds.filter(isHere)) };
}
