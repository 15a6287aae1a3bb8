import { type ExploreResult, listExploreResults } from '@synchronia/domain';
import type { Route } from '../../../platform/doors';
import { pictureUrl } from '../../../platform/files/picture-urls';
import type { Services } from '../../../platform/services';
import { findPeople, toPerson } from '../community/people';
import { dealCards } from '../deals/deal-cards';
import { findExplorePage } from './find-explore-page';
import { findBusinesses } from './sources';

export function exploreRoutes(route: Route, { store }: Pick<Services, 'store'>) {
  route(listExploreResults, async ({ query, actor, origin }) => {
    const { paging, resultIds, businessIds } = await findExplorePage(store, actor.id, query);
    const [people, deals, businesses] = await Promise.all([
      findPeople(store, resultIds),
      dealCards(store, { actor, origin }, resultIds),
      findBusinesses(store, businessIds),
    ]);
    const results: ExploreResult[] = [...people.map((row) => toPerson(origin, row)), ...deals];
    return {
      ...paging,
      results: results.sort((a, b) => resultIds.indexOf(a._id) - resultIds.indexOf(b._id)),
      businesses: businesses.map(({ id, name, city, logo }) => ({
        _id: id,
        name,
        city,
        logo: pictureUrl(origin, logo),
      })),
    };
  });
}
