import { checkRegion, type Coordinates, DEFAULT_FILTERS, listAreas } from '@synchronia/domain';
import { sql } from 'kysely';
import type { Store } from '../../../platform/database/store';
import type { Route } from '../../../platform/doors';
import { DomainError } from '../../../platform/errors';
import type { Services } from '../../../platform/services';
import { isOnOffer } from '../../catalogue';
import { AREAS, cellsTouching, circleVector, isInServedRegion } from '../../geo';

export function regionRoutes(
  route: Route,
  { settings, store }: Pick<Services, 'settings' | 'store'>,
) {
  const servedAreas = AREAS.filter((area) => isInServedRegion(area, settings.regions));

  route(checkRegion, async ({ params }) => {
    if (isInServedRegion(params, settings.regions)) return { ok: true };
    throw new DomainError('not-found', 'region-not-served', (say) => say.app.region.notServed);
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

/** Those of `centres` that have a deal on offer within a radius that suits the fine grid. */
export async function findCentresWithDeals<Centre extends Coordinates>(
  store: Store,
  centres: readonly Centre[],
  radiusMetres: number,
): Promise<Set<Centre>> {
  const circles = centres.map((centre, index) => {
    const circle = { ...centre, radiusMetres };
    const { minDot, ...vector } = circleVector(circle);
    return { index, ...vector, min_dot: minDot, cells: cellsTouching(circle).cells };
  });
  const { rows } = await sql<{ index: number }>`
    select index from jsonb_to_recordset(${JSON.stringify(circles)}::jsonb)
      as circle (index integer, x float8, y float8, z float8, min_dot float8, cells integer[])
    cross join lateral (
      select from deals
      where deals.fine_cell = any(circle.cells) and ${isOnOffer(store)}
        and deals.x * circle.x + deals.y * circle.y + deals.z * circle.z >= circle.min_dot
      limit 1
    ) as found`.execute(store.db);
  return new Set(rows.flatMap(({ index }) => centres[index] ?? []));
}
