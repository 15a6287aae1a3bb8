import { type ExploreResult, listExploreResults, serverMessages } from '@synchronia/domain';
import { pictureUrl } from '../../../platform/files/picture-urls';
import { invalidInput } from '../../../app/http/api-error';
import type { Route } from '../../../app/http/router';
import type { Services } from '../../../app/services';
import { peopleRepository } from '../community/people.repository';
import { toPerson } from '../community/person.wire';
import { toDeal } from '../../catalogue/deal.wire';
import { dealsRepository } from '../../catalogue/deals.repository';
import { findBusinesses } from './explore.repository';
import { findExplorePage } from './find-explore-page';

export function exploreRoutes(route: Route, { store }: Pick<Services, 'store'>) {
  route(listExploreResults, async ({ query, viewer, origin }) => {
    if ((query.latitude === undefined) !== (query.longitude === undefined)) {
      const missing = query.latitude === undefined ? 'latitude' : 'longitude';
      throw invalidInput({ [missing]: serverMessages.halfPosition });
    }
    const { paging, resultIds, businessIds } = await findExplorePage(store, viewer.id, query);
    const [people, deals, businesses] = await Promise.all([
      peopleRepository(store).findAll(resultIds),
      dealsRepository(store).findAll(resultIds, viewer.id),
      findBusinesses(store, businessIds),
    ]);
    const results: ExploreResult[] = [
      ...people.map((row) => toPerson(origin, row)),
      ...deals.map((row) => toDeal(origin, row, viewer.id)),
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
