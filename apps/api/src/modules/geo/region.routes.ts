import { checkRegion, DEFAULT_FILTERS, listAreas, messages } from '@synchronia/domain';
import type { Route } from '../../platform/doors';
import { DomainError } from '../../platform/errors';
import type { Services } from '../../platform/services';
import { findCentresWithDeals } from '../discovery/deals/centres-with-deals';
import { AREAS } from './areas';
import { isInServedRegion } from './served-region';

export function regionRoutes(
  route: Route,
  { settings, store }: Pick<Services, 'settings' | 'store'>,
) {
  const servedAreas = AREAS.filter((area) => isInServedRegion(area, settings.regions));

  route(checkRegion, async ({ params }) => {
    if (isInServedRegion(params, settings.regions)) return { ok: true };
    throw new DomainError('not-found', 'region-not-served', messages.region.notServed);
  });

  route(listAreas, async () => {
    const withDeals = await findCentresWithDeals(
      store,
      servedAreas,
      DEFAULT_FILTERS.distanceMetres,
    );
    const areas = servedAreas.map((area) => ({ ...area, hasDeals: withDeals.has(area) }));
    return { areas: areas.sort((a, b) => Number(b.hasDeals) - Number(a.hasDeals)) };
  });
}
