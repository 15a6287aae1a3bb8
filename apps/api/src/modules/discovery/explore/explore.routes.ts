import { type ExploreResult, listExploreResults } from '@synchronia/domain';
import type { Route } from '../../../platform/doors';
import { invalidInput } from '../../../platform/errors';
import { pictureUrl } from '../../../platform/files/picture-urls';
import type { Services } from '../../../platform/services';
import { toDeal } from '../../catalogue/deal.wire';
import { peopleRepository } from '../community/people.repository';
import { toPerson } from '../community/person.wire';
import { dealsRepository } from '../deals/deals.repository';
import { findBusinesses } from './explore.repository';
import { findExplorePage } from './find-explore-page';

export function exploreRoutes(route: Route, { store }: Pick<Services, 'store'>) {
  route(listExploreResults, async ({ query, actor, origin }) => {
    if ((query.latitude === undefined) !== (query.longitude === undefined)) {
      const missing = query.latitude === undefined ? 'latitude' : 'longitude';
      throw invalidInput({ [missing]: (say) => say.halfPosition });
    }
    const { paging, resultIds, businessIds } = await findExplorePage(store, actor.id, query);
    const [people, deals, businesses] = await Promise.all([
      peopleRepository(store).findAll(resultIds),
      dealsRepository(store).findAll(resultIds, actor.id),
      findBusinesses(store, businessIds),
    ]);
    const results: ExploreResult[] = [
      ...people.map((row) => toPerson(origin, row)),
      ...deals.map((row) => toDeal(origin, row, actor.id)),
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
    };
  });
}
