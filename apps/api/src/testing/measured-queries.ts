import {
  type Coordinates,
  type FeedQuery,
  listExploreResults,
  type MapQuery,
} from '@synchronia/domain';
import type { CompiledQuery } from 'kysely';
import { pino } from 'pino';
import { sessionsRepository } from '../modules/accounts';
import { findNearbyPeople } from '../modules/discovery/community/people';
import { findDeals } from '../modules/discovery/deals/deal-cards';
import { findNearbyPage } from '../modules/discovery/deals/nearby-query';
import { dealSource } from '../modules/discovery/explore/deal-order';
import { findBest } from '../modules/discovery/explore/rank-matches';
import { readKeyword } from '../modules/discovery/explore/reading/read-keyword';
import { findExplorePage } from '../modules/discovery/explore/find-page';
import { wordListFor } from '../modules/discovery/explore/reading/word-list';
import { findFavorites } from '../modules/discovery/favorites/favorites.routes';
import { findClusters } from '../modules/discovery/map/clusters';
import { squareDegrees } from '../modules/discovery/map/map.routes';
import { recountMap } from '../modules/discovery/map/recount-map';
import { findNotifications } from '../modules/discovery/notifications/notifications.routes';
import type { Circle } from '../modules/geo';
import { openDatabase } from '../platform/database/open-database';
import { PAGE_SIZE } from '../platform/database/paging';
import type { Store } from '../platform/database/store';
import { migrations } from '../schema/migrations/migrations';
import { watchingQueries } from './watching-queries';

export { PREPARED } from '../platform/database/prepared-statements';
export { AREAS } from '../modules/geo/areas';
export type { Circle };

/** The server's own queries with no HTTP around them, for the benchmark. It migrates the database. */
export async function openMeasuredQueries(databaseUrl: string) {
  const db = await openDatabase(
    { databaseUrl, dataDir: '' },
    migrations,
    pino({ level: 'silent' }),
  );
  const store: Store = {
    db,
    clock: () => new Date(),
    showDemo: false,
    features: ['groups', 'friends'],
    publicUrl: '',
    reactions: [],
  };
  const searcher = { store, list: wordListFor({}), viewerId: '' };
  const noQuery = (await listExploreResults.schemas()).query.validateSync({});

  return {
    db,
    feed: (circle: Circle, query: FeedQuery) => findNearbyPage(store, circle, query),
    search: (keyword: string, near: Coordinates) =>
      findExplorePage(searcher, { ...noQuery, keyword }, near),
    /** The first deals of a search, by reading and sorting every match. */
    async sortedSearch(keyword: string, near: Coordinates) {
      const reading = await readKeyword(searcher, keyword, { near });
      const source = dealSource(store, { reading, query: noQuery, near });
      const { best } = await findBest(store, source, { limit: PAGE_SIZE, cap: 1e9 });
      return best.map(({ id }) => id);
    },
    community: (circle: Circle, viewerId: string) =>
      findNearbyPeople(store, circle, viewerId, { page: 1 }),
    map: (circle: Circle, query: MapQuery) =>
      findClusters(store, circle, query, squareDegrees(query)),
    recountMap: () => recountMap(store),
    favorites: (userId: string) => findFavorites(store, userId, { page: 1 }),
    notifications: (userId: string) => findNotifications(store, userId, { page: 1 }),

    /** Every statement that the feed's route runs for a signed-in shopper, and the ids it finds. */
    async feedStatements(token: string, circle: Circle, query: FeedQuery) {
      const statements: CompiledQuery[] = [];
      const recording = watchingQueries(db, statements);
      const recorded = { ...store, db: recording };
      const caller = await sessionsRepository(recorded).findCaller(token);
      const { ids } = await findNearbyPage(recorded, circle, query);
      await findDeals(recorded, ids, caller?.shopperId);
      return { statements, ids };
    },
  };
}

export type MeasuredQueries = Awaited<ReturnType<typeof openMeasuredQueries>>;
