import {
  communityRadiusMetres,
  getPerson,
  listNearbyPeople,
  serverMessages,
} from '@synchronia/domain';
import { notFound } from '../../../app/http/api-error';
import type { Route } from '../../../app/http/router';
import type { Services } from '../../../app/services';
import { areaNameAt } from '../../geo/area-name';
import { findNearbyPeople } from './nearby-people-query';
import { peopleRepository } from './people.repository';
import { toPerson } from './person.wire';

const toWholeKilometres = (metres: number) => Math.max(1, Math.round(metres / 1000)) * 1000;

export function communityRoutes(route: Route, { store }: Pick<Services, 'store'>) {
  const people = peopleRepository(store);

  route(listNearbyPeople, async ({ params, query, viewer, origin }) => {
    const { distance, ...centre } = params;
    const circle = { ...centre, radiusMetres: communityRadiusMetres(distance) };
    const { found, paging } = await findNearbyPeople(store, circle, viewer.id, query);
    const rows = await people.findAll(found.map(({ id }) => id));
    const users = found.flatMap(({ id, metres }) => {
      const row = rows.find((candidate) => candidate.id === id);
      return row ? { ...toPerson(origin, row), distanceMetres: toWholeKilometres(metres) } : [];
    });
    return { ...paging, users, areaName: areaNameAt(centre) };
  });

  route(getPerson, async ({ params, viewer, origin }) => {
    const row = await people.find(params.id, viewer.id);
    if (!row) throw notFound(serverMessages.userNotFound);
    return { user: toPerson(origin, row) };
  });
}
