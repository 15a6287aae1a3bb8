import { communityRadiusMetres, getPerson, listNearbyPeople } from '@synchronia/domain';
import type { Route } from '../../../platform/doors';
import { notFound } from '../../../platform/errors';
import type { Services } from '../../../platform/services';
import { areaNameAt } from '../../geo/area-name';
import { findNearbyPeople } from './nearby-people-query';
import { peopleRepository } from './people.repository';
import { toPerson } from './person.wire';

const toWholeKilometres = (metres: number) => Math.max(1, Math.round(metres / 1000)) * 1000;

export function communityRoutes(route: Route, { store }: Pick<Services, 'store'>) {
  const people = peopleRepository(store);

  route(listNearbyPeople, async ({ params, query, actor, origin }) => {
    const { distance, ...centre } = params;
    const circle = { ...centre, radiusMetres: communityRadiusMetres(distance) };
    const { found, paging } = await findNearbyPeople(store, circle, actor.id, query);
    const rows = await people.findAll(found.map(({ id }) => id));
    const users = found.flatMap(({ id, metres }) => {
      const row = rows.find((candidate) => candidate.id === id);
      return row ? { ...toPerson(origin, row), distanceMetres: toWholeKilometres(metres) } : [];
    });
    return { ...paging, users, areaName: areaNameAt(centre) };
  });

  route(getPerson, async ({ params, actor, origin }) => {
    const row = await people.find(params.id, actor.id);
    if (!row) throw notFound((say) => say.userNotFound);
    return { user: toPerson(origin, row) };
  });
}
