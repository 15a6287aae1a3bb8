import { communityRadiusMetres, getPerson, listNearbyPeople } from '@synchronia/domain';
import type { Route } from '../../../platform/doors';
import { notFound } from '../../../platform/errors';
import type { Services } from '../../../platform/services';
import { areaNameAt } from '../../geo';
import { toPerson } from '../../accounts';
import { findNearbyPeople, findPeople, findPerson } from './people';

const toWholeKilometres = (metres: number) => Math.max(1, Math.round(metres / 1000)) * 1000;

export function communityRoutes(route: Route, { store }: Pick<Services, 'store'>) {
  route(listNearbyPeople, async ({ params, query, actor, origin }) => {
    const { distance, ...centre } = params;
    const circle = { ...centre, radiusMetres: communityRadiusMetres(distance) };
    const { found, paging } = await findNearbyPeople(store, circle, actor.id, query);
    const rows = await findPeople(
      store,
      found.map(({ id }) => id),
    );
    const users = found.flatMap(({ id, metres }) => {
      const row = rows.find((candidate) => candidate.id === id);
      return row ? { ...toPerson(origin, row), distanceMetres: toWholeKilometres(metres) } : [];
    });
    return { ...paging, users, areaName: areaNameAt(centre) };
  });

  route(getPerson, async ({ params, actor, origin }) => {
    const row = await findPerson(store, params.id, actor.id);
    if (!row) throw notFound((say) => say.userNotFound);
    return { user: toPerson(origin, row) };
  });
}
