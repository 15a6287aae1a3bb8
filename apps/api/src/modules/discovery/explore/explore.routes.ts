import {
  type ExploreResult,
  FALLBACK_COORDINATES,
  listExploreResults,
  listPublicResults,
  listPublicSuggestions,
  listSearchSuggestions,
  metresBetween,
} from '@synchronia/domain';
import { shopperIdOf } from '../../../platform/actor';
import type { Route } from '../../../platform/doors';
import { invalidInput } from '../../../platform/errors';
import { pictureUrl } from '../../../platform/files/picture-urls';
import type { Services } from '../../../platform/services';
import { getUser, toPerson } from '../../accounts';
import { positionIn } from '../../geo';
import { findPeople } from '../community/people';
import { dealCards } from '../deals/deal-cards';
import { hasDealFilters } from './deal-conditions';
import { countEmptySearch } from './empty-searches';
import { findExplorePage } from './find-page';
import { wordListFor } from './reading/word-list';
import { findBusinesses } from './sources';
import { suggest } from './suggestions';

export function exploreRoutes(route: Route, { store, log, settings }: Services) {
  const list = wordListFor(settings);
  const positionOf = async (userId: string | undefined) =>
    (userId === undefined ? undefined : positionIn(await getUser(store, userId))) ??
    FALLBACK_COORDINATES;

  for (const call of [listExploreResults, listPublicResults])
    route(call, async ({ query, actor, origin }) => {
      const viewerId = shopperIdOf(actor);
      const browsing = readNear(query.near) ?? positionIn(query);
      const near = browsing ?? (await positionOf(viewerId));
      const searcher = { store, list, viewerId };
      const { paging, resultIds, businessIds, understood } = await findExplorePage(
        searcher,
        query,
        near,
      );
      const isEmpty = !paging.totalPages && paging.currentPage === 1 && !businessIds.length;
      // Not a visitor's, or any crawler could fill the operator's list.
      if (viewerId && query.keyword && isEmpty && !hasDealFilters(query)) {
        // A search must still answer while nothing can be written.
        await countEmptySearch(store, query.keyword, browsing).catch((error: unknown) =>
          log.warn({ err: error }, 'An empty search was not counted'),
        );
      }
      const [people, deals, businesses] = await Promise.all([
        findPeople(store, resultIds),
        dealCards(store, { actor, origin }, resultIds),
        findBusinesses(store, businessIds),
      ]);
      const results: ExploreResult[] = [
        ...people.map((row) => toPerson(origin, row)),
        ...deals.map((deal) => ({
          ...deal,
          distanceMetres: Math.round(metresBetween(near, deal.dealLocationCoordinates)),
        })),
      ];
      return {
        ...paging,
        results: results.sort((a, b) => resultIds.indexOf(a._id) - resultIds.indexOf(b._id)),
        businesses: businesses.map(({ id, name, city, logo }) => ({
          _id: id,
          name,
          city,
          logo: pictureUrl(origin, logo),
        })),
        understood,
      };
    });

  for (const call of [listSearchSuggestions, listPublicSuggestions])
    route(call, async ({ query, actor }) => {
      const viewerId = shopperIdOf(actor);
      const near = readNear(query.near) ?? (await positionOf(viewerId));
      return { suggestions: await suggest({ store, list, viewerId }, query.keyword, near) };
    });
}

function readNear(text: string | undefined) {
  if (!text) return undefined;
  const pair = /^(-?\d+(?:\.\d+)?(?:e-\d+)?) ?, ?(-?\d+(?:\.\d+)?(?:e-\d+)?)$/.exec(text);
  const [latitude, longitude] = [Number(pair?.[1]), Number(pair?.[2])];
  if (Math.abs(latitude) <= 90 && Math.abs(longitude) <= 180) return { latitude, longitude };
  throw invalidInput({ near: (say) => say.badNear });
}
