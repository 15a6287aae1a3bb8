import type { FeedQuery, MapQuery } from '@synchronia/domain';
import type { CompiledQuery } from 'kysely';
import { pino } from 'pino';
import { openDatabase } from '../database/open-database';
import type { Store } from '../database/store';
import { sessionsRepository } from '../features/auth/sessions.repository';
import { findNearbyPeople } from '../features/community/nearby-people-query';
import { dealsRepository } from '../features/deals/deals.repository';
import { findNearbyPage } from '../features/deals/nearby-query';
import { findExplorePage } from '../features/explore/find-explore-page';
import { favoritesRepository } from '../features/favorites/favorites.repository';
import { squareDegrees } from '../features/map/clusters';
import { findClusters } from '../features/map/map.repository';
import { notificationsRepository } from '../features/notifications/notifications.repository';
import type { Circle } from '../features/region/grid';

export { PREPARED } from '../database/prepared-statements';
export { AREAS } from '../features/region/areas';
export type { Circle };

/** The server's own queries with no HTTP around them, for the benchmark. It migrates the database. */
export async function openMeasuredQueries(databaseUrl: string) {
  const db = await openDatabase({ databaseUrl, dataDir: '' }, pino({ level: 'silent' }));
  const store: Store = { db, clock: () => new Date(), showDemo: false };
  const notifications = notificationsRepository(store);

  return {
    db,
    feed: (circle: Circle, query: FeedQuery) => findNearbyPage(store, circle, query),
    search: (keyword: string) => findExplorePage(store, '', { keyword, page: 1 }),
    community: (circle: Circle, viewerId: string) =>
      findNearbyPeople(store, circle, viewerId, { page: 1 }),
    map: (circle: Circle, query: MapQuery) =>
      findClusters(store, circle, query, squareDegrees(query)),
    favorites: (userId: string) => favoritesRepository(store).findPage(userId, { page: 1 }),
    notifications: (userId: string) => notifications.findPage(userId, { page: 1 }),

    /** Every statement that the feed's route runs for a signed-in shopper, and the ids it finds. */
    async feedStatements(token: string, circle: Circle, query: FeedQuery) {
      const statements: CompiledQuery[] = [];
      const recording = db.withPlugin({
        transformQuery({ node, queryId }) {
          statements.push(db.getExecutor().compileQuery(node, queryId));
          return node;
        },
        transformResult: async ({ result }) => result,
      });
      const recorded = { ...store, db: recording };
      const caller = await sessionsRepository(recorded).findCaller(token);
      const { ids } = await findNearbyPage(recorded, circle, query);
      await dealsRepository(recorded).findAll(ids, caller?.viewer?.id);
      return { statements, ids };
    },
  };
}

export type MeasuredQueries = Awaited<ReturnType<typeof openMeasuredQueries>>;
